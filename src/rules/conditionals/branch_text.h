#pragma once

#include "rules/conditionals/file_conditionals.h"

#include <llvm/ADT/StringSet.h>

// What the text of a branch says about its job.
namespace hipshift {

/// The tokens of its code and of the macros that it defines.
std::vector<TokenRef> tokensOf(const SourceFile& source, const Branch& branch);

/// Its macros, the names of the headers that HIP lacks, and outside a function all else that it declares.
llvm::StringSet<> namesDeclaredIn(const FileConditionals& file, const Chain& chain, const Branch& branch);

/// Whether `other` computes with what `branch` does, rather than refuse or stand in with a constant.
bool doesSameJob(const FileConditionals& file, const Branch& branch, const Branch& other);

/// Whether the host's branch could replace the device's: that one concerns a single thread, and the host's
/// calls nothing that the device lacks.
bool suitsDevice(const FileConditionals& file, const Branch& device, const Branch& host);

/// Whether it defines a device function of the toolkit's, for GPUs that lack it.
bool isPolyfill(const FileConditionals& file, const Chain& chain, const Branch& branch);

} // namespace hipshift
