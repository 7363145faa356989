#pragma once

#include "build/python/value.h"
#include "project/inputs.h"

#include <deque>

namespace hipshift::python {

/// What build scripts use of Python's own functions and of torch's, as on Linux with an NVIDIA GPU and
/// nothing in the environment. It also owns the values' lists and tables, and bounds the work.
class Library {
public:
  /// Relative paths start at the folder.
  Library(const Inputs& inputs, StringRef folder) : inputs_(inputs), folder_(folder) {}

  Value makeList(std::vector<Value> items);
  Value makeTable(Scope* outer = nullptr);
  /// Counts steps and bytes alike. False from when a script has taken more than any build needs.
  bool spend(std::size_t work);
  bool isSpent() const;

  /// The value of a name such as `sys.platform`, or else the name.
  static Value constant(const Twine& name);
  Value call(StringRef name, const Arguments& arguments);
  Value attribute(const Value& object, StringRef name);
  Value callMethod(const Value& object, StringRef name, const Arguments& arguments);
  Value combine(StringRef operation, const Value& left, const Value& right);
  /// What a loop over it takes.
  std::vector<Value> itemsOf(const Value& value);

private:
  Value callOnPaths(StringRef name, const Arguments& arguments);
  Value callOnLists(StringRef name, const Arguments& arguments);
  Value callTextMethod(const Value& object, StringRef name, const Arguments& arguments);
  Value callTableMethod(const Value& object, StringRef name, const Arguments& arguments);
  Value glob(StringRef pattern);
  Value walk(StringRef top);

  const Inputs& inputs_;
  const std::string folder_;
  std::deque<std::vector<Value>> lists_;
  std::deque<Scope> scopes_;
  std::size_t work_ = 0;
};

} // namespace hipshift::python
