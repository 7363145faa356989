// Ports the CUDA names that `##` makes. The first piece changes if it makes only CUDA's names. Where that
// does not give HIP's name, the argument changes, or else a `#define` maps the pasted word to it.

#include "index/parsed_unit.h"
#include "lex/pastes.h"
#include "rewrite/names/call.h"
#include "rules/rule.h"

#include <map>
#include <set>

namespace hipshift {
namespace {

using topic::kPasted;

constexpr FindingKind kPastedAndUsed{"pasted-name", Severity::Error,
                                     "rename the word that is pasted from it wherever that is written out"};

constexpr FindingKind kOtherFunction{"pasted-name", Severity::Error,
                                     "write the call's name out, and port again"};

void observe(ParsedUnit& unit) {
  const ExpandedTokens& expanded = unit.expanded;
  for (TokenIndex index = 0; index < expanded.tokens.size(); ++index) {
    clang::SourceLocation location = expanded.locations[index];
    const StringRef word = expanded.tokens[index].text;
    if (location.isFileID() || !expanded.tokens[index].isWord() || !isApiWord(word) ||
        !unit.sources.isWrittenInScratchSpace(unit.sources.getSpellingLoc(location)))
      continue;
    while (unit.sources.getImmediateSpellingLoc(location).isMacroID())
      location = unit.sources.getImmediateSpellingLoc(location);
    std::optional<Place> site =
        unit.locator.spelling(unit.sources.getImmediateExpansionRange(location).getBegin());
    unit.record(kPasted, site ? site : unit.locator.expansion(location), word);
  }
}

class Porter {
public:
  Porter(const Program& program, Changes& changes) : program_(program), changes_(changes) {}

  void run() {
    std::map<Place, std::vector<Paste>> byFirstPiece;
    for (const ProjectFile& file : program_.project.files) {
      for (Paste& paste : findPastes(file.source, program_.macros)) {
        traced_.emplace(paste.site.place(), paste.word());
        if (paste.complete && file.isForAmdOnly(paste.site.place().offset) && paste.pieces.size() == 2 &&
            paste.pieces.front()->is("hip"))
          pastedForAmd_.insert(paste.pieces.back().place());
        byFirstPiece[paste.pieces.front().place()].push_back(std::move(paste));
      }
    }
    for (const auto& [place, pastes] : byFirstPiece)
      portPastes(pastes);
    for (const auto& fact : program_.evidence.all(kPasted)) {
      if (!traced_.contains({fact.place, fact.value.str()}))
        portUntraced(fact);
    }
    reportRenamedPieces(byFirstPiece);
  }

private:
  const ApiName* toolkitName(StringRef word, FileId file, bool isPastedForAmd = false) const {
    const ApiName* name = program_.catalog.find(word);
    const bool isOwn = llvm::any_of(program_.owners.declarations(word, file), [&](const OwnDeclaration& own) {
      const std::optional<TokenRef> token = program_.tokenAt(own.place);
      // One under an `#if` stands in for the toolkit's, as where CUDA is turned off.
      return (own.scope == Scope::Global || !token || !(*token)->is(word)) &&
             !program_.source(own.place.file).isConditional(own.place.offset);
    });
    if (name == nullptr || !name->needsPorting() || isOwn)
      return nullptr;
    const bool isOwnMacro =
        llvm::any_of(program_.macros.definitions(word, file), [&](const Directive* macro) {
          // What pastes HIP's name never meets the AMD path's macro for CUDA's.
          if (isPastedForAmd && program_.project.files[macro->passage.file->id].isForAmdOnly(macro->begin))
            return false;
          return !program_.owners.standsInForToolkit(*macro, *name) || macro->passage.tokens[0].is(name->hip);
        });
    return isOwnMacro ? nullptr : &targets_.try_emplace(name, program_.target(*name)).first->second;
  }

  const ApiName* toolkitName(const Paste& paste) const {
    const bool isMember = paste.site.before().is(".", "->");
    return paste.complete && !isMember ? toolkitName(paste.word(), paste.site.place().file,
                                                     pastedForAmd_.contains(paste.pieces.back().place()))
                                       : nullptr;
  }

