#include "rules/conditionals/branch_text.h"

#include "rules/shared/function_body.h"

namespace hipshift {
namespace {

bool isLanguageWord(const Token& token) {
  return isStatementKeyword(token) || token.text.starts_with("__") || token.text.ends_with("_t") ||
         token.is("void", "bool", "char", "short", "int", "long", "float", "double", "signed", "unsigned",
                  "auto", "const", "volatile", "static", "inline", "template", "typename", "sizeof", "true",
                  "false", "static_cast", "reinterpret_cast", "const_cast", "asm", "std", "struct", "using");
}

bool refuses(TokenRef token) {
  const std::string text = token->text.lower();
  const auto mentions = [&](auto... parts) { return (StringRef(text).contains(parts) || ...); };
  const bool alwaysFails = token.after().is("(") && token.after(2).is("0", "false", "!");
  return token->is("__trap", "__builtin_trap", "__brkpt", "abort", "exit", "throw", "printf", "fprintf",
                   "cerr", "cout", "__builtin_unreachable") ||
         (mentions("assert") && alwaysFails) ||
         mentions("trap;", "brkpt;", "unsupported", "not_supported", "not supported", "implemented",
                  "invalid_");
}

/// Not where it is declared, assigned or only marked as unused.
bool isRead(TokenRef word) {
  const TokenList& tokens = word.tokens();
  return !word.after().is("=") && !closesVoidCast(tokens, word.index - 1) &&
         !(word.before().is("(") && closesVoidCast(tokens, word.index - 2)) &&
         !tokens[word->parent - 1].text.contains_insensitive("unused") &&
         !isDeclaredName(word, [](StringRef name) { return name.ends_with("_t"); }) &&
         (!word.after().is("(") || !word.before().isWord() || isStatementKeyword(word.before()));
}

bool includesOwnOrToolkitHeader(const FileConditionals& file, const Branch& branch) {
  return llvm::any_of(file.program.project.files[file.source.id].inclusions, [&](const Inclusion& each) {
    return branch.contains(each.directive->begin) && (!each.targets.empty() || each.apiHeader() != nullptr);
  });
}

/// What stands in the program for a header that HIP lacks: its namespace, or its library's names.
void addNamesOfHeaders(const FileConditionals& file, const Branch& branch, llvm::StringSet<>& names) {
  for (const Inclusion& inclusion : file.program.project.files[file.source.id].inclusions) {
    const ApiHeader* header = branch.contains(inclusion.directive->begin) ? inclusion.apiHeader() : nullptr;
    if (header == nullptr || !header->hip.empty())
      continue;
    if (header->cuda.ends_with("*"))
      names.insert(header->cuda.split('/').first);
    if (header->library == nullptr)
      continue;
    for (const ApiName& name : header->library->names)
      names.insert(name.cuda);
  }
}

/// The name of each function that the branch defines outside all others.
std::vector<TokenRef> functionsOf(const FileConditionals& file, const Chain& chain, const Branch& branch) {
  std::vector<TokenRef> names;
  const TokenList& tokens = file.source.code.tokens;
  if (enclosingBody(tokens, chain.open) != kNoToken)
    return names;
  for (TokenRef word{&file.source.code, branch.code().begin}; word.index < branch.code().end; ++word.index) {
    const bool isQualifier = word->text.ends_with("__") || word->is("decltype", "alignas", "noexcept");
    if (word->isWord() && !isQualifier && word.after().is("(") && word->parent == chain.open &&
        (word.before().isWord() || word.before().is("*", "&", ">", ")")))
      names.push_back(word);
  }
  return names;
}

} // namespace

std::vector<TokenRef> tokensOf(const SourceFile& source, const Branch& branch) {
  std::vector<TokenRef> tokens;
  for (TokenIndex index = branch.code().begin; index < branch.code().end; ++index)
    tokens.push_back({&source.code, index});
  for (const Directive& macro : branch.directives(source)) {
    for (TokenIndex index = 0; macro.passage.isMacroBody() && index < macro.passage.tokens.size(); ++index)
      tokens.push_back({&macro.passage, index});
  }
  return tokens;
}

llvm::StringSet<> namesDeclaredIn(const FileConditionals& file, const Chain& chain, const Branch& branch) {
  llvm::StringSet<> names;
  for (const Directive& directive : branch.directives(file.source)) {
    if (directive.kind == DirectiveKind::Define)
      names.insert(directive.name.text);
  }
  addNamesOfHeaders(file, branch, names);
  for (const TokenRef name : functionsOf(file, chain, branch))
    names.insert(name->text);
  const TokenList& tokens = file.source.code.tokens;
  if (enclosingBody(tokens, chain.open) != kNoToken)
    return names;
  for (TokenRef word{&file.source.code, branch.code().begin}; word.index < branch.code().end; ++word.index) {
    const bool isType = word.before().is("struct", "class", "union", "enum", "using", "namespace") &&
                        word.after().is("{", ":", "=") && !word.before(2).is("<", ",");
    if (word->isWord() && word->parent == chain.open && (isType || word.after().is("=", ";", "[")))
      names.insert(word->text);
  }
  return names;
}

bool doesSameJob(const FileConditionals& file, const Branch& branch, const Branch& other) {
  const std::vector<TokenRef> tokens = tokensOf(file.source, other);
  const auto isError = [&](const Directive& directive) {
    return StringRef(file.source.text)
               .slice(directive.begin + 1, directive.end)
               .ltrim()
               .starts_with("error") &&
           !file.excludes(directive.begin, other.test->end);
  };
  if (llvm::any_of(tokens, refuses) || llvm::any_of(other.directives(file.source), isError))
    return false;
  if (includesOwnOrToolkitHeader(file, branch))
    return includesOwnOrToolkitHeader(file, other);
  llvm::StringSet<> used;
  for (const TokenRef token : tokensOf(file.source, branch)) {
    if (token->isWord() && !isLanguageWord(*token))
      used.insert(token->text);
  }
  return llvm::any_of(tokens, [&](TokenRef token) { return used.contains(token->text) && isRead(token); });
}

bool suitsDevice(const FileConditionals& file, const Branch& device, const Branch& host) {
  const auto concernsOtherThreads = [](TokenRef token) {
    const auto mentions = [&](auto... parts) { return (token->text.contains(parts) || ...); };
    return mentions("atom", "sync", "shfl", "bar", "fence", "Idx", "warp", "%%", "[%") ||
           token->is("__shared__");
  };
  const auto callsHost = [&](TokenRef word) {
    return word->isWord() && word.after().is("(") && !isLanguageWord(*word) &&
           !word->is("memcpy", "memset", "abs", "fabs", "fabsf", "sqrt", "sqrtf", "exp", "expf", "exp2",
                     "exp2f", "log", "logf", "log2", "log2f", "tanh", "tanhf", "fma", "fmaf", "floor",
                     "floorf", "ceil", "ceilf", "rint", "rintf", "min", "max");
  };
  return llvm::none_of(tokensOf(file.source, device), concernsOtherThreads) &&
         llvm::none_of(tokensOf(file.source, host), callsHost);
}

bool isPolyfill(const FileConditionals& file, const Chain& chain, const Branch& branch) {
  return llvm::any_of(functionsOf(file, chain, branch), [](TokenRef name) {
    return Catalog::builtIn().find(name->text) != nullptr &&
           headHas(name.tokens(), name.index, "__device__") &&
           !headHas(name.tokens(), name.index, "__host__");
  });
}

} // namespace hipshift
