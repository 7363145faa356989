#include "rewrite/branches/lambda_numbering.h"

#include "lex/function_body.h"
#include "rewrite/branches/branch_text.h"

namespace hipshift {
namespace {

constexpr FindingKind kLambdaNumbering{
    "lambda-numbering", Severity::Error,
    "move this lambda into a function of its own, or after the last __device__ lambda"};

constexpr unsigned kDeepestMacro = 4;

using TokenTest = llvm::function_ref<bool(TokenRef)>;

/// Whether the token passes the test, or one that it may expand to.
bool expandsTo(const Program& program, TokenRef token, TokenTest test, unsigned depth = 0) {
  if (test(token))
    return true;
  if (!token->isWord() || depth == kDeepestMacro)
    return false;
  for (const Directive* macro : program.macros.definitions(token)) {
    for (TokenRef inner{&macro->passage, 0}; inner.index < inner.tokens().size(); ++inner.index) {
      if (expandsTo(program, inner, test, depth + 1))
        return true;
    }
  }
  return false;
}

bool beginsLambda(TokenRef token) { return lambdaBody(token.tokens(), token.index) != kNoToken; }
bool marksDeviceCode(TokenRef token) { return token->is("__device__"); }

bool anyExpandsTo(const Program& program, TokenRef first, TokenIndex end, TokenTest test) {
  for (; first.index < std::min(end, first.tokens().size()); ++first.index) {
    if (expandsTo(program, first, test))
      return true;
  }
  return false;
}

/// Whether a lambda that may name a kernel begins here or later in the same function.
bool precedesDeviceLambda(const Program& program, TokenRef token) {
  const TokenIndex body = enclosingBody(token.tokens(), token->parent);
  return body != kNoToken && program.deviceCode.sideAt(token.place()) != Side::Device &&
         anyExpandsTo(program, token, token.tokens()[body].partner, marksDeviceCode);
}

void report(Place place, Changes& changes) {
  changes.report(
      kLambdaNumbering, place,
      "only one pass of the compiler sees this lambda, so the host and the device may name a kernel "
      "that takes a later one differently");
}

class Aligner {
public:
  Aligner(std::deque<FileConditionals>& files, Changes& changes) : files_(files), changes_(changes) {}

  void run() {
    for (FileConditionals& file : files_) {
      for (const Chain& chain : file.chains) {
        for (std::size_t branch = 0; chain.testsCudaMacro && branch < chain.branches.size(); ++branch) {
          if (chain.isOneSided(branch))
            check(file, chain, chain.branches[branch]);
        }
      }
    }
  }

private:
  void check(FileConditionals& file, const Chain& chain, const Branch& branch) {
    const Program& program = file.program;
    for (TokenRef token{&file.source.code, branch.code().begin}; token.index < branch.code().end;
         ++token.index) {
      const TokenIndex body = enclosingBody(token.tokens(), token->parent);
      if (body >= branch.code().begin || file.excludes(token->begin) ||
          !expandsTo(program, token, beginsLambda))
        continue;
      if (precedesDeviceLambda(program, token) && !showHostText(file, chain, body))
        report(token.place(), changes_);
      break;
    }
    for (const Directive& macro : branch.directives(file.source)) {
      if (macro.kind != DirectiveKind::Define ||
          !anyExpandsTo(program, {&macro.passage, 0}, kNoToken, beginsLambda))
        continue;
      for (const TokenRef use : program.macros.uses(macro)) {
        if (use.passage->directive == nullptr &&
            precedesDeviceLambda(program, use.at(use.tokens().skip(use.index + 1) - 1)))
          report(use.place(), changes_);
      }
    }
  }

  /// The device pass makes no code of a host function, so it may as well read the host's text of it.
  bool showHostText(FileConditionals& file, const Chain& cause, TokenIndex body) {
    const TokenRef head{&file.source.code, statementStart(file.source.code.tokens, body)};
    const auto mayRunOnDevice = [](TokenRef token) { return token->is("__device__", "constexpr"); };
    if (file.sideOf(cause) != Side::Host || anyExpandsTo(file.program, head, body, mayRunOnDevice))
      return false;
    std::vector<Chain*> inside;
    for (Chain& chain : file.chains) {
      if (chain.testsCudaMacro && chain.open >= body && chain.open < head.tokens()[body].partner &&
          file.sideOf(chain) == Side::Host && chain.selection(Pass::Device) != chain.selection(Pass::Host))
        inside.push_back(&chain);
    }
    const llvm::StringSet<> hidden = hostOnlyNames(file);
    if (llvm::any_of(inside, [&](const Chain* chain) { return !canShow(file, *chain, hidden); }))
      return false;
    return llvm::all_of(inside, [&](Chain* chain) { return file.readAs(*chain, Pass::Host); });
  }

  static bool canShow(const FileConditionals& file, const Chain& chain, const llvm::StringSet<>& hidden) {
    for (const auto [position, branch] : llvm::enumerate(chain.branches)) {
      const auto isHidden = [&](TokenRef token) { return hidden.contains(token->text); };
      if (chain.selection(Pass::Host)[position] && llvm::any_of(tokensOf(file.source, branch), isHidden))
        return false;
    }
    return true;
  }

  /// What only the host pass declares. A header that only it includes hides `std`.
  llvm::StringSet<> hostOnlyNames(const FileConditionals& user) const {
    llvm::StringSet<> hidden;
    llvm::StringSet<> shown;
    for (const FileConditionals& file : files_) {
      if (!user.program.project.related(user.source.id, file.source.id))
        continue;
      for (const Chain& chain : file.chains) {
        for (const auto [position, branch] : llvm::enumerate(chain.branches)) {
          if (!chain.isOneSided(position) || enclosingBody(file.source.code.tokens, chain.open) != kNoToken)
            continue;
          llvm::StringSet<>& names = chain.selection(Pass::Host)[position] ? hidden : shown;
          names.insert_range(namesDeclaredIn(file, chain, branch).keys());
          if (llvm::any_of(branch.directives(file.source),
                           [](const Directive& each) { return each.kind == DirectiveKind::Include; }))
            names.insert("std");
        }
      }
    }
    for (const StringRef name : shown.keys())
      hidden.erase(name);
    return hidden;
  }

  std::deque<FileConditionals>& files_;
  Changes& changes_;
};

} // namespace

void alignLambdas(std::deque<FileConditionals>& files, Changes& changes) { Aligner(files, changes).run(); }

} // namespace hipshift
