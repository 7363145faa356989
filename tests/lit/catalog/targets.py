"""targets.py SCRATCH: compiles a use of each target name, with every target header included."""

import sys
from pathlib import Path

import catalog
import porting
import rocm

# Macros that a header only tests, or that only one compiler defines, and so cannot be looked for.
SWITCHES = ("HIP_API_PER_THREAD_DEFAULT_STREAM", "HIPCUB_STDERR", "__HIPCC_RTC__", "__HIP_NO_")


def use(name: str, kind: str) -> str:
    statement = {"namespace": f"namespace probe_{name} = {name};", "type": f"using probe = {name};"}.get(
        kind, f"using ::{name};"
    )
    return f"#ifndef {name}\nnamespace probe_of_{name} {{ {statement} }}\n#endif\n"


def member_use(row: dict[str, str]) -> str:
    space, name = row["cuda"].replace("cub::", "hipcub::").split("::")
    name = name if row["hip"] == "=" else row["hip"]
    # A namespace or anything else: only an undeclared name is an error here.
    return f'__if_not_exists({space}::{name}) {{ static_assert(false, "{space}::{name}"); }}\n'


def is_fp4(name: str) -> bool:
    """ROCm's headers for FP4 and FP6 cannot be included together."""
    return "fp4" in name or "E2M1" in name


scratch = porting.fresh_folder(Path(sys.argv[1]))
thrust = Path(rocm.root()) / "include" / "thrust"
headers = {catalog.target(row) for row in catalog.rows("headers") if not catalog.is_torchs(row)} | {
    row["roc"] for row in catalog.rows("roc") if "." in row["roc"]
}
headers |= {
    str(path.relative_to(thrust.parent))
    for path in [*thrust.glob("*.h"), *thrust.glob("iterator/*.h")]
    if path.stem not in ("future", "event")
}
rows = [
    row
    for row in catalog.names()
    if catalog.target(row)[:1].isidentifier()
    and "." not in row["cuda"]
    and not catalog.is_torchs(row)
    and not catalog.target(row).startswith(SWITCHES)
]
uses = [member_use(row) if "::" in row["cuda"] else use(catalog.target(row), row["kind"]) for row in rows]
uses += [use(row["roc"], "") for row in catalog.rows("roc") if "." not in row["roc"]]
assert len(uses) > 6000

for apart in (False, True):
    chosen = sorted(header for header in headers if header and "*" not in header and is_fp4(header) == apart)
    source = scratch / f"{apart}.hip"
    source.write_text(
        "".join(f"#include <{header}>\n" for header in ["hip/hip_runtime.h", *chosen])
        + "".join(dict.fromkeys(each for each in uses if is_fp4(each) == apart))
    )
    rocm.clang(
        "--cuda-host-only",
        "-fsyntax-only",
        "-fms-extensions",
        "-ferror-limit=0",
        "-fno-spell-checking",
        str(source),
    )
