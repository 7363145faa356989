#include "edit/merge.h"

#include <set>

namespace hipshift {
namespace {

constexpr FindingKind kConflict{"edit-conflict", Severity::Error,
                                "port this place by hand, and report it as a fault of hipshift"};

/// An insertion comes before a replacement that starts at its offset.
struct InTextOrder {
  bool operator()(const Edit& a, const Edit& b) const {
    return std::tie(a.file, a.begin, a.end) < std::tie(b.file, b.begin, b.end);
  }
};

using EditSet = std::multiset<Edit, InTextOrder>;

bool overlap(const Edit& a, const Edit& b) { return a.file == b.file && a.begin < b.end && b.begin < a.end; }

bool holds(const EditSet& accepted, const Edit& edit) {
  const auto [first, last] = accepted.equal_range(edit);
  return std::find(first, last, edit) != last;
}

/// Two groups that each insert a `)` at one offset need both.
bool canBeShared(const Edit& edit) { return edit.begin != edit.end || edit.addsLine(); }

/// Accepted edits do not overlap each other, so only the two neighbours can overlap this one.
bool fits(const EditSet& accepted, const Edit& edit) {
  const auto next = accepted.lower_bound(edit);
  return (next == accepted.end() || !overlap(*next, edit)) &&
         (next == accepted.begin() || !overlap(*std::prev(next), edit));
}

bool accept(EditSet& accepted, const EditGroup& group, ArrayRef<StringRef> texts) {
  std::vector<EditSet::iterator> added;
  for (const Edit& edit : group.edits) {
    if (canBeShared(edit) && holds(accepted, edit))
      continue;
    const bool inFile = edit.begin <= edit.end && edit.end <= texts[edit.file].size();
    if (!inFile || !fits(accepted, edit)) {
      for (const auto position : added)
        accepted.erase(position);
      return false;
    }
    added.push_back(accepted.insert(edit));
  }
  return true;
}

} // namespace

MergedChanges merge(Changes changes, ArrayRef<StringRef> texts) {
  MergedChanges merged{std::vector<std::vector<Edit>>(texts.size()),
                       {},
                       std::move(changes.unconverted),
                       std::move(changes.remarks),
                       std::move(changes.newFiles)};
  EditSet accepted;
  for (const EditGroup& group : changes.groups) {
    const bool applies = accept(accepted, group, texts);
    llvm::append_range(applies ? merged.converted : merged.unconverted, group.tallies);
    if (applies)
      continue;
    const Edit& first = group.edits.front();
    const Place place{first.file, std::min<Offset>(first.begin, texts[first.file].size())};
    merged.remarks.push_back({kConflict, place, "a rewrite here collides with another, and was not made"});
  }
  for (const Edit& edit : accepted)
    merged.edits[edit.file].push_back(edit);
  return merged;
}

std::string applyEdits(StringRef text, ArrayRef<Edit> edits) {
  std::string result;
  Offset copied = 0;
  for (const Edit& edit : edits) {
    result += text.slice(copied, edit.begin);
    result += edit.text;
    copied = edit.end;
  }
  return result += text.drop_front(copied);
}

Offset originalOffset(ArrayRef<Edit> edits, Offset edited) {
  Offset copied = 0;
  for (const Edit& edit : edits) {
    const Offset kept = edit.begin - copied;
    if (edited < kept + edit.text.size())
      return copied + std::min(edited, kept);
    edited -= kept + edit.text.size();
    copied = edit.end;
  }
  return copied + edited;
}

} // namespace hipshift
