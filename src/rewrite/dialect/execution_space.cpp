// To nvcc, a function runs on every side that one of its declarations names, and a specialization on those of
// its template too. To Clang, other qualifiers make another function. So each declaration gets them all.

#include "index/error_index.h"
#include "lex/branch_around.h"
#include "lex/function_body.h"
#include "lex/launch_syntax.h"
#include "rules/ast.h"
#include "rules/proposal.h"
#include "rules/rule.h"

#include <clang/AST/Attr.h>
#include <clang/Basic/DiagnosticSema.h>

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

constexpr Topic<Proposed> kQualifiers{"execution-space"};
/// Those that only a further configuration asks for. Its macros may stand for other qualifiers than the
/// build's.
constexpr Topic<Proposed> kFurtherQualifiers{"execution-space-further"};

constexpr FindingKind kNotMended{"parse-error", Severity::Error,
                                 "give all declarations of the function the same qualifiers"};

/// The qualifiers that are written before a function's name. Tokens show them, as a declaration that Clang
/// rejects is not in the AST.
struct Head {
  SourceLocation name;
  /// The first token after `template <...>` and `extern "C"`.
  SourceLocation start;
  bool host = false;
  bool device = false;
  bool global = false;

  bool isPlain() const { return !host && !device && !global; }
};

Head headOf(ParsedUnit& unit, SourceLocation name) {
  const TokenList& tokens = unit.expanded.tokens;
  const TokenIndex end = unit.expandedIndex(name);
  if (end == kNoToken)
    return {};
  TokenIndex start = statementStart(tokens, end);
  while (start < end) {
    if (tokens[start].is("template") && tokens[start + 1].is("<"))
      start = std::min(templateClose(tokens, start + 1), end) + 1;
    else if (tokens[start + 1].is(":") ||
             (tokens[start].is("extern") && tokens[start + 1].kind == TokenKind::Literal))
      start += 2;
    else if (tokens[start].is("template") || (tokens[start].is("extern") && tokens[start + 1].is("template")))
      ++start;
    else
      break;
  }
  if (start > end)
    return {};
  Head head{name, unit.expanded.locations[start]};
  for (TokenIndex index = start; index < end; ++index) {
    const auto is = [&](StringRef word) { return tokens[index].is(word) && tokens[index - 1].is("("); };
    head.host |= is("host");
    head.device |= is("device");
    head.global |= is("global");
  }
  return head;
}

void addMissing(ParsedUnit& unit, const Head& head, const Head& wanted) {
  const std::string missing = std::string(wanted.global && !head.global ? "__global__ " : "") +
                              (wanted.host && !head.host ? "__host__ " : "") +
                              (wanted.device && !head.device ? "__device__ " : "");
  if (missing.empty() || head.name.isInvalid())
    return;
  Proposal proposal(unit, head.name);
  proposal.insertBefore(head.start, missing);
  proposal.record(unit.parse.isBuilt() ? kQualifiers : kFurtherQualifiers);
}

/// The errors from the function's name to the end of its body, and those at calls that found it on the wrong
/// side.
void markMended(ParsedUnit& unit, const Head& head) {
  const TokenList& tokens = unit.expanded.tokens;
  const TokenIndex name = unit.expandedIndex(head.name);
  if (name == kNoToken)
    return;
  TokenIndex end = name;
  while (end < tokens.size() && !tokens[end].is(";", "{"))
    end = tokens.skip(end);
  for (ParseError& error : unit.errors) {
    const TokenIndex at = unit.expandedIndex(error.location);
    const bool isAboutSides = llvm::is_contained<unsigned>(
        {diag::err_ref_bad_target, diag::err_ovl_no_viable_function_in_call, diag::err_cuda_ovl_target,
         diag::err_ovl_no_viable_member_function_in_call, diag::err_ovl_no_viable_function_in_init,
         diag::err_function_template_spec_no_match, diag::err_explicit_instantiation_not_known,
         diag::err_cannot_find_suitable_accessor},
        error.id);
    // The body was checked for a side that it does not run on.
    const bool isInside = name < at && at < tokens.skip(end) && head.isPlain();
    error.isMended |= isAboutSides && (at == name || isInside || llvm::is_contained(error.notes, head.name));
  }
}

