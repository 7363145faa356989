// Mends what nvcc accepts and Clang, which is HIP's compiler, rejects, where there is only one way to.

#include "index/error_index.h"
#include "lex/function_body.h"
#include "lex/launch_syntax.h"
#include "rules/ast.h"
#include "rules/proposal.h"
#include "rules/rule.h"

#include <clang/Basic/Builtins.h>
#include <clang/Basic/DiagnosticLex.h>
#include <clang/Basic/DiagnosticParse.h>
#include <clang/Basic/DiagnosticSema.h>
#include <llvm/ADT/StringSet.h>

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

constexpr Topic<Proposed> kMend{"stricter-clang"};
constexpr Topic<> kObjectForEllipsis{"object-for-ellipsis"};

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

/// With a size, or as no array, nvcc makes an ordinary variable of an `extern __shared__` one.
Mend defineShared(ParsedUnit& unit, const ParseError& error) {
  const TokenList& tokens = unit.expanded.tokens;
  const TokenIndex attribute = unit.expandedIndex(error.location);
  if (attribute == kNoToken)
    return std::nullopt;
  TokenIndex start = attribute;
  while (tokens[tokens[start].parent].is("("))
    start = tokens[start].parent;
  start = statementStart(tokens, start);
  TokenIndex end = start;
  while (!tokens[end].is("", ";", ","))
    end = tokens.skip(end);
  // Outside a function, it may be another unit's. A second name may be of an array with no size.
  if (!tokens[start].is("extern") || !tokens[end].is(";") ||
      enclosingBody(tokens, tokens[start].parent) == kNoToken)
    return std::nullopt;
  Proposal proposal(unit, unit.expanded.locations[start]);
  proposal.replace(unit.expanded.locations[start], "static");
  return proposal;
}

Mend compareAsNumber(ParsedUnit& unit, const ParseError& error) {
  if (error.types.size() != 2 || error.ranges.size() != 2)
    return std::nullopt;
  const SourceRange pointer = error.ranges[error.types.front()->isIntegerType() ? 1 : 0];
  Proposal proposal(unit, error.location);
  proposal.insertBefore(pointer.getBegin(), "reinterpret_cast<size_t>(");
  proposal.insertAfter(pointer.getEnd(), ")");
  return proposal;
}

/// A pointer reaches a narrower integer by way of a wide one.
Mend narrowPointer(ParsedUnit& unit, const ParseError& error) {
  const TokenList& tokens = unit.expanded.tokens;
  const std::vector<SourceLocation>& locations = unit.expanded.locations;
  const TokenIndex first = unit.expandedIndex(error.location);
  const TokenIndex last = error.ranges.empty() ? kNoToken : unit.expandedIndex(error.ranges.front().getEnd());
  const TokenIndex bracket = tokens[first].is("(") ? first : last;
  if (!tokens[bracket].is("(", ")") || tokens[bracket].partner == kNoToken)
    return std::nullopt;
  Proposal proposal(unit, error.location);
  if (bracket == first) {
    proposal.insertAfter(locations[tokens[first].partner], "(size_t)");
    return proposal;
  }
  if (tokens[first].is("reinterpret_cast"))
    proposal.replace(error.location, "static_cast");
  proposal.insertAfter(locations[tokens[last].partner], "reinterpret_cast<size_t>(");
  proposal.insertBefore(locations[last], ")");
  return proposal;
}

/// nvcc counts a `void*` in bytes.
Mend countInBytes(ParsedUnit& unit, const ParseError& error) {
  const TokenList& tokens = unit.expanded.tokens;
  const TokenIndex sign = unit.expandedIndex(error.location);
  if (!tokens[sign].is("+", "-"))
    return std::nullopt;
  // The sum becomes a `char*`, which is right where it is cast or converted, but for a `static_cast`.
  for (TokenIndex index = sign; !tokens[index].is("", ";", "{", "}"); --index) {
    if (tokens[index].is("static_cast", "auto"))
      return std::nullopt;
  }
  Proposal proposal(unit, error.location);
  for (const SourceRange pointer : error.ranges) {
    const bool isWord = pointer.getBegin() == pointer.getEnd() && pointer.getBegin().isFileID();
    proposal.insertBefore(pointer.getBegin(), isWord ? "(char*)" : "(char*)(");
    if (!isWord)
      proposal.insertAfter(pointer.getEnd(), ")");
  }
  return proposal;
}

Mend dropTemplateKeyword(ParsedUnit& unit, const ParseError& error) {
  const TokenIndex name = unit.expandedIndex(error.location);
  if (!unit.expanded.tokens[name - 1].is("template"))
    return std::nullopt;
  Proposal proposal(unit, error.location);
  proposal.replace({unit.expanded.locations[name - 1], error.location}, unit.expanded.tokens[name].text);
  return proposal;
}

Mend returnAnything(ParsedUnit& unit, const ParseError& error) {
  Proposal proposal(unit, error.location);
  proposal.insertAfter(error.location, " {}");
  return proposal;
}

