"""Compiles for gfx90a against the ROCm in ROCM_PATH. As a command, it takes Clang's arguments."""

import os
import subprocess
import sys
from pathlib import Path

UNITS = (".cu", ".cpp", ".hip")


def root() -> str:
    return os.environ["ROCM_PATH"]


def command(*arguments: str) -> list[str]:
    rocm = root()
    return ["clang++-22", "-x", "hip", "--offload-arch=gfx90a", f"--rocm-path={rocm}", "-isystem",
            f"{rocm}/include", "-std=c++17", "-O1", "-w", *arguments]


def clang(*arguments: str) -> str:
    return subprocess.run(command(*arguments), check=True, stdout=subprocess.PIPE, text=True).stdout


def compile_units(tree: Path, *arguments: str) -> None:
    units = [path for path in sorted(tree.rglob("*")) if path.suffix in UNITS]
    if not units:
        sys.exit(f"{tree} has nothing to compile")
    for unit in units:
        clang(*arguments, "-c", str(unit), "-o", os.devnull)


if __name__ == "__main__":
    clang("-c", *sys.argv[1:], "-o", os.devnull)
