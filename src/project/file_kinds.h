#pragma once

#include "base/support.h"

// What part a file plays that is no source, CMake file or makefile by its name.
namespace hipshift {

enum class Role : std::uint8_t {
  /// A document, data, a backup or a compiler's output.
  None,
  /// Only its text can tell.
  Unknown,
  /// A file of a build system that hipshift does not port.
  Build,
  /// It tells others how to build against the project, or how to set a machine up for it.
  Package,
  Script,
  /// A program in another language, which finds its libraries by itself.
  Program,
  /// A program whose build of a PyTorch extension is ported.
  ExtensionScript,
  /// A source that is nothing until a build compiles it.
  Compiled,
};

struct FileKind {
  Role role = Role::Unknown;
  /// What starts a comment, with blanks between.
  StringRef comments;
};

/// A template is of the kind of what it generates.
FileKind kindOfFile(StringRef path);
/// For a file of unknown role.
FileKind kindOfText(StringRef text);

/// `a.h` for `a.h.in`, and any other name as it is.
StringRef withoutTemplateSuffix(StringRef name);

/// Whether a line starts with a directive of C's preprocessor, or the text has a kernel.
bool looksLikeC(StringRef text);

} // namespace hipshift
