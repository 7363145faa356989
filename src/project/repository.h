#pragma once

#include "base/support.h"

#include <memory>

struct git_index;
struct git_repository;

namespace hipshift {

/// What git says of a work tree's files. libgit2 reads that, and runs nothing of the checkout's.
class Repository {
public:
  /// `top` is canonical, and holds `.git`. Null if libgit2 cannot read the repository or its index.
  static std::unique_ptr<Repository> open(const std::string& top);

  /// The file itself, or any in the folder. Both take a canonical path below the top.
  bool tracks(StringRef place, bool isDirectory) const;
  /// Whether a rule of git's names it, tracked or not.
  bool ignores(StringRef place, bool isDirectory) const;
  bool tracksAnything() const;
  const std::string& top() const { return top_; }

private:
  template <class Object> using Owned = std::unique_ptr<Object, void (*)(Object*)>;

  Repository(std::string top, Owned<git_repository> repository, Owned<git_index> index)
      : top_(std::move(top)), repository_(std::move(repository)), index_(std::move(index)) {}
  std::string nameOf(StringRef place, bool isDirectory) const;

  std::string top_;
  Owned<git_repository> repository_;
  Owned<git_index> index_;
};

} // namespace hipshift
