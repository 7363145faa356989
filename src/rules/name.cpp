// Renames CUDA's functions, types, constants and macros, and reports those that a rename does not port.

#include "rules/rule.h"

namespace hipshift {
namespace {

constexpr FindingKind kUnknown{
    "unknown-name", Severity::Error,
    "look for its counterpart in ROCm; if the name is your own, pass the -I or -D that declares it"};
constexpr FindingKind kAmbiguous{"ambiguous-name", Severity::Error,
                                 "rename your own declaration, and port again"};

/// The project's own declaration in an inner scope would capture the new name.
bool needsQualifier(const Program& program, const Reference& reference) {
  const StringRef hip = reference.name->hip;
  if (program.catalog.hipForm(hip) == HipForm::Macro || reference.token.before().is("::") ||
      isDeclaredName(reference.token, [](StringRef) { return false; }))
    return false;
  const std::vector<OwnDeclaration> own = program.owners.declarations(hip, reference.token.place().file);
  // With a global one, the rule for clashes renames them all.
  return !own.empty() &&
         llvm::none_of(own, [](const OwnDeclaration& each) { return each.scope == Scope::Global; });
}

void portReference(const Program& program, const Reference& reference, Changes& changes) {
  const TokenRef token = reference.token;
  if (reference.name == nullptr) {
    const Library* library = program.catalog.libraryByPrefix(token->text);
    const StringRef api = (library != nullptr ? library : program.catalog.findLibrary("device"))->title;
    changes.unconverted.push_back({Tally::What::Reference, token.place(), token->text.str(), "unknown", api});
    changes.report(kUnknown, token.place(),
                   "'" + token->text + "' looks like the toolkit's, and is not in hipshift's catalog");
    return;
  }
  const ApiName& name = *reference.name;
  // A test such as `#ifndef __shfl_sync` is about a macro, which no shim is.
  if (name.isRenamed() && !name.isRenamedToWord() && token.passage->directive != nullptr &&
      !token.passage->isMacroBody())
    return;
  if (reference.ambiguous) {
    changes.unconverted.push_back(tallyOf(name, token.place()));
    changes.report(kAmbiguous, token.place(),
                   "'" + name.cuda + "' is CUDA's in one use of this text and yours in another");
    return;
  }
  std::vector<Edit> edits;
  if (name.isRenamed()) {
    // `case:` and `? :` must not run into the qualifier.
    const bool touchesColon = token.before().is(":") && token.before().end == token->begin;
    const StringRef qualifier = touchesColon ? " ::" : "::";
    edits.push_back(
        replacing(token, ((needsQualifier(program, reference) ? qualifier : "") + name.hip).str()));
  }
  portName(name, token.place(), std::move(edits), changes);
}

void renameStandIns(const Program& program, const ProjectFile& file, Changes& changes) {
  for (const Directive& macro : file.source.directives) {
    const ApiName* name =
        macro.kind == DirectiveKind::Define ? program.catalog.find(macro.name.text) : nullptr;
    if (name == nullptr || !name->isRenamedToWord() || !Owners::standsInForToolkit(macro, *name))
      continue;
    // `#define cudaFree hipFree` is a port already, and renamed it would hide HIP's own macro of that name.
    if (llvm::none_of(macro.passage.tokens, [&](const Token& token) { return token.is(name->hip); }))
      portName(*name, {file.id(), macro.name.begin},
               {{file.id(), macro.name.begin, macro.name.end, name->hip.str()}}, changes);
  }
}

bool isLeftToPredefinedMacroRule(const Reference& reference) {
  return reference.name != nullptr && reference.name->note != nullptr &&
         reference.name->note->findingId == "predefined-macro";
}

void rewrite(const Program& program, Changes& changes) {
  for (const Reference& reference : program.references) {
    if (!isLeftToPredefinedMacroRule(reference))
      portReference(program, reference, changes);
  }
  for (const ProjectFile& file : program.project.files)
    renameStandIns(program, file, changes);
}

} // namespace

constexpr Rule kNameRule{nullptr, rewrite};

} // namespace hipshift
