"""Prints hipshift's speed and memory as ratios to its peers' and to its own, from one run.

Each tool gets the same files and the same one core, and starts once for each project. A first run has the
precompiled system headers, which all projects share, and no result of an earlier parse.
"""

import argparse
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path

import growing_inputs
from bench_timing import Cost, compare, heading, measure

SOURCES = {".cu", ".cuh", ".c", ".cpp", ".cc", ".cxx", ".h", ".hh", ".hpp", ".hxx", ".inl"}
FORMATS = ("json", "sarif", "html", "markdown", "csv", "patch", "github", "gitlab")
ROOT = Path(__file__).resolve().parents[2]
SMALL = ROOT / "examples/saxpy.cu"


def sources_in(folder: Path) -> list[str]:
    return [str(path) for path in sorted(folder.rglob("*")) if path.suffix in SOURCES and path.is_file()]


class Bench:
    def __init__(self, options: argparse.Namespace, scratch: Path) -> None:
        self.options, self.scratch = options, scratch
        self.cache, self.out = scratch / "cache", scratch / "out"
        self.cache.mkdir(mode=0o700)
        self.forget = f"find {shlex.quote(str(self.cache))} -type f ! -name '*.pch' -delete"

    def hipshift(self, *arguments: object) -> list[str]:
        return [self.options.hipshift, f"--cache-dir={self.cache}", *map(str, arguments)]

    def port(self, folder: Path) -> list[str]:
        return self.hipshift(folder, "-o-dir", self.out / folder.name)

    def perl(self, files: list[str]) -> list[str]:
        return ["perl", self.options.hipify_perl, "-no-output", "-quiet-warnings", *files]

    def clang(self, folder: Path, files: list[str]) -> list[str]:
        return [*shlex.split(self.options.hipify_clang), f"-I{folder}", f"-o-dir={self.out}", *files]

    def time(self, commands: list[list[str]], prepare: str = "true", runs: int = 0, cores: int = 1) -> Cost:
        prepare += f"; rm -rf {shlex.quote(str(self.out))}"
        return measure(commands, self.scratch, prepare, runs or self.options.runs, cores)

    def first_run(self, commands: list[list[str]]) -> Cost:
        known = set(self.cache.glob("*.pch"))
        cost = self.time(commands, self.forget)
        return cost if set(self.cache.glob("*.pch")) == known else self.time(commands, self.forget)

    def repositories(self, folders: list[Path]) -> None:
        totals = {name: Cost() for name in ("first", "hipify-perl", "the gate after an edit", "-o-dir after an edit")}
        for folder in folders:
            copy = Path(shutil.copytree(folder, self.scratch / folder.name, symlinks=True))
            units = sorted(copy.rglob("*.cu"), key=lambda path: (path.stat().st_size, path))
            edit = f"echo '// edited' >> {shlex.quote(str(units[len(units) // 2]))}"
            costs = [self.first_run([self.port(copy)]), self.time([self.perl(sources_in(copy))]),
                     self.time([self.hipshift("--check", copy)], edit), self.time([self.port(copy)], edit)]
            self.show(folder.name, dict(zip(totals, costs)))
            totals = {name: total + cost for (name, total), cost in zip(totals.items(), costs)}
            shutil.rmtree(copy)
        self.show(f"All {len(folders)} repositories", totals)

    @staticmethod
    def show(title: str, costs: dict[str, Cost]) -> None:
        (_, own), *others = costs.items()
        heading(title, own)
        for name, cost in others:
            compare(name, cost, own)

    def programs(self, folders: list[Path]) -> None:
        costs = {"first": self.first_run([self.port(folder) for folder in folders]),
                 "hipify-perl": self.time([self.perl(sources_in(folder)) for folder in folders])}
        if self.options.hipify_clang:
            # A failed run is not a timing, so it is spared the files that it fails on.
            usable = {folder: [file for file in sources_in(folder)
                               if subprocess.run(self.clang(folder, [file]), capture_output=True).returncode == 0]
                      for folder in folders}
            costs["hipify-clang"] = self.time([self.clang(folder, files) for folder, files in usable.items() if files])
        self.show(f"{len(folders)} programs", costs)

    def one_file(self) -> None:
        port = [self.hipshift(SMALL, "-o", "-")]
        self.show("One small file", {
            "first": self.time(port, self.forget, 10),
            "with no precompiled headers": self.time(port, f"rm -rf {shlex.quote(str(self.cache))}/*", 3),
            "again": self.time(port, runs=10),
            "hipify-perl": self.time([self.perl([str(SMALL)])], runs=10)})

    def interfaces(self, folder: Path) -> None:
        """With every parse in the cache, so that what differs shows."""
        modes: dict[str, list[object]] = {
            "--no-output": ["--no-output"], "--check": ["--check"], "--diff": ["--diff"], "-o-dir": ["-o-dir", self.out],
            "--both-vendors": ["--both-vendors", "-o-dir", self.out], "--print-stats": ["--no-output", "--print-stats"],
            **{f"--report {name}": ["--no-output", "--report", f"{name}={self.scratch / 'report'}"] for name in FORMATS}}
        self.time([self.hipshift(folder, "--no-output")], runs=1, cores=2)
        self.show(f"{folder.name} again, with --no-output",
                  {name: self.time([self.hipshift(folder, *arguments)], runs=3) for name, arguments in modes.items()})

    def library(self, folder: Path) -> None:
        """The example of the library's use keeps no cache."""
        build, program = Path(self.options.hipshift).parents[1], self.scratch / "count_errors"
        subprocess.run(["c++", "-O2", f"-I{ROOT}/include", ROOT / "examples/library/count_errors.cpp", f"-L{build}",
                        f"-Wl,-rpath,{build}", "-lhipshift", "-o", program], check=True)
        self.show(f"The gate on {folder.name}, with no cache", {
            "the command": self.time([self.hipshift("--cache-dir=/dev/null", "--check", folder)]),
            "the library": self.time([[str(program), str(folder)]])})

    def driver(self) -> None:
        project, port = self.scratch / "made", self.scratch / "made-port"
        project.mkdir()
        shutil.copy(SMALL, project)
        (project / "Makefile").write_text("saxpy.o: saxpy.cu\n\tnvcc -c $<\n")
        subprocess.run(self.hipshift(project, "-o-dir", port), check=True, capture_output=True)
        command = [str(port / "hipshift/nvcc"), "-O2", "-c", str(port / SMALL.name), "-o", str(port / "saxpy.o")]
        shown = subprocess.run([*command, "--dryrun"], check=True, text=True, capture_output=True).stdout
        self.show("One small file, with ROCm's Clang", {
            "alone": self.time([["bash", "-c", shown]], runs=5),
            "through the port's driver": self.time([command], runs=5),
            "the driver alone": self.time([[*command, "--dryrun"]], runs=5)})

    def growth(self) -> None:
        for number, kind in enumerate(growing_inputs.KINDS):
            folders = [growing_inputs.write(kind, scale, self.scratch / f"grown{number}-{scale}") for scale in (1, 10)]
            small, large = (self.first_run([self.hipshift("--no-output", folder)]) for folder in folders)
            self.show(f"Growth in {kind}", {"first": small, "ten times as many": large})


