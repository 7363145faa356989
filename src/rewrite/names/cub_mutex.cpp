// The lock of CUB's caching allocator was a class of CUB's own before CUDA 12. hipCUB's is a std::mutex.

#include "rules/ast.h"
#include "rules/rule.h"

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

/// At the name of the method, which it holds.
constexpr Topic<StringRef> kMutexMethod{"mutex-method"};

void observe(ParsedUnit& unit) {
  unit.onEach<MemberExpr>([&unit](const MemberExpr& member) {
    const StringRef name = nameOf(*member.getMemberDecl());
    if ((name == "Lock" || name == "Unlock") && unit.isToolkits(*member.getMemberDecl()))
      unit.record(kMutexMethod, unit.locator.spelling(member.getMemberLoc()), name);
  });
}

void rewrite(const Program& program, Changes& changes) {
  for (const auto& [place, name] : program.evidence.all(kMutexMethod)) {
    if (const std::optional<TokenRef> method = program.tokenAt(place))
      changes.groups.push_back({{replacing(*method, name.lower())}});
  }
}

} // namespace

constexpr Rule kCubMutexRule{observe, rewrite};

} // namespace hipshift
