#pragma once

#include "base/support.h"

#include <optional>
#include <string>
#include <vector>

// Reads the template of an `asm` statement as PTX. It knows the grammar, and no instruction.
namespace hipshift::ptx {

/// One register or number.
struct Term {
  enum class Kind : std::uint8_t { Operand, Name, Number };
  Kind kind = Kind::Name;
  /// A name without its `%`, or a number with its sign.
  StringRef text;
  /// The N of `%N`.
  unsigned operand = 0;
  /// Written `!p`.
  bool negated = false;
};

struct Argument {
  /// `a`, `{a, b}`, `[a + b]` and `a|b`.
  enum class Kind : std::uint8_t { Scalar, Vector, Address, Pair };
  Kind kind = Kind::Scalar;
  llvm::SmallVector<Term, 2> terms;
};

struct Statement {
  enum class Kind : std::uint8_t { Instruction, Register, OpenBlock, CloseBlock };
  Kind kind = Kind::Instruction;
  /// An instruction with its modifiers, or a register's type.
  StringRef opcode = {};
  std::optional<Term> guard = {};
  std::vector<Argument> arguments = {};
  /// A register's name. With a count, it is the stem of that many numbered ones.
  StringRef name = {};
  std::optional<unsigned> count = {};
};

/// The result refers to `text`, and its blocks are balanced. An error is a noun phrase that names what could
/// not be read.
Expected<std::vector<Statement>> parse(StringRef text);

} // namespace hipshift::ptx
