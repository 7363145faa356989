// Renames what the project calls by one of HIP's names, where HIP's header would redeclare or replace it.
// A declaration in an inner scope stays: it hides HIP's, and the rule for names qualifies a new name instead.

#include "rules/hip_in_view.h"
#include "rules/hip_namesakes.h"
#include "rules/rule.h"

#include <llvm/ADT/MapVector.h>
#include <llvm/ADT/StringSet.h>

namespace hipshift {
namespace {

using Form = HipGlobal::Form;

constexpr FindingKind kClash{"name-clash", Severity::Error,
                             "rename or remove this definition where HIP is included"};
constexpr FindingKind kFlagClash{"name-clash", Severity::Error,
                                 "rename the macro, or define it in a header that follows HIP's"};

/// All that the project does with one name.
struct Usage {
  /// Those that cannot stand beside HIP's.
  std::vector<Place> definitions;
  /// Those that a `using` may set beside HIP's, with their namespaces.
  std::vector<std::pair<Place, StringRef>> inNamespaces;
  llvm::StringSet<> scopeNames;
  std::vector<TokenRef> words;
  /// The names in `#define` lines.
  std::vector<Edit> macros;
  /// A macro, the project's or HIP's, takes no heed of scopes.
  bool ignoresScopes = false;
  bool hasInner = false;
  bool isLinked = false;
  bool isDefined = false;
};

/// One of the names that a port writes in place of CUDA's.
bool isCounterpart(StringRef name) {
  return name.starts_with_insensitive("hip") && Catalog::builtIn().hipForm(name) != HipForm::None;
}

std::string joined(const TokenList& tokens, TokenRange range) {
  std::string text;
  for (TokenIndex index = range.begin; index < range.end; ++index)
    text += tokens[index].text;
  return text;
}

/// For text that Clang did not see, whether the declaration may be the same as HIP's or an overload of it.
bool agreesByTokens(TokenRef name, const HipGlobal& global) {
  const TokenList& tokens = name.tokens();
  const TokenIndex start = statementStart(tokens, name.index);
  if (global.form == Form::Alias && tokens[start].is("typedef"))
    return joined(tokens, {start + 1, name.index}) == global.detail;
  return (global.form == Form::Namespace && name.before().is("namespace") && name.after().is("{")) ||
         (global.form == Form::Function && name.after().is("("));
}

class Clashes {
public:
  explicit Clashes(const Program& program) : program_(program), flags_(program.project) {
    for (const Unit& unit : program.project.units)
      newHeaders_.push_back(newHipHeaders(program, unit));
    findWrittenWords();
    addDeclarations();
    for (const ProjectFile& file : program.project.files) {
      for (const Directive& directive : file.source.directives) {
        if (directive.kind == DirectiveKind::Define)
          addMacro(file.id(), directive);
      }
    }
    const auto mayClash = [&](StringRef word) {
      return findHipAddition(word) != nullptr || usages_.contains(word);
    };
    program.project.words.forEachIf(mayClash, [&](TokenRef word) { addWord(word); });
  }

  void resolve(Changes& changes) {
    auto usages = usages_.takeVector();
    llvm::sort(usages, llvm::less_first());
    for (auto& [name, usage] : usages) {
      for (const auto& [place, space] : usage.inNamespaces) {
        if (isReachedByUsing(usage, place, space))
          usage.definitions.push_back(place);
      }
      const HipGlobal* global = findHipGlobal(name);
      const bool isNeverCalled =
          global != nullptr && global->form == Form::CallMacro && usage.macros.empty() &&
          llvm::none_of(usage.words, [](TokenRef word) { return word.after().is("("); });
      if (!usage.definitions.empty() && !isNeverCalled)
        rename(name, usage, changes);
    }
    for (const Unit& unit : program_.project.units) {
      if (!unit.flags.cuda || program_.seesHip(unit.main))
        continue;
      for (const StringRef macro : flags_.disturbing(unit.main, hipCompilerHeaders()))
        changes.report(kFlagClash, {unit.main, 0},
                       "the build defines '" + macro +
                           "', and so rewrites a header that HIP's compiler includes");
    }
  }

private:
  /// What ports of CUDA's names spell, such as `shfl_sync` in `hipshift::shfl_sync`.
  void findWrittenWords() {
    for (const Reference& reference : program_.references) {
      const StringRef hip = reference.name != nullptr ? program_.target(*reference.name).hip : "";
      const StringRef word = hip.substr(hip.rfind(':') + 1).split('(').first;
      if (!word.empty() && word != reference.token->text && program_.catalog.find(word) == nullptr)
        written_[word].insert(reference.token.place().file);
    }
  }

