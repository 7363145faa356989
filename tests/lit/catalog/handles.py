"""Fails if src/shims/handles.h lacks a handle that ROCm makes `void*`, under the names that ports use."""

import catalog

void = {row["name"] for row in catalog.rows("hip_globals") if row["form"] == "alias" and row["detail"].endswith("void*")}
handles = {row["hip"] for row in catalog.names() if row["hip"] in void and row["declaration"].endswith("* @")}
assert len(handles) > 10

shim = (catalog.SOURCE / "shims" / "handles.h").read_text()
for handle in sorted(handles):
    name = handle.removeprefix("hip")
    structure = name[0].upper() + name[1:].removesuffix("_t")
    pointee = "const " + structure.replace("Const", "") if "Const" in name else "struct " + structure
    assert f"using {name} = {pointee}*;" in shim, handle
