#include "rewrite/branches/port_conditionals.h"

#include "rewrite/branches/branch_text.h"
#include "rewrite/branches/lambda_numbering.h"

namespace hipshift {
namespace {

using Defined = CudaMacro::Defined;

constexpr llvm::StringLiteral kShim("cuda_macros.h");
constexpr FindingKind kOwnDefinition{"predefined-macro", Severity::Error,
                                     "give the macro a name of your own, or remove this line"};

class MacroPorter {
public:
  MacroPorter(const Program& program, Changes& changes)
      : program_(program), changes_(changes), macros_(program, program.decisions.capability) {
    for (const ProjectFile& file : program.project.files)
      files_.emplace_back(program, macros_, file.id());
  }

  void run() {
    hideFromHostPass();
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
    llvm::erase_if(changes_.remarks, [&](const Remark& remark) {
      return remark.kind.severity == Severity::Error &&
             files_[remark.place.file].excludes(remark.place.offset);
    });
  }

private:
  /// Clang's host pass checks device functions, though it makes no code of them. So a branch of one that only
  /// that pass would take must not hold an error, nor a stand-in for a function that HIP has.
  void hideFromHostPass() {
    std::vector<std::vector<Offset>> errors(files_.size());
    for (const Remark& remark : changes_.remarks) {
      if (remark.kind.severity == Severity::Error)
        errors[remark.place.file].push_back(remark.place.offset);
    }
    for (FileConditionals& file : files_) {
      for (Chain& chain : file.chains) {
        for (const auto [position, branch] : llvm::enumerate(chain.branches)) {
          if (!chain.testsCudaMacro || chain.readAs || !chain.isOneSided(position) ||
              !chain.selection(Pass::Host)[position])
            continue;
          const auto isInBranch = [&](Offset error) {
            return branch.contains(error) && file.reaches(Pass::Host, error, branch.test->end);
          };
          if (isPolyfill(file, chain, branch) ||
              (file.sideOf(chain) == Side::Device && llvm::any_of(errors[file.source.id], isInBranch)))
            file.readAs(chain, Pass::Device);
        }
      }
    }
  }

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
      if (name != nullptr && name->note != nullptr && program_.owners.standsInForToolkit(directive, *name) &&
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

} // namespace

void portConditionals(const Program& program, Changes& changes) { MacroPorter(program, changes).run(); }

} // namespace hipshift
