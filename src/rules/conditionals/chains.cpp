#include "rules/conditionals/chains.h"

#include <llvm/ADT/StringExtras.h>

namespace hipshift {
namespace {

StringRef keywordOf(const SourceFile& source, const Directive& directive) {
  return StringRef(source.text)
      .slice(directive.begin, directive.end)
      .drop_until(llvm::isAlpha)
      .take_while(llvm::isAlpha);
}

std::vector<Chain> findChains(const SourceFile& source) {
  std::vector<Chain> open;
  std::vector<Chain> closed;
  for (const Directive& directive : source.directives) {
    if (directive.kind == DirectiveKind::If) {
      const Token& before = source.code.tokens[directive.nextCode - 1];
      open.emplace_back().open = before.opens() ? directive.nextCode - 1 : before.parent;
    } else if (open.empty() ||
               (directive.kind != DirectiveKind::Else && directive.kind != DirectiveKind::Endif)) {
      continue;
    } else {
      open.back().branches.back().next = &directive;
    }
    if (directive.kind == DirectiveKind::Endif) {
      closed.push_back(std::move(open.back()));
      open.pop_back();
    } else {
      open.back().branches.push_back({&directive, nullptr, keywordOf(source, directive)});
    }
  }
  return closed;
}

bool namesHipMacro(const Branch& branch) {
  return llvm::any_of(branch.test->passage.tokens, [](const Token& token) {
    return token.text.starts_with("__HIP") || token.text.starts_with("__AMDGCN") ||
           token.text.starts_with("HIP_VERSION");
  });
}

std::optional<bool> evaluate(const Branch& branch, MacroLookup lookUp) {
  const TokenRef first{&branch.test->passage, 0};
  if (!branch.hasCondition())
    return true;
  if (branch.testsOneName()) {
    const std::optional<bool> defined = first->isWord() ? lookUp(first).defined : std::nullopt;
    return defined ? std::optional(*defined != branch.keyword.ends_with("ndef")) : std::nullopt;
  }
  const Number value = evaluateCondition(*first.passage, lookUp);
  return value ? std::optional(*value != 0) : std::nullopt;
}

Selection selectBy(const Chain& chain, llvm::function_ref<std::optional<bool>(const Branch&)> truth) {
  Selection selection;
  bool undecided = true;
  for (const Branch& branch : chain.branches) {
    const std::optional<bool> holds = truth(branch);
    selection.push_back(undecided && holds != false);
    undecided &= holds != true;
  }
  selection.push_back(undecided);
  return selection;
}

} // namespace

FileConditionals::FileConditionals(const Program& program, const CudaMacroStates& macros, FileId file)
    : program(program), source(program.source(file)), chains(findChains(source)), macros_(macros),
      passes_(kPasses) {
  const ProjectFile& own = program.project.files[file];
  const auto isCuda = [&](UnitId id) {
    return program.project.units[id].flags.cuda && !program.project.units[id].isHeader;
  };
  if (own.hasCudaSyntax || (!own.units.empty() && llvm::all_of(own.units, isCuda)))
    passes_ = passes_.drop_back();
  for (Chain& chain : chains) {
    chain.knowsHip = llvm::any_of(chain.branches, namesHipMacro);
    chain.testsCudaMacro = !chain.knowsHip && llvm::any_of(chain.branches, [&](const Branch& branch) {
      return testsCudaMacro(branch.test->passage, 0);
    });
    update(chain);
    const Selection anywhere = selectBy(chain, [&](const Branch& branch) {
      return evaluate(branch, [&](TokenRef word) { return MacroState{.body = macros.bodyOf(word)}; });
    });
    for (const auto [branch, possible] : llvm::zip(chain.branches, anywhere)) {
      if (!possible)
        switchedOff_.insert(branch.test);
    }
  }
}

bool FileConditionals::testsCudaMacro(const Passage& passage, unsigned depth) const {
  constexpr unsigned kDeepestMacro = 3;
  for (TokenRef word{&passage, 0}; word.index < passage.tokens.size(); ++word.index) {
    if (!word->isWord())
      continue;
    const Passage* body = depth < kDeepestMacro ? macros_.bodyOf(word) : nullptr;
    if (macros_.rowFor(word) != nullptr || (body != nullptr && testsCudaMacro(*body, depth + 1)))
      return true;
  }
  return false;
}

std::optional<bool> FileConditionals::truth(const Chain& chain, const Branch& branch, Build build) const {
  if (build.pass != Pass::Plain)
    build.pass = chain.readAs.value_or(build.pass);
  return evaluate(branch, [&](TokenRef word) {
    // A macro's body is ported even where the test that uses it is not.
    build.portsMacros = !chain.knowsHip || word.passage->isMacroBody();
    return macros_.of(word, build);
  });
}

Selection FileConditionals::select(const Chain& chain, const Build& build) const {
  return selectBy(chain, [&](const Branch& branch) {
    using enum Branch::Override;
    if (branch.override == None || (branch.override == OnForDevice && build.pass != Pass::Device))
      return truth(chain, branch, build);
    return std::optional(branch.override != Off);
  });
}

void FileConditionals::update(Chain& chain) const {
  for (const Pass pass : kPasses)
    chain.selections[static_cast<std::size_t>(pass)] = select(chain, {pass});
}

bool FileConditionals::mayBeRead(Offset offset, ArrayRef<Pass> passes,
                                 llvm::function_ref<bool(const Chain&)> counts) const {
  llvm::SmallVector<Pass, 3> left(passes);
  for (const Chain& chain : chains) {
    for (const auto [position, branch] : llvm::enumerate(chain.branches)) {
      if (branch.contains(offset) && counts(chain) && !switchedOff_.contains(branch.test))
        llvm::erase_if(left, [&](Pass pass) { return !chain.selection(pass)[position]; });
    }
  }
  return !left.empty();
}

bool FileConditionals::reaches(Pass pass, Offset offset, Offset from) const {
  return mayBeRead(offset, pass, [&](const Chain& chain) { return chain.begin() >= from; });
}

bool FileConditionals::excludes(Offset offset, Offset from) const {
  return !mayBeRead(offset, passes_, [&](const Chain& chain) { return chain.begin() >= from; });
}

bool FileConditionals::authorExcludes(Offset offset) const {
  return !mayBeRead(offset, passes_, [](const Chain& chain) { return chain.knowsHip; });
}

const Chain* FileConditionals::chainOf(const Directive& test) const {
  const auto found = llvm::find_if(chains, [&](const Chain& chain) {
    return llvm::any_of(chain.branches, [&](const Branch& branch) { return branch.test == &test; });
  });
  return found == chains.end() ? nullptr : &*found;
}

Side FileConditionals::sideOf(const Chain& chain) const {
  if (chain.open == kNoToken)
    return Side::Host;
  return program.deviceCode.sideAt({source.id, source.code.tokens[chain.open + 1].begin});
}

} // namespace hipshift
