"""fixes.py PROGRAMS SCRATCH: every fix on a finding's page works.

PROGRAMS has `ID-N.cu` for the Nth diff of a page, with `@FIX@` where the diff goes. With its old lines the program
must get that finding, and with its new lines none of it and no error. All new ones are then compiled at -O3 as one
program, whose `works()` functions must return true on the model.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

import rocm
from porting import fresh_folder

ROOT = Path(__file__).resolve().parents[3]
# These change a command line or a build file.
NOT_CODE = {"build-file", "header-not-ported", "not-checked", "parse-error", "partial-parse", "portable-branch",
            "unknown-name"}
# These pages show a line of the port, where no run finds the fault again.
IN_THE_PORT = {"cuda-left", "pasted-name", "different-signature"}
PRELUDE = """#include <cstdio>
template <class T = int> T* zeros(size_t count) {
  T* memory;
  cudaMallocManaged(&memory, count * sizeof(T));
  cudaMemset(memory, 0, count * sizeof(T));
  return memory;
}
inline bool finished() { return cudaDeviceSynchronize() == cudaSuccess; }
"""


def side(diff: str, sign: str) -> str:
    return "".join(line[1:] for line in diff.splitlines(keepends=True) if line[0] in (" ", sign))


def port(text: str, folder: Path) -> list[tuple[str, str]]:
    (fresh_folder(folder) / "main.cu").write_text(text)
    done = subprocess.run(["hipshift", "--inplace", "--no-backup", ".", "--report", "json=-"], cwd=folder,
                          capture_output=True, text=True, check=True)
    return [(each["id"], each["severity"]) for each in json.loads(done.stdout)["findings"]]


def main() -> None:
    programs, scratch = Path(sys.argv[1]), Path(sys.argv[2])
    faults: list[str] = []
    includes: list[str] = []
    parts: dict[str, str] = {}
    for page in sorted((ROOT / "docs/findings").glob("*.md")):
        diffs = [] if page.stem in NOT_CODE else re.findall(r"^```diff\n(.*?)^```", page.read_text(), re.S | re.M)
        for number, diff in enumerate(diffs, 1):
            name = f"{page.stem}-{number}"
            program = (programs / f"{name}.cu").read_text()
            before, after = (program.replace("@FIX@\n", side(diff, sign)) for sign in "-+")
            if page.stem not in IN_THE_PORT and page.stem not in dict(port(PRELUDE + before, scratch / "before")):
                faults.append(f"{name}: the old lines have no such finding")
            left = port(PRELUDE + after, scratch / "after")
            if any(each == page.stem or severity == "error" for each, severity in left):
                faults.append(f"{name}: the new lines have {left}")
            includes += re.findall(r"^#include .*\n", after, re.M)
            parts[name.replace("-", "_")] = re.sub(r"^#include .*\n", "", after, flags=re.M)
    if faults:
        sys.exit("\n".join(faults))

    whole = "".join(includes) + PRELUDE
    whole += "".join(f"namespace {name} {{\n{text}}}\n" for name, text in parts.items())
    whole += "int main() {\n" + "".join(f'  if (!{name}::works()) puts("{name} is wrong");\n' for name in parts)
    port(whole + '  puts("ran");\n}\n', scratch / "all")
    rocm.compile_units(scratch / "all", "-O3")
    printed = subprocess.run([sys.executable, str(ROOT / "tests/wave64/run"), str(scratch / "all"), "-O3"],
                             check=True, stdout=subprocess.PIPE, text=True, timeout=600).stdout
    sys.exit(None if printed == "ran\n" else printed)


main()
