"""check_case.py CASE SCRATCH: a case's port has no error, compiles, and meets the lines of its `expect` file.

There, `+ REGEX` must match somewhere in the ported sources, and `- REGEX` must not.
"""

import re
import sys
from pathlib import Path

import porting
import rocm

case, output = Path(sys.argv[1]), porting.fresh_folder(Path(sys.argv[2])) / "hip"
findings = porting.port(case, output)
if ": error: " in findings:
    sys.exit(findings)
rocm.compile_units(output)

sources = "\n".join(path.read_text() for path in sorted(output.iterdir()) if path.suffix)
expect = case / "expect"
for line in expect.read_text().splitlines() if expect.exists() else []:
    if bool(re.search(line[2:], sources, re.MULTILINE)) != line.startswith("+"):
        sys.exit(f"not met: {line}\n{sources}")
