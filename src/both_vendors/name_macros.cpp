#include "both_vendors/name_macros.h"

#include "base/spans.h"
#include "both_vendors/casting_macros.h"
#include "catalog/hip_globals.h"
#include "lex/function_body.h"
#include "lex/syntax.h"
#include "rewrite/branches/cuda_macros.h"

#include <llvm/ADT/MapVector.h>
#include <llvm/ADT/StringExtras.h>

#include <set>

namespace hipshift {
namespace {

constexpr llvm::StringLiteral kLaunchBounds("__launch_bounds__");

struct Renaming {
  Edit* edit = nullptr;
  TokenRef word;
  std::string text;
};

bool isWord(StringRef text) {
  return !text.empty() && !llvm::isDigit(text.front()) &&
         llvm::all_of(text, [](char each) { return llvm::isAlnum(each) || each == '_'; });
}

bool isInCondition(TokenRef word) {
  return word.passage->directive != nullptr && !word.passage->isMacroBody();
}

/// A version, which one of the toolkit's headers defines.
const CudaMacro* versionMacro(StringRef word) {
  const CudaMacro* macro = findCudaMacro(word);
  return macro != nullptr && macro->defined == CudaMacro::Defined::Header ? macro : nullptr;
}

/// Whether a host's unit is sure to have included one of the toolkit's headers before it uses the word.
bool isToolkits(const Program& program, TokenRef word) { return program.owners.of(word).name != nullptr; }

/// What the edit makes of the word at its start, if it touches nothing else.
std::optional<std::string> spellingAfter(const Program& program, const Edit& edit, TokenRef word) {
  if (edit.end == word->end)
    return edit.text;
  if (edit.begin == edit.end && StringRef(edit.text).starts_with("hipshift::") && edit.text.ends_with("::"))
    return edit.text + word->text.str();
  const ApiName* name = program.catalog.find(word->text);
  return edit.text.empty() && edit.end > word->end && name != nullptr && name->isRemoved() ? std::optional("")
                                                                                           : std::nullopt;
}

class RenamingFinder {
public:
  RenamingFinder(const Program& program, IsBuilt isBuilt, Changes& changes)
      : program_(program), isBuilt_(isBuilt), changes_(changes) {}

  NameMacros run() {
    for (EditGroup& group : changes_.groups) {
      for (Edit& edit : group.edits)
        consider(edit);
    }
    findOtherUses();
    for (auto& [word, renamings] : renamings_) {
      if (!isKeptAsItIs(word, renamings))
        define(word, renamings);
    }
    // The word that `##` makes is spelled nowhere.
    for (const Fact<StringRef>& pasted : program_.evidence.all(topic::kPasted)) {
      const ApiName* found = program_.catalog.find(pasted.value);
      const ApiName name = found != nullptr ? program_.target(*found) : ApiName();
      if (name.isRenamedToWord() && !renamings_.contains(pasted.value) &&
          findHipGlobal(pasted.value) == nullptr)
        macros_.try_emplace(pasted.value.str(), NameMacro{{}, name.hip.str(), {}, false, pasted.place});
    }
    for (EditGroup& group : changes_.groups) {
      std::vector<Edit> left;
      llvm::copy_if(group.edits, std::back_inserter(left),
                    [&](const Edit& edit) { return !taken_.contains(&edit) && !repeatsMacro(edit); });
      group.edits = std::move(left);
    }
    return std::move(macros_);
  }

private:
  /// Whether the edit adds a `#define` that the generated header has too.
  bool repeatsMacro(const Edit& edit) const {
    StringRef line = StringRef(edit.text).rtrim();
    if (edit.begin != edit.end || !line.consume_front("#define "))
      return false;
    const auto [word, body] = line.split(' ');
    const auto macro = macros_.find(word.str());
    return macro != macros_.end() && !macro->second.isPrivate && macro->second.parameters.empty() &&
           macro->second.body == body;
  }