/// For an error at another declaration of the function, or at a specialization or an instantiation of it.
void unite(ParsedUnit& unit, const FunctionDecl& function, const ParseError& error) {
  const bool specializes = error.id == diag::err_function_template_spec_no_match ||
                           error.id == diag::err_explicit_instantiation_not_known;
  if ((error.id != diag::err_cuda_ovl_target && !specializes) ||
      error.notes != std::vector{function.getLocation()})
    return;
  const Head first = headOf(unit, function.getLocation());
  const Head second = headOf(unit, error.location);
  if (first.name.isInvalid() || second.name.isInvalid() ||
      std::tie(first.host, first.device, first.global) == std::tie(second.host, second.device, second.global))
    return;
  const Head all{.name = {},
                 .start = {},
                 .host = first.host || second.host || (specializes && first.isPlain()),
                 .device = first.device || second.device,
                 .global = first.global || second.global};
  // The template's other specializations may not suit another side.
  const bool changesTemplate =
      specializes && (all.device != first.device || (first.device && all.host != first.host));
  if (changesTemplate || (all.global && (all.host || all.device)) || (first.global != all.global))
    return;
  std::vector heads{second};
  for (const FunctionDecl* declaration : function.redecls())
    heads.push_back(headOf(unit, declaration->getLocation()));
  for (const Head& head : heads) {
    addMissing(unit, head, all);
    markMended(unit, head);
  }
}

/// A definition with no qualifier is no error to Clang.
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
    const bool isKernel = declared->hasAttr<CUDAGlobalAttr>();
    addMissing(unit, {definition.getLocation(), definition.getInnerLocStart()},
               {{}, {}, sideOf(*declared) == Side::Both, !isKernel, isKernel});
    for (ParseError& error : unit.errors)
      error.isMended |=
          error.location.isValid() &&
          unit.sources.isPointWithin(error.location, definition.getBeginLoc(), definition.getEndLoc());
    return;
  }
}

bool isUsedByHost(ParsedUnit& unit, const FunctionDecl& function) {
  const auto it = functionDecl(equalsNode(&function));
  const auto use =
      expr(anyOf(declRefExpr(to(it)), memberExpr(member(it)), cxxConstructExpr(hasDeclaration(it))));
  return llvm::any_of(match(use.bind("use"), unit.context), [&](const BoundNodes& nodes) {
    return sideAround(unit, *nodes.getNodeAs<Expr>("use")) == Side::Host;
  });
}

/// Whether a host compiler reads the text, to which `__device__` may be no word.
bool isReadWithoutCuda(ParsedUnit& unit, SourceLocation location) {
  const Project& project = unit.locator.project();
  const std::optional<Place> place = unit.locator.spelling(location);
  return !place || llvm::any_of(project.files[place->file].units,
                                [&](UnitId each) { return !project.units[each].flags.cuda; });
}

/// For a member that is declared with no qualifier, and defined for the device. nvcc gives the host a stub.
void qualifyMember(ParsedUnit& unit, const CXXMethodDecl& definition) {
  if (!definition.isInvalidDecl() || !definition.isOutOfLine() || sideOf(definition) != Side::Device)
    return;
  for (const NamedDecl* other : definition.getParent()->lookup(definition.getDeclName())) {
    const FunctionDecl* declared = other->getAsFunction();
    if (declared == nullptr || declared->isDefined() || sideOf(*declared) != Side::Host ||
        !unit.context.hasSameFunctionTypeIgnoringExceptionSpec(declared->getType(), definition.getType()) ||
        isReadWithoutCuda(unit, declared->getLocation()) || isUsedByHost(unit, *declared))
      continue;
    const Head head = headOf(unit, declared->getLocation());
    if (head.name.isInvalid() || !head.isPlain())
      continue;
    addMissing(unit, head, {{}, {}, /*host=*/false, /*device=*/true});
    markMended(unit, head);
    for (ParseError& error : unit.errors)
      error.isMended |=
          error.id == diag::err_member_decl_does_not_match && error.location == definition.getLocation();
  }
}

/// Where `__device__` is written, if only the device's pass reads that.
std::optional<Place> qualifierOfDevicePass(ParsedUnit& unit, const FunctionDecl& function) {
  const auto* attribute = function.getAttr<CUDADeviceAttr>();
  if (attribute == nullptr || unit.parse.pass != Pass::Device || !attribute->getLocation().isMacroID())
    return std::nullopt;
  const std::optional<Place> place =
      unit.locator.spelling(unit.sources.getImmediateExpansionRange(attribute->getLocation()).getBegin());
  if (!place)
    return std::nullopt;
  const SourceFile& source = unit.locator.project().files[place->file].source;
  for (const Directive* test = branchAround(source, place->offset); test != nullptr;
       test = branchAround(source, test->begin)) {
    if (llvm::any_of(test->passage.tokens, [](const Token& word) { return word.is("__CUDA_ARCH__"); }))
      return place;
  }
  return std::nullopt;
}

