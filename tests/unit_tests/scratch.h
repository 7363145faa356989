#pragma once

#include "base/paths.h"

#include <gtest/gtest.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

#include <filesystem>
#include <fstream>
#include <sstream>

namespace hipshift {

/// A folder that lasts as long as a test.
class Scratch {
public:
  Scratch() {
    llvm::SmallString<128> made;
    EXPECT_FALSE(llvm::sys::fs::createUniqueDirectory("hipshift-test", made));
    root_ = canonicalPath(made);
  }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() { EXPECT_FALSE(llvm::sys::fs::remove_directories(root_)); }

  const std::string& root() const { return root_; }
  std::string path(StringRef name) const { return joinPath(root_, name); }

  std::string write(StringRef name, StringRef text) const {
    EXPECT_FALSE(llvm::sys::fs::create_directories(llvm::sys::path::parent_path(path(name))));
    std::ofstream(path(name), std::ios::binary) << text.str();
    return path(name);
  }

  std::string read(StringRef name) const {
    return (std::ostringstream() << std::ifstream(path(name), std::ios::binary).rdbuf()).str();
  }

  std::vector<std::string> list() const {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(root_))
      names.push_back(entry.path().filename());
    llvm::sort(names);
    return names;
  }

private:
  std::string root_;
};

} // namespace hipshift