  void consider(Edit& edit) {
    const std::optional<TokenRef> token = program_.tokenAt({edit.file, edit.begin});
    if (edit.begin == edit.end)
      insertions_.emplace(Place{edit.file, edit.begin}, &edit);
    if (!token || program_.project.files[edit.file].input == nullptr)
      return;
    const TokenRef word = *token;
    if (word->is(",") && edit.text.empty() && word.tokens()[word->parent - 1].is(kLaunchBounds) &&
        program_.macros.definitions(word.at(word->parent - 1)).empty()) {
      macros_.try_emplace(kLaunchBounds.str(),
                          NameMacro{"(threads, ...)",
                                    "__attribute__((amdgpu_flat_work_group_size(1, threads)))", "__HIPCC__",
                                    true, word.place()});
      taken_.insert(&edit);
    }
    const std::optional<std::string> text =
        word->isWord() ? spellingAfter(program_, edit, word) : std::nullopt;
    if (!text)
      return;
    respelled_.insert(word.place());
    if (const ApiName* name = program_.owners.of(word).name;
        name != nullptr && name->kind == "guard" && *text == name->hip && isInCondition(word)) {
      // A test of whether one of the toolkit's headers was included.
      macros_.try_emplace(word->text.str(), NameMacro{{}, {}, name->hip, true, word.place()});
      taken_.insert(&edit);
      return;
    }
    const bool isVersion = versionMacro(word->text) != nullptr;
    const bool avoidsClash =
        *text == word->text.str() + "_" && !program_.project.isReadByHostCompiler(edit.file);
    if (isVersion || (!isInCondition(word) && findCudaMacro(word->text) == nullptr &&
                      (isToolkits(program_, word) || avoidsClash)))
      renamings_[word->text].push_back({&edit, word, *text});
  }

  /// The words that a macro would reach too, though no rule changes them.
  void findOtherUses() {
    const Project& project = program_.project;
    std::vector<std::vector<Span>> removed(project.files.size());
    for (const EditGroup& group : changes_.groups) {
      for (const Edit& edit : group.edits) {
        if (edit.begin != edit.end)
          removed[edit.file].push_back({edit.begin, edit.end});
      }
    }
    for (std::vector<Span>& spans : removed)
      spans = united(std::move(spans));
    project.words.forEachIf(
        [&](StringRef word) { return renamings_.contains(word); },
        [&](TokenRef word) {
          const ProjectFile& file = project.files[word.place().file];
          if (!respelled_.contains(word.place()) && spanAt(removed[file.id()], word->begin) == nullptr &&
              isBuilt_(word.place()) && !word.passage->parameterAt(word.index) && mayMeetToolkit(file))
            otherUses_[word->text].push_back(word);
        });
    for (const ProjectFile& file : project.files) {
      for (const Directive& macro : file.source.directives) {
        auto* const found =
            macro.kind == DirectiveKind::Define ? renamings_.find(macro.name.text) : renamings_.end();
        if (found != renamings_.end() && spanAt(removed[file.id()], macro.name.begin) == nullptr &&
            isBuilt_({file.id(), macro.begin}) &&
            (macro.passage.tokens.size() != 1 || !macro.passage.tokens[0].is(found->second.front().text)))
          definedByProject_.insert(macro.name.text);
      }
    }
  }

  bool mayMeetToolkit(const ProjectFile& file) const {
    return llvm::any_of(file.units, [&](UnitId unit) { return program_.project.units[unit].mentionsCuda; });
  }

  bool isKeptAsItIs(StringRef word, ArrayRef<Renaming> renamings) const {
    const HipGlobal* global = findHipGlobal(word);
    if (definedByProject_.contains(word) ||
        (global != nullptr && global->form == HipGlobal::Form::SystemFunction))
      return true;
    // The standard library has such words too, and its headers come at any time.
    if (word.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") == StringRef::npos &&
        !renamings.front().word.after().is("::", ";", "{"))
      return true;
    const StringRef text = commonest(renamings);
    // A name of the project's own may go along, if it meets no other by that.
    const bool mayGoAlong = isWord(text) && global == nullptr && !isSharedTarget(word, text);
    return llvm::any_of(otherUses_.lookup(word), [&](TokenRef use) {
      const ProjectFile& file = program_.project.files[use.place().file];
      // A macro that pastes its argument may expand it first.
      if (isInCondition(use) || program_.macros.isOnlyQuotedOrPasted(use) || file.isLeftAlone(use->begin))
        return true;
      // The project's own path for AMD means HIP's intrinsic, and knows no other meaning of CUDA's API.
      if (file.isForAmdOnly(use->begin))
        return global != nullptr || !isWord(text);
      return !isToolkits(program_, use) && !mayGoAlong && !standsInForToolkit(use);
    });
  }

