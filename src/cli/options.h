#pragma once

#include <llvm/Option/OptTable.h>

#include <cstdint>

// The table that options.td describes.
namespace hipshift::cli {

enum OptionId : std::uint8_t {
  OPT_INVALID,
#define OPTION(...) LLVM_MAKE_OPT_ID(__VA_ARGS__),
#include "options.inc"
#undef OPTION
};

struct OptionTable : llvm::opt::GenericOptTable {
  OptionTable();
};

} // namespace hipshift::cli
