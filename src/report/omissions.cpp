#include "report/omissions.h"

#include <array>

namespace hipshift {
namespace {

struct Wording {
  Omission::Reason reason;
  StringRef key;
  StringRef one;
  StringRef many;
  StringRef hint = {};
};

using enum Omission::Reason;

constexpr std::array kWordings = std::to_array<Wording>({
    {Excluded, "excluded", "excluded file or folder", "excluded files or folders"},
    {Ignored, "ignored", "file or folder that git ignores", "files or folders that git ignores",
     "--no-ignore takes them too"},
    {BuildFolder, "build-folder", "build folder", "build folders", "--no-ignore takes them too"},
    {Link, "link", "link out of the paths given", "links out of the paths given"},
    {BrokenLink, "broken-link", "link to a source that is not there", "links to sources that are not there"},
    {GeneratedBuildFile, "generated", "generated build file", "generated build files"},
    {NotAMakefile, "not-a-makefile", "file that only has a makefile's name",
     "files that only have a makefile's name"},
    {BuildFilesOff, "build-files-off", "build file, as those are turned off",
     "build files, as those are turned off"},
    {AmdPath, "amd-path", "file with a path of its own for AMD", "files with a path of their own for AMD",
     "that is left as it is"},
    {Fence, "fence", "part behind 'hipshift: off'", "parts behind 'hipshift: off'"},
    {LeaveRule, "leave", "name left out by your rules", "names left out by your rules"},
    {RenameRule, "rename", "name renamed by your rules", "names renamed by your rules"},
    {IgnoreComment, "silenced", "finding silenced by a comment", "findings silenced by comments"},
});

} // namespace

std::vector<OmissionGroup> groupOmissions(const Report& report) {
  std::vector<OmissionGroup> groups;
  for (const Wording& wording : kWordings) {
    const auto range = std::ranges::equal_range(report.omissions, wording.reason, {}, &Omission::reason);
    if (!range.empty())
      groups.push_back({wording.key, counted(range.size(), wording.one, wording.many), wording.hint,
                        ArrayRef(range.data(), range.size())});
  }
  return groups;
}

std::string describe(const Omission& omission) {
  return omission.path + (omission.line != 0 ? ":" + std::to_string(omission.line) : "") +
         (omission.detail.empty() || omission.detail == omission.path ? "" : " (" + omission.detail + ")");
}

std::string describe(const OmissionGroup& group) {
  constexpr std::size_t kMostNamed = 10;
  const auto names =
      llvm::map_to_vector(group.omissions, [](const Omission& each) { return describe(each); });
  return printable(group.title + ": " + listed(names, kMostNamed)) +
         (group.hint.empty() ? "" : "; " + group.hint.str());
}

} // namespace hipshift
