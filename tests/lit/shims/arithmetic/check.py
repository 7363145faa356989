"""check.py TEST SCRATCH [FLAG...]: a test's port prints on the model what the test printed on an NVIDIA GPU.

The recording, beside the test, is the output of `nvcc -arch=sm_90 -DRECORDING TEST && ./a.out` with CUDA 13.0
on an H200. For NAME.test, the program is SCRATCH.cu, which write_calls.py has made. The port must also compile without a
warning for each of GPUS. A test that is slow to compile names fewer in the environment.
"""

import itertools
import math
import os
import shutil
import subprocess
import sys
from pathlib import Path

import porting

GPUS = os.environ.get("GPUS", "gfx90a,gfx942,gfx950,gfx1100,gfx1201")


def agree(printed: str, recorded: str) -> bool:
    if ": within " not in recorded:
        return printed == recorded
    name, _, numbers = recorded.partition(": within ")
    if not printed.startswith(name + ": within "):
        return False
    tolerance, *expected = map(float, numbers.split())
    actual = list(map(float, printed.partition(": within ")[2].split()))[1:]
    two_denormals = 3e-45 if tolerance > 1e-9 else 1e-323
    return all(math.isclose(a, b, rel_tol=tolerance, abs_tol=two_denormals) or math.isnan(a) and math.isnan(b)
               for a, b in zip(actual, expected, strict=True))


def main() -> None:
    test, scratch, flags = Path(sys.argv[1]), porting.fresh_folder(Path(sys.argv[2])), sys.argv[3:]
    source, output = porting.fresh_folder(scratch / "cuda"), scratch / "hip"
    unit = test.stem + ".cu"
    (source / unit).write_text((Path(f"{scratch}.cu") if test.suffix == ".test" else test).read_text())
    shutil.copy(test.with_name("log.h"), source)
    if "small_floats.h" in (source / unit).read_text():
        shutil.copy(test.with_name("small_floats.h"), source)
    findings = porting.port(source, output)
    if ": error: " in findings:
        sys.exit(findings)

    root = os.environ["ROCM_PATH"]
    subprocess.run(["clang++-22", "-x", "hip", f"--offload-arch={GPUS}", f"--rocm-path={root}",
                    "-isystem", f"{root}/include", "-std=c++14", "-O1", "-Wall", "-Wextra", "-Werror",
                    "-Wno-unused-value", *flags, "-c", str(output / unit), "-o", os.devnull], check=True)
    model = Path(__file__).parents[3] / "wave64" / "run"
    printed = subprocess.run([sys.executable, str(model), "--lanes", "both", str(output), *flags], check=True,
                             stdout=subprocess.PIPE, text=True).stdout
    lines = itertools.zip_longest(printed.splitlines(), test.with_suffix(".txt").read_text().splitlines(),
                                  fillvalue="")
    wrong = [f"printed  {ours}\nrecorded {theirs}" for ours, theirs in lines if not agree(ours, theirs)]
    if wrong:
        sys.exit("\n".join(wrong))


main()
