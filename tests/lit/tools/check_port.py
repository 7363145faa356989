"""check_port.py TEST SCRATCH [hipshift's options]: ports a test's CUDA and checks all that comes of it.

The test is one file, or several with a `//--- NAME` line before each. `// CHECK:` lines must match the ported
text, and `// FINDING:` lines every finding. The port must compile for gfx90a, with and without OTHER defined.
UNPORTABLE is defined only for hipshift, and fences off what is meant to be left with an error.
"""

import re
import subprocess
import sys
from pathlib import Path

import porting
import rocm


def file_check(test: Path, prefix: str, text: str, *options: str) -> None:
    command = ["FileCheck", str(test), f"--check-prefix={prefix}", "--dump-input=fail", *options]
    if subprocess.run(command, input=text, text=True, check=False).returncode != 0:
        sys.exit(1)


def main() -> None:
    test, scratch, options = Path(sys.argv[1]), porting.fresh_folder(Path(sys.argv[2])), sys.argv[3:]
    source, output = scratch / "cuda", scratch / "hip"
    text = test.read_text()
    names = re.findall(r"^//--- (.+)$", text, re.MULTILINE)
    if names:
        subprocess.run(["split-file", "--leading-lines", str(test), str(source)], check=True)
    else:
        names = [test.name]
        (porting.fresh_folder(source) / test.name).write_text(text)

    findings = porting.port(source, output, "-DUNPORTABLE", *options)
    ported = "".join(f"//--- {name}\n{(output / name).read_text()}" for name in names)
    # gate/error-marks.test is about these.
    ported = re.sub(r"^[ \t]*/\* hipshift: error .*\n", "", ported, flags=re.MULTILINE)
    if "// CHECK" in text:
        file_check(test, "CHECK", re.sub(r"^ *// (CHECK|FINDING|RUN).*\n", "", ported, flags=re.MULTILINE))
    lines = "".join(re.findall(r"^\S.*: (?:error|warning): .*\n", findings, re.MULTILINE))
    if "// FINDING" in text:
        file_check(test, "FINDING", lines, "--implicit-check-not=error:", "--implicit-check-not=warning:")
    elif lines or "// CHECK" not in text:
        sys.exit(f"the test expects no finding, or nothing at all:\n{findings}")

    flags = [
        option.replace("-I", f"-I{output}/") for option in options if option.startswith(("-I", "-D", "-std"))
    ]
    rocm.compile_units(output, *flags)
    if re.search(r"\bOTHER\b", text):
        rocm.compile_units(output, "-DOTHER", *flags)


main()