bool isInHostCode(ParsedUnit& unit, const ParseError& error) {
  const TokenList& tokens = unit.expanded.tokens;
  const TokenIndex body = enclosingBody(tokens, tokens[unit.expandedIndex(error.location)].parent);
  if (body == kNoToken)
    return false;
  const Head caller = headOf(unit, unit.expanded.locations[body]);
  return caller.name.isValid() && !caller.device && !caller.global;
}

/// Whether its body is empty, and its initializers need nothing of the device's.
bool onlyInitializes(ParsedUnit& unit, const CXXConstructorDecl& constructor) {
  const FunctionDecl* definition = nullptr;
  const FunctionDecl* pattern = constructor.getTemplateInstantiationPattern();
  const auto* body =
      dyn_cast_or_null<CompoundStmt>((pattern != nullptr ? pattern : &constructor)->getBody(definition));
  if (body == nullptr || !body->body_empty())
    return false;
  const auto onDevice =
      decl(anyOf(hasAttr(attr::CUDADevice), hasAttr(attr::CUDAConstant)), unless(hasAttr(attr::CUDAHost)));
  const auto doubtful = expr(anyOf(declRefExpr(to(onDevice)), memberExpr(member(onDevice)),
                                   cxxConstructExpr(hasDeclaration(onDevice)), callExpr(isTypeDependent())));
  return llvm::all_of(cast<CXXConstructorDecl>(definition)->inits(), [&](const CXXCtorInitializer* each) {
    // What a dependent base's constructor needs is not known.
    return !(each->isBaseInitializer() && each->getBaseClass()->isDependentType()) &&
           match(findAll(doubtful), *each->getInit(), unit.context).empty();
  });
}

/// A host template may call a `__device__` constructor. nvcc then runs its initializers, and not its body.
void openConstructor(ParsedUnit& unit, const CXXConstructorDecl& constructor) {
  const auto isCall = [&](const ParseError& error) {
    return isInHostCode(unit, error) &&
           llvm::is_contained<unsigned>(
               {diag::err_ovl_no_viable_function_in_init, diag::err_ovl_no_viable_conversion_in_cast},
               error.id);
  };
  // The error names all constructors, and not the one that was meant.
  const auto canOpen = [&](const NamedDecl* each) {
    const auto* other = dyn_cast_or_null<CXXConstructorDecl>(each->getAsFunction());
    return other == nullptr || sideOf(*other) != Side::Device || other->isDefaulted() ||
           onlyInitializes(unit, *other);
  };
  const auto errors = unit.shared<ErrorIndex>().noting(constructor.getLocation());
  if (sideOf(constructor) != Side::Device || llvm::none_of(errors, isCall) ||
      !llvm::all_of(constructor.getParent()->lookup(constructor.getDeclName()), canOpen))
    return;
  const FunctionDecl* pattern = constructor.getTemplateInstantiationPattern();
  for (const FunctionDecl* declaration : (pattern != nullptr ? pattern : &constructor)->redecls())
    addMissing(unit, headOf(unit, declaration->getLocation()), {{}, {}, /*host=*/true, /*device=*/true});
  for (ParseError& error : errors)
    error.isMended |= isCall(error);
}

/// nvcc ignores the qualifiers of a defaulted function, and does not check the host's calls in the device's
/// pass.
void openToHost(ParsedUnit& unit, const FunctionDecl& function) {
  const auto errors = unit.shared<ErrorIndex>().noting(function.getLocation());
  if (errors.empty() || sideOf(function) != Side::Device)
    return;
  if (function.isExplicitlyDefaulted() && function.isFirstDecl()) {
    const Head head = headOf(unit, function.getLocation());
    addMissing(unit, head, {{}, {}, /*host=*/true, /*device=*/true});
    markMended(unit, head);
    return;
  }
  const auto isFromHost = [&](const ParseError& error) { return isInHostCode(unit, error); };
  const auto places = llvm::map_to_vector(
      function.redecls(), [&](const FunctionDecl* each) { return qualifierOfDevicePass(unit, *each); });
  if (llvm::none_of(errors, isFromHost) || llvm::is_contained(places, std::nullopt))
    return;
  for (const std::optional<Place>& place : places) {
    const Offset at = place.value_or(Place{}).offset;
    unit.record(kQualifiers, place, {.edits = {{0, at, at, "__host__ "}}});
  }
  for (ParseError& error : errors)
    error.isMended |= isFromHost(error);
}

