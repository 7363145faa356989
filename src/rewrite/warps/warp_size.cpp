// Kernels keep warps of 32 lanes through the warp shim. This makes the host and CUB agree with them, or with
// `--warp-size=native` leaves all three as wide as the wavefront.

#include "lex/launch_syntax.h"
#include "rewrite/names/call.h"
#include "rules/ast.h"
#include "rules/rule.h"

#include <llvm/ADT/StringSwitch.h>

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

/// At a function that returns a mask, where the result is used as one of 32 bits.
constexpr Topic<> kNarrowMask{"narrow-mask"};

/// At the name of one of CUB's class templates.
constexpr Topic<> kCubClass{"cub-class"};

/// At one of CUB's warp classes whose width is no power of two.
constexpr Topic<> kOddWidth{"cub-odd-width"};

constexpr llvm::StringLiteral kWarpShim("warp.h");

constexpr FindingKind kHostWidth{"warp-width", Severity::Error,
                                 "write 32, which is the width that the ported kernels have"};
constexpr FindingKind kStriped{"warp-width", Severity::Error, "use the striped or the blocked arrangement"};
constexpr FindingKind kOneLogicalWarp{"warp-width", Severity::Error,
                                      "use a power of two, and pass the number of valid items"};
constexpr FindingKind kNarrow{"warp-width", Severity::Error,
                              "keep it in an unsigned long long, or port without --warp-size=native"};

bool hasOddWidth(QualType type) {
  const auto* instance = dyn_cast_or_null<ClassTemplateSpecializationDecl>(type->getAsCXXRecordDecl());
  if (instance == nullptr || !Token{.text = nameOf(*instance)}.is("WarpReduce", "WarpScan"))
    return false;
  const TemplateArgument& width = instance->getTemplateArgs()[1];
  return width.getKind() == TemplateArgument::Integral && !width.getAsIntegral().isPowerOf2();
}

void observe(ParsedUnit& unit) {
  const auto returnsMask = functionDecl(hasAnyName("::__ballot_sync", "::__ballot", "::__activemask",
                                                   "::__match_any_sync", "::__match_all_sync"));
  const auto keepsAllBits =
      anyOf(hasParent(castExpr(anyOf(hasType(booleanType()),
                                     hasType(hasCanonicalType(asString("unsigned long long"))),
                                     hasType(hasCanonicalType(asString("unsigned long")))))),
            hasParent(varDecl(hasType(autoType()))),
            hasParent(callExpr(callee(functionDecl(matchesName("_sync$"))))));
  unit.onMatch<CallExpr>(callExpr(callee(returnsMask), unless(keepsAllBits)), [&unit](const CallExpr& call) {
    unit.record(kNarrowMask, unit.locator.spelling(call.getBeginLoc()));
  });
  unit.onMatch<TypeLoc>(templateSpecializationTypeLoc(), [&unit](const TypeLoc& type) {
    const auto instance = type.castAs<TemplateSpecializationTypeLoc>();
    const TemplateDecl* pattern = instance.getTypePtr()->getTemplateName().getAsTemplateDecl();
    const Library* library = pattern != nullptr ? unit.libraryAround(pattern->getDeclContext()) : nullptr;
    if (library == nullptr || library->name != "cub" || unit.isHip(instance.getTemplateNameLoc()))
      return;
    unit.record(kCubClass, unit.locator.spelling(instance.getTemplateNameLoc()));
    if (hasOddWidth(type.getType()))
      unit.record(kOddWidth, unit.locator.expansion(instance.getTemplateNameLoc()));
  });
}

bool isWidthAttribute(const Token& token) {
  return token.is("cudaDevAttrWarpSize", "CU_DEVICE_ATTRIBUTE_WARP_SIZE");
}

bool mayAskForWidth(const Program& program, TokenRef callee) {
  const auto arguments = spelledArguments(program, callee);
  if (!arguments || arguments->size() < 2)
    return true;
  const Token& attribute = callee.tokens()[(*arguments)[1].begin];
  return isWidthAttribute(attribute) || program.catalog.find(attribute.text) == nullptr;
}

void respellNative(const Program& program, Respellings& respellings) {
  for (const Reference& reference : program.references) {
    const TokenRef word = reference.token;
    const auto isWarpShim = [](const ShimUse& shim) { return shim.file == kWarpShim; };
    if (reference.name == nullptr || llvm::none_of(reference.name->shims, isWarpShim))
      continue;
    if (word->text.ends_with("_sync") || word->is("__syncwarp"))
      respellings[word.place()] = {"hipshift::native::" + word->text.drop_front(2).str(), "native_warp.h"};
    else
      respellings[word.place()] = {};
  }
}

void respell(const Program& program, Respellings& respellings) {
  if (program.settings.nativeWarpSize) {
    respellNative(program, respellings);
    return;
  }
  for (const Reference& reference : program.references) {
    const TokenRef word = reference.token;
    if (program.decisions.answersWarpSize && word->is("cudaDeviceGetAttribute", "cuDeviceGetAttribute") &&
        mayAskForWidth(program, word))
      respellings[word.place()] = {"hipshiftDeviceGetAttribute", "queries.h"};
    else if (word->is("CUB_PTX_WARP_THREADS"))
      respellings[word.place()] = {"32", {}};
  }
}