  /// What the first piece should become for most of the names to come out right.
  static StringRef commonestPrefix(StringRef first, ArrayRef<const ApiName*> names) {
    std::map<StringRef, unsigned> votes;
    for (const ApiName* name : names) {
      if (StringRef hip = name->hip;
          name->isRenamed() && hip.consume_back(name->cuda.drop_front(first.size())))
        ++votes[hip];
    }
    const auto best = llvm::max_element(votes, llvm::less_second());
    return best == votes.end() || best->first.empty() ? first : best->first;
  }

  std::vector<const ApiName*> namesStartingWith(StringRef prefix) const {
    std::vector<const ApiName*> names;
    // Anything shorter is the start of too many words that are not CUDA's.
    if (prefix.size() < 3 || !prefix.starts_with_insensitive("cu"))
      return names;
    for (const Library& library : program_.catalog.libraries()) {
      for (const ApiName& name : library.names) {
        if (name.cuda.starts_with(prefix) && !(program_.settings.roc && library.hasRoc))
          names.push_back(&name);
      }
    }
    return names;
  }

  StringRef newFirstPiece(ArrayRef<Paste> pastes) const {
    const TokenRef first = pastes.front().pieces.front();
    // A piece that is also used as a whole name is renamed as one.
    if (program_.owners.of(first).owner != Owner::Project)
      return first->text;
    std::vector<const ApiName*> names;
    for (const Paste& paste : pastes) {
      if (const ApiName* name = toolkitName(paste))
        names.push_back(name);
      else if (paste.complete)
        return first->text;
    }
    for (const StringRef word : program_.evidence.at(kPasted, pastes.front().site.place())) {
      if (word.starts_with(first->text) && toolkitName(word, pastes.front().site.place().file) == nullptr)
        return first->text;
    }
    const StringRef byUses = commonestPrefix(first->text, names);
    return byUses != first->text ? byUses : commonestPrefix(first->text, namesStartingWith(first->text));
  }

  void portPastes(ArrayRef<Paste> pastes) {
    const TokenRef first = pastes.front().pieces.front();
    const StringRef prefix = newFirstPiece(pastes);
    std::vector<Edit> shared;
    if (prefix != first->text) {
      shared.push_back(replacing(first, prefix));
      changes_.groups.push_back({shared});
      for (const Paste& paste : pastes)
        prefixes_[{paste.site.place(), first->text}] = prefix;
    }
    for (const Paste& paste : pastes) {
      if (const ApiName* name = toolkitName(paste))
        portUse(paste, *name, prefix.str() + paste.word().substr(first->text.size()), shared);
    }
  }

  /// `made` is the word that the ported macro gives. A macro with several definitions comes here for each.
  void portUse(const Paste& paste, const ApiName& name, StringRef made, std::vector<Edit> edits) {
    const TokenRef last = paste.pieces.back();
    // A macro in the project's own path for AMD stays as it is, even if it pastes CUDA's name.
    const Place site = paste.site.place();
    const bool isInAmdPath = program_.project.files[site.file].isForAmdOnly(site.offset);
    const std::string unchanged = paste.word();
    if (isInAmdPath) {
      made = unchanged;
      edits.clear();
    }
    // The project's own macro for AMD sees nothing that is put beside CUDA's.
    const bool isSharedWithAmd = pastedForAmd_.contains(last.place());
    const bool editsArgument = paste.ownsLastPiece || isSharedWithAmd;
    Changes own;
    CallRewrite call = rewriteCall(program_, {last, &name}, own);
    // Arguments that other names share are left as if they were hidden.
    if (!editsArgument && !call.edits.empty()) {
      own = {};
      call = rewriteCall(program_, {paste.site, &name}, own);
    }
    const StringRef beforeLast = made.drop_back(std::min(last->text.size(), made.size()));
    const StringRef start = isSharedWithAmd ? "hip" : beforeLast;
    const auto canSpell = [&](StringRef word) {
      return editsArgument && word.starts_with(start) && word != start && !word.starts_with("hipshift");
    };
    StringRef hip = call.function.empty() ? name.hip : call.function;
    if (hip != name.hip && !canSpell(hip)) {
      own.report(kOtherFunction, last.place(),
                 "this call of '" + name.cuda + "' needs '" + hip + "', which cannot be pasted");
      own.needs.clear();
      call.edits.clear();
      hip = name.hip;
    }
    const Place user = isSharedWithAmd || isInAmdPath ? last.place() : site;
    std::string word = made.str();
    if (const StringRef piece = hip.substr(start.size()); canSpell(hip) && piece != last->text) {
      edits.push_back(replacing(last, piece));
      word = (beforeLast + piece).str();
    }
    if (!hip.empty() && word != hip)
      edits.push_back(alias(isInAmdPath ? user : site, word, hip));
    llvm::append_range(edits, call.edits);
    llvm::append_range(changes_.needs, own.needs);
    for (const ShimUse& shim : name.shims) {
      if (shim.with == nullptr || program_.includesLibrary(last.place().file, *shim.with))
        changes_.needs.push_back({shim.file.str(), user});
    }
    if (counted_.emplace(last.place(), &name).second) {
      llvm::append_range(changes_.remarks, own.remarks);
      portName(name, last.place(), std::move(edits), changes_);
    } else if (!edits.empty()) {
      changes_.groups.push_back({std::move(edits)});
    }
  }