  /// The new headers of the units that the place is part of.
  HipHeaders headersAt(Place place) const {
    const ProjectFile& file = program_.project.files[place.file];
    HipHeaders headers = 0;
    if (!program_.seesHip(place.file)) {
      for (const UnitId unit : file.units)
        headers |= newHeaders_[unit];
    }
    return headers;
  }

  /// HIP's name, if the port brings it to this definition.
  const HipGlobal* rivalAt(StringRef name, Place place) const {
    const HipGlobal* global = findHipAddition(name);
    if (global == nullptr || !global->isDeclaredIn(headersAt(place)))
      return nullptr;
    const ProjectFile& file = program_.project.files[place.file];
    const ApiName* cudas = program_.catalog.find(name);
    // What is for one vendor, or for a compiler that lacks a reserved name, is a stand-in by design.
    const bool standsIn = file.isForAmdOnly(place.offset) ||
                          spanAt(file.vendorText.nvidia, place.offset) != nullptr ||
                          (name.starts_with("__") && !isBuilt(place));
    const bool isCudasToo = cudas != nullptr && cudas->library->name != "runtime" &&
                            program_.includesLibrary(place.file, *cudas->library);
    return standsIn || isCudasToo ? nullptr : global;
  }

  bool isBuilt(Place place) const {
    return !program_.source(place.file).isConditional(place.offset) || program_.coverage.isBuilt(place);
  }

  void addClash(StringRef name, Place place, bool ignoresScopes) {
    Usage& usage = usages_[name];
    usage.definitions.push_back(place);
    usage.ignoresScopes |= ignoresScopes;
  }

  void addDeclarations() {
    for (const auto& [name, declarations] : program_.owners.allDeclarations()) {
      for (const OwnDeclaration& own :
           isCounterpart(name) ? ArrayRef(declarations) : ArrayRef<OwnDeclaration>()) {
        if (headersAt(own.place) != 0 &&
            (own.scope == Scope::Global || program_.catalog.hipForm(name) == HipForm::Macro))
          addClash(name, own.place, /*ignoresScopes=*/true);
      }
    }
    for (const auto& [place, namesake] : program_.evidence.all(topic::kNamesake)) {
      Usage& usage = usages_[namesake.name];
      usage.scopeNames.insert(namesake.scopeName);
      usage.hasInner |= llvm::is_contained(program_.evidence.at(topic::kReferent, place), Referent::Inner);
      usage.isDefined |= namesake.isLinked && namesake.isDefined;
      const HipGlobal* rival = rivalAt(namesake.name, place);
      if (rival == nullptr || !(rival->isMacro() || namesake.conflicts))
        continue;
      usage.isLinked |= namesake.isLinked;
      if (rival->isMacro() || namesake.scopeName.empty())
        addClash(namesake.name, place, rival->isMacro());
      else
        usage.inNamespaces.emplace_back(place, namesake.scopeName);
    }
  }

  void addMacro(FileId file, const Directive& macro) {
    const StringRef name = macro.name.text;
    const Place place{file, macro.name.begin};
    if (name.ends_with("_"))
      taken_.insert(name);
    const auto written = written_.find(name);
    if (findHipAddition(name) == nullptr && !isCounterpart(name) && written == written_.end())
      return;
    usages_[name].macros.push_back({file, macro.name.begin, macro.name.end, {}});
    const HipGlobal* rival = flags_.contains(name) ? nullptr : rivalAt(name, place);
    const TokenList& body = macro.passage.tokens;
    const bool isRedefined =
        rival != nullptr && rival->isMacro() &&
        (macro.functionLike || rival->detail.empty() || rival->detail != joined(body, {0, body.size()}));
    const bool meetsPort = written != written_.end() && llvm::any_of(written->second, [&](FileId other) {
                             return program_.project.related(file, other);
                           });
    if (isRedefined || ((meetsPort || isCounterpart(name)) && headersAt(place) != 0))
      addClash(name, place, /*ignoresScopes=*/true);
  }

  void addWord(TokenRef word) {
    if (word.passage->parameterAt(word.index))
      return;
    Usage& usage = usages_[word->text];
    usage.words.push_back(word);
    const bool isDeclared = isDeclaredName(word, [](StringRef) { return false; }) ||
                            (word.before().is("}") && word.after().is(";")) || word.before().is("goto");
    if (!isDeclared || isPasteOperand(word) || !program_.evidence.at(topic::kReferent, word.place()).empty())
      return;
    const bool isGlobal = word.passage->directive == nullptr && isAtFileScope(word);
    usage.hasInner |= !isGlobal;
    usage.isDefined |= isGlobal && !word.tokens()[statementStart(word.tokens(), word.index)].is("extern");
    const HipGlobal* rival = rivalAt(word->text, word.place());
    if (rival != nullptr && (rival->isMacro() || (isGlobal && !agreesByTokens(word, *rival))))
      addClash(word->text, word.place(), rival->isMacro());
  }

