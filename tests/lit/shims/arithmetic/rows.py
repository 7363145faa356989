"""rows.py SHIMS NAME...: every name that these shims serve is used by a test in this folder."""

import re
import sys
from pathlib import Path

tests = "".join(path.read_text() for path in Path(__file__).parent.glob("*.cu"))
used = set(re.findall(r"\w+", re.sub(r'//.*|".*?"', "", tests)))
served = [row.split("\t")[0] for shim in sys.argv[2:]
          for row in (Path(sys.argv[1]) / f"{shim}.tsv").read_text().splitlines()[1:]]
if unused := [name for name in served if name not in used]:
    sys.exit("no test uses " + ", ".join(unused))
