"""Reads what a set of headers declares, through libclang."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from clang import cindex

cindex.Config.set_library_file("/usr/lib/llvm-22/lib/libclang-22.so")
Kind = cindex.CursorKind


@dataclass
class Declared:
    names: set[str] = field(default_factory=set)
    values: dict[str, int] = field(default_factory=dict)
    # Each overload's parameter types, without `const`, tag keywords and blanks.
    signatures: dict[str, set[tuple[str, ...]]] = field(default_factory=dict)
    # The parameters' names, of the first overload with each number of them.
    parameters: dict[str, dict[int, list[str]]] = field(default_factory=dict)
    # The enumerators of each enumerator's enumeration.
    siblings: dict[str, list[str]] = field(default_factory=dict)


def plain(written: str) -> str:
    return re.sub(r"\b(const|struct|enum|union|__restrict)\b|\s", "", written)


def add(cursor: Any, declared: Declared) -> None:
    declared.names.add(cursor.spelling)
    if cursor.kind == Kind.ENUM_DECL:
        members = [each for each in cursor.get_children() if each.kind == Kind.ENUM_CONSTANT_DECL]
        siblings = [each.spelling for each in members]
        for member in members:
            declared.names.add(member.spelling)
            declared.values[member.spelling] = member.enum_value
            declared.siblings[member.spelling] = siblings
    elif cursor.kind == Kind.FUNCTION_DECL:
        types = tuple(plain(parameter.type.spelling) for parameter in cursor.get_arguments())
        declared.signatures.setdefault(cursor.spelling, set()).add(types)
        names = [parameter.spelling for parameter in cursor.get_arguments()]
        declared.parameters.setdefault(cursor.spelling, {}).setdefault(len(names), names)


def is_public(file: str, folder: Path) -> bool:
    return file.startswith(str(folder)) and "nvtxDetail" not in file


def read(folder: Path, headers: list[str], arguments: list[str], prelude: str = "") -> Declared:
    """What those of the headers that the folder has declare at file scope. Errors are passed over."""
    text = prelude + "".join(f"#include <{name}>\n" for name in headers if (folder / name).exists())
    arguments = [
        *arguments,
        "-std=c++17",
        "-ferror-limit=0",
        "-resource-dir",
        "/usr/lib/llvm-22/lib/clang/22",
        "-isystem",
        str(folder),
        "-isystem",
        str(folder / "cccl"),
    ]
    options = cindex.TranslationUnit.PARSE_DETAILED_PROCESSING_RECORD
    unit = cindex.Index.create().parse("all.cpp", arguments, [("all.cpp", text)], options)
    declared = Declared()
    scopes = [unit.cursor]
    while scopes:
        for cursor in scopes.pop().get_children():
            if cursor.kind == Kind.LINKAGE_SPEC:
                scopes.append(cursor)
            elif (
                cursor.kind not in (Kind.MACRO_INSTANTIATION, Kind.INCLUSION_DIRECTIVE)
                and cursor.location.file
                and is_public(cursor.location.file.name, folder)
            ):
                add(cursor, declared)
    return declared
