"""targets.py DATA SCRATCH: compiles each library's HIP names against the header that its own become."""

import csv
import sys
from pathlib import Path

import porting
import rocm

data, scratch = Path(sys.argv[1]), porting.fresh_folder(Path(sys.argv[2]))

# Macros that a header tests or that only one compiler defines, and that so cannot be looked for.
SWITCHES = {"HIP_API_PER_THREAD_DEFAULT_STREAM", "HIPCUB_STDERR", "__HIPCC_RTC__"}
# ROCm's headers for these two cannot be included together.
APART = "fp4"


def rows(name: str) -> list[dict[str, str]]:
    with (data / f"{name}.tsv").open() as table:
        return list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE, restval=""))


def target(row: dict[str, str]) -> str:
    return row["cuda"] if row["hip"] == "=" else row["hip"]


def use(row: dict[str, str]) -> str:
    name = target(row)
    statement = f"namespace alias = {name};" if row["kind"] == "namespace" else f"using ::{name};"
    return f"#ifndef {name}\nnamespace probe {{ {statement} }}\n#endif\n"


headers = sorted({target(row) for row in rows("headers") if row["hip"] != "-" and "*" not in target(row)})
names = [row for library in rows("libraries") for row in rows(library["library"])
         if row["hip"] not in ("-", "^") and "." not in row["cuda"] and target(row) not in SWITCHES]
assert len(names) > 4000

for apart in (False, True):
    chosen = [header for header in headers if (APART in header) == apart]
    text = "".join(f"#include <{header}>\n" for header in ["hip/hip_runtime.h", *chosen])
    text += "".join(use(row) for row in names if (APART in row["cuda"] or "E2M1" in row["cuda"]) == apart)
    source = scratch / f"{apart}.hip"
    source.write_text(text)
    rocm.clang("--cuda-host-only", "-fsyntax-only", "-ferror-limit=0", "-fno-spell-checking", str(source))
