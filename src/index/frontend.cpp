#include "index/frontend.h"

#include "base/worker_process.h"
#include "cache/lookups.h"
#include "catalog/toolkit_path.h"
#include "index/shard.h"
#include "index/stand_ins.h"
#include "index/stepwise_parser.h"
#include "index/text_for_clang.h"
#include "index/unit_consumer.h"

#include <clang/Frontend/FrontendAction.h>
#include <clang/Lex/PreprocessorOptions.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/VirtualFileSystem.h>

namespace hipshift {
namespace {

using Members = ArrayRef<Batch::Member>;

std::string lineOf(const Inclusion& inclusion) {
  const StringRef name =
      inclusion.apiHeader() != nullptr ? withoutToolkitFolder(inclusion.name()) : inclusion.name();
  return (inclusion.directive->angled ? "#include <" + name + ">" : "#include \"" + name + "\"").str();
}

/// Those at the front that have the same header at this depth.
Members takeAlike(Members members, std::size_t depth) {
  const ArrayRef<LeadingHeader> first = members.front().leading.headers;
  if (depth >= std::min(first.size(), kMostSharedHeaders))
    return members.take_front();
  return members.take_while([&](const Batch::Member& each) {
    return depth < each.leading.headers.size() &&
           each.leading.headers[depth].identity == first[depth].identity;
  });
}

std::vector<ParseAnswer> answerInCopy(llvm::function_ref<std::vector<ParseAnswer>()> answer) {
  const std::string bytes = runInCopy([&] { return codec::encode(answer()); });
  std::vector<ParseAnswer> answers;
  StringRef rest = bytes;
  return codec::read(rest, answers) ? answers : std::vector<ParseAnswer>();
}

class BatchAction : public clang::ASTFrontendAction {
public:
  BatchAction(const Project& project, const Environment& environment, Members members, Observer observe)
      : project_(project), members_(members), first_(*members.front().order),
        unit_(project.units[first_.parse.unit]),
        session_{environment, first_.dialect, observe, &first_.parse} {}

  std::vector<ParseAnswer> run() {
    const Environment& environment = session_.environment;
    const bool isAlone = members_.size() == 1;
    auto invocation =
        environment.forUnit(unit_, isAlone ? project_.files[unit_.main].canonical : Environment::emptyInput(),
                            first_.dialect, first_.precompiled);
    if (!invocation)
      return failed(llvm::toString(invocation.takeError()));
    clang::CompilerInstance compiler(std::move(*invocation));
    compiler.getFrontendOpts().DisableFree |= !isAlone;
    clang::PreprocessorOptions& options = compiler.getPreprocessorOpts();
    for (const std::string& macro : macrosOf(project_, first_.parse))
      options.Macros.emplace_back(macro.substr(2), macro.starts_with("-U"));
    for (const FileId id : isAlone ? unit_.files : members_.front().leading.forced)
      options.addRemappedFile(project_.files[id].canonical, textOf(id).release());
    for (const std::string& shim : project_.shims) {
      if (const std::optional<std::string> text = environment.inPlaceOfShim(shim))
        options.addRemappedFile(shim, llvm::MemoryBuffer::getMemBufferCopy(*text, shim).release());
    }
    compiler.setVirtualFileSystem(withStandIns(findStandIns(project_, unit_),
                                               lookups_.watch(environment.fileSystem()),
                                               compiler.getHeaderSearchOpts()));
    compiler.createDiagnostics(&session_.errors, /*ShouldOwnClient=*/false);
    compiler.ExecuteAction(*this);
    if (!isAlone)
      return std::move(answers_);
    return session_.isFinished ? answerFor(members_.front()) : failed(session_.errors.firstErrorElsewhere);
  }

protected:
  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance& compiler,
                                                        StringRef /*file*/) override {
    session_.locator = std::make_unique<Locator>(project_, compiler.getSourceManager());
    session_.errors.locator = session_.locator.get();
    watchPreprocessor(compiler.getPreprocessor(), *session_.locator, session_.environment,
                      session_.preprocessed);
    return makeUnitConsumer(session_);
  }

