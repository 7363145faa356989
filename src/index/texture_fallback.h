#pragma once

namespace clang {
class Sema;
} // namespace clang

namespace hipshift {

/// CUDA 12 left the name `texture` to the program. This finds the older toolkits' template where the program
/// has nothing of that name.
void findTextureLast(clang::Sema& sema);

} // namespace hipshift