  /// A global with the name of CUDA's API can only be a stand-in, in a build that has no toolkit.
  bool standsInForToolkit(TokenRef use) const {
    const std::vector<OwnDeclaration> own = program_.owners.declarations(use->text, use.place().file);
    return program_.catalog.libraryByPrefix(use->text) != nullptr && !own.empty() &&
           llvm::all_of(own, [](const OwnDeclaration& each) { return each.scope == Scope::Global; });
  }

  bool isSharedTarget(StringRef word, StringRef text) const {
    return llvm::any_of(renamings_, [&](const auto& other) {
      return other.first != word && other.second.front().text == text;
    });
  }

  static StringRef commonest(ArrayRef<Renaming> renamings) {
    llvm::MapVector<StringRef, unsigned> counts;
    for (const Renaming& each : renamings)
      ++counts[each.text];
    return llvm::max_element(counts, llvm::less_second())->first;
  }

  void define(StringRef word, ArrayRef<Renaming> renamings) {
    const Renaming& first = *llvm::min_element(
        renamings, [](const Renaming& a, const Renaming& b) { return a.word.place() < b.word.place(); });
    NameMacro& macro = macros_[word.str()];
    macro.firstUse = first.word.place();
    macro.isPrivate = findHipGlobal(word) != nullptr || program_.catalog.libraryByPrefix(word) == nullptr;
    const CudaMacro* version = versionMacro(word);
    macro.body = version != nullptr ? version->value : commonest(renamings);
    if (version != nullptr) {
      macro.condition = version->test;
      macro.isPrivate = true;
      changes_.needs.push_back({"cuda_macros.h", macro.firstUse});
    }
    if (macro.body.empty() && first.word.after().is("(") && first.edit->end > first.word.after().begin)
      macro.parameters = "(...)";
    for (const Renaming& each : renamings) {
      if (version != nullptr || each.text == macro.body)
        taken_.insert(each.edit);
    }
    // So that the word can still name a parameter, as `__any` does in the standard library.
    const auto isCall = [](const Renaming& each) { return each.word.after().is("("); };
    if (word.starts_with("__") && StringRef(macro.body).contains("::") && llvm::all_of(renamings, isCall) &&
        !otherUses_.contains(word)) {
      macro.parameters = "(...)";
      macro.body += "(__VA_ARGS__)";
    }
    if (isWord(macro.body) && !otherUses_.contains(word))
      taken_.insert_range(
          addCasts(macro, llvm::map_to_vector(renamings, std::mem_fn(&Renaming::word)), insertions_));
  }

  const Program& program_;
  const IsBuilt isBuilt_;
  Changes& changes_;
  llvm::MapVector<StringRef, std::vector<Renaming>> renamings_;
  std::set<Place> respelled_;
  std::multimap<Place, const Edit*> insertions_;
  llvm::StringMap<std::vector<TokenRef>> otherUses_;
  llvm::StringSet<> definedByProject_;
  llvm::DenseSet<const Edit*> taken_;
  NameMacros macros_;
};

} // namespace

NameMacros takeRenamings(const Program& program, IsBuilt isBuilt, Changes& changes) {
  return RenamingFinder(program, isBuilt, changes).run();
}

std::vector<FileId> filesDeclaring(const Program& program, const NameMacros& macros) {
  std::set<FileId> files;
  program.project.words.forEachIf(
      [&](StringRef word) { return macros.contains(word.str()); },
      [&](TokenRef word) {
        const auto macro = macros.find(word->text.str());
        if (macro->second.isPrivate || files.contains(word.place().file) || isInCondition(word))
          return;
        const TokenList& tokens = word.tokens();
        const bool isForward =
            word.before().is("struct", "class") && (word.after().is(";") || word.before(2).is("typedef"));
        const bool isLocal = word->parent != kNoToken && (tokens[word->parent].is("(") ||
                                                          enclosingBody(tokens, word->parent) != kNoToken);
        if (!isLocal && (isForward || isDeclaredName(word, [](StringRef) { return false; })) &&
            program.project.isReadByHostCompiler(word.place().file))
          files.insert(word.place().file);
      });
  return {files.begin(), files.end()};
}

} // namespace hipshift