def main() -> None:
    parser = argparse.ArgumentParser(prog="bin/bench", description=__doc__)
    for option, meaning in (("--repositories", "each is timed alone, and after an edit"),
                            ("--programs", "small ones, which are timed together"),
                            ("--interfaces", "each is timed in every mode and report format, and through the library")):
        parser.add_argument(option, help=meaning, nargs="+", type=lambda name: Path(name).resolve(), default=[],
                            metavar="FOLDER")
    parser.add_argument("--growth", action="store_true", help="time made-up projects, and ones of ten times the size")
    parser.add_argument("--driver", action="store_true", help="time a port's driver; it needs ROCm")
    parser.add_argument("--hipify-perl", required=True, metavar="PATH")
    parser.add_argument("--hipify-clang", metavar="COMMAND", help="its path, and any options that it needs")
    parser.add_argument("--runs", type=int, default=1, help="of each tool over each project")
    parser.add_argument("--hipshift", help=argparse.SUPPRESS)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(options, Path(scratch))
        if options.repositories:
            bench.repositories(options.repositories)
        if options.programs:
            bench.programs(options.programs)
        for folder in options.interfaces:
            bench.interfaces(folder)
            bench.library(folder)
        if options.driver:
            bench.driver()
        if options.growth:
            bench.growth()
        bench.one_file()


main()
