"""calls.py SCRATCH [--roc]: ports a call of each declared overload, and lists those that fail unannounced."""

import re
import subprocess
import sys
from pathlib import Path

import catalog
import porting
import rocm

scratch, options = porting.fresh_folder(Path(sys.argv[1])), sys.argv[2:]
with_roc = {row["cuda"] for row in catalog.rows("roc")}
headers = [
    row
    for row in catalog.rows("headers")
    if row["hip"] != "-"
    and not row["note"]
    and not catalog.is_torchs(row)
    and "*" not in row["cuda"]
    and (row["cuda"] in with_roc or not options)
]
libraries = {header["library"] for header in headers}
names = [row for row in catalog.names() if row["library"] in libraries and row["kind"] != "define"]
# The device's passes are for the newest GPU of each family. --roc changes only the host's calls.
PASSES = [["--cuda-host-only"]] + [
    ["--cuda-device-only", "--no-offload-arch=all", f"--offload-arch={gpu}"]
    for gpu in ([] if options else ["gfx950", "gfx1201"])
]


def errors_in(source: Path, *arguments: str) -> str:
    command = rocm.command("-fsyntax-only", "-ferror-limit=0", "-fno-spell-checking", *arguments, str(source))
    return subprocess.run(command, stderr=subprocess.PIPE, text=True, check=False).stderr


def unannounced(apart: bool) -> list[str]:
    """ROCm's headers for FP4 and FP6 cannot be included together, so FP4's calls are made apart."""
    lines = [
        line for row in names if ("fp4" in row["cuda"]) == apart for line in catalog.calls(row, row["cuda"])
    ]
    included = [
        row["cuda"]
        for row in headers
        if row["library"] not in ("", "thrust") and ("fp4" in row["cuda"]) == apart
    ]
    included += ["cuComplex.h", "cuda_bf16.h"]
    head = "".join(f"#include <{name}>\n" for name in included) + catalog.CALL_PRELUDE
    first = head.count("\n") + 2
    source = porting.fresh_folder(scratch / f"cuda{apart}") / "calls.cu"
    source.write_text(
        head
        + f'#line {first} "calls"\n'
        + "".join(line.replace("@", f"call{number}") + "\n" for number, line in enumerate(lines))
    )
    output = scratch / f"hip{apart}"
    findings = porting.port(source.parent, output, *options)
    if "[parse-error]" in findings:
        sys.exit(re.findall(r".*\[parse-error\]", findings)[0])
    # The marks of errors would move the lines.
    ported = output / "calls.cu"
    ported.write_text(re.sub(r"^ */\* hipshift: error .*\n", "", ported.read_text(), flags=re.MULTILINE))
    errors = "".join(errors_in(ported, *each) for each in PASSES)
    failing = {
        int(line) for line in re.findall(r"^calls:(\d+):\d+: (?:error|note: in inst)", errors, re.MULTILINE)
    }
    announced = {int(line) for line in re.findall(r"^calls\.cu:(\d+):\d+: error", findings, re.MULTILINE)}
    if "fatal error" in errors or (errors and not failing):
        sys.exit(errors[:2000])
    return [lines[line - first] for line in sorted(failing - announced)]


failures = unannounced(False) + ([] if options else unannounced(True))
print(*failures, sep="\n")
sys.exit(1 if failures else 0)
