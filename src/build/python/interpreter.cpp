#include "build/python/interpreter.h"

#include "base/paths.h"
#include "base/source_text.h"

#include <llvm/Support/Path.h>
#include <llvm/Support/SaveAndRestore.h>

namespace hipshift::python {
namespace {

namespace path = llvm::sys::path;
using Kind = Value::Kind;

constexpr unsigned kDeepest = 200;
/// What one node counts for, beside the bytes that it makes.
constexpr std::size_t kStep = 20;

} // namespace

const Tree* Modules::at(const std::string& canonical) {
  const auto [entry, isNew] = modules_.try_emplace(canonical);
  Module& module = entry->second;
  if (std::optional<std::string> text =
          isNew ? llvm::expectedToOptional(readSourceText(canonical)) : std::nullopt) {
    module.text = std::move(*text);
    module.tree.emplace(module.text);
  }
  return module.tree ? &*module.tree : nullptr;
}

std::optional<std::pair<StringRef, Offset>> Modules::locate(StringRef part) const {
  for (const auto& [file, module] : modules_) {
    const StringRef text = module.text;
    if (std::less_equal()(text.begin(), part.begin()) && std::less()(part.begin(), text.end()))
      return std::pair(StringRef(file), part.begin() - text.begin());
  }
  return std::nullopt;
}

Interpreter::Interpreter(const Inputs& inputs, Modules& modules, const std::string& script, Observer observe)
    : inputs_(inputs), modules_(modules), script_(script), observe_(observe),
      library_(inputs, path::parent_path(script)) {}

bool Interpreter::run() {
  const Scope* own = load(script_).scope;
  // Another module may call what this one does not.
  for (const Value& function : std::vector(functions_)) {
    const StringRef text = function.function.text();
    if (function.scope == own && !invoked_.contains(text.begin()) &&
        (text.contains("load") || text.contains("Extension")))
      invoke(function, {}, /*areKnown=*/false);
  }
  return !library_.isSpent();
}

Value Interpreter::load(const std::string& file) {
  const auto [entry, isNew] = loaded_.try_emplace(file);
  const Tree* tree = isNew && inputs_.portable.contains(file) ? modules_.at(file) : nullptr;
  if (tree == nullptr)
    return entry->second;
  entry->second = library_.makeTable();
  Frame frame{entry->second.scope};
  frame.scope->values = {{"__file__", Value::ofText(file)},
                         {"__name__", Value::ofText(file == script_ ? "__main__" : "")}};
  executeAll(tree->root(), frame);
  return entry->second;
}

Value Interpreter::import(const Import& import, const Frame& frame) {
  StringRef name = import.fullName;
  if (name.split('.').first == kShimModule)
    return Library::constant(kTorchModule + name.drop_front(kShimModule.size()));
  const std::string own = lookUp("__file__", frame.scope).text;
  StringRef folder = name.starts_with(".") ? own : path::parent_path(script_);
  while (name.consume_front("."))
    folder = path::parent_path(folder);
  std::string file = joinPath(folder, name);
  std::replace(file.begin() + std::ssize(folder), file.end(), '.', '/');
  // A package's own start would bring in all of it.
  if (const Value module = load(file + ".py"); module.is(Kind::Table))
    return module;
  if (const Value module = load(path::parent_path(file).str() + ".py"); module.is(Kind::Table))
    return name.ends_with("*") ? module : module.member(path::filename(file));
  return Library::constant(import.fullName);
}

Interpreter::Flow Interpreter::executeAll(Node block, Frame& frame) {
  for (const Node statement : block.children()) {
    if (const Flow flow = execute(statement, frame); flow != Flow::Next)
      return flow;
  }
  return Flow::Next;
}

Interpreter::Flow Interpreter::execute(Node statement, Frame& frame) {
  const llvm::SaveAndRestore deeper(depth_, depth_ + 1);
  if (depth_ > kDeepest || !library_.spend(kStep))
    return Flow::Leave;
  auto& values = frame.scope->values;
  for (const Import& each : importsOf(statement)) {
    const StringRef first = each.name.text().split('.').first;
    const Value value = each.alias || first == each.name.text() ? import(each, frame) : Value::ofName(first);
    if (first == "*" && value.is(Kind::Table))
      values.insert(value.scope->values.begin(), value.scope->values.end());
    else if (first == "*")
      values["*"] = Value::ofName(StringRef(value.text).drop_back());
    else
      values[(each.alias ? each.alias.text() : first).str()] = value;
  }
  if (statement.is("if_statement"))
    return executeIf(statement, frame);
  if (statement.is("for_statement"))
    return executeFor(statement, frame);
  if (statement.is("block", "with_statement", "decorated_definition", "finally_clause", "else_clause"))
    return executeAll(statement, frame);
  if (statement.is("expression_statement")) {
    evaluate(statement.first(), frame);
  } else if (statement.is("function_definition")) {
    values[statement["name"].text().str()] =
        functions_.emplace_back(Value{.kind = Kind::Function, .scope = frame.scope, .function = statement});
  } else if (statement.is("class_definition")) {
    executeAll(statement["body"], frame);
  } else if (statement.is("try_statement")) {
    // A handler may build what could not be imported. What it sets gives way to the usual course.
    Frame handlers{library_.makeTable(frame.scope).scope};
    const Flow flow = executeAll(statement, frame);
    for (const Node clause : statement.children()) {
      if (clause.is("except_clause"))
        executeAll(clause, handlers);
    }
    return flow;
  } else if (statement.is("return_statement")) {
    frame.result = statement.first() ? evaluate(statement.first(), frame) : Value::none();
    return Flow::Leave;
  }
  return statement.is("continue_statement", "break_statement") ? Flow::Continue : Flow::Next;
}

Interpreter::Flow Interpreter::executeIf(Node statement, Frame& frame) {
  std::vector<Node> clauses{statement};
  llvm::append_range(clauses, llvm::drop_begin(statement.children(), 2));
  std::vector<Node> possible;
  bool isCertain = true;
  for (const Node clause : clauses) {
    const bool isElse = clause.is("else_clause");
    const std::optional<bool> truth = isElse ? true : evaluate(clause["condition"], frame).truth();
    if (truth != false)
      possible.push_back(clause[isElse ? "body" : "consequence"]);
    isCertain &= truth.has_value();
    if (truth == true)
      break;
  }
  // Most tests that cannot be decided are for a version that is recent enough, so the first way has the last
  // word.
  Flow flow = Flow::Next;
  for (const Node block : llvm::reverse(possible))
    flow = executeAll(block, frame);
  return isCertain ? flow : Flow::Next;
}

Interpreter::Flow Interpreter::executeFor(Node statement, Frame& frame) {
  for (const Value& item : library_.itemsOf(evaluate(statement["right"], frame))) {
    assign(statement["left"], item, frame);
    if (executeAll(statement["body"], frame) == Flow::Leave)
      return Flow::Leave;
  }
  return Flow::Next;
}

void Interpreter::assign(Node target, const Value& value, Frame& frame) {
  const llvm::SaveAndRestore deeper(depth_, depth_ + 1);
  if (target.is("identifier")) {
    frame.scope->values[target.text().str()] = value;
  } else if (target.is("subscript", "attribute")) {
    const Value holder = evaluate(target.first(), frame);
    const std::string key =
        target.is("attribute") ? target["attribute"].text().str() : evaluate(target["subscript"], frame).text;
    if (holder.is(Kind::Table))
      holder.scope->values[key] = value;
    else if (holder.text == "os.environ")
      observe_(key, {{value}, {}}, target);
  } else if (depth_ < kDeepest) {
    const auto parts = target.children();
    for (const auto [index, part] : llvm::enumerate(parts))
      assign(part, index < value.items().size() ? value.items()[index] : Value(), frame);
  }
}

Value Interpreter::lookUp(StringRef name, const Scope* scope) {
  std::string everything;
  for (; scope != nullptr; scope = scope->outer) {
    if (const auto found = scope->values.find(std::string_view(name)); found != scope->values.end())
      return found->second;
    if (const auto star = scope->values.find("*");
        star != scope->values.end() && star->second.text.starts_with(kTorchModule))
      everything = star->second.text;
  }
  const bool isTorchs = name.ends_with("Extension") || name.ends_with("_HOME") || name.starts_with("load");
  return Library::constant((isTorchs ? everything : "") + name);
}

Value Interpreter::evaluate(Node node, Frame& frame) {
  const llvm::SaveAndRestore deeper(depth_, depth_ + 1);
  if (depth_ > kDeepest || !library_.spend(kStep))
    return {};
  Value value;
  if (node.is("identifier"))
    value = lookUp(node.text(), frame.scope);
  else if (node.is("none"))
    value = Value::none();
  else if (node.is("true", "false"))
    value = Value::ofTruth(node.is("true"));
  else if (std::int64_t number = 0; node.is("integer") && !node.text().getAsInteger(0, number))
    value = Value::ofNumber(number);
  else if (node.is("string", "concatenated_string"))
    value = evaluateString(node, frame);
  else if (node.is("parenthesized_expression"))
    value = evaluate(node.first(), frame);
  else if (node.is("attribute"))
    value = library_.attribute(evaluate(node["object"], frame), node["attribute"].text());
  else if (node.is("subscript"))
    value = evaluateSubscript(node, frame);
  else if (node.is("call"))
    value = evaluateCall(node, frame);
  else if (node.kind().ends_with("operator") || node.kind().ends_with("assignment") ||
           node.is("conditional_expression", "named_expression"))
    value = evaluateOperator(node, frame);
  else
    value = evaluateCollection(node, frame);
  return library_.spend(value.text.size()) ? value : Value();
}

Value Interpreter::evaluateOperator(Node node, Frame& frame) {
  const auto parts = node.children();
  if (node.is("assignment", "named_expression")) {
    const Value value = evaluate(node[node.is("assignment") ? "right" : "value"], frame);
    assign(node.first(), value, frame);
    return value;
  }
  if (node.is("conditional_expression"))
    return parts.size() == 3 ? evaluate(parts[evaluate(parts[1], frame).truth() == false ? 2 : 0], frame)
                             : Value();
  const Value left = evaluate(node.first(), frame);
  if (node.is("not_operator"))
    return library_.combine("==", Value::ofTruth(left.truth()), Value::ofTruth(false));
  if (node.is("unary_operator"))
    return left.is(Kind::Number) && node.text().starts_with("-") ? Value::ofNumber(-left.number) : Value();
  if (parts.size() != 2)
    return {};
  const StringRef operation =
      StringRef(parts[0].text().end(), parts[1].text().begin() - parts[0].text().end()).trim(" \t\r\n\\");
  if (node.is("boolean_operator")) {
    const bool decides = node["operator"].text() == "or";
    const Value right = left.truth() == decides ? left : evaluate(parts[1], frame);
    return left.truth() || right.truth() == decides ? right : Value();
  }
  const Value right = evaluate(parts[1], frame);
  if (!node.is("augmented_assignment"))
    return library_.combine(node["operator"] ? node["operator"].text() : operation, left, right);
  if (left.is(Kind::List))
    return library_.callMethod(left, "extend", {{right}, {}});
  assign(parts[0], library_.combine(operation.drop_back(), left, right), frame);
  return {};
}

Value Interpreter::evaluateCollection(Node node, Frame& frame) {
  const auto parts = node.children();
  std::vector<Value> items;
  if (node.is("dictionary")) {
    const Value table = library_.makeTable();
    for (const Node part : parts) {
      if (part.is("pair"))
        table.scope->values[evaluate(part["key"], frame).asText()] = evaluate(part["value"], frame);
      else
        library_.callMethod(table, "update", {{evaluate(part.first(), frame)}, {}});
    }
    return table;
  }
  if (node.is("list_comprehension", "set_comprehension", "generator_expression") && !parts.empty()) {
    Frame inner{library_.makeTable(frame.scope).scope};
    comprehend(parts.front(), ArrayRef(parts).drop_front(), inner, items);
  } else if (node.is("list", "tuple", "set", "expression_list")) {
    for (const Node part : parts) {
      if (part.is("list_splat"))
        llvm::append_range(items, library_.itemsOf(evaluate(part.first(), frame)));
      else
        items.push_back(evaluate(part, frame));
    }
  } else {
    return {};
  }
  return library_.makeList(std::move(items));
}

void Interpreter::comprehend(Node body, ArrayRef<Node> clauses, Frame& frame, std::vector<Value>& items) {
  const llvm::SaveAndRestore deeper(depth_, depth_ + 1);
  if (clauses.empty() || depth_ > kDeepest) {
    items.push_back(evaluate(body, frame));
  } else if (clauses.front().is("if_clause")) {
    if (evaluate(clauses.front().first(), frame).truth() != false)
      comprehend(body, clauses.drop_front(), frame, items);
  } else {
    for (const Value& item : library_.itemsOf(evaluate(clauses.front()["right"], frame))) {
      assign(clauses.front()["left"], item, frame);
      comprehend(body, clauses.drop_front(), frame, items);
    }
  }
}

Value Interpreter::evaluateString(Node node, Frame& frame) {
  Value value = Value::ofText("");
  const auto parts = node.children();
  const bool isRaw = node.first().text().contains_insensitive('r');
  for (const Node part : parts) {
    if (part.is("string", "interpolation")) {
      value.text += evaluate(part.is("string") ? part : part.first(), frame).asText();
    } else if (part.is("string_content")) {
      // Options and paths escape only quotes and backslashes.
      for (StringRef rest = part.text(); !rest.empty(); rest = rest.drop_front()) {
        const bool escapes =
            !isRaw && rest.size() > 1 && rest[0] == '\\' && StringRef("\\\"'").contains(rest[1]);
        rest = rest.drop_front(escapes ? 1 : 0);
        value.text += rest.front();
      }
    }
  }
  value.spelling = node.is("string") && value.text == insideQuotes(node) ? insideQuotes(node) : StringRef();
  return value;
}

Value Interpreter::evaluateSubscript(Node node, Frame& frame) {
  const Value whole = evaluate(node["value"], frame);
  const Node subscript = node["subscript"];
  const std::int64_t size = whole.is(Kind::Text) ? std::ssize(whole.text) : std::ssize(whole.items());
  const auto positionOf = [&](const Value& index) {
    return index.number < 0 ? index.number + size : index.number;
  };
  if (!subscript.is("slice")) {
    const Value index = evaluate(subscript, frame);
    const bool isInList =
        whole.is(Kind::List) && index.is(Kind::Number) && positionOf(index) >= 0 && positionOf(index) < size;
    return isInList ? whole.items()[positionOf(index)] : whole.member(index.text);
  }
  std::array<std::int64_t, 2> bounds{0, size};
  for (const Node bound : subscript.children()) {
    const Value index = evaluate(bound, frame);
    if (!index.is(Kind::Number))
      return {};
    bounds[bound.text().begin() == subscript.text().begin() ? 0 : 1] =
        std::clamp<std::int64_t>(positionOf(index), 0, size);
  }
  const std::int64_t count = std::max<std::int64_t>(bounds[1] - bounds[0], 0);
  if (whole.is(Kind::List))
    return library_.makeList(whole.items().slice(bounds[0], count));
  return whole.isKnownText() ? Value::ofText(whole.text.substr(bounds[0], count)) : Value();
}

Value Interpreter::evaluateCall(Node node, Frame& frame) {
  const Node callee = node["function"];
  const Value object = callee.is("attribute") ? evaluate(callee["object"], frame) : Value();
  const StringRef method = callee["attribute"].text();
  const Value function =
      callee.is("attribute") ? library_.attribute(object, method) : evaluate(callee, frame);
  Arguments arguments;
  const Node list = node["arguments"];
  for (const Node argument : list.is("argument_list") ? list.children() : std::vector<Node>{list}) {
    if (argument.is("keyword_argument"))
      arguments.named[argument["name"].text().str()] = evaluate(argument["value"], frame);
    else if (argument.is("list_splat"))
      llvm::append_range(arguments.positional, library_.itemsOf(evaluate(argument.first(), frame)));
    else if (!argument.is("dictionary_splat"))
      arguments.positional.push_back(evaluate(argument, frame));
    else if (const Value table = evaluate(argument.first(), frame); table.is(Kind::Table))
      arguments.named.insert(table.scope->values.begin(), table.scope->values.end());
  }
  if (function.is(Kind::Function))
    return invoke(function, arguments);
  if (!function.is(Kind::Name))
    return library_.callMethod(object, method, arguments);
  StringRef name = function.text;
  if (name.consume_front(kTorchModule) && name.consume_front("."))
    observe_(name, arguments, node);
  if (name == "importlib.util.spec_from_file_location")
    return arguments.get(1, "location");
  if (name == "importlib.util.module_from_spec")
    return load(canonicalPath(absolutePath(arguments.get(0).asText(), path::parent_path(script_))));
  return library_.call(name, arguments);
}

Value Interpreter::invoke(const Value& function, const Arguments& arguments, bool areKnown) {
  invoked_.insert(function.function.text().begin());
  Frame frame{library_.makeTable(function.scope).scope};
  Frame outer{function.scope};
  const auto parameters = function.function["parameters"].children();
  for (const auto [index, parameter] : llvm::enumerate(parameters)) {
    const StringRef name = (parameter.is("identifier") ? parameter : parameter.first()).text();
    Value& value = frame.scope->values[name.str()];
    if (parameter.is("dictionary_splat_pattern"))
      value = areKnown ? library_.call("dict", {{}, arguments.named}) : Value();
    else if (parameter.is("list_splat_pattern"))
      value =
          areKnown
              ? library_.makeList(
                    ArrayRef(arguments.positional).drop_front(std::min(index, arguments.positional.size())))
              : Value();
    else if (index < arguments.positional.size() || arguments.named.contains(std::string_view(name)))
      value = arguments.get(index, name);
    else
      value = evaluate(parameter["value"], outer);
  }
  executeAll(function.function["body"], frame);
  return frame.result;
}

} // namespace hipshift::python
