#pragma once

#include "base/support.h"

#include <llvm/ADT/SmallVector.h>

#include <memory>
#include <tree_sitter/api.h>
#include <vector>

// Python's syntax, as tree-sitter parses it. Kinds and fields have the names of its grammar.
namespace hipshift::python {

/// A node that is not there has no kind, no text and no children, so a field needs no check.
class Node {
public:
  Node() = default;
  Node(TSNode node, const char* text) : node_(node), text_(text) {}

  explicit operator bool() const { return !ts_node_is_null(node_); }
  StringRef kind() const { return *this ? ts_node_type(node_) : ""; }
  template <class... Kinds> bool is(const Kinds&... kinds) const { return ((kind() == kinds) || ...); }
  /// A part of the file's text.
  StringRef text() const;
  Node operator[](StringRef field) const;
  /// Without punctuation, keywords and comments.
  std::vector<Node> children() const;
  Node first() const;
  /// The node and all below it, each before its children.
  void walk(llvm::function_ref<void(Node)> visit) const;
  /// The first place that is not Python.
  Node error() const;

private:
  TSNode node_{};
  const char* text_ = nullptr;
};

/// It refers to the text.
class Tree {
public:
  explicit Tree(StringRef text);
  Node root() const { return {ts_tree_root_node(tree_.get()), text_}; }

private:
  std::unique_ptr<TSTree, void (*)(TSTree*)> tree_;
  const char* text_;
};

/// A string's text between its quotes.
StringRef insideQuotes(Node string);

/// One name of an `import` or a `from`.
struct Import {
  /// With its module, as `os.path.join`. That of `from os import *` is `os.*`.
  std::string fullName;
  Node name;
  /// After `as`.
  Node alias;
};
/// None for any other statement.
llvm::SmallVector<Import> importsOf(Node statement);

} // namespace hipshift::python
