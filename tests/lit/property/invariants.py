"""What holds for every port, on generated projects that are saved in every way."""

import json
import random
import re
import subprocess
import sys
from pathlib import Path

from porting import contents, fresh_folder

SEEDS = range(5)
CUDA = [
    "void f@(void* p) { cudaFree(p); }",
    "__global__ void k@(int* v) { *v = __shfl_xor_sync(0xffffffff, *v, 1) + warpSize; }",
    "__global__ void k@(int) {}\nvoid f@() { k@<<<1, \\\n 2>>>(3); }",
    "__global__ void k@(int) {}\nvoid f@() { k@<<\\\n<1, 2>>>(cuda\\\nSuccess); }",
    "__global__ void k@() {}\n#define GO@(k) k<<<1, 1>>>()\nvoid f@() { GO@(k@); }",
    "#ifdef OFF\ncudaEvent_t e@;\n#endif",
    "__device__ int g@(int a) {\n#if __CUDA_ARCH__ >= 700\n  a++;\n#endif\n  return a;\n}",
    "void f@() { cudaDeviceFlushGPUDirectRDMAWrites({}, {}); }",
    "int h@(int a, unsigned b) { return min(a, b); }",
]
PLAIN = [
    "int cudaish@ = 1 << 2;",
    'const char* s@ = "cudaFree k<<<1, 1>>>()";',
    "template <class T> struct A@ {}; A@<A@<A@<int>>> a@;",
    "#define TWICE@(x) \\\n  (2 * (x))",
]
# Two of the Shift-JIS characters have a backslash for their second byte.
COMMENTS = [b"cudaMalloc", "größe".encode(), "größe".encode("latin-1"), "表示ソート。".encode("shift_jis")]


def compose(rng: random.Random, pieces: list[str], stem: str) -> list[bytes]:
    lines: list[bytes] = []
    for number in range(rng.randint(1, 8)):
        lines += rng.choice(pieces).replace("@", f"{stem}_{number}").encode().split(b"\n")
        lines.append(rng.choice([b"// kept ", b"\t//  kept "]) + rng.choice(COMMENTS))
    return lines


def save(rng: random.Random, lines: list[bytes]) -> bytes:
    ends = rng.choice([[b"\n"], [b"\r\n"], [b"\n", b"\r\n"]])
    text = b"".join(line + rng.choice(ends) for line in lines)
    return rng.choice([b"", b"\xef\xbb\xbf"]) + rng.choice([text, text.rstrip()])


def plain_form(text: bytes) -> bytes:
    return text.removeprefix(b"\xef\xbb\xbf").replace(b"\r", b"").rstrip()


def port(tree: Path, *arguments: str) -> tuple[dict[Path, bytes], object]:
    output = fresh_folder(tree.with_name("output"))
    done = subprocess.run(["hipshift", *arguments, "-o-dir", str(output), "--report", "json=-"], cwd=tree,
                          capture_output=True, check=True)
    return contents(output), [(each["path"], each["line"], each["id"]) for each in json.loads(done.stdout)["findings"]]


def lay_out(tree: Path, files: dict[Path, bytes]) -> Path:
    fresh_folder(tree)
    for name, text in files.items():
        (tree / name).parent.mkdir(exist_ok=True)
        (tree / name).write_bytes(text)
    return tree


def check(seed: int, scratch: Path) -> None:
    rng = random.Random(seed)
    lines = {Path("d 0/é.cuh"): [b"#pragma once", *compose(rng, CUDA, "h")],
             Path("d 1/plain.cpp"): compose(rng, PLAIN, "p")}
    for number in range(4):
        lines[Path(f"d {number}/u.cu")] = ['#include "../d 0/é.cuh"'.encode(), *compose(rng, CUDA + PLAIN, "u")]
    saved = {name: save(rng, each) for name, each in lines.items()}
    tree = lay_out(scratch / "saved", saved)
    ported, findings = port(tree, ".", "-j1")

    assert ported[Path("d 1/plain.cpp")] == saved[Path("d 1/plain.cpp")], "a file with no CUDA changed"
    assert any(ported[name] != text for name, text in saved.items())
    for name, text in saved.items():
        kept = rb"\A\xef\xbb\xbf|^.*// +kept.*\n?"
        assert re.findall(kept, text, re.M) == re.findall(kept, ported[name], re.M), "bytes outside edits changed"
    folders = [f"d {number}" for number in rng.sample(range(4), 4)]
    assert port(tree, *folders, "-j3") == (ported, findings), "the order of the work shows"
    assert port(lay_out(scratch / "again", ported), ".")[0] == ported, "a second run changed the port"

    clean, clean_findings = port(lay_out(scratch / "clean", {name: b"\n".join(each) + b"\n"
                                                             for name, each in lines.items()}), ".")
    assert clean_findings == findings and set(clean) == set(ported)
    del ported[Path(".hipshift-record")]  # It has digests of the bytes.
    assert all(plain_form(clean[name]) == plain_form(text) for name, text in ported.items()), "the saving shows"


for each_seed in SEEDS:
    print(f"seed {each_seed}", flush=True)
    check(each_seed, fresh_folder(Path(sys.argv[1])))
