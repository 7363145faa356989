"""generate.py SEED: prints a CUDA program of warp functions, in which CUDA defines every result.

Each kernel draws a block shape, lanes that return early, and steps: an operation, a mask, a width, and a
branch or loop around it. A step's result feeds the next. The program prints a hash for each kernel.
"""

import sys

KERNELS = 48
STEPS = 5
SHAPES = ["32", "64", "96", "128", "48", "77", "16, 8", "8, 4, 3", "33, 3"]
VALUES = ["x", "int(x)", "short(x)", "float(x >> 9)", "double(x) / 3", "x * 0x100000001ull", "x % 2 == 0"]
KEYS = ["x % 3", "int(x % 5) - 2", "(x % 2ull) << 40", "warp", "double(x % 3)", "7",
        "__uint_as_float(x % 2 ? 0x7fc00000 : x << 30 & 0x80000000)"]
PREDICATES = ["x % 2", "x % 16 == 0", "x % 16", "warp % 2", "rank == 40", "rank != 7", "x & 0x100"]

PRELUDE = """#include <cstdio>
#include <cstring>

template <class T> __device__ unsigned mix(unsigned x, T value) {
  unsigned long long bits = 0;
  memcpy(&bits, &value, sizeof value);
  x = (x * 3 + unsigned(bits) + unsigned(bits >> 32) * 31 + sizeof value) * 2654435761u;
  return x ^ x >> 15;
}

void run(const char* name, void (*kernel)(unsigned*), dim3 shape) {
  unsigned results[256], *out, hash = 0;
  cudaMalloc(&out, sizeof results);
  cudaMemset(out, 0, sizeof results);
  kernel<<<2, shape>>>(out);
  cudaMemcpy(results, out, sizeof results, cudaMemcpyDeviceToHost);
  cudaFree(out);
  for (unsigned result : results) hash = (hash ^ result) * 16777619u + 1;
  printf("%08x %s\\n", hash, name);
}
"""

# The lane that each shuffle reads.
SOURCES = """
__device__ unsigned source__shfl_sync(unsigned lane, unsigned from, unsigned width = 32) {
  return lane / width * width + from % width;
}
__device__ unsigned source__shfl_up_sync(unsigned lane, unsigned by, unsigned width = 32) {
  return lane % width >= by % 32 ? lane - by % 32 : lane;
}
__device__ unsigned source__shfl_down_sync(unsigned lane, unsigned by, unsigned width = 32) {
  return lane % width + by % 32 < width ? lane + by % 32 : lane;
}
__device__ unsigned source__shfl_xor_sync(unsigned lane, unsigned by, unsigned width = 32) {
  return (lane ^ by % 32) / width <= lane / width ? lane ^ by % 32 : lane;
}
"""


class Draws:
    """The recordings depend on the sequence, which Python's own generator does not promise to keep."""

    def __init__(self, seed: int) -> None:
        self.state = seed

    def below(self, limit: int) -> int:
        self.state = (self.state * 6364136223846793005 + 1442695040888963407) % 2**64
        return (self.state >> 32) % limit

    def one_of(self, *choices: str) -> str:
        return choices[self.below(len(choices))]

    def mask(self) -> str:
        return self.one_of(f"{self.below(2**32):#x}u", f"{self.below(2**32) | self.below(2**32):#x}u",
                           f"(~0u >> {self.below(32)})", f"(~0u << {self.below(32)})",
                           f"mix(warp, {self.below(99)})")


def shuffle(draws: Draws) -> tuple[str, str]:
    name = draws.one_of("__shfl_sync", "__shfl_up_sync", "__shfl_down_sync", "__shfl_xor_sync")
    operand = draws.one_of(str(draws.below(32)), str(draws.below(4)), "x % 32", "warp + 1", "x % 80 - 8")
    rest = operand + draws.one_of("", "", ", warpSize", ", 16", ", 8", ", 4", ", 2", ", 1", ", 4 << warp")
    value = draws.one_of(*VALUES)
    # What comes from a lane outside the mask is undefined, and is not used.
    return name, f"auto got = {name}(mask, {value}, {rest}); " \
                 f"if (members >> source{name}(lane, {rest}) & 1) x = mix(x, got);"


