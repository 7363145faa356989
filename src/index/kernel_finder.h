#pragma once

#include <clang/Basic/SourceLocation.h>
#include <llvm/ADT/DenseSet.h>

namespace clang {
class Sema;
} // namespace clang

namespace hipshift {

class TokenList;

/// nvcc finds a launch's kernel through its arguments' namespaces, and Clang does not: it drops the
/// statement. From now on, a launch of an undeclared name chooses among the kernels of that name in all
/// namespaces, and the name's location goes into `found`. `read` is what the parser has read so far.
void findKernelsInAllNamespaces(clang::Sema& sema, const TokenList& read,
                                llvm::DenseSet<clang::SourceLocation>& found);

} // namespace hipshift