/// In a template, nvcc drops the value that a `void` function returns.
Mend discardResult(ParsedUnit& unit, const ParseError& error) {
  if (error.ranges.empty() || error.ranges.front().isInvalid())
    return std::nullopt;
  // Another instantiation may return the value, unless `void` is written.
  const TokenList& tokens = unit.expanded.tokens;
  const TokenIndex body = enclosingBody(tokens, tokens[unit.expandedIndex(error.location)].parent);
  if (body == kNoToken || !tokens[body - 1].is(")") || !tokens[tokens[body - 1].partner - 2].is("void"))
    return std::nullopt;
  Proposal proposal(unit, error.location);
  proposal.insertBefore(error.ranges.front().getBegin(), "void(");
  proposal.insertAfter(error.ranges.front().getEnd(), ")");
  return proposal;
}

/// A `static const` member that is no integer takes its value in the class only as a `constexpr` one.
Mend makeConstexpr(ParsedUnit& unit, const ParseError& error) {
  const TokenList& tokens = unit.expanded.tokens;
  for (TokenIndex index = unit.expandedIndex(error.location); !tokens[index].is("", ";", "{", "}"); --index) {
    if (tokens[index].is("static")) {
      Proposal proposal(unit, unit.expanded.locations[index]);
      proposal.insertAfter(unit.expanded.locations[index], " constexpr");
      return proposal;
    }
  }
  return std::nullopt;
}

/// As in `enum class Side side;`.
Mend dropEnumsKey(ParsedUnit& unit, const ParseError& error) {
  const TokenIndex key = unit.expandedIndex(error.location);
  if (!unit.expanded.tokens[key - 1].is("enum"))
    return std::nullopt;
  Proposal proposal(unit, error.location);
  proposal.replace({unit.expanded.locations[key - 1], error.location}, "enum");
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
  case diag::err_cuda_extern_shared:
    return defineShared(unit, error);
  case diag::err_shared_var_init:
    return storeShared(unit, error);
  case diag::err_typecheck_ordered_comparison_of_pointer_and_zero:
    return compareAsNumber(unit, error);
  case diag::missing_template_arg_list_after_template_kw:
    return dropTemplateKeyword(unit, error);
  case diag::err_bad_reinterpret_cast_small_int:
    return narrowPointer(unit, error);
  case diag::err_typecheck_pointer_arith_void_type:
    return countInBytes(unit, error);
  case diag::warn_return_missing_expr:
    return returnAnything(unit, error);
  case diag::ext_return_has_expr:
    return discardResult(unit, error);
  case diag::ext_in_class_initializer_float_type_cxx11:
    return makeConstexpr(unit, error);
  case diag::ext_elaborated_enum_class:
    return dropEnumsKey(unit, error);
  case diag::ext_register_storage_class:
  case diag::ext_reserved_user_defined_literal:
    // The second step finds these by their tokens, in every branch.
    return Proposal(unit, error.location);
  default:
    return std::nullopt;
  }
}

/// nvcc looks into a base class that depends on a template's parameter, when the call's arguments do too.
void qualifyInherited(ParsedUnit& unit, const CXXMethodDecl& method) {
  if (method.isTemplateInstantiation() || method.getParent()->isLambda())
    return;
  for (ParseError& error : unit.shared<ErrorIndex>().withId(diag::err_found_in_dependent_base)) {
    if (!unit.sources.isPointWithin(error.location, method.getBeginLoc(), method.getEndLoc()))
      continue;
    Proposal proposal(unit, error.location);
    proposal.insertBefore(error.location,
                          method.isStatic() ? (nameOf(*method.getParent()) + "::").str() : "this->");
    proposal.record(kMend);
    error.isMended = true;
  }
}

/// To Clang, `object.constant` is no constant if the object is a reference that is not one.
void nameStaticMembers(ParsedUnit& unit, const VarDecl& variable) {
  const auto errors = unit.shared<ErrorIndex>().withId(diag::err_constexpr_var_requires_const_init);
  const auto error =
      llvm::find_if(errors, [&](const ParseError& each) { return each.location == variable.getLocation(); });
  if (error == errors.end() || !variable.hasInit())
    return;
  const auto isStatic = member(anyOf(varDecl(), enumConstantDecl(), cxxMethodDecl(isStaticStorageClass())));
  for (const BoundNodes& nodes :
       match(findAll(memberExpr(isStatic).bind("it")), *variable.getInit(), unit.context)) {
    const auto& access = *nodes.getNodeAs<MemberExpr>("it");
    if (access.isImplicitAccess() || access.getBase()->HasSideEffects(unit.context))
      continue;
    Proposal proposal(unit, access.getMemberLoc());
    // In a template, the class may be another in each instantiation.
    proposal.insertBefore(access.getBeginLoc(),
                          access.isArrow() ? "std::decay_t<decltype(*" : "std::decay_t<decltype(");
    proposal.replace(access.getOperatorLoc(), ")>::");
    proposal.record(kMend);
    error->isMended |= llvm::any_of(error->notes, [&](SourceLocation note) {
      return note.isValid() && unit.sources.isPointWithin(note, access.getBeginLoc(), access.getEndLoc());
    });
  }
}

