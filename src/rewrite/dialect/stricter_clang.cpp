// Mends what nvcc accepts and Clang, which is HIP's compiler, rejects, where there is only one way to.

#include "lex/launch_syntax.h"
#include "rules/ast.h"
#include "rules/proposal.h"
#include "rules/rule.h"

#include <clang/Basic/DiagnosticLex.h>
#include <clang/Basic/DiagnosticParse.h>
#include <clang/Basic/DiagnosticSema.h>
#include <llvm/ADT/StringSet.h>

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

constexpr Topic<Proposed> kMend{"stricter-clang"};

constexpr FindingKind kNotMended{"parse-error", Severity::Error,
                                 "mend the line: no one edit suits all its uses"};

/// Returns the anchor's proposal, or nothing if the error stands.
using Mend = std::optional<Proposal>;

Mend insertingAt(ParsedUnit& unit, SourceLocation token, StringRef text) {
  Proposal proposal(unit, token);
  proposal.insertBefore(token, text);
  return proposal;
}

Mend castNarrowing(ParsedUnit& unit, const ParseError& error) {
  // A template's parameter stands for another type in each instantiation.
  if (error.types.empty() || error.ranges.empty() ||
      error.types.back()->getAs<SubstTemplateTypeParmType>() != nullptr)
    return std::nullopt;
  const SourceRange value = error.ranges.front();
  Proposal proposal(unit, value.getBegin());
  proposal.insertBefore(
      value.getBegin(),
      "static_cast<" + error.types.back().getUnqualifiedType().getAsString(unit.context.getPrintingPolicy()) +
          ">(");
  proposal.insertAfter(value.getEnd(), ")");
  return proposal;
}

/// HIP's headers bring in more of `std` than CUDA's, which `using namespace std` sets against the project's
/// globals.
Mend qualifyGlobal(ParsedUnit& unit, const ParseError& error) {
  const auto own = llvm::filter_to_vector(
      error.declarations, [&](const NamedDecl* each) { return unit.locator.inProject(each->getLocation()); });
  const auto isGlobal = [](const NamedDecl* each) {
    return each->getDeclContext()->getRedeclContext()->isTranslationUnit();
  };
  const auto isStandard = [](const NamedDecl* each) { return each->isInStdNamespace(); };
  if (unit.seesUnincludedHeaders || own.empty() || !llvm::all_of(own, isGlobal) ||
      llvm::none_of(error.declarations, isStandard))
    return std::nullopt;
  const TokenIndex before = unit.expandedIndex(error.location) - 1;
  return insertingAt(unit, error.location, unit.expanded.tokens[before].is(":") ? " ::" : "::");
}

/// nvcc runs no constructor for a `__shared__` object, and Clang will not leave one out.
Mend storeShared(ParsedUnit& unit, const ParseError& error) {
  const TokenList& tokens = unit.expanded.tokens;
  const TokenIndex name = unit.expandedIndex(error.location);
  TokenIndex end = name + 1;
  while (tokens[end].is("["))
    end = tokens.skip(end);
  TokenIndex type = statementStart(tokens, name);
  while (tokens[type].is("static", "__attribute__"))
    type = tokens[type].is("static") ? type + 1 : tokens.skip(type + 1);
  if (name >= tokens.size() || type >= name || !tokens[end].is(";") || tokens[name].parent == kNoToken ||
      tokens[name - 1].is(",", "}"))
    return std::nullopt;
  const std::string variable = tokens[name].text.str();
  Proposal proposal(unit, error.location);
  proposal.insertBefore(unit.expanded.locations[type], "hipshift::Uninitialized<");
  proposal.replace(error.location, "");
  proposal.insertBefore(unit.expanded.locations[end], "> " + variable + "_storage; auto& " + variable +
                                                          " = " + variable + "_storage.get()");
  proposal.need("uninitialized.h");
  return proposal;
}

Mend mend(ParsedUnit& unit, const ParseError& error) {
  switch (error.id) {
  case diag::ext_init_list_constant_narrowing:
  case diag::ext_init_list_type_narrowing:
  case diag::ext_init_list_variable_narrowing:
  case diag::ext_init_list_constant_narrowing_const_reference:
  case diag::ext_init_list_type_narrowing_const_reference:
  case diag::ext_init_list_variable_narrowing_const_reference:
    return castNarrowing(unit, error);
  case diag::err_typename_missing:
  case diag::err_typename_missing_template:
    return insertingAt(unit, error.location, "typename ");
  case diag::err_missing_dependent_template_keyword:
    return insertingAt(unit, error.location, "template ");
  case diag::err_ambiguous_reference:
    return qualifyGlobal(unit, error);
  case diag::err_shared_var_init:
    return storeShared(unit, error);
  case diag::ext_register_storage_class:
  case diag::ext_reserved_user_defined_literal:
    // The second step finds these by their tokens, in every branch.
    return Proposal(unit, error.location);
  default:
    return std::nullopt;
  }
}

