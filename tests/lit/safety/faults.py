"""Kills an in-place port, or fails it, at each call that changes the disk.

Every file must then be whole, old or new, and a second run must give what an undisturbed one gives.
"""

import itertools
import os
import shutil
import subprocess
import sys
from pathlib import Path

from porting import contents, fresh_folder

FILES = {
    "CMakeLists.txt": "project(a CUDA)\n",
    "a.cuh": "__device__ inline int down(int v) { return __shfl_down_sync(~0u, v, 1); }\ncudaDeviceProp get();\n",
    "sub/b.cu": '#include "../a.cuh"\nbool isNew() { return get().major >= 7; }\ncudaEvent_t event;\n',
}
scratch = fresh_folder(Path(sys.argv[1]))
tree = scratch / "tree"
# LeakSanitizer cannot run under a tracer.
os.environ["ASAN_OPTIONS"] = os.environ.get("ASAN_OPTIONS", "") + ":detect_leaks=0"


def start() -> None:
    shutil.rmtree(tree, ignore_errors=True)
    for name, text in FILES.items():
        (tree / name).parent.mkdir(parents=True, exist_ok=True)
        (tree / name).write_text(text)


def port(*wrapper: str) -> "subprocess.CompletedProcess[str]":
    return subprocess.run([*wrapper, "hipshift", "--inplace", "."], cwd=tree, stderr=subprocess.PIPE, text=True,
                          check=False)


def injecting(call: str, fault: str, number: int) -> list[str]:
    return ["strace", "-o", str(scratch / "calls"), "-e", f"trace={call}", "-e", f"inject={call}:{fault}:when={number}"]


def users_files() -> dict[Path, bytes]:
    return {path: text for path, text in contents(tree).items() if not path.name.startswith(".hipshift-")}


start()
old = contents(tree)
findings = port().stderr
new = contents(tree)
assert "compute-capability" in findings and all(new[path] != text for path, text in old.items())

mixed = 0
for call, fault in [*itertools.product(["write", "fsync", "rename"], ["signal=KILL", "error=ENOSPC"]),
                    ("unlink", "signal=KILL")]:
    for number in itertools.count(1):
        start()
        first = port(*injecting(call, fault, number))
        now = users_files()
        assert set(old) <= set(now) and all(text in (old.get(path), new[path]) for path, text in now.items())
        if contents(tree) == new:
            break
        assert first.returncode != 0, (call, fault, number)
        ported = [now[path] == new[path] for path in old]
        mixed += any(ported) and not all(ported)
        if fault != "signal=KILL":
            assert first.returncode == 2 and "No space left" in first.stderr and not any(ported), first.stderr
        assert port().stderr == findings and contents(tree) == new, (call, fault, number)
    assert number > 1, (call, fault)
assert mixed

# An edit after the kill is kept.
start()
port(*injecting("unlink", "signal=KILL", 1))
with open(tree / "a.cuh", "a") as header:
    header.write("cudaEvent_t later();\n")
assert port().returncode == 0 and "hipEvent_t later" in (tree / "a.cuh").read_text()
assert (tree / "a.cuh.prehip").read_bytes() == old[Path("a.cuh")]
