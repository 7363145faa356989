// Makes each test on a macro of nvcc or of the toolkit select what it does for a current NVIDIA GPU. It runs
// last, as the other rules' findings tell it which branches AMD cannot take.

#include "rules/conditionals/lambda_numbering.h"
#include "rules/conditionals/portable_branches.h"
#include "rules/rule.h"

namespace hipshift {
namespace {

using Defined = CudaMacro::Defined;

constexpr llvm::StringLiteral kShim("cuda_macros.h");
constexpr FindingKind kOwnDefinition{"predefined-macro", Severity::Error,
                                     "give the macro a name of your own, or remove this line"};

class MacroPorter {
public:
  MacroPorter(const Program& program, Changes& changes)
      : program_(program), changes_(changes), macros_(program) {
    for (const ProjectFile& file : program.project.files)
      files_.emplace_back(program, macros_, file.id());
  }

  void run() {
    choosePortableBranches(files_, changes_);
    alignLambdas(files_, changes_);
    for (const Reference& reference : program_.references) {
      const ApiName* name = reference.name;
      if (name != nullptr && name->note != nullptr && name->note->findingId == kOwnDefinition.id)
        portReference(reference);
    }
    for (const FileConditionals& file : files_) {
      reportOwnDefinitions(file);
      for (const Chain& chain : file.chains)
        portTests(file, chain);
    }
    // A file's one finding on textures also stands for its later uses.
    llvm::erase_if(changes_.remarks, [&](const Remark& remark) {
      return remark.kind.severity == Severity::Error && remark.kind.id != "texture" &&
             files_[remark.place.file].excludes(remark.place.offset);
    });
  }

private:
  /// Undefined under CUDA too, it needs no change.
  bool isNeverDefined(const CudaMacro& macro, FileId file) const {
    return macro.defined == Defined::Never ||
           (macro.defined == Defined::Header && macros_.cuda.hasHeader(macro, file) == Answer::No);
  }

  void portReference(const Reference& reference) {
    const TokenRef word = reference.token;
    const FileConditionals& file = files_[word.place().file];
    const Directive* directive = word.passage->directive;
    const Chain* chain = directive != nullptr ? file.chainOf(*directive) : nullptr;
    const CudaMacro* macro = reference.ambiguous ? nullptr : findCudaMacro(word->text);
    if ((chain != nullptr && chain->knowsHip) || file.authorExcludes(word->begin) ||
        (macro != nullptr && isNeverDefined(*macro, file.source.id)))
      return;
    const bool undefines = directive != nullptr && directive->kind == DirectiveKind::Undef;
    const std::string spelling = macro != nullptr && !undefines ? spell(*macro, word, chain) : "";
    if (spelling.empty()) {
      portName(*reference.name, word.place(), {}, changes_);
      return;
    }
    changes_.groups.push_back({{replacing(word, spelling)}, {tallyOf(*reference.name, word.place())}});
    if (StringRef(spelling).contains("HIPSHIFT_"))
      changes_.needs.push_back({kShim.str(), word.place()});
  }

  /// Empty if the port has no way to say it.
  std::string spell(const CudaMacro& macro, TokenRef word, const Chain* chain) const {
    const auto testsName = [&](const Branch& each) {
      return each.test == word.passage->directive && each.testsOneName();
    };
    const bool isTest =
        followsDefined(word) || (chain != nullptr && llvm::any_of(chain->branches, testsName));
    if (macro.defined == Defined::Device && chain != nullptr && chain->readAs)
      return (chain->readAs == Pass::Device ? kDeviceArch : kNvidiaArch).str();
    if (macro.defined == Defined::Header) {
      if (macros_.cuda.hasHeader(macro, word.place().file) == Answer::Yes)
        return macro.value.str();
      // Without its header, the number is 0 to an `#if`.
      const bool isGuarded =
          llvm::count_if(word.tokens(), [&](const Token& each) { return each.is(macro.name); }) > 1 &&
          word.tokens()[0].is("defined");
      if (!isTest && chain != nullptr && !isGuarded)
        return ("(defined(" + macro.test + ") ? " + macro.value + " : 0)").str();
    }
    return (isTest ? macro.test : macro.value).str();
  }

  void portTests(const FileConditionals& file, const Chain& chain) {
    for (const Branch& branch : chain.branches) {
      if (branch.override != Branch::Override::None)
        changes_.groups.push_back({overrideEdits(file.source, branch)});
      if (!chain.testsCudaMacro || file.authorExcludes(branch.test->begin))
        continue;
      for (TokenRef word{&branch.test->passage, 0}; word.index < word.tokens().size(); ++word.index) {
        if (asksForOtherCudaCompiler(word) && dependsOnClang(*word.passage)) {
          changes_.groups.push_back({{replacing(word, kHostClang)}});
          changes_.needs.push_back({kShim.str(), word.place()});
        }
      }
    }
  }

  bool dependsOnClang(const Passage& condition) const {
    return llvm::any_of(ArrayRef(kPasses).drop_back(), [&](Pass pass) {
      return !evaluateCondition(condition, [&](TokenRef word) {
                return word->is("__clang__") ? MacroState{} : macros_.cuda.of(word, {pass});
              }).has_value();
    });
  }

  /// The uses have other names now, and would not see such a definition.
  void reportOwnDefinitions(const FileConditionals& file) {
    for (const Directive& directive : file.source.directives) {
      const CudaMacro* macro =
          directive.kind == DirectiveKind::Define ? findCudaMacro(directive.name.text) : nullptr;
      const ApiName* name = macro != nullptr ? program_.catalog.find(macro->name) : nullptr;
      if (name != nullptr && name->note != nullptr && Owners::standsInForToolkit(directive, *name) &&
          !isNeverDefined(*macro, file.source.id))
        changes_.report(kOwnDefinition, {file.source.id, directive.name.begin},
                        "the port does not see this definition of '" + macro->name + "'");
    }
  }

  const Program& program_;
  Changes& changes_;
  const FeatureMacros macros_;
  std::deque<FileConditionals> files_;
};

void rewrite(const Program& program, Changes& changes) { MacroPorter(program, changes).run(); }

} // namespace

constexpr Rule kPredefinedMacroRule{nullptr, rewrite};

} // namespace hipshift
