#pragma once

#include "cli/command_line.h"

#include <llvm/Option/ArgList.h>

// Called through a link named `hipify-clang` or `hipify-perl`, the command stands in for that tool of AMD's.
// What the tools do is from HIPIFY's src/main.cpp, src/ArgParse.cpp and bin/hipify-perl.
namespace hipshift::cli {

Tool toolCalled(llvm::StringRef program);

/// The words as our table spells them: hipify-perl takes the start of an option for the whole, and
/// hipify-clang takes `=true` or `=false` after a switch.
std::vector<std::string> respell(Tool tool, llvm::ArrayRef<const char*> words);

/// hipify-perl's options that hipshift has no twin of. They work under any name.
void readPerlOptions(const llvm::opt::InputArgList& arguments, Command& command);

/// Comes last, and changes what the options left open.
void takeDefaults(const llvm::opt::InputArgList& arguments, Command& command);

} // namespace hipshift::cli
