#include "rewrite/names/tag_keyword.h"

#include "catalog/hip_globals.h"
#include "rules/new_includes.h"

namespace hipshift {
namespace {

constexpr FindingKind kNoTag{"different-type", Severity::Error, "include ROCm's header for the type here"};

/// The tag behind ROCm's alias of a structure that has no body, which a program names without any header.
StringRef opaqueTag(const Program& program, TokenRef word, const ApiName& type) {
  const HipGlobal* alias = word.before().is("struct", "class") && type.declaration == "struct @"
                               ? findHipGlobal(program.target(type).hip)
                               : nullptr;
  const HipGlobal* tag =
      alias != nullptr && alias->form == HipGlobal::Form::Alias ? findHipGlobal(alias->detail) : nullptr;
  return tag != nullptr && tag->form == HipGlobal::Form::Declaration ? alias->detail : "";
}

/// CUDA has a typedef for these enumerations. ROCm has only the tag, which C names with its keyword.
bool needsEnumKeyword(const Program& program, TokenRef word, const ApiName& type) {
  return Token{.text = type.hip}.is("hipLimit_t", "hipComputeMode", "hipGraphDebugDotFlags",
                                    "hipGPUDirectRDMAWritesOrdering", "hipFlushGPUDirectRDMAWritesOptions") &&
         !word.before().is("enum") && !word.after().is("::") &&
         program.project.isCompiledAsC(word.place().file);
}

/// Null unless the word follows a keyword that its counterpart cannot have.
const ApiName* taglessType(const Program& program, TokenRef word) {
  if (!word.before().is("struct", "class", "enum", "union") || word.after().is("{", ":"))
    return nullptr;
  const ApiName* name = program.owners.of(word).name;
  if (name == nullptr || !opaqueTag(program, word, *name).empty())
    return nullptr;
  const StringRef hip = program.target(*name).hip;
  return program.catalog.hipForm(hip) == HipForm::Alias || hip.starts_with("hipshift::") ? name : nullptr;
}

bool isForwardDeclaration(const Program& program, TokenRef word) {
  return word.after().is(";") && !word.before(2).is("friend") && !program.respellings.contains(word.place());
}

bool isInRuntimeHeader(const ApiName& type) { return type.isVector() || type.library->name == "runtime"; }

/// Whether the type is declared without the forward declaration: by its shim, or by a header above.
bool isDeclaredAnyway(const Program& program, TokenRef word, const ApiName& type) {
  return program.target(type).hip.starts_with("hipshift::") ||
         llvm::any_of(program.project.files[word.place().file].inclusions, [&](const Inclusion& inclusion) {
           const ApiHeader* header = inclusion.apiHeader();
           return header != nullptr && header->library != nullptr &&
                  inclusion.directive->begin < word->begin &&
                  (header->library == type.library ||
                   (type.isVector() && header->library->name == "runtime"));
         });
}

} // namespace

void respellTags(const Program& program, Respellings& respellings) {
  for (const auto& [word, type, isAmbiguous] : program.references) {
    if (type == nullptr || isAmbiguous || type->kind != "type")
      continue;
    if (const StringRef tag = opaqueTag(program, word, *type); !tag.empty())
      respellings.try_emplace(word.place(), Respelling{tag.str(), {}});
    else if (needsEnumKeyword(program, word, *type))
      respellings.try_emplace(word.place(), Respelling{"enum " + type->hip.str(), {}});
  }
}

bool isDroppedDeclaration(const Program& program, TokenRef word) {
  return isForwardDeclaration(program, word) && taglessType(program, word) != nullptr;
}

void dropTagKeywords(const Program& program, Changes& changes) {
  llvm::DenseSet<FileId> withNewInclude;
  program.project.words.forEachIf(isApiWord, [&](TokenRef word) {
    const ApiName* type = taglessType(program, word);
    if (type == nullptr)
      return;
    const TokenRef keyword = word.at(word.index - 1);
    if (!isForwardDeclaration(program, word)) {
      if (!word.after().is(";") || word.before(2).is("friend"))
        changes.groups.push_back({{removing(keyword, keyword.index)}});
      return;
    }
    const ProjectFile& file = program.project.files[word.place().file];
    EditGroup group{{removingLines(file.source, keyword->begin, word.after().end)
                         .value_or(removing(keyword, word.index + 1))}};
    if (!isDeclaredAnyway(program, word, *type)) {
      if (!isInRuntimeHeader(*type))
        changes.report(kNoTag, word.place(), "'" + word->text + "' cannot be declared ahead in HIP");
      else if (withNewInclude.insert(file.id()).second)
        group.edits.push_back(insertingAfterSystemIncludes(file, "#include <hip/hip_runtime_api.h>"));
    }
    changes.groups.push_back(std::move(group));
  });
}

} // namespace hipshift
