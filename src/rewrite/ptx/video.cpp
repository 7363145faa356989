#include "rewrite/ptx/video.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSwitch.h>

namespace hipshift::ptx {
namespace {

/// An opcode such as `vadd4.s32.u32.s32.sat`, taken apart.
struct VideoOpcode {
  /// Without the number of lanes.
  StringRef operation;
  unsigned lanes = 1;
  /// Of the result and the first two inputs.
  llvm::SmallVector<Type, 3> types;
  /// What becomes of a comparison, a shift's count or a product's scale.
  StringRef mode;
  /// How the third input joins the result.
  StringRef second;
  bool saturates = false;
  bool addsOne = false;
};

bool isOneOf(StringRef word, std::initializer_list<StringRef> words) {
  return llvm::is_contained(words, word);
}

bool suitsOperation(const VideoOpcode& opcode) {
  if (opcode.operation == "vset")
    return isOneOf(opcode.mode, {"eq", "ne", "lt", "le", "gt", "ge"});
  if (opcode.operation == "vmad")
    return opcode.lanes == 1 && isOneOf(opcode.mode, {"", "shr7", "shr15"});
  if (isOneOf(opcode.operation, {"vshl", "vshr"}))
    return opcode.lanes == 1 && isOneOf(opcode.mode, {"clamp", "wrap"});
  return opcode.mode.empty() && (isOneOf(opcode.operation, {"vadd", "vsub", "vabsdiff", "vmin", "vmax"}) ||
                                 (opcode.operation == "vavrg" && opcode.lanes > 1));
}

std::optional<VideoOpcode> readOpcode(const Statement& instruction) {
  VideoOpcode opcode{.operation = instruction.operation(), .types = {}, .mode = {}, .second = {}};
  if (opcode.operation.consume_back("2"))
    opcode.lanes = 2;
  else if (opcode.operation.consume_back("4"))
    opcode.lanes = 4;
  if (opcode.operation == "vset")
    opcode.types.emplace_back();
  for (const StringRef word : llvm::drop_begin(llvm::split(instruction.opcode, '.'))) {
    if (word == "u32" || word == "s32")
      opcode.types.push_back({word == "s32" ? Type::Kind::Signed : Type::Kind::Unsigned, 32});
    else if (isOneOf(word, {"add", "min", "max"}))
      opcode.second = word;
    else if (word == "sat")
      opcode.saturates = true;
    else if (word == "po")
      opcode.addsOne = true;
    else if (!std::exchange(opcode.mode, word).empty())
      return std::nullopt;
  }
  return opcode.types.size() == 3 && suitsOperation(opcode) ? std::optional(opcode) : std::nullopt;
}

/// `vadd.u32.s32.s32.sat`, with which rasterisers clamp to a range from 0.
bool isClampedSum(const VideoOpcode& opcode) {
  return opcode.operation == "vadd" && opcode.saturates && opcode.types[0].kind == Type::Kind::Unsigned &&
         opcode.types[1].kind == Type::Kind::Signed && opcode.types[2].kind == Type::Kind::Signed;
}

/// Today's GPUs lack the scalar instructions, and NVIDIA's compiler puts others in their place. For these
/// forms, an H100 then gave other results than PTX's manual, so there is no one answer to port.
bool hasNoFixedResult(const VideoOpcode& opcode, StringRef destination) {
  const auto isSigned = [&](std::size_t position) {
    return opcode.types[position].kind == Type::Kind::Signed;
  };
  const bool isUniform = llvm::all_equal(opcode.types);
  const auto is = [&](std::initializer_list<StringRef> operations) {
    return isOneOf(opcode.operation, operations);
  };
  if (is({"vmad"}))
    return (opcode.saturates || !opcode.mode.empty()) && (opcode.addsOne || !isSigned(1) || !isSigned(2));
  if (!destination.empty())
    return destination == "h1" || opcode.saturates;
  if (isClampedSum(opcode))
    return false;
  if (isOneOf(opcode.second, {"min", "max"})) {
    const bool holds = (isSigned(0) && is({"vadd", "vsub"})) || (isUniform && is({"vmin", "vmax"})) ||
                       (isUniform && !isSigned(0) && is({"vabsdiff", "vshr", "vset"}));
    return opcode.saturates || !holds;
  }
  return opcode.saturates && !isSigned(0) && (is({"vadd"}) || (!isUniform && is({"vsub", "vabsdiff"})));
}

std::string call(const Twine& function, ArrayRef<std::string> arguments) {
  return ("ptx::" + function + "(" + llvm::join(arguments, ", ") + ")").str();
}

/// Programs have macros called `min` and `max`.
std::string functionFor(StringRef operation) {
  return ("video::" + llvm::StringSwitch<StringRef>(operation)
                          .Case("min", "lesser")
                          .Case("max", "greater")
                          .Default(operation))
      .str();
}

class VideoWriter {
public:
  VideoWriter(const Statement& instruction, const VideoOpcode& opcode, Registers& registers)
      : instruction_(instruction), opcode_(opcode), registers_(registers) {}

  void run() {
    std::string value;
    if (opcode_.lanes > 1)
      value = onLanes();
    else
      value = opcode_.operation == "vmad" ? productSum() : onOneValue();
    registers_.write(term(0), Type{}, false, value);
  }

private:
  const Term& term(std::size_t position) const { return instruction_.arguments[position].terms.front(); }
  std::string word(std::size_t position) { return registers_.read(term(position), Type{}, false); }
  std::string typeAt(std::size_t position) const { return opcode_.types[position].spelling().str(); }

