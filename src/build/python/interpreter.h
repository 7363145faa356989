#pragma once

#include "build/python/library.h"

#include <set>

// Follows a build script's statements to the calls that build an extension. Nothing is run: what a library, a
// process or the environment would give is unknown, and a test on that takes both ways.
namespace hipshift::python {

/// The name of the port's module, which stands for torch's.
constexpr llvm::StringLiteral kShimModule("hipshift_torch");
constexpr llvm::StringLiteral kTorchModule("torch.utils.cpp_extension");

/// The texts and trees of the modules that scripts are made of, each read once.
class Modules {
public:
  /// Null if the file cannot be read.
  const Tree* at(const std::string& canonical);
  /// The file and the offset of a part of one of their texts.
  std::optional<std::pair<StringRef, Offset>> locate(StringRef part) const;

private:
  struct Module {
    std::string text;
    std::optional<Tree> tree;
  };
  std::map<std::string, Module> modules_;
};

class Interpreter {
public:
  /// Takes the name of a function of torch's module, its arguments, and the call. For an assignment to the
  /// environment, the name is the variable's.
  using Observer = llvm::function_ref<void(StringRef, const Arguments&, Node)>;

  Interpreter(const Inputs& inputs, Modules& modules, const std::string& script, Observer observe);
  /// False if it gave up.
  bool run();

private:
  enum class Flow : std::uint8_t { Next, Continue, Leave };
  struct Frame {
    Scope* scope = nullptr;
    Value result = Value::none();
  };

  Value load(const std::string& file);
  Value import(const Import& import, const Frame& frame);
  Flow execute(Node statement, Frame& frame);
  Flow executeAll(Node block, Frame& frame);
  Flow executeIf(Node statement, Frame& frame);
  Flow executeFor(Node statement, Frame& frame);
  void assign(Node target, const Value& value, Frame& frame);

  Value evaluate(Node node, Frame& frame);
  Value evaluateOperator(Node node, Frame& frame);
  Value evaluateCollection(Node node, Frame& frame);
  Value evaluateString(Node node, Frame& frame);
  Value evaluateSubscript(Node node, Frame& frame);
  Value evaluateCall(Node node, Frame& frame);
  void comprehend(Node body, ArrayRef<Node> clauses, Frame& frame, std::vector<Value>& items);
  Value invoke(const Value& function, const Arguments& arguments, bool areKnown = true);
  static Value lookUp(StringRef name, const Scope* scope);

  const Inputs& inputs_;
  Modules& modules_;
  const std::string script_;
  const Observer observe_;
  Library library_;
  std::map<std::string, Value> loaded_;
  std::vector<Value> functions_;
  std::set<const char*> invoked_;
  unsigned depth_ = 0;
};

} // namespace hipshift::python
