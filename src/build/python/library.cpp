#include "build/python/library.h"

#include "base/paths.h"
#include "build/default_build.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSwitch.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

#include <fnmatch.h>

namespace hipshift::python {
namespace {

namespace path = llvm::sys::path;
using Kind = Value::Kind;

constexpr std::size_t kMostWork = 20'000'000;

bool isAmong(StringRef name, std::initializer_list<StringRef> names) {
  return llvm::is_contained(names, name);
}

std::string joined(StringRef start, ArrayRef<Value> parts) {
  std::string whole = start.str();
  for (const Value& part : parts)
    whole = whole.empty() || part.asText().starts_with('/') ? part.asText() : joinPath(whole, part.asText());
  return whole;
}

std::optional<bool> areEqual(const Value& left, const Value& right) {
  const auto isSettled = [](const Value& each) { return !each.is(Kind::Unknown) && !each.is(Kind::Name); };
  if (!isSettled(left) || !isSettled(right))
    return std::nullopt;
  if (left.kind != right.kind)
    return false;
  if (left.is(Kind::None) || left.is(Kind::Number))
    return left.number == right.number;
  return left.isKnownText() && right.isKnownText() ? std::optional(left.text == right.text) : std::nullopt;
}

std::optional<bool> holds(const Value& whole, const Value& part) {
  if (whole.is(Kind::Name) && whole.text == "os.environ" && part.isKnownText())
    return turnsCudaOn(part.text);
  if (whole.isKnownText() && part.isKnownText())
    return StringRef(whole.text).contains(part.text);
  if (whole.is(Kind::Table) && part.isKnownText())
    return whole.scope->values.contains(part.text);
  std::optional<bool> found = whole.is(Kind::List) ? std::optional(false) : std::nullopt;
  for (const Value& item : whole.items()) {
    if (areEqual(item, part) == true)
      return true;
    found = areEqual(item, part) ? found : std::nullopt;
  }
  return found;
}

Value compareNumbers(StringRef operation, std::int64_t left, std::int64_t right) {
  return llvm::StringSwitch<Value>(operation)
      .Case("<", Value::ofTruth(left < right))
      .Case("<=", Value::ofTruth(left <= right))
      .Case(">", Value::ofTruth(left > right))
      .Case(">=", Value::ofTruth(left >= right))
      .Default({});
}

/// Each blank that starts and ends so takes the next value.
Value filledIn(StringRef form, char start, StringRef ends, ArrayRef<Value> values) {
  std::string text;
  for (std::size_t at = form.find(start); at != StringRef::npos; at = form.find(start)) {
    text += form.take_front(at).str() + (values.empty() ? Value() : values.consume_front()).asText();
    form = form.substr(std::min(form.find_first_of(ends, at), form.size()) + 1);
  }
  return Value::ofText(text + form);
}

} // namespace

Value Library::makeList(std::vector<Value> items) {
  spend(items.size() * sizeof(Value));
  return {.kind = Kind::List, .list = &lists_.emplace_back(std::move(items))};
}

Value Library::makeTable(Scope* outer) {
  spend(sizeof(Scope));
  return {.kind = Kind::Table, .scope = &scopes_.emplace_back(Scope{{}, outer})};
}

bool Library::spend(std::size_t work) {
  work_ += work;
  return !isSpent();
}

bool Library::isSpent() const { return work_ > kMostWork; }

Value Library::constant(const Twine& name) {
  const std::string whole = name.str();
  StringRef rest = whole;
  if (rest.consume_front("torch.utils.cpp_extension.") && rest.ends_with("_HOME"))
    return rest.ends_with("CUDA_HOME") ? Value::ofText("/usr/local/cuda") : Value::none();
  return llvm::StringSwitch<Value>(rest)
      .Case("sys.platform", Value::ofText("linux"))
      .Case("os.name", Value::ofText("posix"))
      .Cases({"os.sep", "os.path.sep"}, Value::ofText("/"))
      .Cases({"os.curdir", "os.path.curdir"}, Value::ofText("."))
      .Cases({"os.pardir", "os.path.pardir"}, Value::ofText(".."))
      .Case("torch.version.cuda", Value::ofText("13.0"))
      .Cases({"torch.version.hip", "IS_HIP_EXTENSION", "IS_WINDOWS"}, Value::none())
      .Default(Value::ofName(whole));
}

Value Library::call(StringRef name, const Arguments& arguments) {
  const Value first = arguments.get(0);
  if (isAmong(name, {"os.getenv", "os.environ.get"}))
    return turnsCudaOn(first.text) && !arguments.get(1, "default").is(Kind::Text)
               ? Value::ofText("1")
               : arguments.get(1, "default");
  if (name == "torch.cuda.is_available")
    return Value::ofTruth(true);
  if (name == "torch.cuda.get_device_capability")
    return makeList({Value::ofNumber(9), Value::ofNumber(0)});
  if (name == "platform.system")
    return Value::ofText("Linux");
  if (name == "bool")
    return Value::ofTruth(first.truth());
  if (std::int64_t number = 0; name == "int" && !StringRef(first.asText()).getAsInteger(10, number))
    return Value::ofNumber(number);
  if (isAmong(name, {"str", "os.fspath", "shlex.quote"}))
    return first.is(Kind::Text) ? first : Value::ofText(first.asText());
  if (isAmong(name, {"dict", "types.SimpleNamespace"})) {
    const Value table = makeTable();
    table.scope->values = arguments.named;
    callTableMethod(table, "update", arguments);
    return table;
  }
  if (name.consume_front("os.") || name.consume_front("pathlib.") || name.consume_front("glob."))
    return callOnPaths(name, arguments);
  return callOnLists(name, arguments);
}

Value Library::callOnLists(StringRef name, const Arguments& arguments) {
  const Value first = arguments.get(0);
  if (isAmong(name, {"list", "tuple", "set", "sorted", "reversed", "copy.copy", "copy.deepcopy"}))
    return first.is(Kind::List) || arguments.positional.empty() ? makeList(first.items()) : first;
  std::vector<Value> all;
  if (name == "itertools.chain") {
    for (const Value& each : arguments.positional)
      llvm::append_range(all, itemsOf(each));
  } else if (name == "itertools.product" && arguments.positional.size() == 2) {
    for (const Value& outer : itemsOf(first)) {
      for (const Value& inner : isSpent() ? std::vector<Value>() : itemsOf(arguments.get(1)))
        all.push_back(makeList({outer, inner}));
    }
  } else if (name == "map") {
    for (const Value& each : itemsOf(arguments.get(1)))
      all.push_back(first.is(Kind::Name) ? call(first.text, {{each}, {}}) : Value());
  } else {
    return name == "len" && first.is(Kind::List) ? Value::ofNumber(std::ssize(first.items())) : Value();
  }
  return makeList(std::move(all));
}

Value Library::callOnPaths(StringRef name, const Arguments& arguments) {
  const std::string first = arguments.positional.empty() ? "." : arguments.positional.front().asText();
  name.consume_front("path.");
  if (isAmong(name, {"join", "Path", "PurePath"}))
    return Value::ofText(arguments.positional.empty() ? "." : joined("", arguments.positional));
  if (StringRef(first).contains(kUnknown))
    return {};
  const std::string absolute = canonicalPath(absolutePath(first, folder_));
  if (isAmong(name, {"abspath", "realpath", "resolve", "absolute", "getcwd", "Path.cwd"}))
    return Value::ofText(absolute);
  if (isAmong(name, {"normpath", "expanduser", "as_posix"}))
    return Value::ofText(first);
  if (isAmong(name, {"relpath", "relative_to"}))
    return Value::ofText(
        relativePath(canonicalPath(absolutePath(arguments.get(1, "start").text, folder_)), absolute));
  if (isAmong(name, {"dirname", "basename"}))
    return Value::ofText(name == "dirname" ? path::parent_path(first) : path::filename(first));
  if (name == "splitext")
    return makeList({Value::ofText(StringRef(first).drop_back(path::extension(first).size())),
                     Value::ofText(path::extension(first))});
  if (isAmong(name, {"glob", "iglob"}))
    return glob(first);
  if (name == "walk")
    return walk(first);
  if (name == "listdir") {
    const Value entries = glob(joinPath(first, "*"));
    for (Value& entry : *entries.list)
      entry = Value::ofText(path::filename(entry.text));
    return entries;
  }
  // What lies outside the inputs must not change the port.
  if (isAmong(name, {"exists", "isfile", "isdir", "is_file", "is_dir"}) && inputs_.covers(absolute))
    return Value::ofTruth(llvm::sys::fs::exists(absolute));
  return {};
}

Value Library::glob(StringRef pattern) {
  const StringRef plain = pattern.take_front(pattern.find_first_of("*?["));
  const StringRef start = plain.take_front(plain.rfind('/') + 1);
  const std::string folder = canonicalPath(absolutePath(start, folder_)) + "/";
  const bool isDeep = pattern.contains("**");
  const std::string rest = llvm::join(llvm::split(pattern.drop_front(start.size()), "**/"), "*");
  std::vector<Value> found;
  for (const Input& input : spend(inputs_.entries.size()) ? ArrayRef(inputs_.entries) : ArrayRef<Input>()) {
    if (input.canonical.starts_with(folder) &&
        ::fnmatch(rest.c_str(), input.canonical.c_str() + folder.size(), isDeep ? 0 : FNM_PATHNAME) == 0)
      found.push_back(Value::ofText(start + StringRef(input.canonical).drop_front(folder.size())));
  }
  return makeList(std::move(found));
}

/// Each file is as a folder of its own.
Value Library::walk(StringRef top) {
  const Value entries = glob(joinPath(top, "**/*"));
  for (Value& entry : *entries.list)
    entry = makeList({Value::ofText(path::parent_path(entry.text)), makeList({}),
                      makeList({Value::ofText(path::filename(entry.text))})});
  return entries;
}

Value Library::attribute(const Value& object, StringRef name) {
  if (object.is(Kind::Name))
    return constant(object.text + "." + name);
  if (!object.isKnownText())
    return object.member(name);
  std::vector<Value> parents;
  for (StringRef folder = path::parent_path(object.text); !folder.empty(); folder = path::parent_path(folder))
    parents.push_back(Value::ofText(folder));
  return llvm::StringSwitch<Value>(name)
      .Case("parent", parents.empty() ? Value::ofText(".") : parents.front())
      .Case("parents", makeList(parents))
      .Case("name", Value::ofText(path::filename(object.text)))
      .Case("stem", Value::ofText(path::stem(object.text)))
      .Case("suffix", Value::ofText(path::extension(object.text)))
      .Default({});
}

Value Library::callMethod(const Value& object, StringRef name, const Arguments& arguments) {
  if (object.is(Kind::Text))
    return callTextMethod(object, name, arguments);
  if (object.is(Kind::Table))
    return callTableMethod(object, name, arguments);
  if (!object.is(Kind::List))
    return {};
  if (isAmong(name, {"append", "add", "insert"}))
    object.list->push_back(arguments.get(name == "insert" ? 1 : 0));
  else if (isAmong(name, {"extend", "update"}))
    llvm::append_range(*object.list, itemsOf(arguments.get(0)));
  else if (name == "remove" && spend(object.list->size()))
    llvm::erase_if(*object.list, [&](const Value& each) { return areEqual(each, arguments.get(0)) == true; });
  return name == "copy" ? makeList(object.items()) : Value();
}

Value Library::callTextMethod(const Value& object, StringRef name, const Arguments& arguments) {
  const StringRef text = object.text;
  const Value first = arguments.get(0);
  if (name == "format")
    return filledIn(text, '{', "}", arguments.positional);
  if (name == "joinpath")
    return Value::ofText(joined(text, arguments.positional));
  if (name == "join") {
    const std::vector<Value> items = itemsOf(first);
    return spend(items.size() * text.size())
               ? Value::ofText(llvm::join(llvm::map_range(items, std::mem_fn(&Value::asText)), text))
               : Value();
  }
  if (!object.isKnownText())
    return {};
  if (isAmong(name, {"glob", "rglob", "iterdir"}))
    return glob(joinPath(text, (name == "rglob" ? "**/" : "") + (name == "iterdir" ? "*" : first.asText())));
  if (isAmong(name, {"startswith", "endswith"}))
    return Value::ofTruth(
        llvm::any_of(first.is(Kind::List) ? first.items() : ArrayRef(first), [&](const Value& each) {
          return name == "endswith" ? text.ends_with(each.asText()) : text.starts_with(each.asText());
        }));
  if (isAmong(name, {"lower", "upper"}))
    return Value::ofText(name == "lower" ? text.lower() : text.upper());
  if (name == "strip")
    return Value::ofText(text.trim());
  if (name == "replace" && !first.text.empty() && spend(text.size() * arguments.get(1).text.size()))
    return Value::ofText(llvm::join(llvm::split(text, first.text), arguments.get(1).asText()));
  if (name == "split") {
    llvm::SmallVector<StringRef> parts;
    first.text.empty() ? llvm::SplitString(text, parts) : text.split(parts, first.text);
    std::vector<Value> items;
    llvm::transform(parts, std::back_inserter(items), Value::ofText);
    return makeList(std::move(items));
  }
  Arguments withSelf = arguments;
  withSelf.positional.insert(withSelf.positional.begin(), object);
  return callOnPaths(name, withSelf);
}

Value Library::callTableMethod(const Value& object, StringRef name, const Arguments& arguments) {
  auto& values = object.scope->values;
  const Value first = arguments.get(0);
  if (name == "get")
    return values.contains(first.text) ? object.member(first.text) : arguments.get(1);
  if (name == "setdefault")
    return values.try_emplace(first.text, arguments.get(1)).first->second;
  if (name == "copy")
    return call("dict", {{object}, {}});
  if (name == "update" && first.is(Kind::Table) && spend(first.scope->values.size() * sizeof(Value))) {
    for (const auto& [key, value] : first.scope->values)
      values[key] = value;
  }
  if (!isAmong(name, {"items", "keys", "values"}))
    return {};
  std::vector<Value> all;
  for (const auto& [key, value] : values) {
    const Value pair = makeList({Value::ofText(key), value});
    all.push_back(name == "items" ? pair : pair.items()[name == "keys" ? 0 : 1]);
  }
  return makeList(std::move(all));
}

Value Library::combine(StringRef operation, const Value& left, const Value& right) {
  if (isAmong(operation, {"==", "is", "!=", "is not", "in", "not in"})) {
    const std::optional<bool> truth = operation.ends_with("in") ? holds(right, left) : areEqual(left, right);
    return Value::ofTruth(truth ? std::optional(*truth != (operation == "!=" || operation.contains("not")))
                                : truth);
  }
  if (left.is(Kind::Number) && right.is(Kind::Number))
    return compareNumbers(operation, left.number, right.number);
  if (operation == "+" && (left.is(Kind::List) || right.is(Kind::List)))
    return callOnLists("itertools.chain", {{left, right}, {}});
  if (!left.is(Kind::Text) && !right.is(Kind::Text))
    return {};
  if (operation == "%")
    return filledIn(left.asText(), '%', "sdr", right.is(Kind::List) ? right.items() : ArrayRef(right));
  if (operation == "/")
    return Value::ofText(joined(left.asText(), right));
  return operation == "+" ? Value::ofText(left.asText() + right.asText()) : Value();
}

std::vector<Value> Library::itemsOf(const Value& value) {
  if (value.is(Kind::Table))
    return callTableMethod(value, "keys", {}).items();
  if (!value.is(Kind::List))
    return value.is(Kind::None) ? std::vector<Value>() : std::vector<Value>(1);
  std::size_t bytes = 0;
  for (const Value& item : value.items())
    bytes += sizeof(Value) + item.text.size();
  return spend(bytes) ? value.items().vec() : std::vector<Value>();
}

} // namespace hipshift::python
