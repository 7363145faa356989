#include "index/preprocessor_watch.h"

#include "index/stepwise_parser.h"
#include "lex/launch_syntax.h"
#include "lex/lexer.h"

#include <clang/Lex/Preprocessor.h>
#include <clang/Sema/Sema.h>

namespace hipshift {
namespace {

class Watch : public clang::PPCallbacks {
public:
  Watch(const clang::SourceManager& sources, Locator& locator, const Environment& environment,
        Preprocessed& result)
      : sources_(sources), locator_(locator), environment_(environment), result_(result) {}

  void LexedFileChanged(clang::FileID file, LexedFileChangeReason /*reason*/,
                        clang::SrcMgr::CharacteristicKind /*kind*/, clang::FileID /*previous*/,
                        clang::SourceLocation /*location*/) override {
    const std::optional<Place> start = locator_.expansion(sources_.getLocForStartOfFile(file));
    result_.isInProjectFile = start.has_value();
    isInStep_ = !start && StepwiseParser::isStep(sources_.getFileEntryRefForID(file));
    if (start)
      result_.skipped[file].first = start->file;
  }

  /// The `#` of the first test was read, so that a file which was entered never starts with skipped text.
  void SourceRangeSkipped(clang::SourceRange range, clang::SourceLocation /*end*/) override {
    const auto [file, begin] = sources_.getDecomposedExpansionLoc(range.getBegin());
    if (const auto entered = result_.skipped.find(file); entered != result_.skipped.end())
      entered->second.second.push_back({begin + 1, sources_.getFileOffset(range.getEnd())});
  }

  void InclusionDirective(clang::SourceLocation hash, const clang::Token& /*keyword*/, StringRef name,
                          bool /*angled*/, clang::CharSourceRange /*range*/, clang::OptionalFileEntryRef file,
                          StringRef /*searchPath*/, StringRef /*relativePath*/,
                          const clang::Module* /*module*/, bool /*imported*/,
                          clang::SrcMgr::CharacteristicKind kind) override {
    const std::optional<Place> place = locator_.expansion(hash);
    if (file && (place || isInStep_))
      (place ? result_.includedByProject : result_.includedBySteps).emplace(&file->getFileEntry(), kind);
    if (!place)
      return;
    for (const Inclusion& inclusion : locator_.project().files[place->file].inclusions) {
      if (inclusion.name() == name && environment_.lacksDeclarationsOf(inclusion))
        (inclusion.apiHeader()->hip.empty() ? result_.gaps.hasForeignHeader
                                            : result_.gaps.hasUndeclaredHeader) = true;
    }
  }

  bool FileNotFound(StringRef name) override {
    if (!isInStep_)
      result_.notFound.push_back(name.str());
    return true;
  }

private:
  const clang::SourceManager& sources_;
  Locator& locator_;
  const Environment& environment_;
  Preprocessed& result_;
  bool isInStep_ = false;
};

void recordToken(ExpandedTokens& expanded, const clang::Token& token) {
  if (token.isAnnotation() || token.is(clang::tok::eof))
    return;
  Token recorded{.text = "0", .kind = TokenKind::Literal};
  if (const char* punctuator = clang::tok::getPunctuatorSpelling(token.getKind()))
    recorded = {.text = punctuator, .kind = TokenKind::Punctuation};
  else if (const clang::IdentifierInfo* word = token.isLiteral() ? nullptr : token.getIdentifierInfo())
    recorded = {.text = word->getName(), .kind = TokenKind::Word};

  const bool splits = isChevronRun(recorded.text);
  const int count = splits ? static_cast<int>(recorded.text.size()) : 1;
  if (splits)
    recorded.text = recorded.text.take_front();
  for (int part = 0; part < count; ++part) {
    expanded.tokens.append(recorded);
    expanded.locations.push_back(token.getLocation().getLocWithOffset(part));
  }
}

TestedMacro describeMacro(ParsedUnit& unit, StringRef name) {
  clang::Preprocessor& preprocessor = unit.sema.getPreprocessor();
  const clang::MacroInfo* definition = preprocessor.getMacroInfo(preprocessor.getIdentifierInfo(name));
  TestedMacro macro{name};
  if (definition == nullptr)
    return macro;
  const bool isFlag = llvm::any_of(
      unit.unit.flags.macros, [&](StringRef flag) { return flag.drop_front(2).split('=').first == name; });
  macro.origin = isFlag ? TestedMacro::Origin::Flag : TestedMacro::Origin::Text;
  macro.isNumber =
      definition->getNumTokens() == 1 && !StringRef(preprocessor.getSpelling(definition->tokens().front()))
                                              .rtrim("uUlL")
                                              .getAsInteger(0, macro.number);
  return macro;
}

} // namespace

void watchPreprocessor(clang::Preprocessor& preprocessor, Locator& locator, const Environment& environment,
                       Preprocessed& result) {
  preprocessor.addPPCallbacks(
      std::make_unique<Watch>(preprocessor.getSourceManager(), locator, environment, result));
  preprocessor.setTokenWatcher([&result](const clang::Token& token) {
    if (result.isInProjectFile)
      recordToken(result.expanded, token);
    if (result.isInProjectFile && token.is(clang::tok::l_paren) && result.onParenthesis)
      result.onParenthesis();
  });
}

/// Clang says only the name of a header that is skipped.
void placeMissingHeaders(const Project& project, const Unit& unit, Preprocessed& result) {
  std::vector<Fact<std::string>>& missing = result.gaps.missingHeaders;
  for (const std::string& name : result.notFound) {
    const std::size_t before = missing.size();
    bool isForAmd = isShimPath(name) || Catalog::builtIn().isHipHeader(name);
    for (const FileId id : unit.files) {
      const ProjectFile& file = project.files[id];
      for (const Inclusion& inclusion : file.inclusions) {
        if (inclusion.name() != name || !inclusion.targets.empty())
          continue;
        isForAmd |= file.isForAmdOnly(inclusion.directive->begin);
        result.gaps.lacksQuotedHeader |= !isForAmd && !inclusion.directive->angled;
        if (!isForAmd)
          missing.push_back({{id, inclusion.directive->name.begin}, name});
      }
    }
    result.gaps.hasUndeclaredHeader |= isForAmd;
    if (missing.size() == before && !isForAmd)
      missing.push_back({{unit.main, 0}, name});
  }
}

void recordTestedMacros(ParsedUnit& unit) {
  llvm::StringSet<> seen{"defined"};
  for (const FileId id : unit.unit.files) {
    for (const Directive& directive : unit.locator.project().files[id].source.directives) {
      if (directive.kind != DirectiveKind::If && directive.kind != DirectiveKind::Else)
        continue;
      for (const Token& token : directive.passage.tokens) {
        if (token.isWord() && seen.insert(token.text).second)
          unit.record(topic::kTestedMacro, Place{unit.unit.main, 0}, describeMacro(unit, token.text));
      }
    }
  }
}

} // namespace hipshift