/// `a < b <= c` compares a truth value with `c`, and Clang wants that said.
void groupChain(ParsedUnit& unit, const BinaryOperator& outermost) {
  const auto mendAt = [&](const BinaryOperator& comparison) {
    bool isNew = false;
    for (ParseError& error : unit.shared<ErrorIndex>().withId(diag::warn_consecutive_comparison)) {
      if (error.location == comparison.getOperatorLoc())
        isNew |= !std::exchange(error.isMended, true);
    }
    return isNew;
  };
  Proposal proposal(unit, outermost.getOperatorLoc());
  std::string opening;
  for (const BinaryOperator* link = &outermost; link != nullptr && mendAt(*link);
       link = dyn_cast<BinaryOperator>(link->getLHS()->IgnoreImpCasts())) {
    opening += '(';
    proposal.insertAfter(link->getLHS()->getEndLoc(), ")");
  }
  if (opening.empty())
    return;
  proposal.insertBefore(outermost.getBeginLoc(), opening);
  proposal.record(kMend);
}

/// Clang rejects an object that it cannot copy by its bytes as an argument for `...`, but may not say so when
/// warnings are off. It puts a trap before the argument either way.
void findObjectForEllipsis(ParsedUnit& unit, const CallExpr& call) {
  for (const Expr* argument : call.arguments()) {
    const auto* comma = dyn_cast<BinaryOperator>(argument->IgnoreImplicit());
    const auto* trap = comma != nullptr ? dyn_cast<CallExpr>(comma->getLHS()) : nullptr;
    if (trap == nullptr || trap->getBuiltinCallee() != Builtin::BI__builtin_trap ||
        trap->getBeginLoc() != comma->getRHS()->getBeginLoc())
      continue;
    unit.record(kObjectForEllipsis, unit.locator.expansion(trap->getBeginLoc()));
    for (ParseError& error : unit.errors)
      error.isMended |= error.location == trap->getBeginLoc() &&
                        (error.id == diag::warn_cannot_pass_non_pod_arg_to_vararg ||
                         error.id == diag::warn_non_pod_vararg_with_format_string);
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
  unit.onEach<DependentScopeDeclRefExpr>([&unit, templates](const DependentScopeDeclRefExpr& name) {
    markTemplate(unit, name.getLocation(), *templates);
  });
  unit.onEach<CXXDependentScopeMemberExpr>([&unit, templates](const CXXDependentScopeMemberExpr& name) {
    markTemplate(unit, name.getMemberLoc(), *templates);
  });
  for (ParseError& error : unit.errors) {
    if (Mend proposal = mend(unit, error)) {
      proposal->record(kMend);
      error.isMended = true;
    }
  }
  if (unit.unit.flags.cuda && unit.parse.isBuilt()) {
    // The operand of `sizeof` or `decltype` is never passed.
    const auto isUnevaluated = anyOf(hasAncestor(unaryExprOrTypeTraitExpr()), hasAncestor(cxxNoexceptExpr()),
                                     hasAncestor(typeLoc()));
    unit.onMatch<CallExpr>(callExpr(callee(functionDecl(isVariadic())),
                                    hasAnyArgument(hasType(hasCanonicalType(recordType()))),
                                    unless(isUnevaluated)),
                           [&unit](const CallExpr& call) { findObjectForEllipsis(unit, call); });
  }
  if (unit.errors.empty())
    return;
  unit.onMatch<BinaryOperator>(binaryOperator(isComparisonOperator()),
                               [&unit](const BinaryOperator& comparison) { groupChain(unit, comparison); });
  unit.onMatch<CXXMethodDecl>(cxxMethodDecl(isDefinition()),
                              [&unit](const CXXMethodDecl& method) { qualifyInherited(unit, method); });
  unit.onMatch<VarDecl>(varDecl(isConstexpr()),
                        [&unit](const VarDecl& variable) { nameStaticMembers(unit, variable); });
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
  if (!word->is("std") || !word.after().is("::") ||
      !word.after(2).is("printf", "abort", "memcpy", "memset", "clock"))
    return false;
  // In a namespace or a block, it would hide the global ones.
  if (word.before().is("using"))
    return !isAtFileScope(word) && program.project.files[word.place().file].hasCudaSyntax;
  return word.after(3).is("(") &&
         (word.passage->isMacroBody()
              ? llvm::any_of(
                    program.macros.uses(*word.passage->directive),
                    [&](TokenRef use) { return program.deviceCode.sideAt(use.place()) != Side::Host; })
              : program.deviceCode.sideAt(word.place()) != Side::Host);
}

void rewrite(const Program& program, Changes& changes) {
  applyProposals(program, kMend, kNotMended, "nvcc accepts this, and Clang does not", changes);
  for (const auto& fact : program.evidence.all(kObjectForEllipsis))
    changes.report({"parse-error", Severity::Error, "pass a number or a pointer, such as a string's c_str()"},
                   fact.place, "nvcc passes this object through '...', and Clang does not");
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

constexpr Rule kStricterClangRule{observe, rewrite, nullptr, /*suitsNvcc=*/true};

} // namespace hipshift