void replaceField(const Program& program, TokenRef field, Changes& changes) {
  const ApiName& name = *program.catalog.find("cudaDeviceProp.warpSize");
  const Ownership ownership = program.owners.of(field);
  const bool isResolved = !program.evidence.at(topic::kOwner, field.place()).empty();
  const bool mayBeOwn =
      llvm::any_of(program.owners.declarations(field->text, field.place().file),
                   [](const OwnDeclaration& own) { return own.scope == Scope::Named || !own.parsed; });
  if (!isResolved && mayBeOwn && program.isInDoubt(field))
    changes.report(kNotChecked, field.place(),
                   "this may be the width of a wavefront, or a field of your own");
  if (isResolved ? ownership.name != &name : mayBeOwn)
    return;
  const TokenRef object = field.at(postfixStart(field.tokens(), field.index + 1));
  const bool inC = program.project.isCompiledAsC(field.place().file);
  const bool asksTorch = field.before(4).is("getCurrentDeviceProperties");
  const auto hasEffect = [&](const Token& token) { return token.is("(", "++", "--") && !asksTorch; };
  if (object.index >= field.index || field.after().is("=") || object.before().is("&") ||
      std::any_of(field.tokens().begin() + object.index, field.tokens().begin() + field.index, hasEffect)) {
    changes.unconverted.push_back(tallyOf(name, field.place()));
    changes.report(kHostWidth, field.place(), "this is the width of a wavefront, which may be 64");
    return;
  }
  changes.groups.push_back(
      {{{field.place().file, object->begin, field->end, inC ? "32" : "hipshift::warpSize"}},
       {tallyOf(name, field.place())}});
  if (!inC)
    changes.needs.push_back({kWarpShim.str(), field.place()});
}

/// hipCUB's warp classes default to the width of a wavefront.
void passWidthToCub(const Program& program, TokenRef word, Changes& changes) {
  // The template arguments that come before the width, and the default of the last of those if it has one.
  using Shape = std::pair<std::size_t, StringRef>;
  const auto [before, optional] = llvm::StringSwitch<Shape>(word->text)
                                      .Cases({"WarpReduce", "WarpScan"}, {1, ""})
                                      .Cases({"WarpExchange", "WarpMergeSort"}, {2, ""})
                                      .Case("WarpLoad", {3, ", hipcub::WARP_LOAD_DIRECT"})
                                      .Case("WarpStore", {3, ", hipcub::WARP_STORE_DIRECT"})
                                      .Default({0, ""});
  const bool isCubs = word.before(2).is("cub") || !program.evidence.at(kCubClass, word.place()).empty();
  if (before == 0 || !isCubs || !word.after().is("<") ||
      !program.includesLibrary(word.place().file, *program.catalog.findLibrary("cub")))
    return;
  const TokenIndex close = templateClose(word.tokens(), word.index + 1);
  const std::size_t given =
      close == kNoToken ? 0 : splitExpressions(word.tokens(), {word.index + 2, close}).size();
  if (given == 0 || program.macros.expandedCommas(*word.passage, {word.index + 2, close}) != 0)
    changes.report(kHostWidth, word.place(),
                   "hipCUB's '" + word->text + "' spans a wavefront unless it is given a width");
  else if (given <= before)
    changes.groups.push_back(
        {{insertingAfter(word.at(close - 1), ((given < before ? optional : "") + ", 32").str())}});
}

void checkCubArrangement(const Program& program, TokenRef word, Changes& changes) {
  if (!program.hasTarget("gfx9*") ||
      !program.includesLibrary(word.place().file, *program.catalog.findLibrary("cub")))
    return;
  const bool isOwn = isDeclaredName(word, [](StringRef) { return false; });
  if (!isOwn && (word.before().is(".", "->") || word.before(2).is("cub") ||
                 mentionsInUsing(*word.passage->file, "cub")))
    changes.report(kStriped, word.place(),
                   "hipCUB stripes these items over a wavefront, which may have 64 lanes");
}

void rewrite(const Program& program, Changes& changes) {
  if (program.settings.nativeWarpSize) {
    for (const auto& fact : program.evidence.all(kNarrowMask)) {
      if (program.hasTarget("gfx9*"))
        changes.report(kNarrow, fact.place,
                       "this mask has 64 bits on a wavefront of 64 lanes, and is used as one of 32");
    }
    return;
  }
  for (const auto& fact : program.evidence.all(kOddWidth)) {
    if (program.hasTarget("gfx9*"))
      changes.report(kOneLogicalWarp, fact.place,
                     "at this width hipCUB serves only the first warp of a wavefront of 64 lanes");
  }
  program.project.words.forEachIf([](StringRef word) { return word == "warpSize" || word.contains("Warp"); },
                                  [&](TokenRef word) {
                                    if (word->is("warpSize") && word.before().is(".", "->"))
                                      replaceField(program, word, changes);
                                    else if (word->text.starts_with("Warp"))
                                      passWidthToCub(program, word, changes);
                                    else if (word->text.contains("WarpStriped"))
                                      checkCubArrangement(program, word, changes);
                                  });
}

} // namespace

constexpr Rule kWarpSizeRule{observe, rewrite, respell};

} // namespace hipshift
