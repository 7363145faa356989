"""Nests launches in generated macros. The port must compile, and make the launches that the original does.

Chevrons are valid HIP, so Clang compiles both; the host code's launch calls are then compared one by one.
"""

import random
import re
import sys
from pathlib import Path

import porting
import rocm

SEEDS = range(6)
LAUNCHES_PER_PROGRAM = 60

PRELUDE = """\
__global__ void k_none() {}
__global__ void k_two(int, int) {}
template <class T, int N> __global__ void k_template(T) {}
template <int A, int B> constexpr int sum() { return A + B; }
void step();
"""

# What may stand around a launch.
STATEMENTS = ["@;", "{ @; }", "if (flag) @; else step();", "step(); @;", "for (int i = 0; i < flag; ++i) @;"]
EXPRESSIONS = ["flag ? @ : step();", "(@, step());", "for (; flag--; @) step();", "(void)@;"]
WRAPPERS = ["__VA_ARGS__", "do { __VA_ARGS__; step(); } while (0)", "if (#__VA_ARGS__[0]) __VA_ARGS__"]


class Generator:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.macros: list[str] = []
        self.number = 1

    def unique(self) -> str:
        self.number += 1
        return str(self.number)

    def define(self, parameters: str, body: str) -> str:
        name = "M" + self.unique()
        self.macros.append(f"#define {name}{parameters} {body}")
        return name

    def size(self) -> str:
        return self.random.choice(
            ["{}", "({} >> 0)", "dim3({}, 2)", "sum<{}, 1>()", "1 < 2 ? {} : 1"]
        ).format(self.unique())

    def parts(self) -> list[str]:
        kernel, arguments = self.random.choice(
            [
                ("k_none", ""),
                ("(k_none)", ""),
                ("k_two", f"{self.unique()}, 1"),
                ("k_template<int, 2>", self.unique()),
            ]
        )
        parameters = [self.size(), self.size(), self.unique(), "0"][: self.random.randint(2, 4)]
        return [kernel, "<<<", ", ".join(parameters), ">>>", "(", arguments, ")"]

    def hide(self, parts: list[str]) -> list[str]:
        """Moves a run of the parts into a macro's body, and maybe one of those back out into its argument."""
        if self.random.random() < 0.6:
            first, last = 0, len(parts)
        else:
            first = self.random.randrange(len(parts))
            last = self.random.randint(first + 1, len(parts))
        run = parts[first:last]
        if run.count("(") != run.count(")"):
            return parts
        movable = [at for at, part in enumerate(run) if part not in ("(", ")", "<<<", ">>>")]
        if not movable or self.random.random() < 0.2:
            return [*parts[:first], self.define("", " ".join(run)), *parts[last:]]
        at = self.random.choice(movable)
        argument, run[at] = run[at], "__VA_ARGS__"
        if argument in ("k_none", "k_two") and self.random.random() < 0.5:
            argument, run[at] = argument[2:], "k_##__VA_ARGS__"
        return [*parts[:first], f"{self.define('(...)', ' '.join(run))}({argument})", *parts[last:]]

    def statement(self) -> str:
        parts = self.parts()
        for _ in range(self.random.randint(0, 3)):
            parts = self.hide(parts)
        launch = " ".join(parts)
        is_expression = self.random.random() < 0.2
        for _ in range(self.random.randint(0, 2)):
            wrapper = WRAPPERS[0] if is_expression else self.random.choice(WRAPPERS)
            launch = f"{self.define('(...)', wrapper)}({launch})"
        if self.random.random() < 0.3:
            launch = self.define("()", launch) + "()"
        uses = [
            self.random.choice(STATEMENTS),
            self.random.choice(EXPRESSIONS if is_expression else STATEMENTS),
        ]
        first, second = (use.replace("@", launch) for use in uses)
        return self.random.choice(
            [second, f"{first}\n{second}", f"#ifdef OTHER\n{second}\n#else\n{first}\n#endif"]
        )

    def program(self) -> str:
        functions = [f"void f{n}(int flag) {{\n{self.statement()}\n}}" for n in range(LAUNCHES_PER_PROGRAM)]
        return PRELUDE + "\n".join(self.macros + functions) + "\n"


def launches(path: Path, *flags: str) -> list[str]:
    code = rocm.clang(
        "--cuda-host-only",
        "-include",
        "hip/hip_runtime.h",
        "-fno-inline",
        "-S",
        "-emit-llvm",
        "-o",
        "-",
        str(path),
        *flags,
    )
    calls = re.findall(r"call .*@(__hipPushCallConfiguration\(.*\)|\w*__device_stub__\w*\(.*\))", code)
    return [re.sub(r"%\w+", "%", call) for call in calls]


def check(seed: int, scratch: Path) -> tuple[int, int]:
    source, output = porting.fresh_folder(scratch / "cuda") / "main.cu", scratch / "hip" / "main.cu"
    source.write_text(Generator(seed).program())
    findings = porting.port(source.parent, output.parent)
    if ": error: " in findings:
        sys.exit(f"seed {seed}:\n{findings}")
    rocm.compile_units(output.parent)
    for flag in ("-UOTHER", "-DOTHER"):
        before, after = launches(source, flag), launches(output, flag)
        if len(before) < 2 * LAUNCHES_PER_PROGRAM or before != after:
            sys.exit(f"seed {seed} {flag}: the launches of {source} and {output} differ")
    text = output.read_text()
    return text.count("hipLaunchKernelGGL"), text.count("<<<")


counts = [check(seed, porting.fresh_folder(Path(sys.argv[1]) / str(seed))) for seed in SEEDS]
rewritten, kept = sum(count[0] for count in counts), sum(count[1] for count in counts)
print(f"{rewritten} rewritten, {kept} kept")
# Keeping every launch would be right too, and of no use.
sys.exit(0 if rewritten > kept > 0 else 1)