  /// The first bit and the width of what a selector of one byte or half names.
  std::pair<unsigned, unsigned> fieldOf(std::size_t position) {
    const StringRef selector = term(position).selector;
    if (selector.empty())
      return {0, 32};
    const unsigned width = selector.front() == 'b' ? 8 : 16;
    const unsigned first = width * (selector.back() - '0');
    if (selector.size() != 2 || first >= 32)
      registers_.fail("the selector '." + selector + "'");
    return {first, width};
  }

  std::string part(std::size_t position) {
    const auto [first, width] = fieldOf(position);
    if (width == 32)
      return "(" + typeAt(position) + ")" + word(position);
    return call("bfe<" + typeAt(position) + ">",
                {word(position), std::to_string(first), std::to_string(width)});
  }

  std::string function() const {
    return functionFor(opcode_.operation.drop_front()) + (opcode_.mode.empty() ? "" : "_") +
           opcode_.mode.str();
  }

  std::string onOneValue() {
    const auto [first, width] = fieldOf(0);
    std::string value = call(function(), {part(1), part(2)});
    if (opcode_.saturates)
      value = call("saturate<" + Type{opcode_.types.front().kind, width}.spelling() + ">", {value});
    const bool merges = width != 32;
    if (instruction_.arguments.size() != (merges || !opcode_.second.empty() ? 4 : 3))
      registers_.fail("the instruction '" + instruction_.opcode + "' with these operands");
    else if (isClampedSum(opcode_) && isOneOf(opcode_.second, {"min", "max"}))
      value = call(functionFor(opcode_.second), {call("video::compared", {value}), "(unsigned)" + word(3)});
    else if (!opcode_.second.empty())
      value =
          call(functionFor(opcode_.second), {"(" + typeAt(0) + ")" + value, "(" + typeAt(0) + ")" + word(3)});
    else if (merges)
      return call("bfi<unsigned>", {value, word(3), std::to_string(first), std::to_string(width)});
    return "(unsigned)" + value;
  }

  std::string productSum() {
    const bool negatesProduct = term(1).isSubtracted != term(2).isSubtracted;
    const bool isSigned = negatesProduct || term(3).isSubtracted ||
                          opcode_.types[1].kind == Type::Kind::Signed ||
                          opcode_.types[2].kind == Type::Kind::Signed;
    const auto truth = [](bool holds) { return holds ? "true" : "false"; };
    return call(
        Twine("video::mad<") + (isSigned ? "int" : "unsigned") + ", " + truth(opcode_.saturates) + ">",
        {(negatesProduct ? "-(long long)" : "") + part(1), part(2), word(3), truth(term(3).isSubtracted),
         opcode_.addsOne ? "1" : "0", opcode_.mode.empty() ? "0" : opcode_.mode.drop_front(3).str()});
  }

  /// The lanes of both inputs that a selector such as `.b7654` names.
  std::string lanesOf(std::size_t position) {
    const StringRef selector = term(position).selector;
    if (selector.empty())
      return "(" + typeAt(position) + ")" + word(position);
    std::string bytes = "0x";
    for (const char digit : selector.drop_front()) {
      const int lane = digit - '0';
      bytes +=
          opcode_.lanes == 4 ? std::to_string(lane) : std::to_string(2 * lane + 1) + std::to_string(2 * lane);
    }
    if (bytes.size() != 6 || bytes.find_first_of("89") != std::string::npos)
      registers_.fail("the selector '." + selector + "'");
    return "(" + typeAt(position) + ")" + call("prmt", {word(1), word(2), bytes});
  }

  std::string onLanes() {
    std::vector<std::string> arguments{"ptx::" + function(), lanesOf(1), lanesOf(2), word(3)};
    unsigned mask = 0;
    for (const char digit : term(0).selector.substr(1))
      mask |= 1U << (digit - '0');
    if (mask != 0)
      arguments.push_back("0x" + llvm::utohexstr(mask, /*LowerCase=*/true));
    const std::string lanes = std::to_string(opcode_.lanes);
    if (opcode_.second == "add")
      return call("video::sum_lanes<" + lanes + ">", arguments);
    const std::string limit = ", " + Type{opcode_.types.front().kind, 32 / opcode_.lanes}.spelling().str();
    return call("video::each_lane<" + lanes + (opcode_.saturates ? limit : "") + ">", arguments);
  }

  const Statement& instruction_;
  const VideoOpcode& opcode_;
  Registers& registers_;
};

} // namespace

bool writeVideoInstruction(const Statement& instruction, Registers& registers, Translation& code) {
  const std::optional<VideoOpcode> opcode = readOpcode(instruction);
  if (!opcode)
    return false;
  const std::size_t fewest = opcode->lanes > 1 || opcode->operation == "vmad" ? 4 : 3;
  if (instruction.arguments.size() < fewest || instruction.arguments.size() > 4 ||
      llvm::any_of(instruction.arguments,
                   [](const Argument& each) { return each.kind != Argument::Kind::Scalar; }))
    return false;
  if (opcode->lanes == 1 && hasNoFixedResult(*opcode, instruction.arguments.front().terms.front().selector))
    registers.fail("this form of '" + instruction.opcode +
                   "', on which NVIDIA's GPUs and PTX's manual disagree");
  VideoWriter(instruction, *opcode, registers).run();
  code.need("ptx_video.h");
  return true;
}

} // namespace hipshift::ptx
