#pragma once

#include "catalog/catalog.h"

// CUDA's types that are one type under ROCm, by the catalog and ROCm's headers.
namespace hipshift {

/// What a handle points to: `cublasContext` for `cublasHandle_t`. Empty for any other name.
StringRef pointeeOfHandle(const ApiName& name);

/// The handle that points to the toolkit's structure, or null.
const ApiName* handleOf(StringRef structure);

/// The name that the port gives the type. Empty if there is none.
StringRef portedName(const ApiName& name, bool roc);

/// The type behind that name, without aliases.
StringRef portedType(const ApiName& name, bool roc);

/// Whether ROCm has `void*` for the handle.
bool becomesVoidPointer(const ApiName& name, bool roc);

} // namespace hipshift
