#include "rules/conditionals/portable_branches.h"

#include "rules/conditionals/branch_text.h"
#include "rules/shared/function_body.h"

namespace hipshift {
namespace {

using Override = Branch::Override;

constexpr FindingKind kPortableBranch{"portable-branch", Severity::Warning,
                                      "check that the branch which the port takes does the same job"};

/// Newest first.
constexpr std::array kOlderArchs{890, 870, 860, 800, 750, 720, 700, 620, 610,
                                 600, 530, 520, 500, 350, 320, 300, 200, 130};
constexpr std::array kOlderToolkits{12090, 12080, 12060, 12040, 12030, 12020, 12010, 12000, 11080, 11060,
                                    11040, 11030, 11020, 11010, 11000, 10020, 10010, 10000, 9020,  8000};

/// Whether the finding is about something that AMD does not have, rather than has differently.
bool isLack(const Remark& remark) {
  return llvm::is_contained<std::initializer_list<StringRef>>(
      {"inline-ptx", "no-counterpart", "unknown-name", "different-signature", "device-launch"},
      remark.kind.id);
}

struct Obstacle {
  Offset offset = 0;
  bool isLack = false;
};

/// A branch that the port leaves.
struct Departure {
  FileConditionals* file = nullptr;
  Chain* chain = nullptr;
  std::size_t branch = 0;
  Offset reason = 0;
  /// What it declares, and the branch that is taken instead does not.
  llvm::StringSet<> lost;
  bool hasReplacement = false;
};

std::optional<std::size_t> onlyOne(const Selection& selection) {
  if (llvm::count(selection, true) != 1)
    return std::nullopt;
  return llvm::find(selection, true) - selection.begin();
}

class Chooser {
public:
  Chooser(std::deque<FileConditionals>& files, const Changes& changes)
      : files_(files), obstacles_(files.size()) {
    for (const Remark& remark : changes.remarks) {
      if (remark.kind.severity == Severity::Error && remark.kind.id != "parse-error")
        obstacles_[remark.place.file].push_back({remark.place.offset, isLack(remark)});
    }
  }

  std::vector<Departure> run() {
    // To leave one branch may take a helper away from another.
    for (std::size_t known = 0;;) {
      for (FileConditionals& file : files_) {
        for (Chain& chain :
             llvm::make_filter_range(file.chains, [](Chain& each) { return each.testsCudaMacro; }))
          consider(file, chain);
      }
      if (known == departures_.size())
        break;
      for (; known < departures_.size(); ++known) {
        for (const Place use : usesOfLostNames(departures_[known]))
          obstacles_[use.file].push_back({use.offset, true});
      }
    }
    while (withdrawOne()) {
    }
    return std::move(departures_);
  }

private:
  std::optional<Offset> firstObstacle(const FileConditionals& file, const Branch& branch, Pass pass,
                                      bool onlyLacks) const {
    for (const Obstacle& each : obstacles_[file.source.id]) {
      if ((each.isLack || !onlyLacks) && branch.contains(each.offset) &&
          file.reaches(pass, each.offset, branch.test->end))
        return each.offset;
    }
    return std::nullopt;
  }

  /// Clang's host pass checks device functions, though it makes no code of them.
  void hideFromHostPass(const FileConditionals& file, Chain& chain) const {
    for (const auto [position, branch] : llvm::enumerate(chain.branches)) {
      if (chain.readAs || !chain.isOneSided(position) || !chain.selection(Pass::Host)[position])
        continue;
      if (isPolyfill(file, chain, branch) ||
          (file.sideOf(chain) == Side::Device && firstObstacle(file, branch, Pass::Host, false)))
        file.readAs(chain, Pass::Device);
    }
  }

