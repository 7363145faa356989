"""Runs that meet in one tree, find a journal, or are interrupted."""

import os
import signal
import stat
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

from porting import contents, fresh_folder

scratch = fresh_folder(Path(sys.argv[1]))
os.chdir(scratch)
# LeakSanitizer cannot run under a tracer.
os.environ["ASAN_OPTIONS"] = os.environ.get("ASAN_OPTIONS", "") + ":detect_leaks=0"
os.environ["TMPDIR"] = str(fresh_folder(scratch / "tmp"))
# A job in the background ignores it, and so would its children.
signal.signal(signal.SIGINT, signal.SIG_DFL)
JOURNAL = Path("top/w/.hipshift-journal")


def start() -> dict[Path, bytes]:
    fresh_folder(Path("top"))
    Path("top/w/sub").mkdir(parents=True)
    for name in ("a", "b", "c", "sub/d"):
        Path(f"top/w/{name}.cu").write_text("void f(void* p) { cudaFree(p); }\n")
    return contents(Path("top"))


def injecting(call: str, fault: str) -> list[str]:
    return ["strace", "-o", os.devnull, "-e", f"trace={call}", "-e", f"inject={call}:{fault}"]


def run(*arguments: str, wrapper: list[str] | None = None) -> "subprocess.CompletedProcess[str]":
    return subprocess.run([*(wrapper or []), "hipshift", *arguments], stderr=subprocess.PIPE, text=True, check=False)


def wait_for(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def is_ported() -> bool:
    return all(b"hipFree" in text for text in contents(Path("top")).values())


old = start()
run("--check", "top")

# Whichever folder the second run is given, it waits, and does not undo the first.
for second in (["--inplace", "--no-backup", "top"], ["--check", "--ported", "top/w/sub"], ["--check", "--ported", "top"]):
    start()
    first = subprocess.Popen([*injecting("rename", "delay_enter=1500000:when=3"), "hipshift", "--inplace", "--no-backup",
                              "top/w"])
    wait_for(JOURNAL.exists)
    done = run(*second)
    assert done.returncode == 0 and first.wait() == 0 and is_ported(), done.stderr

# A journal is private, and no run reads the half-ported files that it is about.
start()
run("--inplace", "--no-backup", "top/w", wrapper=injecting("rename", "signal=KILL:when=4"))
assert stat.S_IMODE(JOURNAL.stat().st_mode) == 0o600
half = contents(Path("top"))
for other in (["--check", "top"], ["top", "-o-dir", "out"], ["--diff", "top/w/a.cu"], ["--inplace", "top/w/a.cu"]):
    done = run(*other)
    assert done.returncode == 2 and "was cut short" in done.stderr and contents(Path("top")) == half, done.stderr
assert "4 of 4 references" in run("--inplace", "--no-backup", "top").stderr and not JOURNAL.exists()

# Ctrl-C while files are being written leaves all of them, or none, and nothing else.
for arguments in (["--inplace", "--no-backup", "top"], ["top", "-o-dir", "top/new/out"]):
    for call in ("write", "fchmod", "rename"):
        start()
        done = run(*arguments, wrapper=injecting(call, "signal=INT:when=2"))
        assert done.returncode in (-signal.SIGINT, 128 + signal.SIGINT), (arguments, call, done)
        assert not list(Path("top").rglob("*.tmp")) and not JOURNAL.exists()
        untouched = contents(Path("top")) == old and not Path("top/new").exists()
        assert untouched == (call != "rename"), (arguments, call)

# While the compiler runs, too, whether or not it gets the signal itself.
compiler = scratch / "slow"
compiler.write_text(f"#!/bin/sh\ntouch '{scratch}/started'\nexec sleep 600\n")
compiler.chmod(0o755)
for number in (signal.SIGINT, signal.SIGTERM):
    Path("started").unlink(missing_ok=True)
    verifying = subprocess.Popen(["hipshift", "--verify", "top/w", "--hip-compiler", str(compiler)])
    wait_for(Path("started").exists)
    verifying.send_signal(number)
    assert verifying.wait(timeout=60) == -number and not list(Path("tmp").iterdir())
