"""count.py SHIMS SCRATCH: each warp function costs at most a few instructions more than HIP's own.

HIP's form is taken at its cheapest: the whole wavefront, with no mask, or else under NDEBUG.
A reduction carries a loop for partial warps as well, which a full warp jumps over.
"""

import re
import sys
from pathlib import Path

import porting
import rocm

MOST_EXTRA = 6
LOOP_FOR_PARTIAL_WARPS = 25
CALLS = {
    "shfl": "shfl_sync(MASK, x, n)",
    "shfl_up": "shfl_up_sync(MASK, x, 1)",
    "shfl_down": "shfl_down_sync(MASK, x, n)",
    "shfl_xor": "shfl_xor_sync(MASK, x, 4)",
    "shfl_xor_variable": "shfl_xor_sync(MASK, x, n)",
    "shfl_double": "shfl_down_sync(MASK, x * 0.5, 8, 16)",
    "ballot": "ballot_sync(MASK, x > n)",
    "any": "any_sync(MASK, x > n)",
    "all": "all_sync(MASK, x > n)",
    "activemask": "activemask()",
    "match_any": "match_any_sync(MASK, x)",
    "match_all": "match_all_sync(MASK, x, out + 999)",
    "reduce_add": "reduce_add_sync(MASK, x)",
    "reduce_min": "reduce_min_sync(MASK, x)",
}


def cheapest(call: str) -> str:
    return call.replace("MASK", "~0ull") if call.startswith("reduce") else call.replace("_sync(MASK, ", "(")


def kernel(name: str, call: str) -> str:
    return f'extern "C" __global__ void {name}(int* out, int n) {{\n' \
           f"  int x = out[threadIdx.x];\n  out[threadIdx.x] = {call};\n}}\n"


def instructions(assembly: str, name: str) -> int:
    body = assembly.split(f"\n{name}:")[1].split(".section")[0]
    # Waits and scheduling hints do no work.
    return len(re.findall(r"^\t(?!s_waitcnt|s_nop|s_delay_alu)[a-z]", body, re.MULTILINE))


def main() -> None:
    source = porting.fresh_folder(Path(sys.argv[2])) / "cost.hip"
    source.write_text('#include "warp.h"\n' + "".join(
        kernel(f"native_{name}", "__" + cheapest(call)) +
        kernel(f"shim_{name}", "hipshift::" + call.replace("MASK", "~0u")) for name, call in CALLS.items()))
    worst = 0
    for target in ("gfx90a", "gfx942", "gfx1100"):
        assembly = rocm.clang("--no-offload-arch=all", f"--offload-arch={target}", "--cuda-device-only",
                              "-O3", "-DNDEBUG", "-I", sys.argv[1], "-S", str(source), "-o", "-")
        for name in CALLS:
            native, shim = (instructions(assembly, f"{form}_{name}") for form in ("native", "shim"))
            print(f"{target} {name}: {native} native, {shim - native:+}")
            if min(native, shim) < 3:
                sys.exit("the assembly was misread")
            worst = max(worst, shim - native - (LOOP_FOR_PARTIAL_WARPS if "reduce" in name else 0))
    sys.exit(f"{worst} more instructions" if worst > MOST_EXTRA else 0)


main()
