"""A project whose names and source hold markup, formulas and mentions."""

from pathlib import Path

MARKUP = "</script><img src=x onerror=document.title=1><!--"
NAMES = ["=1+1.cu", "<img src=x onerror=document.title=1>/a & b.cu", "deep/er/`|[x](y) @me é{{data}}.cu"]
SOURCE = f"""#include <cublas_v2.h>
#include <npp.h>
__global__ void k() {{}}
void f() {{
  /* é {MARKUP} */ cudaDeviceFlushGPUDirectRDMAWrites({{}}, {{}});
  k<<<1, 1>>>(), cudaDeviceSynchronize();
}}
"""


def write(root: Path) -> None:
    for name in NAMES:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(SOURCE)
    (root / "clean.cu").write_text("cudaStream_t stream;\n")
    (root / "binary.h").write_bytes(b"\0")
