#pragma once

namespace clang {
class Sema;
} // namespace clang

namespace hipshift {

/// The parse lets both sides call the standard library, and Clang lets no host function override one for
/// both. Called while a class of the project is being read, this gives its bases' virtual functions back to
/// the host.
void leaveVirtualsToHost(clang::Sema& sema);

} // namespace hipshift