  void consider(FileConditionals& file, Chain& chain) {
    if (llvm::any_of(departures_, [&](const Departure& each) { return each.chain == &chain; }))
      return;
    hideFromHostPass(file, chain);
    for (const Pass pass : {Pass::Device, Pass::Host}) {
      for (std::size_t position = 0; position < chain.branches.size(); ++position) {
        const std::optional<Offset> reason = firstObstacle(file, chain.branches[position], pass, true);
        if (chain.selection(pass)[position] && reason && leave({&file, &chain, position, *reason, {}}, pass))
          return;
      }
    }
  }

  static std::vector<Build> otherBuilds(Pass pass) {
    std::vector<Build> builds;
    builds.reserve(kOlderArchs.size() + kOlderToolkits.size() + 2);
    for (const int arch : kOlderArchs)
      builds.push_back({.pass = pass, .arch = arch});
    for (const int toolkit : kOlderToolkits)
      builds.push_back({.pass = pass, .toolkit = toolkit});
    builds.push_back({Pass::Host});
    builds.push_back({Pass::Plain});
    return builds;
  }

  /// Whether a branch that is written for the host can stand where this one does.
  static bool takesHostCode(const FileConditionals& file, const Chain& chain, const Branch& left,
                            const Branch& host) {
    return enclosingBody(file.source.code.tokens, chain.open) != kNoToken &&
           (file.sideOf(chain) == Side::Host || suitsDevice(file, left, host));
  }

  bool leave(Departure departure, Pass pass) {
    const FileConditionals& file = *departure.file;
    Chain& chain = *departure.chain;
    const Branch& left = chain.branches[departure.branch];
    // The tests on such a macro are judged one by one, by what it is on NVIDIA.
    if (llvm::any_of(left.directives(file.source),
                     [&](const Directive& each) { return file.definesFeature(each); }))
      return false;
    for (const Build& build : otherBuilds(pass)) {
      const std::optional<std::size_t> target = onlyOne(file.select(chain, build));
      if (!target || *target == departure.branch)
        continue;
      const Branch* other = *target < chain.branches.size() ? &chain.branches[*target] : nullptr;
      departure.lost = namesDeclaredIn(file, chain, left);
      if (other != nullptr) {
        for (const auto& name : namesDeclaredIn(file, chain, *other))
          departure.lost.erase(name.first());
        departure.hasReplacement = !firstObstacle(file, *other, pass, false) &&
                                   doesSameJob(file, left, *other) &&
                                   (build.pass == pass || takesHostCode(file, chain, left, *other));
      }
      const bool fits =
          other != nullptr ? departure.hasReplacement : build.pass == pass && onlyHelps(departure);
      if (fits && redirect(file, chain, departure.branch, *target, pass)) {
        departures_.push_back(std::move(departure));
        return true;
      }
    }
    return false;
  }

  /// Whether the branch only declares things for other code, which may all turn out to be left too.
  bool onlyHelps(const Departure& departure) const {
    const SourceFile& source = departure.file->source;
    const std::vector<TokenRef> tokens = tokensOf(source, departure.chain->branches[departure.branch]);
    return enclosingBody(source.code.tokens, departure.chain->open) == kNoToken &&
           llvm::none_of(tokens, [](TokenRef token) { return token->is("__global__"); }) &&
           !usesOfLostNames(departure).empty();
  }

  /// Overrides tests so that the passes which selected `from` select `to`, and the others what they did.
  static bool redirect(const FileConditionals& file, Chain& chain, std::size_t from, std::size_t to,
                       Pass pass) {
    for (const Override on : {Override::On, Override::OnForDevice}) {
      Chain changed = chain;
      for (const auto [position, branch] : llvm::enumerate(changed.branches)) {
        const std::optional<bool> holds = file.truth(chain, branch, {pass});
        if (position == to && holds != true)
          branch.override = on;
        else if (position >= from && position < to && holds != false && branch.hasCondition())
          branch.override = Override::Off;
      }
      file.update(changed);
      const auto isRight = [&](Pass each) {
        return chain.selection(each)[from] ? !changed.selection(each)[from] && changed.selection(each)[to]
                                           : changed.selection(each) == chain.selection(each);
      };
      if (llvm::all_of(kPasses, isRight)) {
        for (const auto [branch, overridden] : llvm::zip(chain.branches, changed.branches))
          branch.override = overridden.override;
        file.update(chain);
        return true;
      }
    }
    return false;
  }

