#pragma once

#include "hipshift/report.h"
#include "project/inputs.h"

#include <map>

namespace hipshift {

/// Known findings, each told by its file, its id and the text of its line, so that lines may move.
class Baseline {
public:
  /// Reads the one that the settings name, if any. Paths start at the top of the inputs' project, so that the
  /// project may move.
  static Expected<Baseline> open(const Inputs& inputs, const Settings& settings);

  /// Replaces the entries for the inputs with the report's findings. Those for other files stay.
  void record(const Report& report);
  /// Gives the findings their fingerprints, marks those that are known, and lists the entries left over.
  void apply(Report& report) const;
  std::string text() const;

private:
  struct Key {
    std::string path;
    std::string id;
    /// Without blanks.
    std::string code;
    auto operator<=>(const Key&) const = default;
  };
  struct Entry {
    std::string code;
    std::int64_t count = 0;
  };

  Baseline(const Inputs& inputs, const Settings& settings);
  Error read(const std::string& path);
  Key keyOf(const Finding& finding) const;
  bool wasChecked(const Key& key) const;

  const Inputs& inputs_;
  bool verifies_;
  std::string top_;
  std::map<Key, Entry> entries_;
};

} // namespace hipshift
