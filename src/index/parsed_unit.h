#pragma once

#include "index/environment.h"
#include "index/evidence.h"
#include "index/node_dispatch.h"
#include "lex/token.h"
#include "plan/parse.h"

#include <clang/AST/ASTContext.h>
#include <clang/ASTMatchers/ASTMatchFinder.h>
#include <clang/ASTMatchers/ASTMatchers.h>

#include <functional>

namespace clang {
class Sema;
} // namespace clang

namespace hipshift {

/// What the parser read in the project's files, after the preprocessor. Tokens have no offsets, and
/// literals no text.
struct ExpandedTokens {
  TokenList tokens;
  std::vector<clang::SourceLocation> locations;
  /// The names of kernels that only their arguments' namespaces declare.
  llvm::DenseSet<clang::SourceLocation> kernelsFoundElsewhere;
};

/// One of Clang's errors in the project's text.
struct ParseError {
  unsigned id = 0;
  clang::SourceLocation location;
  std::string message;
  /// What it and its notes point at.
  std::vector<clang::SourceRange> ranges = {};
  std::vector<clang::QualType> types = {};
  std::vector<const clang::NamedDecl*> declarations = {};
  std::vector<clang::SourceLocation> notes = {};
  /// The name that it is about, and where that was looked for.
  std::string name = {};
  const clang::DeclContext* scope = nullptr;
  /// Set by a rule whose edits remove the cause, so that it is not reported.
  bool isMended = false;
};

/// Maps Clang's locations to the project's files.
class Locator {
public:
  Locator(const Project& project, const clang::SourceManager& sources)
      : project_(project), sources_(sources) {}

  /// Where the token is written, if that is in the project. A pasted token is written nowhere.
  std::optional<Place> spelling(clang::SourceLocation location);
  /// Where the outermost macro that the token came from is used.
  std::optional<Place> expansion(clang::SourceLocation location);
  const Project& project() const { return project_; }
  bool inProject(clang::SourceLocation location) { return expansion(location).has_value(); }

private:
  const Project& project_;
  const clang::SourceManager& sources_;
  llvm::DenseMap<clang::FileID, std::optional<FileId>> files_;
};

/// One unit's AST, as the rules see it in a worker. Matchers run over the project's declarations only, in
/// one traversal for all the rules.
class ParsedUnit {
public:
  ParsedUnit(const Parse& parse, clang::Sema& sema, Locator& locator, const ExpandedTokens& expanded,
             const Environment& environment, std::vector<StoredFact>& facts);

  /// Calls `handle` with each node that matches. `Node` is the node's class.
  template <class Node, class Matcher>
  void onMatch(const Matcher& matcher, std::function<void(const Node&)> handle) {
    addHandler<Node>(NodeDispatch::Matcher(matcher), std::move(handle));
  }
  template <class Node> void onEach(std::function<void(const Node&)> handle) {
    addHandler<Node>(std::nullopt, std::move(handle));
  }
  void runMatchers();

  clang::DynTypedNodeList parentsOf(const clang::DynTypedNode& node) const {
    return dispatch_.parentsOf(node, context);
  }
  template <class Node> clang::DynTypedNodeList parentsOf(const Node& node) const {
    return parentsOf(clang::DynTypedNode::create(node));
  }
  /// The innermost node of that class around the statement that passes the test, or null.
  template <class Node>
  const Node* around(const clang::Stmt& statement, llvm::function_ref<bool(const Node&)> test = {}) const {
    for (auto parents = parentsOf(statement); !parents.empty(); parents = parentsOf(parents[0])) {
      if (const auto* node = parents[0].get<Node>(); node != nullptr && (!test || test(*node)))
        return node;
    }
    return nullptr;
  }
  /// Device code is judged in the device's pass, if the unit has one.
  bool showsDeviceCode() const {
    return parse.pass == Pass::Device || !passesDiffer(locator.project(), unit);
  }

  /// An analysis that several rules use. It is made from the unit when the first one asks.
  template <class Analysis> Analysis& shared() {
    static constexpr char kKey = 0;
    if (!analyses_.contains(&kKey)) {
      auto made = std::make_shared<Analysis>(*this);
      analyses_[&kKey] = std::move(made);
    }
    return *static_cast<Analysis*>(analyses_[&kKey].get());
  }

  /// Does nothing if there is no place.
  template <class Value>
  void record(Topic<Value> topic, std::optional<Place> place, std::type_identity_t<Value> value = {}) {
    if (place)
      facts_.push_back(store(topic, *place, std::move(value)));
  }

  std::optional<TokenRef> tokenAt(Place place) const {
    return hipshift::tokenAt(locator.project().files[place.file].source, place.offset);
  }
  /// The position of the token among those that were expanded, or none.
  TokenIndex expandedIndex(clang::SourceLocation token);
  /// Whether the declaration is written in the built-in headers or in those of `--cuda-path`.
  bool isToolkits(const clang::Decl& declaration) const;
  /// CUB, Thrust, cooperative groups or WMMA, if the scope is its namespace or lies in that.
  const Library* libraryAround(const clang::DeclContext* scope) const;
  /// Whether the declaration is one of the toolkit's plain names, which lie in no library's namespace.
  bool isToolkitsOwn(const clang::Decl& declaration) const;
  bool includesLibraryOfTemplates() const;
  /// Whether the text is in a file that is HIP already.
  bool isHip(clang::SourceLocation location) const {
    const std::optional<Place> place = locator.expansion(location);
    return place && locator.project().files[place->file].isHip;
  }

  const Parse& parse;
  const Unit& unit;
  const Settings& settings;
  clang::Sema& sema;
  clang::ASTContext& context;
  const clang::SourceManager& sources;
  Locator& locator;
  const ExpandedTokens& expanded;
  llvm::MutableArrayRef<ParseError> errors;
  /// Whether standard headers are in view that neither the unit nor HIP includes.
  bool seesUnincludedHeaders = false;
  /// A header in quotes was not found. The build may generate it, with macros that choose other types.
  bool lacksOwnHeader = false;

private:
  template <class Node>
  void addHandler(std::optional<NodeDispatch::Matcher> matcher, std::function<void(const Node&)> handle) {
    dispatch_.add(
        clang::ASTNodeKind::getFromNodeKind<Node>(), std::move(matcher),
        [handle = std::move(handle)](const clang::DynTypedNode& node) { handle(node.getUnchecked<Node>()); });
  }

  ArrayRef<std::string> toolkitDirectories_;
  std::vector<StoredFact>& facts_;
  llvm::DenseMap<clang::SourceLocation, TokenIndex> expandedIndices_;
  llvm::DenseMap<const void*, std::shared_ptr<void>> analyses_;
  mutable NodeDispatch dispatch_;
};

} // namespace hipshift