  std::vector<Place> usesOfLostNames(const Departure& departure) const {
    std::vector<Place> uses;
    const FileId home = departure.file->source.id;
    const Project& project = departure.file->program.project;
    const Branch& left = departure.chain->branches[departure.branch];
    for (const FileConditionals& file : files_) {
      if (departure.lost.empty() || !project.related(home, file.source.id))
        continue;
      for (const Passage* passage : file.source.passages()) {
        for (const Token& token : passage->tokens) {
          if (departure.lost.contains(token.text) && (file.source.id != home || !left.contains(token.begin)))
            uses.push_back({file.source.id, token.begin});
        }
      }
    }
    return uses;
  }

  /// A branch stays, with its errors, if code that the port keeps needs what it declares.
  bool withdrawOne() {
    const auto found = llvm::find_if(departures_, [&](const Departure& departure) {
      return llvm::any_of(usesOfLostNames(departure),
                          [&](Place use) { return !files_[use.file].excludes(use.offset); });
    });
    if (found == departures_.end())
      return false;
    for (Branch& branch : found->chain->branches)
      branch.override = Override::None;
    found->file->update(*found->chain);
    departures_.erase(found);
    return true;
  }

  std::deque<FileConditionals>& files_;
  std::vector<std::vector<Obstacle>> obstacles_;
  std::vector<Departure> departures_;
};

} // namespace

void choosePortableBranches(std::deque<FileConditionals>& files, Changes& changes) {
  for (const Departure& departure : Chooser(files, changes).run()) {
    const SourceFile& source = departure.file->source;
    const Offset test = departure.chain->branches[departure.branch].test->begin;
    if (!departure.hasReplacement || departure.file->excludes(test))
      continue;
    const std::size_t line =
        StringRef(source.text).take_front(departure.reason).count(source.newline().back()) + 1;
    changes.report(
        kPortableBranch, {source.id, test},
        "a current NVIDIA build takes this branch, and the port takes another, as AMD lacks what line " +
            Twine(line) + " needs");
  }
}

std::vector<Edit> overrideEdits(const SourceFile& source, const Branch& branch) {
  const TokenList& tokens = branch.test->passage.tokens;
  const Offset first = tokens[0].begin;
  std::vector<Edit> edits;
  std::string tail;
  bool bindsLoosely = false;
  for (TokenIndex index = 0; index < tokens.size(); index = tokens.skip(index))
    bindsLoosely |=
        tokens[index].is("?") ||
        (branch.override == Override::Off ? tokens[index].is("||", "or") : tokens[index].is("&&", "and"));
  if (branch.testsOneName()) {
    const auto afterIf =
        static_cast<Offset>(branch.keyword.data() - source.text.data() + branch.keyword.find('f') + 1);
    const auto end = static_cast<Offset>(branch.keyword.end() - source.text.data());
    edits.push_back({source.id, afterIf, end, ""});
    edits.push_back({source.id, first, first, branch.keyword.ends_with("ndef") ? "!defined(" : "defined("});
    tail = ")";
  } else if (bindsLoosely) {
    edits.push_back({source.id, first, first, "("});
    tail = ")";
  }
  if (branch.override == Override::Off)
    tail += " && defined(__HIP_PLATFORM_NVIDIA__)";
  else if (branch.override == Override::On)
    tail += " || !defined(__HIP_PLATFORM_NVIDIA__)";
  else
    tail += " || (defined(__HIP_DEVICE_COMPILE__) && !defined(__HIP_PLATFORM_NVIDIA__))";
  edits.push_back({source.id, branch.test->end, branch.test->end, tail});
  return edits;
}

} // namespace hipshift
