#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/Support/raw_ostream.h>

#include <array>
#include <string>
#include <vector>

// What --help, the man page and the completions say.
namespace hipshift::cli {

struct OptionHelp {
  std::string spelling;
  /// `FILE`, `DIR`, choices such as `a|b`, or another word. Empty for a switch.
  llvm::StringRef value;
  llvm::StringRef text;
  /// Left out of --help.
  bool isRare = false;
};

struct OptionSection {
  llvm::StringRef title;
  std::vector<OptionHelp> options;
};

std::vector<OptionSection> optionSections();

constexpr llvm::StringLiteral kSynopsis("[options] FILE-OR-FOLDER... [-- Clang's arguments]");
constexpr llvm::StringLiteral
    kExitStatus("0 done, 1 the gate or the verification failed, 2 the job could not be done.");
constexpr std::array kExamples = std::to_array<std::pair<llvm::StringRef, llvm::StringRef>>({
    {"a.cu", "Write a.cu.hip"},
    {"src -o-dir out", "Port a tree and its build files, and copy the rest"},
    {"--inplace -p build .", "Port in place, with each file's own flags"},
    {"--check src", "Fail if the port would have an error"},
    {"--report port.html src", "Write a page to plan from"},
});

void printHelp(llvm::raw_ostream& out);

} // namespace hipshift::cli
