"""Times commands with hyperfine, and prints their costs as ratios."""

import json
import os
import shlex
import subprocess
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Cost:
    wall: float = 0
    cpu: float = 0
    mebibytes: float = 0

    def __add__(self, other: "Cost") -> "Cost":
        return Cost(self.wall + other.wall, self.cpu + other.cpu, max(self.mebibytes, other.mebibytes))


def line_for(command: list[str]) -> str:
    """A gate that does not pass has done its work too."""
    is_gate = "--check" in command or command[0].endswith("count_errors")
    return shlex.join(command) + (" || [ $? = 1 ]\n" if is_gate else "\n")


def measure(commands: list[list[str]], scratch: Path, prepare: str, runs: int, cores: int = 1) -> Cost:
    """`prepare` is a line for the shell, which runs before each timing."""
    script, results, peak = (scratch / name for name in ("script", "results", "peak"))
    script.write_text("set -e\n" + "".join(map(line_for, commands)))
    allowed = ",".join(map(str, sorted(os.sched_getaffinity(0))[:cores]))
    timed = ["taskset", "-c", allowed, "/usr/bin/time", "-f%M", f"-o{peak}", "sh", str(script)]
    subprocess.run(["hyperfine", "--shell=none", "--style=none", f"--runs={runs}",
                    f"--prepare={shlex.join(['sh', '-c', prepare])}", f"--export-json={results}", shlex.join(timed)],
                   check=True, stdout=subprocess.DEVNULL)
    result = json.loads(results.read_text())["results"][0]
    return Cost(result["mean"], result["user"] + result["system"], int(peak.read_text()) / 1024)


def heading(title: str, own: Cost) -> None:
    print(f"\n{title}: {own.wall:.3f} s, and {own.mebibytes:.0f} MiB in the largest process")
    print(f"  {'as a multiple of that':32}{'wall':>8}{'CPU':>8}{'memory':>8}")


def compare(name: str, other: Cost, own: Cost) -> None:
    print(f"  {name:32}{other.wall / own.wall:8.3f}{other.cpu / own.cpu:8.3f}{other.mebibytes / own.mebibytes:8.2f}",
          flush=True)
