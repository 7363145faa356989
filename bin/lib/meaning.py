"""Signs that a name of ROCm's means something else than the one of CUDA's that it is paired with."""

import re
from collections.abc import Iterable
from pathlib import Path


def words(name: str) -> list[str]:
    return [each.lower() for each in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+", name)]


def role(parameter: str) -> str:
    """A parameter's name without the letters that mark a pointer or a handle."""
    parts = words(parameter)
    parts = parts[1:] if len(parts) > 1 and parts[0] in ("p", "h", "ph") else parts
    return "".join(parts)


def moved_parameters(cuda: list[str], rocm: list[str]) -> list[str]:
    """Those whose names ROCm has in another order."""
    ours, theirs = [role(each) for each in cuda], [role(each) for each in rocm]
    return [
        name
        for name, each, other in zip(cuda, ours, theirs)
        if each != other and each in theirs and other in ours and ours.count(each) == 1
    ]


def stem(enumerator: str, siblings: list[str]) -> set[str]:
    """The words that tell it from the others of its enumeration."""
    shared = set.intersection(*(set(words(each)) for each in siblings))
    return set(words(enumerator)) - shared


def likeness(one: set[str], other: set[str]) -> float:
    """`col` is taken for `column`."""
    def count(these: set[str], those: set[str]) -> int:
        return sum(
            any(word == each or (min(len(word), len(each)) > 2 and (word.startswith(each) or each.startswith(word)))
                for each in those)
            for word in these
        )

    if sorted("".join(one)) == sorted("".join(other)):
        return 1
    return (count(one, other) + count(other, one)) / (len(one) + len(other))


def better_twin(name: str, ours: list[str], twin: str, theirs: list[str]) -> str:
    """An enumerator beside the twin whose stem is closer to the name's, or nothing."""
    def closeness(each: str) -> float:
        return likeness(stem(name, ours), stem(each, theirs))

    best = max(theirs, key=closeness)
    return best if closeness(best) > closeness(twin) else ""


COMMENT = re.compile(r"//.*|/\*(?s:.*?)\*/")
# What a body may do before it gives up: trace the call, and reject bad arguments.
REFUSAL = re.compile(
    r"\b(?P<name>\w+)\s*\([^(){};]*\)\s*(?:try\s*)?\{\s*"
    r"(?:(?:HIP_INIT_API|assert|Log\w+)\s*\([^;]*\);\s*|\(void\)\s*\w+;\s*"
    r"|if\s*\([^;{}]*\)\s*(?:\{[^{}]*Invalid[^{}]*\}|[^;{}]*Invalid[^;{}]*;)\s*(?:else\s*\{\s*)?)*"
    r"(?:return|HIP_RETURN)\s*\(?\s*(?:hipError(?!Invalid)\w+|\w+_NOT_(?:SUPPORTED|IMPLEMENTED))\s*\)?;\s*\}"
)


def refusing_functions(folders: Iterable[Path]) -> set[str]:
    """The functions in ROCm's sources that only return an error. The back ends for NVIDIA are passed over."""
    return {
        found["name"]
        for folder in folders
        for path in folder.rglob("*.cpp")
        if not re.search(r"(nvidia|nvcc)_detail", str(path.relative_to(folder)))
        for found in REFUSAL.finditer(COMMENT.sub("", path.read_text(errors="replace")))
    }
