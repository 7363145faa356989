#include "rewrite/branches/branch_text.h"

#include "lex/function_body.h"

namespace hipshift {
namespace {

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

bool isPolyfill(const FileConditionals& file, const Chain& chain, const Branch& branch) {
  return llvm::any_of(functionsOf(file, chain, branch), [](TokenRef name) {
    return Catalog::builtIn().find(name->text) != nullptr &&
           headHas(name.tokens(), name.index, "__device__") &&
           !headHas(name.tokens(), name.index, "__host__");
  });
}

} // namespace hipshift
