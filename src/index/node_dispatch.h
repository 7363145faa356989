#pragma once

#include <clang/AST/ParentMapContext.h>
#include <clang/ASTMatchers/ASTMatchersInternal.h>

#include <functional>

namespace hipshift {

/// Shows each node of the AST to the handlers whose matchers take it, in the order in which they were added.
/// It does the job of Clang's `MatchFinder`, which copies a map of bound nodes for each match.
class NodeDispatch {
public:
  using Matcher = clang::ast_matchers::internal::DynTypedMatcher;
  using Handler = std::function<void(const clang::DynTypedNode&)>;

  /// With no matcher, the handler gets every node of the kind.
  void add(clang::ASTNodeKind kind, std::optional<Matcher> matcher, Handler handle);
  /// Walks the context's traversal scope once, with its implicit code and its templates' instances.
  void run(clang::ASTContext& context);

  /// As the context's `getParents`, which first maps the whole unit. For the node that a handler has, and
  /// those around it, the walk knows the answer.
  clang::DynTypedNodeList parentsOf(const clang::DynTypedNode& node, clang::ASTContext& context);

private:
  class Walk;

  struct Entry {
    clang::ASTNodeKind kind;
    std::optional<Matcher> matcher;
    Handler handle;
  };
  std::vector<Entry> entries_;
  /// From the unit down to the node that is being shown.
  std::vector<clang::DynTypedNode> path_;
  /// Where the last parent was found, as its own is usually asked for next.
  std::size_t lastParent_ = 0;
};

} // namespace hipshift