  void portUntraced(const Fact<StringRef>& fact) {
    const ApiName* name = toolkitName(fact.value, fact.place.file);
    if (name == nullptr)
      return;
    std::string made = fact.value.str();
    for (const auto& [piece, prefix] : prefixes_) {
      if (piece.first == fact.place && name->cuda.starts_with(piece.second))
        made = (prefix + name->cuda.drop_front(piece.second.size())).str();
    }
    std::vector<Edit> edits;
    if (!name->hip.empty() && made != name->hip)
      edits.push_back(alias(fact.place, made, name->hip));
    portName(*name, fact.place, std::move(edits), changes_);
  }

  /// A `#define` before the macro that pastes, or else at the top of the file.
  Edit alias(Place site, StringRef made, StringRef hip) const {
    const SourceFile& source = program_.source(site.file);
    const std::optional<TokenRef> token = program_.tokenAt(site);
    const Offset at =
        token && token->passage->isMacroBody() ? token->passage->directive->begin : source.headingEnd;
    return {site.file, at, at, ("#define " + made + " " + hip + source.newline()).str()};
  }

  /// In `case code: return name_##code;` the argument is renamed, and the word that is made changes with it.
  void reportRenamedPieces(const std::map<Place, std::vector<Paste>>& byFirstPiece) {
    llvm::StringMap<std::vector<TokenRef>> changed;
    for (const auto& [place, pastes] : byFirstPiece) {
      for (const Paste& paste : pastes) {
        for (const TokenRef piece : paste.pieces) {
          const ApiName* name = program_.owners.of(piece).name;
          if (paste.pieces.size() > 1 && name != nullptr && name->isRenamed())
            changed[paste.word()].push_back(piece);
        }
      }
    }
    if (changed.empty())
      return;
    program_.project.words.forEachIf(
        [&](StringRef word) { return changed.contains(word); },
        [&](TokenRef word) {
          for (const TokenRef piece : changed.lookup(word->text))
            changes_.report(kPastedAndUsed, piece.place(),
                            "'" + piece->text + "' is renamed, and is also pasted into '" + word->text + "'");
        });
  }

  const Program& program_;
  Changes& changes_;
  mutable std::map<const ApiName*, ApiName> targets_;
  std::set<std::pair<Place, std::string>> traced_;
  std::set<std::pair<Place, const ApiName*>> counted_;
  /// Arguments that a macro of the project's own path for AMD pastes too.
  std::set<Place> pastedForAmd_;
  /// By the paste's site and its old first piece.
  std::map<std::pair<Place, StringRef>, StringRef> prefixes_;
};

void rewrite(const Program& program, Changes& changes) { Porter(program, changes).run(); }

} // namespace

constexpr Rule kPastedNameRule{observe, rewrite};

} // namespace hipshift
