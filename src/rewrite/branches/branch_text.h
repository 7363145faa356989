#pragma once

#include "rewrite/branches/file_conditionals.h"

#include <llvm/ADT/StringSet.h>

// What the text of a branch declares.
namespace hipshift {

/// The tokens of its code and of the macros that it defines.
std::vector<TokenRef> tokensOf(const SourceFile& source, const Branch& branch);

/// Its macros, the names of the headers that HIP lacks, and outside a function all else that it declares.
llvm::StringSet<> namesDeclaredIn(const FileConditionals& file, const Chain& chain, const Branch& branch);

/// Whether it defines a device function of the toolkit's, for GPUs that lack it.
bool isPolyfill(const FileConditionals& file, const Chain& chain, const Branch& branch);

} // namespace hipshift
