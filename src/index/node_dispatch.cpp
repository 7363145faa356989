#include "index/node_dispatch.h"

#include <clang/AST/DynamicRecursiveASTVisitor.h>
#include <clang/ASTMatchers/ASTMatchFinder.h>

namespace hipshift {

using namespace clang;
using namespace clang::ast_matchers::internal;

class NodeDispatch::Walk : public DynamicRecursiveASTVisitor {
public:
  Walk(NodeDispatch& dispatch, ASTMatchFinder& finder)
      : entries_(dispatch.entries_), path_(dispatch.path_), finder_(finder) {
    ShouldVisitTemplateInstantiations = true;
    ShouldVisitImplicitCode = true;
  }

  bool TraverseDecl(Decl* node) override {
    return node == nullptr || (enter(*node) && DynamicRecursiveASTVisitor::TraverseDecl(node) && leave());
  }
  // Unlike `TraverseStmt`, these leave Clang its loop in place of recursion.
  bool dataTraverseStmtPre(Stmt* node) override { return enter(*node); }
  bool dataTraverseStmtPost(Stmt* /*node*/) override { return leave(); }
  bool TraverseTypeLoc(TypeLoc node, bool withQualifier) override {
    return node.isNull() ||
           (enter(node) && DynamicRecursiveASTVisitor::TraverseTypeLoc(node, withQualifier) && leave());
  }
  bool TraverseConstructorInitializer(CXXCtorInitializer* node) override {
    // To Clang, the parent of its value is the constructor.
    show(DynTypedNode::create(*node));
    return DynamicRecursiveASTVisitor::TraverseConstructorInitializer(node);
  }

private:
  template <class Node> bool enter(const Node& node) {
    show(path_.emplace_back(DynTypedNode::create(node)));
    return true;
  }
  bool leave() {
    path_.pop_back();
    return true;
  }

  void show(const DynTypedNode& node) {
    const ASTNodeKind kind = node.getNodeKind();
    const auto [known, isNew] = entriesOfKind_.try_emplace(kind);
    for (const Entry& entry : isNew ? entries_ : ArrayRef<Entry>()) {
      if (entry.kind.isBaseOf(kind) && (!entry.matcher || entry.matcher->canMatchNodesOfKind(kind)))
        known->second.push_back(&entry);
    }
    for (const Entry* entry : known->second) {
      if (BoundNodesTreeBuilder bound;
          !entry->matcher || entry->matcher->matchesNoKindCheck(node, &finder_, &bound))
        entry->handle(node);
    }
  }

  ArrayRef<Entry> entries_;
  std::vector<DynTypedNode>& path_;
  ASTMatchFinder& finder_;
  llvm::DenseMap<ASTNodeKind, std::vector<const Entry*>> entriesOfKind_;
};

void NodeDispatch::add(ASTNodeKind kind, std::optional<Matcher> matcher, Handler handle) {
  entries_.push_back({kind, std::move(matcher), std::move(handle)});
}

DynTypedNodeList NodeDispatch::parentsOf(const DynTypedNode& node, ASTContext& context) {
  const auto isAt = [&](std::size_t index) {
    return index < path_.size() && path_[index].getNodeKind().isSame(node.getNodeKind()) &&
           DynTypedNode::DenseMapInfo::isEqual(path_[index], node);
  };
  std::size_t index = isAt(lastParent_) ? lastParent_ : path_.size() - 1;
  while (index < path_.size() && !isAt(index))
    --index;
  if (index >= path_.size())
    return context.getParents(node);
  lastParent_ = index - 1;
  return index == 0 ? DynTypedNodeList(ArrayRef<DynTypedNode>()) : DynTypedNodeList(path_[lastParent_]);
}

void NodeDispatch::run(ASTContext& context) {
  // Clang lends its finder, which matchers need, only to a matcher. So the walk is one.
  struct Start : MatcherInterface<Decl> {
    explicit Start(NodeDispatch& dispatch) : dispatch(dispatch) {}
    bool matches(const Decl& /*unit*/, ASTMatchFinder* finder,
                 BoundNodesTreeBuilder* /*bound*/) const override {
      Walk(dispatch, *finder).TraverseAST(finder->getASTContext());
      return false;
    }
    NodeDispatch& dispatch;
  };
  ast_matchers::match(ast_matchers::DeclarationMatcher(new Start(*this)), *context.getTranslationUnitDecl(),
                      context);
}

} // namespace hipshift
