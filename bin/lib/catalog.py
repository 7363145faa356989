"""Reads the catalog's tables, which docs/catalog.md describes."""

import csv
import re
from dataclasses import dataclass
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2] / "src"
DATA = SOURCE / "catalog" / "data"


def read_table(path: Path) -> list[dict[str, str]]:
    if not path.exists():
        return []
    with path.open(encoding="utf-8") as table:
        return list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE, restval=""))


def rows(name: str) -> list[dict[str, str]]:
    return read_table(DATA / f"{name}.tsv")


def names() -> list[dict[str, str]]:
    """Every library's rows, each with its `library`."""
    return [row | {"library": each["library"]} for each in rows("libraries") for row in rows(each["library"])]


def is_torchs(row: dict[str, str]) -> bool:
    """ROCm's headers lack these. tests/lit/torch checks them against PyTorch's."""
    return row["library"].startswith("torch")


def shimmed() -> dict[str, str]:
    """The shim that serves each name."""
    return {
        row["cuda"]: table.stem + ".h"
        for table in sorted((SOURCE / "shims").glob("*.tsv"))
        for row in read_table(table)
    }


def target(row: dict[str, str]) -> str:
    """The name in ROCm, or nothing."""
    return {"=": row["cuda"], "^": "", "-": "", "(nothing)": ""}.get(row["hip"], row["hip"])


@dataclass
class Overload:
    on_host: bool
    on_device: bool
    result: str
    parameters: list[str]
    required: int


def overloads(row: dict[str, str]) -> list[Overload]:
    """A function's declarations, but for templates."""
    found = []
    for declaration in row["declaration"].split("; "):
        match = re.fullmatch(
            r'(?:extern "C" )?(__host__ )?(__device__ )?(?!template|typedef)(.+) @\((.*)\)', declaration
        )
        if match:
            written = [each for each in re.split(r", (?![^()]*\))", match[4]) if each not in ("", "...")]
            found.append(
                Overload(
                    bool(match[1]) or not match[2],
                    bool(match[2]),
                    match[3],
                    [each.removesuffix(" = {}") for each in written],
                    sum(not each.endswith("{}") for each in written),
                )
            )
    return found


def calls(row: dict[str, str], name: str) -> list[str]:
    """A line for each way to call the function, which needs CALL_PRELUDE and a unique word for `@`."""
    lines = []
    for overload in overloads(row):
        for count in sorted({overload.required, len(overload.parameters)}):
            arguments = ", ".join(f"any<{each}>()" for each in overload.parameters[:count])
            sides = [""] * overload.on_host + ["__device__ "] * overload.on_device
            lines += [f"{side}void @() {{ (void){name}({arguments}); }}" for side in sides]
    return lines


CALL_PRELUDE = "template <class T> __host__ __device__ T& any();\n"
