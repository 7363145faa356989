#include "project/repository.h"

#include "base/paths.h"

#include <git2.h>

namespace hipshift {

std::unique_ptr<Repository> Repository::open(const std::string& top) {
  static const bool isReady = git_libgit2_init() > 0;
  git_repository* opened = nullptr;
  if (!isReady ||
      git_repository_open_ext(&opened, top.c_str(), GIT_REPOSITORY_OPEN_NO_SEARCH, nullptr) != GIT_OK)
    return nullptr;
  Owned<git_repository> repository(opened, git_repository_free);
  const char* workTree = git_repository_workdir(opened);
  git_index* index = nullptr;
  if (workTree == nullptr || canonicalPath(workTree) != top || git_repository_index(&index, opened) != GIT_OK)
    return nullptr;
  return std::unique_ptr<Repository>(new Repository(top, std::move(repository), {index, git_index_free}));
}

std::string Repository::nameOf(StringRef place, bool isDirectory) const {
  return place.drop_front(top_.size()).ltrim('/').str() + (isDirectory ? "/" : "");
}

bool Repository::tracks(StringRef place, bool isDirectory) const {
  // A submodule is a folder with an entry of its own.
  return git_index_find(nullptr, index_.get(), nameOf(place, false).c_str()) == GIT_OK ||
         (isDirectory && git_index_find_prefix(nullptr, index_.get(), nameOf(place, true).c_str()) == GIT_OK);
}

bool Repository::ignores(StringRef place, bool isDirectory) const {
  int isIgnored = 0;
  return git_ignore_path_is_ignored(&isIgnored, repository_.get(), nameOf(place, isDirectory).c_str()) ==
             GIT_OK &&
         isIgnored != 0;
}

bool Repository::tracksAnything() const { return git_index_entrycount(index_.get()) != 0; }

} // namespace hipshift