void observe(ParsedUnit& unit) {
  unit.onEach<FunctionDecl>([&unit](const FunctionDecl& function) {
    if (function.isThisDeclarationADefinition())
      repeatQualifiers(unit, function);
    for (const ParseError& error : unit.shared<ErrorIndex>().noting(function.getLocation()))
      unite(unit, function, error);
    openToHost(unit, function);
    if (const auto* method = dyn_cast<CXXMethodDecl>(&function))
      qualifyMember(unit, *method);
    if (const auto* constructor = dyn_cast<CXXConstructorDecl>(&function))
      openConstructor(unit, *constructor);
  });
}

/// Whether the `#if` that comes first only defines macros for `__host__` and `__device__`, or else without
/// them.
bool onlyDefinesQualifiers(ArrayRef<Directive> directives) {
  const TokenIndex code = directives.consume_front().nextCode;
  bool isElse = false;
  bool hasHost = false;
  bool hasDevice = false;
  for (const Directive& each : directives) {
    if (each.kind == DirectiveKind::Endif)
      return hasHost && hasDevice && each.nextCode == code;
    isElse |= each.kind == DirectiveKind::Else;
    if (each.kind != DirectiveKind::Define && each.kind != DirectiveKind::Else)
      return false;
    for (const Token& word : each.passage.tokens) {
      if (!word.is("inline", "__inline__", "__forceinline__", "static") &&
          (isElse || !word.is("__host__", "__device__")))
        return false;
      hasHost |= word.is("__host__");
      hasDevice |= word.is("__device__");
    }
  }
  return false;
}

/// Clang's host pass checks the calls in device code, a library's too, so it has to see the qualifiers.
void qualifyInBothPasses(const SourceFile& source, ArrayRef<Directive> directives, Changes& changes) {
  const Directive& test = directives.front();
  const TokenList& words = test.passage.tokens;
  const auto isArch = [](const Token& word) { return word.is("__CUDA_ARCH__"); };
  const auto isPlain = [&](const Token& word) { return isArch(word) || word.is("defined", "(", ")"); };
  if (test.kind != DirectiveKind::If || llvm::none_of(words, isArch) || !llvm::all_of(words, isPlain) ||
      !onlyDefinesQualifiers(directives))
    return;
  const StringRef keyword = StringRef(source.text).slice(test.begin + 1, words[0].begin).ltrim();
  const auto begin = static_cast<Offset>(words[0].begin - keyword.size());
  if (keyword.rtrim() == "if")
    changes.groups.push_back({{{source.id, test.end, test.end, " || defined(__HIPCC__)"}}});
  else if (keyword.rtrim() == "ifdef")
    changes.groups.push_back({{{source.id, begin, words[0].begin, "if defined("},
                               {source.id, test.end, test.end, ") || defined(__HIPCC__)"}}});
}

void hideFromHostCompiler(Proposed& proposed) {
  for (Edit& edit : proposed.edits) {
    for (const auto [qualifier, macro] : {std::pair<StringRef, StringRef>("__host__", "HIPSHIFT_ON_HOST"),
                                          {"__device__", "HIPSHIFT_ON_DEVICE"}}) {
      if (const std::size_t at = edit.text.find(qualifier); at != std::string::npos) {
        edit.text.replace(at, qualifier.size(), macro);
        proposed.shim = "sides.h";
      }
    }
  }
}

void rewrite(const Program& program, Changes& changes) {
  for (const ProjectFile& file : program.project.files) {
    for (ArrayRef<Directive> rest = file.source.directives; !rest.empty(); rest = rest.drop_front())
      qualifyInBothPasses(file.source, rest, changes);
  }
  std::map<Place, std::vector<Proposed>> proposals;
  for (auto& [place, proposed] : program.evidence.all(kQualifiers))
    proposals[place].push_back(std::move(proposed));
  for (auto& [place, proposed] : program.evidence.all(kFurtherQualifiers)) {
    if (!program.coverage.isBuilt(place))
      proposals[place].push_back(std::move(proposed));
  }
  for (auto& [place, atPlace] : proposals) {
    if (program.project.isReadByHostCompiler(place.file))
      llvm::for_each(atPlace, hideFromHostCompiler);
    applyProposal(atPlace, place, kNotMended,
                  "to Clang, declarations with other qualifiers are other functions", changes);
  }
}

} // namespace

constexpr Rule kExecutionSpaceRule{observe, rewrite};

} // namespace hipshift
