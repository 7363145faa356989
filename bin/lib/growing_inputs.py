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


KINDS: dict[str, Callable[[int], list[str]]] = {
    "files": lambda scale: [INCLUDE + kernel(number) for number in range(200 * scale)],
    "lines in a file": lambda scale: [INCLUDE + "".join(map(kernel, range(400 * scale)))],
    "macro uses": lambda scale: [
        INCLUDE + "void f(void* p) {\n" + "GO(shared, 1); CHECK(cudaFree(p)); API(Free)(p);\n" * 1000 * scale + "}\n"],
}


def write(kind: str, scale: int, folder: Path) -> Path:
    folder.mkdir()
    (folder / "common.h").write_text(HEADER)
    for number, text in enumerate(KINDS[kind](scale)):
        (folder / f"unit{number}.cu").write_text(text)
    return folder