def operation(draws: Draws) -> tuple[str, str]:
    kind = draws.below(10)
    if kind < 4:
        return shuffle(draws)
    if kind < 6:
        name = draws.one_of("__ballot_sync", "__ballot_sync", "__any_sync", "__all_sync", "__uni_sync")
        result = f"{name}(mask, {draws.one_of(*PREDICATES)})"
        return name, f"x = mix(x, {result}{'' if 'ballot' in name else ' != 0'});"
    if kind == 6:
        name, key = draws.one_of("__match_any_sync", "__match_all_sync"), draws.one_of(*KEYS)
        if name == "__match_any_sync":
            return name, f"x = mix(x, {name}(mask, {key}));"
        return name, f"int same; x = mix(x, {name}(mask, {key}, &same)); x = mix(x, same != 0);"
    if kind < 9:
        combine = draws.one_of("add", "min", "max", "and", "or", "xor")
        value = {"and": "x | x << 1 | x << 2 | x << 3", "or": "x & x << 1 & x << 2 & x << 3", "xor": "x"}.get(
            combine, draws.one_of("x", "int(x)"))
        return f"__reduce_{combine}_sync", f"x = mix(x, __reduce_{combine}_sync(mask, {value}));"
    return "__syncwarp", "board[rank] = x; __syncwarp(mask); " \
                         "x = mix(x, board[32 * warp + __ffs(members) - 1]); __syncwarp(mask);"


def step(draws: Draws) -> tuple[list[str], str]:
    names: list[str] = []

    def under(mask: str) -> str:
        name, code = operation(draws)
        names.append(name)
        return f"{{ const unsigned mask = {mask}, members = mask & alive; {code} }}"

    chosen, form = draws.mask(), draws.below(7)
    if form == 0:
        code = under("0xffffffff")
    elif form == 1:
        code = f"if ({chosen} >> lane & 1) {under(chosen)}"
    elif form == 2:
        code = f"if ({chosen} >> lane & 1) {under(chosen)} else {under('~' + chosen)}"
    elif form == 3:
        code = f"if (warp % 2) {under('~0u')} else {under('~0u')}"
    elif form == 4:
        code = under(f"{chosen} >> lane & 1 ? {chosen} : ~{chosen}")
    elif form == 5:
        code = f"for (unsigned round = 0; round <= warp % 3; ++round) {under('~0u')}"
    else:
        code = "for (unsigned in = __ballot_sync(~0u, x % 4), round = 0; in >> lane & 1; " \
               f"in = __ballot_sync(in, x % 4 && ++round < 6)) {under('in')}"
    return names, code


def kernel(draws: Draws, number: int) -> tuple[str, str]:
    stays = draws.one_of("~0u", "~0u", draws.mask(), "(warp % 2 ? ~0u : 0u)")
    steps = [step(draws) for _ in range(STEPS)]
    body = "\n  ".join(code for _, code in steps)
    label = " ".join(name.strip("_").removesuffix("_sync") for names, _ in steps for name in names)
    return f"""__global__ void kernel{number}(unsigned* out) {{
  __shared__ unsigned board[128];
  const unsigned rank = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  const unsigned lane = rank % warpSize, warp = rank / warpSize;
  const unsigned left = blockDim.x * blockDim.y * blockDim.z - 32 * warp;
  const unsigned alive = {stays} & (left < 32 ? (1u << left) - 1 : ~0u);
  if (!(alive >> lane & 1)) return;
  unsigned x = mix(rank + 128 * blockIdx.x, {draws.below(1000)});
  {body}
  out[128 * blockIdx.x + rank] = x;
}}
""", f'  run("{label}", kernel{number}, dim3({draws.one_of(*SHAPES)}));'


def main() -> None:
    draws = Draws(int(sys.argv[1]))
    kernels = [kernel(draws, number) for number in range(KERNELS)]
    print(PRELUDE, SOURCES, *(text for text, _ in kernels), sep="\n")
    print("int main() {", *(launch for _, launch in kernels), "  return cudaGetLastError();", "}", sep="\n")


main()
