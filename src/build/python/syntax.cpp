#include "build/python/syntax.h"

// NOLINTNEXTLINE(readability-identifier-naming): the grammar's own name.
extern "C" const TSLanguage* tree_sitter_python();

namespace hipshift::python {

StringRef Node::text() const {
  return *this ? StringRef(text_ + ts_node_start_byte(node_),
                           ts_node_end_byte(node_) - ts_node_start_byte(node_))
               : StringRef();
}

Node Node::operator[](StringRef field) const {
  return *this ? Node(ts_node_child_by_field_name(node_, field.begin(), field.size()), text_) : Node();
}

std::vector<Node> Node::children() const {
  std::vector<Node> all;
  if (!*this)
    return all;
  TSTreeCursor cursor = ts_tree_cursor_new(node_);
  for (bool has = ts_tree_cursor_goto_first_child(&cursor); has;
       has = ts_tree_cursor_goto_next_sibling(&cursor)) {
    if (const TSNode child = ts_tree_cursor_current_node(&cursor);
        ts_node_is_named(child) && !ts_node_is_extra(child))
      all.emplace_back(child, text_);
  }
  ts_tree_cursor_delete(&cursor);
  return all;
}

Node Node::first() const {
  const auto all = children();
  return all.empty() ? Node() : all.front();
}

void Node::walk(llvm::function_ref<void(Node)> visit) const {
  TSTreeCursor cursor = ts_tree_cursor_new(node_);
  for (bool has = true; has;) {
    visit({ts_tree_cursor_current_node(&cursor), text_});
    has = ts_tree_cursor_goto_first_child(&cursor) || ts_tree_cursor_goto_next_sibling(&cursor);
    while (!has && ts_tree_cursor_goto_parent(&cursor))
      has = ts_tree_cursor_goto_next_sibling(&cursor);
  }
  ts_tree_cursor_delete(&cursor);
}

Node Node::error() const {
  Node found;
  if (ts_node_has_error(node_))
    walk([&](Node each) {
      found = !found && (each.is("ERROR") || ts_node_is_missing(each.node_)) ? each : found;
    });
  return found;
}

Tree::Tree(StringRef text) : tree_(nullptr, ts_tree_delete), text_(text.begin()) {
  TSParser* parser = ts_parser_new();
  ts_parser_set_language(parser, tree_sitter_python());
  // Python has other encodings too, and the parser takes such a byte for the end of a string.
  std::string ascii = text.str();
  const std::size_t start = text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0;
  std::replace_if(
      ascii.begin() + static_cast<std::ptrdiff_t>(start), ascii.end(),
      [](char each) { return (each & 0x80) != 0; }, 'x');
  tree_.reset(ts_parser_parse_string(parser, nullptr, ascii.data(), ascii.size()));
  ts_parser_delete(parser);
}

StringRef insideQuotes(Node string) {
  const auto parts = string.children();
  if (parts.size() < 2)
    return string.text();
  return string.text().drop_front(parts.front().text().size()).drop_back(parts.back().text().size());
}

llvm::SmallVector<Import> importsOf(Node statement) {
  llvm::SmallVector<Import> imports;
  if (!statement.is("import_statement", "import_from_statement"))
    return imports;
  const StringRef module = statement["module_name"].text();
  const std::string start = module.str() + (module.empty() || module.ends_with(".") ? "" : ".");
  const auto children = statement.children();
  for (const Node child : llvm::drop_begin(children, module.empty() ? 0 : 1)) {
    const Node name = child.is("aliased_import") ? child["name"] : child;
    imports.push_back({start + name.text().str(), name, child["alias"]});
  }
  return imports;
}

} // namespace hipshift::python