  /// Whether the name is used without its namespace outside it, where HIP's is found too.
  bool isReachedByUsing(const Usage& usage, Place definition, StringRef space) const {
    const auto isRelated = [&](FileId file) { return program_.project.related(definition.file, file); };
    const bool isUsedOutside = llvm::any_of(usage.words, [&](TokenRef word) {
      const auto seen = program_.evidence.at(topic::kReferent, word.place());
      const bool isOuter = seen.empty() || seen.back() == Referent::Outer;
      const bool isImported = word.before(3).is("using") && isAtFileScope(word);
      return isOuter && isRelated(word.place().file) &&
             (isImported ||
              (!word.before().is("::", ".", "->") && !llvm::is_contained(enclosingScopeNames(word), space)));
    });
    return isUsedOutside && llvm::any_of(program_.project.files, [&](const ProjectFile& file) {
             return mentionsInUsing(file.source, space) && isRelated(file.id());
           });
  }

  /// Not where the definition may be another build's stand-in for HIP's, or is pasted together.
  bool canRename(StringRef name, Place definition) const {
    return (isBuilt(definition) || !isCounterpart(name)) &&
           StringRef(program_.source(definition.file).text).drop_front(definition.offset).starts_with(name);
  }

  /// Locals and members keep the name if Clang has told each word apart. Otherwise all go together.
  std::vector<Edit> occurrences(const Usage& usage) const {
    const auto isInReach = [&](FileId file) {
      return usage.isLinked || llvm::any_of(usage.definitions, [&](Place definition) {
               return program_.project.related(definition.file, file);
             });
    };
    const auto words = llvm::to_vector(
        llvm::make_filter_range(usage.words, [&](TokenRef word) { return isInReach(word.place().file); }));
    const bool keepsInner = !usage.ignoresScopes && llvm::all_of(words, [&](TokenRef word) {
      const std::size_t referents = program_.evidence.at(topic::kReferent, word.place()).size();
      return referents == 1 || (referents == 0 && word.before().is(".", "->"));
    });
    std::vector<Edit> edits;
    for (const TokenRef word : words) {
      const auto seen = program_.evidence.at(topic::kReferent, word.place());
      if (seen.empty() ? usage.ignoresScopes || isOwnByTokens(usage, word, keepsInner)
                       : seen.back() >= (keepsInner ? Referent::Outer : Referent::Inner))
        edits.push_back(replacing(word, {}));
    }
    llvm::copy_if(usage.macros, std::back_inserter(edits),
                  [&](const Edit& edit) { return isInReach(edit.file); });
    return edits;
  }

  static bool isOwnByTokens(const Usage& usage, TokenRef word, bool keepsInner) {
    if (word.before().is(".", "->"))
      return usage.hasInner && !keepsInner;
    const Token& qualifier = word.before(2);
    return !word.before().is("::") || !qualifier.isWord() || isStatementKeyword(qualifier) ||
           qualifier.is(word->text, "using", "const") || usage.scopeNames.contains(qualifier.text) ||
           usage.hasInner;
  }

  void rename(StringRef name, const Usage& usage, Changes& changes) const {
    const auto fixed = llvm::find_if(usage.definitions, [&](Place place) { return !canRename(name, place); });
    // A library outside the project has the definition, under this name.
    const bool isForeign = usage.isLinked && !usage.isDefined && !isCounterpart(name);
    if (fixed != usage.definitions.end() || isForeign) {
      changes.report(kClash, isForeign ? usage.definitions.front() : *fixed,
                     "'" + name + "' is a name in HIP's headers too");
      return;
    }
    std::string fresh = name.str() + "_";
    while (taken_.contains(fresh) || program_.project.words.hasAny({fresh}) ||
           findHipGlobal(fresh) != nullptr)
      fresh += '_';
    std::vector<Edit> edits = occurrences(usage);
    for (Edit& edit : edits)
      edit.text = fresh;
    changes.groups.push_back({std::move(edits)});
  }

  const Program& program_;
  const FlagMacros flags_;
  /// By unit.
  std::vector<HipHeaders> newHeaders_;
  /// With the files that get each.
  llvm::DenseMap<StringRef, llvm::DenseSet<FileId>> written_;
  llvm::MapVector<StringRef, Usage> usages_;
  llvm::StringSet<> taken_;
};

void rewrite(const Program& program, Changes& changes) { Clashes(program).resolve(changes); }

} // namespace

constexpr Rule kNameClashRule{nullptr, rewrite};

} // namespace hipshift