/// nvcc takes a function's side from its first declaration. To Clang, a definition without it is another
/// function.
void repeatQualifiers(ParsedUnit& unit, const FunctionDecl& definition) {
  if (sideOf(definition) != Side::Host || definition.isTemplateInstantiation() || definition.isImplicit())
    return;
  for (const NamedDecl* other :
       definition.getDeclContext()->getRedeclContext()->lookup(definition.getDeclName())) {
    const FunctionDecl* declared = other->getAsFunction();
    if (declared == nullptr || declared->isDefined() || sideOf(*declared) == Side::Host ||
        !unit.locator.inProject(declared->getLocation()) ||
        !unit.context.hasSameFunctionTypeIgnoringExceptionSpec(declared->getType(), definition.getType()))
      continue;
    StringRef qualifiers = sideOf(*declared) == Side::Both ? "__host__ __device__ " : "__device__ ";
    if (declared->hasAttr<CUDAGlobalAttr>())
      qualifiers = "__global__ ";
    Proposal proposal(unit, definition.getLocation());
    proposal.insertBefore(definition.getInnerLocStart(), qualifiers);
    proposal.record(kMend);
    for (ParseError& error : unit.errors)
      error.isMended |=
          error.location.isValid() &&
          unit.sources.isPointWithin(error.location, definition.getBeginLoc(), definition.getEndLoc());
    return;
  }
}

/// Without `template`, Clang reads `T::f<1>(x)` as two comparisons, and fails only when it instantiates them.
void markTemplate(ParsedUnit& unit, SourceLocation nameLocation, const llvm::StringSet<>& templates) {
  const TokenList& tokens = unit.expanded.tokens;
  const TokenIndex name = unit.expandedIndex(nameLocation);
  if (!tokens[name + 1].is("<") || !tokens[name - 1].is("::", ".", "->") ||
      !templates.contains(tokens[name].text))
    return;
  const TokenIndex close = templateClose(tokens, name + 1);
  if (close == kNoToken || !tokens[close + 1].is("(") || tokens[close + 1].partner == kNoToken)
    return;
  Proposal proposal(unit, nameLocation);
  proposal.insertBefore(nameLocation, "template ");
  proposal.record(kMend);
  for (ParseError& error : unit.errors) {
    const TokenIndex at = unit.expandedIndex(error.location);
    error.isMended |= statementStart(tokens, name) <= at && at <= tokens[close + 1].partner;
  }
}

/// The names that follow a `template <...>` as functions.
llvm::StringSet<> findFunctionTemplates(const TokenList& tokens) {
  llvm::StringSet<> names;
  for (TokenIndex index = 0; index < tokens.size(); ++index) {
    if (!tokens[index].is("template") || !tokens[index + 1].is("<"))
      continue;
    names.insert(tokens[declaredFunction(tokens, templateClose(tokens, index + 1))].text);
  }
  return names;
}

void observe(ParsedUnit& unit) {
  const auto templates = std::make_shared<llvm::StringSet<>>(findFunctionTemplates(unit.expanded.tokens));
  unit.onMatch<DependentScopeDeclRefExpr>(dependentScopeDeclRefExpr(),
                                          [&unit, templates](const DependentScopeDeclRefExpr& name) {
                                            markTemplate(unit, name.getLocation(), *templates);
                                          });
  unit.onMatch<CXXDependentScopeMemberExpr>(cxxDependentScopeMemberExpr(),
                                            [&unit, templates](const CXXDependentScopeMemberExpr& name) {
                                              markTemplate(unit, name.getMemberLoc(), *templates);
                                            });
  for (ParseError& error : unit.errors) {
    if (Mend proposal = mend(unit, error)) {
      proposal->record(kMend);
      error.isMended = true;
    }
  }
  unit.onMatch<FunctionDecl>(functionDecl(isDefinition()),
                             [&unit](const FunctionDecl& function) { repeatQualifiers(unit, function); });
}

bool isInCudaUnit(const Program& program, TokenRef word) {
  return llvm::any_of(program.project.files[word.place().file].units,
                      [&](UnitId unit) { return program.project.units[unit].flags.cuda; });
}

/// It still has a meaning beside `asm`.
bool isIdleRegister(TokenRef word) {
  if (!word->is("register") || !word.after().isWord())
    return false;
  while (!word->is("", ";", "asm", "__asm__"))
    ++word.index;
  return !word->is("asm", "__asm__");
}

/// As in `"%"PRIu64`, which Clang reads as a literal's suffix.
bool touchesString(TokenRef word) {
  return word.before().text.ends_with("\"") && word.before().end == word->begin &&
         !word->text.starts_with("_") && !word->is("s", "sv");
}

/// HIP gives the device only the global ones of these.
bool isHostOnlyInStd(const Program& program, TokenRef word) {
  return word->is("std") && word.after().is("::") && word.after(2).is("printf", "abort") &&
         word.after(3).is("(") &&
         (word.passage->isMacroBody()
              ? llvm::any_of(
                    program.macros.uses(*word.passage->directive),
                    [&](TokenRef use) { return program.deviceCode.sideAt(use.place()) != Side::Host; })
              : program.deviceCode.sideAt(word.place()) != Side::Host);
}

void rewrite(const Program& program, Changes& changes) {
  applyProposals(program, kMend, kNotMended, "nvcc accepts this, and Clang does not", changes);
  program.project.forEachWord([&](TokenRef word) {
    if (isIdleRegister(word) && isInCudaUnit(program, word))
      changes.groups.push_back({{removing(word, word.index)}, {}, /*isNeeded=*/false});
    else if (isHostOnlyInStd(program, word))
      changes.groups.push_back({{removing(word, word.index + (word.before().is("::") ? 1 : 0))}});
    else if (touchesString(word) && isInCudaUnit(program, word))
      changes.groups.push_back({{insertingBefore(word, " ")}, {}, /*isNeeded=*/false});
  });
}

} // namespace

constexpr Rule kStricterClangRule{observe, rewrite};

} // namespace hipshift
