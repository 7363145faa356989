"""Prints hipshift's speed and memory as ratios to its peers' and to its own, from one run.

Each tool gets the same files and the same one core, and starts once for each program. A file on which a peer
fails is left out for all, since a failed run is not a timing.
"""

import argparse
import json
import os
import shlex
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Callable

import growing_inputs

UNITS = {".cu", ".cpp", ".cc", ".cxx"}
SOURCES = UNITS | {".cuh", ".h", ".hpp"}
Tool = Callable[[Path, list[Path]], list[str]]


@dataclass
class Cost:
    wall: float
    cpu: float
    mebibytes: float


class Bench:
    def __init__(self, options: argparse.Namespace, scratch: Path) -> None:
        self.options, self.scratch = options, scratch
        self.cache = scratch / "cache"
        self.peers: dict[str, Tool] = {}
        if options.hipify_clang:
            self.peers["hipify-clang"] = lambda program, files: [
                *shlex.split(options.hipify_clang), f"--cuda-path={options.cuda_path}", f"-I{program}",
                f"-o-dir={scratch / 'out'}", *map(str, files)]
        if options.hipify_perl:
            self.peers["hipify-perl, no warnings"] = lambda program, files: [*self.perl(program, files), "-quiet-warnings"]

    def perl(self, _: Path, files: list[Path]) -> list[str]:
        return ["perl", self.options.hipify_perl, "-no-output", *map(str, files)]

    def hipshift(self, program: Path, files: list[Path]) -> list[str]:
        # The folder keeps files of one name apart in the output.
        return [self.options.hipshift, f"--cache-dir={self.cache}", f"-I{program}", f"-o-dir={self.scratch / 'out'}",
                *map(str, files), str(self.scratch / "empty")]

    def bare_parse(self, program: Path, files: list[Path]) -> list[str]:
        return ["clang++-22", "-x", "cuda", "-fsyntax-only", "-std=c++17", "-w", "--cuda-gpu-arch=sm_80",
                f"--cuda-path={self.options.cuda_path}", f"-I{program}", *map(str, files)]

    def measure(self, commands: list[list[str]], cores: int = 1, cold: bool = False, runs: int = 0) -> Cost:
        script, results, peak = (self.scratch / name for name in ("script", "results", "peak"))
        script.write_text("set -e\n" + "".join(shlex.join(command) + "\n" for command in commands))
        allowed = ",".join(map(str, sorted(os.sched_getaffinity(0))[:cores]))
        timed = ["taskset", "-c", allowed, "/usr/bin/time", "-f%M", f"-o{peak}", "sh", str(script)]
        fresh = ["rm", "-rf", str(self.scratch / "out"), *([str(self.cache)] if cold else [])]
        subprocess.run(["hyperfine", "--shell=none", "--style=none", f"--runs={runs or self.options.runs}",
                        f"--prepare={shlex.join(fresh)}", f"--export-json={results}", shlex.join(timed)],
                       check=True, stdout=subprocess.DEVNULL)
        result = json.loads(results.read_text())["results"][0]
        return Cost(result["mean"], result["user"] + result["system"], int(peak.read_text()) / 1024)

    def usable_files(self, program: Path) -> list[Path]:
        files = [path for path in sorted(program.rglob("*")) if path.suffix in SOURCES]
        screen = self.peers.get("hipify-clang", self.bare_parse)
        return [file for file in files
                if subprocess.run(screen(program, [file]), capture_output=True, check=False).returncode == 0]

    def one_file(self) -> None:
        small = Path(__file__).resolve().parents[2] / "examples/saxpy.cu"
        cold, warm = (self.measure([self.hipshift(small.parent, [small])], cold=each, runs=10) for each in (True, False))
        heading("One small file", warm)
        # With its warnings, which are the default, it is too slow to wait for on a corpus.
        warning_perl = {"hipify-perl": self.perl} if self.options.hipify_perl else {}
        for name, tool in {"the bare parse": self.bare_parse, **self.peers, **warning_perl}.items():
            peer = self.measure([tool(small.parent, [small])], runs=10)
            compare(name, peer, warm)
            compare("  with a cold cache", peer, cold)

    def corpus(self, programs: list[Path]) -> None:
        with ThreadPoolExecutor() as pool:
            sources = {program: files for program, files in zip(programs, pool.map(self.usable_files, programs)) if files}
        units = {program: [each for each in files if each.suffix in UNITS] for program, files in sources.items()}

        def cost(tool: Tool, work: dict[Path, list[Path]], cold: bool = False) -> Cost:
            return self.measure([tool(program, files) for program, files in work.items() if files], cold=cold)

        for title, work in (("sources and headers", sources), ("sources alone", units)):
            cold, warm = cost(self.hipshift, work, cold=True), cost(self.hipshift, work)
            heading(f"{sum(map(len, work.values()))} {title}, of {sum(map(bool, work.values()))} programs", warm)
            for name, tool in (self.peers or {"the bare parse": self.bare_parse}).items():
                peer = cost(tool, work)
                compare(name, peer, warm)
                compare("  with a cold cache", peer, cold)

        everything = [self.hipshift(self.scratch, programs)]
        self.measure(everything, cores=2, runs=1)
        two = self.measure(everything, cores=2, runs=3)
        heading("All programs' folders in one run, on two cores", two)
        compare("one core", self.measure(everything, runs=3), two)

    def growth(self) -> None:
        for number, kind in enumerate(growing_inputs.KINDS):
            folders = [growing_inputs.write(kind, scale, self.scratch / f"grown{number}-{scale}") for scale in (1, 10)]
            small, large = (self.measure([self.hipshift(folder, [folder])], runs=3) for folder in folders)
            heading(f"Growth in {kind}", small)
            compare("ten times as many", large, small)


def heading(title: str, own: Cost) -> None:
    print(f"\n{title}: {own.wall:.3f} s, and {own.mebibytes:.0f} MiB in the largest process")
    print(f"  {'as a multiple of that':24}{'wall':>8}{'CPU':>8}{'memory':>8}")


def compare(name: str, other: Cost, own: Cost) -> None:
    print(f"  {name:24}{other.wall / own.wall:8.2f}{other.cpu / own.cpu:8.2f}{other.mebibytes / own.mebibytes:8.2f}",
          flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="bin/bench", description=__doc__)
    parser.add_argument("programs", nargs="+", type=Path, metavar="FOLDER", help="a program of the corpus")
    parser.add_argument("--cuda-path", required=True, help="a CUDA toolkit for the peers, and for the bare parse")
    parser.add_argument("--hipify-clang", metavar="COMMAND", help="its path, and any options that it needs")
    parser.add_argument("--hipify-perl", metavar="PATH")
    parser.add_argument("--runs", type=int, default=3, help="of each tool over the corpus")
    parser.add_argument("--hipshift", help=argparse.SUPPRESS)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        (Path(scratch) / "empty").mkdir()
        bench = Bench(options, Path(scratch))
        bench.one_file()
        bench.corpus([program.resolve() for program in options.programs])
        bench.growth()


main()
