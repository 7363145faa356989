"""Input past a limit is refused by name, and input that is merely extreme is ported, under caps."""

import os
import resource
import subprocess
import sys
from pathlib import Path

from porting import fresh_folder

N = 20000
KERNEL = "__global__ void k(int) {}\n"
# A file, its text, the exit status, and what hipshift must print.
CASES = [
    ("a.cu", "#if __CUDA_ARCH__\n" * 256 + "cudaStream_t s;\n" + "#endif\n" * 256, 0, "0 errors"),
    ("a.cu", "#if __CUDA_ARCH__\n" * N, 0, "a.cu:1:1: error: not ported: #if nests deeper than the limit of 256"),
    ("a.cu", "#if 0\n" + "#elif __CUDA_ARCH__\n" * N, 0, "more than the limit of 2048 branches"),
    ("a.cu", "int a = " + "(" * N + "cudaSuccess" + ")" * N + ";", 0, "bracket nesting level exceeded"),
    ("a.cu", KERNEL + "void f() {" + "k<<<" * N + "}", 0, "[parse-error]"),
    ("a.cu", "#if " + "!" * N + "__CUDA_ARCH__\n#endif\n", 0, "1 of 1 reference"),
    ("a.cu", KERNEL + "#define M0 k<<<1, 1>>>(0)\n" + "".join(f"#define M{i + 1} M{i}\n" for i in range(N))
     + f"void f() {{ M{N}; }}", 0, "1 of 1 launch"),
    ("a.cu", "#include \"/dev/zero\"\ncudaStream_t s;\n", 0, "1 of 1 reference"),
    ("CMakeLists.txt", "project(a CUDA)\nset(CMAKE_CUDA_FLAGS " + "$<$<" * N + ")\n" + "if(" * N, 0, "0 errors"),
    ("Makefile", "X = " + "$(a " * N + "\nY = $(Y)\nall:\n\tnvcc $(X) $(Y)\n", 0, "0 errors"),
    (".hipshift.yaml", "exclude: " + "[\n" * N, 2, ".hipshift.yaml: brackets nest deeper than the limit of 64"),
    (".hipshift.yaml", "- " * N, 2, ".hipshift.yaml: a line is longer than the limit"),
    ("compile_commands.json", "[" * N, 2, "compile_commands.json: brackets nest deeper"),
]


def cap() -> None:
    resource.setrlimit(resource.RLIMIT_CPU, (100, 100))
    resource.setrlimit(resource.RLIMIT_DATA, (1 << 30, 1 << 30))


# A sanitizer cannot start under the cap on memory, and nothing else stops the endless file.
is_sanitized = "ASAN_OPTIONS" in os.environ
for name, text, status, expected in CASES:
    tree = fresh_folder(Path(sys.argv[1]))
    (tree / name).write_text("cudaStream_t s;\n" if is_sanitized and "/dev/zero" in text else text)
    database = ["-p", "."] if name.endswith(".json") else []
    done = subprocess.run(["hipshift", ".", "--no-output", *database], cwd=tree, stderr=subprocess.PIPE, text=True,
                          preexec_fn=None if is_sanitized else cap, check=False)
    assert done.returncode == status and expected in done.stderr, (name, text[:80], done.stderr[-500:])
