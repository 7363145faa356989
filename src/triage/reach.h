#pragma once

#include "build/mentions.h"
#include "build/model.h"
#include "rewrite/branches/file_conditionals.h"

namespace hipshift {

/// Which builds compile a piece of text.
struct Standing {
  enum class Level : std::uint8_t { Default, Option, Unreached };

  Level level = Level::Default;
  /// Why it is not `Default`.
  std::string condition = {};
};

/// Follows the build to its sources, their includes to the headers, `#if` to the branches, and the uses of a
/// macro to its body. In doubt, text is reached.
class Reach {
public:
  Reach(const Program& program, const Inputs& inputs, const BuildModel& build);

  Standing at(Place place, unsigned depth = 0);
  /// An error of Clang's counts only in the builds of the sources that have it.
  Standing ofRejection(Place place);

private:
  /// It reads every script and document, and few findings need it.
  const Mentions& mentions() const { return mentions_ ? *mentions_ : mentions_.emplace(inputs_); }
  Standing ofSource(const ProjectFile& file, bool isHeader) const;
  bool mayBeNamed(const ProjectFile& file) const;
  bool mayBeIncludedFromOutside(const ProjectFile& header, const ProjectFile& includer) const;
  void spread(FileId file, const Standing& standing);
  Standing inFile(Place place);
  Standing ofUses(const Directive& macro, unsigned depth);
  bool isDead(const FileConditionals& file, const Chain& chain, const Branch& branch) const;
  void findNamesInSources();
  void findRejections();

  const Program& program_;
  const BuildModel& build_;
  const Inputs& inputs_;
  mutable std::optional<Mentions> mentions_;
  const FeatureMacros macros_;
  /// The files that strings name, as a program does for what it compiles when it runs.
  llvm::StringSet<> namesInSources_;
  bool hasComputedInclude_ = false;
  std::vector<std::optional<Standing>> files_;
  std::map<FileId, FileConditionals> conditionals_;
  std::map<const Directive*, Standing> uses_;
  /// By the start of the line, since a port's mark stands for all of it.
  std::map<Place, Standing> rejections_;
};

} // namespace hipshift
