"""Signs that a name of ROCm's means something else than the one of CUDA's that it is paired with."""

import re
from collections.abc import Iterable, Iterator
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


def stems(enumerators: list[str]) -> dict[str, set[str]]:
    """The words that tell each from the others of its enumeration."""
    shared = set.intersection(*(set(words(each)) for each in enumerators))
    return {each: set(words(each)) - shared for each in enumerators}


def is_same_word(one: str, other: str) -> bool:
    """`col` is taken for `column`."""
    short, long = sorted((one, other), key=len)
    return short == long or (len(short) > 2 and long.startswith(short))


def likeness(one: set[str], other: set[str]) -> float:
    """The share of their words that both have."""
    if sorted("".join(one)) == sorted("".join(other)):
        return 1
    ours = sum(any(is_same_word(word, each) for each in other) for word in one)
    theirs = sum(any(is_same_word(word, each) for each in one) for word in other)
    return (ours + theirs) / (len(one) + len(other))


def better_twins(ours: list[str], theirs: list[str], twins: dict[str, str]) -> Iterator[tuple[str, str]]:
    """Each enumerator with one of ROCm's that is more like it than its twin, and is not rightly another's."""
    our_stems, their_stems = stems(ours), stems(theirs)
    fit = {name: likeness(our_stems[name], their_stems[twin]) for name, twin in twins.items()}
    for name in (name for name in twins if fit[name] < 1):
        for each in theirs:
            taken = [fit[other] for other, twin in twins.items() if twin == each]
            if likeness(our_stems[name], their_stems[each]) > max([fit[name], *taken]):
                yield name, each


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