  void ExecuteAction() override {
    // The precompiled header has been read.
    lookups_.endGroup();
    if (members_.size() == 1) {
      ASTFrontendAction::ExecuteAction();
      return;
    }
    StepwiseParser parser(getCompilerInstance());
    answers_ = branchOut(parser, members_, 0);
  }

private:
  /// The members have `depth` headers in common, which have been read.
  std::vector<ParseAnswer> branchOut(StepwiseParser& parser, Members members, std::size_t depth) {
    std::vector<ParseAnswer> answers;
    while (!members.empty() && parser.canGoOn()) {
      const Members alike = takeAlike(members, depth);
      members = members.drop_front(alike.size());
      const auto goOn = [&] {
        return alike.size() == 1 ? finish(parser, alike.front()) : readHeader(parser, alike, depth);
      };
      if (members.empty()) {
        llvm::append_range(answers, goOn());
        break;
      }
      llvm::append_range(answers, answerInCopy(goOn));
    }
    return answers;
  }

  std::vector<ParseAnswer> readHeader(StepwiseParser& parser, Members members, std::size_t depth) {
    const LeadingHeader& header = members.front().leading.headers[depth];
    if (!replace(header.files))
      return {};
    parser.readInclusion(lineOf(*header.inclusion),
                         llvm::sys::path::parent_path(project_.files[header.includer].canonical));
    return branchOut(parser, members, depth + 1);
  }

  std::vector<ParseAnswer> finish(StepwiseParser& parser, const Batch::Member& member) {
    session_.parse = &member.order->parse;
    const Unit& unit = project_.units[session_.parse->unit];
    lookups_.endGroup();
    if (!replace(unit.files))
      return {};
    parser.finishWith(entryOf(unit.main));
    // Tokens chose the headers, and Clang shows whether the unit really leads to them.
    const bool isAsAlone = !session_.namesPath && llvm::includes(session_.preprocessed.includedByProject,
                                                                 session_.preprocessed.includedBySteps);
    return session_.isFinished && isAsAlone ? answerFor(member) : std::vector<ParseAnswer>();
  }

  std::unique_ptr<llvm::MemoryBuffer> textOf(FileId id) {
    TextForClang text = textForClang(project_.files[id], unit_);
    session_.preprocessed.gaps.hasUndeclaredHeader |= text.hasGap;
    replaced_.insert(id);
    return std::move(text.buffer);
  }

  clang::FileEntryRef entryOf(FileId id) {
    const ProjectFile& file = project_.files[id];
    return getCompilerInstance().getFileManager().getVirtualFileRef(
        file.canonical, static_cast<off_t>(file.source.text.size()), 0);
  }

  /// False if Clang has read one of the files from the disk already, by a way that tokens did not show.
  bool replace(ArrayRef<FileId> files) {
    clang::SourceManager& sources = getCompilerInstance().getSourceManager();
    for (const FileId id : files) {
      if (replaced_.contains(id))
        continue;
      const clang::FileEntryRef entry = entryOf(id);
      if (sources.hasFileInfo(&entry.getFileEntry()))
        return false;
      sources.overrideFileContents(entry, textOf(id));
    }
    return true;
  }

  std::vector<ParseAnswer> answerFor(const Batch::Member& member) {
    const Unit& unit = project_.units[member.order->parse.unit];
    return {
        {member.position, std::move(lookups_.groups), writeShard(project_, unit, std::move(session_.facts))}};
  }

  std::vector<ParseAnswer> failed(const std::string& cause) {
    session_.facts = {store(topic::kParserFailed, {unit_.main, 0}, "could not start: " + cause)};
    return answerFor(members_.front());
  }

  const Project& project_;
  Members members_;
  /// All members are set up as these are.
  const ParseOrder& first_;
  const Unit& unit_;
  Session session_;
  Lookups lookups_;
  llvm::DenseSet<FileId> replaced_;
  std::vector<ParseAnswer> answers_;
};

} // namespace

std::vector<ParseAnswer> runBatch(const Project& project, const Environment& environment, const Batch& batch,
                                  Observer observe) {
  const auto run = [&] { return BatchAction(project, environment, batch.members, observe).run(); };
  // The worker stays small, which keeps each copy of it cheap.
  return batch.members.size() == 1 ? run() : answerInCopy(run);
}

} // namespace hipshift
