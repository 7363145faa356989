"""Projects that grow in one way each."""

from pathlib import Path
from typing import Callable

HEADER = """#pragma once
#include <cuda_runtime.h>
#define CHECK(call) do { if ((call) != cudaSuccess) return; } while (0)
#define GO(kernel, ...) kernel<<<1, 32>>>(__VA_ARGS__)
#define API(name) cuda##name
__global__ void shared(int);
"""
SETUP = "from setuptools import setup\nfrom torch.utils.cpp_extension import CUDAExtension\n"
INCLUDE = '#include "common.h"\n'


def kernel(number: int) -> str:
    return f"""__global__ void k{number}(float* v, int n) {{
  v[threadIdx.x] = min(n, 4) + __shfl_down_sync(0xffffffff, *v, 1);
#if __CUDA_ARCH__ >= 700
  *v += warpSize;
#endif
}}
void f{number}(float* v) {{ k{number}<<<1, 32>>>(v, {number}); CHECK(cudaFree(v)); }}
"""


def units(texts: list[str]) -> dict[str, str]:
    return {"common.h": HEADER, **{f"unit{number}.cu": INCLUDE + text for number, text in enumerate(texts)}}


def plain(number: int) -> str:
    return "".join(f"int f{number}_{line}(int a, int b) {{ return a * b + {line}; }}\n" for line in range(500))


def many_files(count: int) -> dict[str, str]:
    return {f"d{number}/a.cpp": f"int a{number}(int b) {{ return b; }}\n" * 20 for number in range(count)}


def with_settings(count: int, settings: str) -> dict[str, str]:
    return {**many_files(count), ".hipshift.yaml": "version: 1\n" + settings}


def items(pattern: str, count: int) -> str:
    return "".join(f"\n    - {pattern.format(number)}" for number in range(count)) + "\n"


KINDS: dict[str, Callable[[int], dict[str, str]]] = {
    "files": lambda scale: units([kernel(number) for number in range(50 * scale)]),
    "files with no CUDA": lambda scale: {f"plain{number}.cpp": plain(number) for number in range(200 * scale)},
    "lines in a file": lambda scale: units(["".join(map(kernel, range(200 * scale)))]),
    "macro uses": lambda scale: units(
        ["void f(void* p) {\n" + "GO(shared, 1); CHECK(cudaFree(p)); API(Free)(p);\n" * 500 * scale + "}\n"]),
    "+= lines in a makefile": lambda scale: {"Makefile": "NVCC = nvcc\n" + "".join(
        f"FLAGS += -DX{n}\na{n}.o: a{n}.cu\n\t$(NVCC) $(FLAGS) -c $<\n" for n in range(1000 * scale)), "a0.cu": "int a;\n"},
    "targets in CMake": lambda scale: {**many_files(200 * scale), "CMakeLists.txt": "project(p CXX CUDA)\n" + "".join(
        f"add_library(t{n} d{n}/a.cpp)\ntarget_link_libraries(t{n} CUDA::cudart)\n" for n in range(200 * scale))},
    "extensions in setup.py": lambda scale: {**many_files(200 * scale), "setup.py": SETUP + "setup(ext_modules=[" + "".join(
        f"CUDAExtension('e{n}', ['d{n}/a.cpp']),\n" for n in range(200 * scale)) + "])\n"},
    "headers of one name": lambda scale: {
        f"d{number}/{name}": text for number in range(500 * scale)
        for name, text in (("include/util.h", "int x;\n"), ("src/a.cpp", '#include "util.h"\n'))},
    "folder depth": lambda scale: {"d/" * depth + "a.cpp": "int a;\n" for depth in range(40 * scale)},
    "rules of your own": lambda scale: with_settings(300 * scale, "names:\n  leave:" + items('"own{}_*"', 300 * scale)),
    "exclusions": lambda scale: with_settings(300 * scale, "exclude:" + items('"d{}/*.h"', 300 * scale)),
}


def write(kind: str, scale: int, folder: Path) -> Path:
    for name, text in KINDS[kind](scale).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder
