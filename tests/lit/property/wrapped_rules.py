"""wrapped_rules.py RULES SCRATCH: how code is reached changes neither its port's answer nor its errors.

Each rule's test is ported as it is, and again in each wrapping. The errors must be the same. So must the ported
code, but for the wrapping; where its text is not, what the compiler makes of it must be.
"""

import json
import random
import re
import shlex
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

import rocm
from porting import fresh_folder

SEED = 13
MARK = "/*wrap*/"
LIBRARIES = ["thrust/device_vector.h", "cub/cub.cuh", "cooperative_groups.h", "mma.h"]
BUILD_FILES = {
    "Makefile": "%.o: %.cu\n\tnvcc -DFROM_BUILD -c $< -o $@\n",
    "CMakeLists.txt": "cmake_minimum_required(VERSION 3.21)\nproject(p CUDA)\nadd_compile_definitions(FROM_BUILD)\n",
}
DEVICE_BODY = re.compile(r"^((?:__global__ void|__device__ [\w ]+) \w+\([^\n{;]*\) \{)([^\n]*?|\n(?:[ #][^\n]*\n|\n)*)\}$",
                         re.MULTILINE)


@dataclass
class Wrapping:
    name: str
    apply: Callable[[str], str]
    files: dict[str, str] = field(default_factory=dict)
    flags: list[str] = field(default_factory=list)
    # Words that the wrapping puts in, and what each stands for.
    words: dict[str, str] = field(default_factory=dict)


def around(condition: str) -> Callable[[str], str]:
    return lambda text: f"#if {condition} {MARK}\n{text}\n#endif {MARK}\n"


def around_device_code(condition: str) -> Callable[[str], str]:
    def wrap(found: re.Match[str]) -> str:
        is_whole = found[2].count("{") == found[2].count("}") and not re.search("__CUDA_ARCH__|constexpr", found[0])
        return f"{found[1]}\n{around(condition)(found[2])}}}" if is_whole else found[0]
    return lambda text: DEVICE_BODY.sub(wrap, text)


def replacing(name: str, declaration: str, word: str, original: str) -> Wrapping:
    use = re.compile(rf"(?<![\w.\"<])(?<!struct )(?<!_Complex ){re.escape(original)}(?![\w.\">])")

    def apply(text: str) -> str:
        lines = [line if line.startswith("#") or '"' in line else use.sub(word, line) for line in text.split("\n")]
        return f"{declaration} {MARK}\n" + "\n".join(lines)
    return Wrapping(name, apply, words={word: original})


def wrappings(rng: random.Random) -> list[Wrapping]:
    build_file = rng.choice(sorted(BUILD_FILES))
    aliased = rng.choice(["float", "size_t", "float2", "float4", "dim3"])
    return [
        Wrapping("a true #if", around(rng.choice(["1", "2 > 1", "!defined(NOT_THERE)", "defined(__cplusplus)"]))),
        Wrapping("a test on the GPU", around_device_code(
            rng.choice(["__CUDA_ARCH__ >= 600", "defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 350"]))),
        Wrapping("a macro of the build", around("defined(FROM_BUILD)"), {build_file: BUILD_FILES[build_file]},
                 ["-DFROM_BUILD"]),
        *(Wrapping(header, f"#include <{header}>\n".__add__) for header in LIBRARIES),
        replacing("an alias", f"using Aliased = {aliased};", "Aliased", aliased),
        replacing("a helper", "static __device__ __forceinline__ unsigned ownIndex() { return threadIdx.x; }",
                  "ownIndex()", "threadIdx.x"),
    ]


def port(files: dict[str, str], tree: Path, options: list[str]) -> list[tuple[str, str]]:
    """Ports in place, and returns the errors with no line numbers."""
    fresh_folder(tree)
    for name, text in files.items():
        (tree / name).parent.mkdir(parents=True, exist_ok=True)
        (tree / name).write_text(text)
    done = subprocess.run(["hipshift", "--inplace", "--no-backup", ".", "-DUNPORTABLE", "--report", "json=-", *options],
                          cwd=tree, capture_output=True, text=True, check=True)
    return sorted((each["path"], each["id"]) for each in json.loads(done.stdout)["findings"]
                  if each["severity"] == "error" and each["id"] != "build-file")


def code_of(path: Path, wrapping: Wrapping) -> str:
    lines = [line for line in path.read_text().split("\n")
             if MARK not in line and not re.match(r"\s*(#include|/\* hipshift: error)", line)]
    text = "".join("".join(lines).split())
    for word, original in wrapping.words.items():
        text = text.replace(word, original)
    return text


def compiled(unit: Path, flags: list[str]) -> set[str]:
    """The bodies of its functions on both sides, with no names."""
    code = ""
    for side in ("--cuda-host-only", "--cuda-device-only"):
        code += rocm.clang(side, "-S", "-emit-llvm", "-fkeep-static-consts", "-o", "-", *flags, str(unit))
    bodies = re.findall(r"^define [^\n]*\n(.*?)^}", code, re.MULTILINE | re.DOTALL)
    return {re.sub(r"[%@#!](\"[^\"]*\"|[\w.$]+)", "_", body) for body in bodies}


def check(test: Path, scratch: Path, rng: random.Random) -> list[str]:
    text = test.read_text()
    run = re.search(r"^// RUN: %check-port(.*)", text, re.MULTILINE)
    if not run:
        return []
    options = shlex.split(run[1])
    parts = re.split(r"^//--- (.+)\n", re.sub(r"^ *// (CHECK|FINDING|RUN).*\n", "", text, flags=re.MULTILINE),
                     flags=re.MULTILINE)
    files = dict(zip(parts[1::2], parts[2::2])) or {test.name: parts[0]}
    units = [name for name in files if name.endswith(".cu")]
    errors = port(files, scratch / "plain", options)
    faults = []
    for wrapping in wrappings(rng):
        wrapped = {**files, **{name: wrapping.apply(files[name]) for name in units}, **wrapping.files}
        found = port(wrapped, scratch / "wrapped", options)
        if found != errors:
            faults.append(f"{test.name} under {wrapping.name}: the errors are {found}, not {errors}")
            continue
        for name in units:
            before, after = scratch / "plain" / name, scratch / "wrapped" / name
            flags = [each for each in options if each.startswith(("-D", "-std"))] + wrapping.flags
            if code_of(before, wrapping) != code_of(after, wrapping) and \
                    not compiled(before, flags) <= compiled(after, flags):
                faults.append(f"{test.name} under {wrapping.name}: {name} computes something else")
    return faults


def main() -> None:
    tests = sorted(Path(sys.argv[1]).glob(sys.argv[3] if len(sys.argv) > 3 else "*.cu"))
    assert tests
    faults = [fault for test in tests
              for fault in check(test, Path(sys.argv[2]), random.Random(f"{SEED} {test.name}"))]
    sys.exit("\n".join(faults) or None)


main()
