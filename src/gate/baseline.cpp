#include "gate/baseline.h"

#include "base/paths.h"
#include "base/source_text.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/JSON.h>
#include <llvm/Support/MD5.h>

namespace hipshift {
namespace {

namespace json = llvm::json;

constexpr std::int64_t kFormatVersion = 1;

std::string withoutBlanks(std::string text) {
  std::erase_if(text, llvm::isSpace);
  return text;
}

std::string codeOf(const Finding& finding) { return validUtf8(StringRef(finding.excerpt).trim()); }

/// A generated tree is mended by porting again, so to know its faults would hide every later one.
bool canBeKnown(const Finding& finding) { return finding.id != "out-of-date"; }

} // namespace

Baseline::Baseline(const Inputs& inputs, const Settings& settings)
    : inputs_(inputs), verifies_(settings.verify), top_(commonDirectory(settings.inputs)) {
  if (std::string marked = directoryHolding(top_, {".git", kConfigurationName}); !marked.empty())
    top_ = std::move(marked);
}

Expected<Baseline> Baseline::open(const Inputs& inputs, const Settings& settings) {
  Baseline baseline(inputs, settings);
  const Gate& gate = settings.gate;
  const std::string& known = gate.newBaseline.empty() ? gate.baseline : gate.newBaseline;
  std::uint64_t size = 0;
  const bool isNew = !gate.newBaseline.empty() && (llvm::sys::fs::file_size(known, size) || size == 0);
  if (Error error = known.empty() || isNew ? Error::success() : baseline.read(known))
    return error;
  return baseline;
}

Baseline::Key Baseline::keyOf(const Finding& finding) const {
  return {validUtf8(relativePath(top_, canonicalEntry(finding.path))), finding.id,
          withoutBlanks(codeOf(finding))};
}

bool Baseline::wasChecked(const Key& key) const {
  const std::string place = canonicalPath(joinPath(top_, key.path));
  return (verifies_ || key.id != "compile-error") &&
         (inputs_.covers(place) || inputs_.portable.contains(place));
}

Error Baseline::read(const std::string& path) {
  std::string text;
  if (Error error = readDataText(path).moveInto(text))
    return error;
  Expected<json::Value> value = json::parse(validUtf8(text));
  if (!value)
    return failure(path, "not JSON: " + llvm::toString(value.takeError()));
  const json::Object* top = value->getAsObject();
  const std::optional<std::int64_t> version =
      top != nullptr ? top->getInteger("hipshift_baseline") : std::nullopt;
  if (version && version != kFormatVersion)
    return failure(path, "a baseline of version " + Twine(*version) + "; this hipshift reads version " +
                             Twine(kFormatVersion));
  const json::Array* known = version ? top->getArray("known") : nullptr;
  if (known == nullptr)
    return failure(path, "not a baseline: it needs the keys 'hipshift_baseline' and 'known'");
  for (const auto [index, item] : llvm::enumerate(*known)) {
    json::Path::Root root("the entry");
    json::ObjectMapper mapper(item, root);
    Key key;
    Entry entry;
    if (!mapper || !mapper.map("path", key.path) || !mapper.map("id", key.id) ||
        !mapper.map("code", entry.code) || !mapper.map("count", entry.count))
      return failure(path, "entry " + Twine(index + 1) + ": " + llvm::toString(root.getError()));
    if (entry.count < 1 || entry.count > std::numeric_limits<int>::max())
      return failure(path, "entry " + Twine(index + 1) + ": its count is out of range");
    key.code = withoutBlanks(entry.code);
    entries_.try_emplace(key, Entry{entry.code}).first->second.count += entry.count;
  }
  return Error::success();
}

void Baseline::record(const Report& report) {
  std::erase_if(entries_, [&](const auto& entry) { return wasChecked(entry.first); });
  std::map<Key, Entry> found;
  for (const Finding& finding : llvm::make_filter_range(report.findings, canBeKnown))
    ++found.try_emplace(keyOf(finding), Entry{codeOf(finding)}).first->second.count;
  found.merge(entries_);
  entries_ = std::move(found);
}

void Baseline::apply(Report& report) const {
  std::map<Key, std::int64_t> seen;
  for (Finding& finding : report.findings) {
    const Key key = keyOf(finding);
    const std::int64_t number = ++seen[key];
    const std::string identity = llvm::join_items('\n', key.path, key.id, key.code, std::to_string(number));
    finding.fingerprint = llvm::MD5::hash(llvm::arrayRefFromStringRef(identity)).digest().str();
    const auto entry = entries_.find(key);
    finding.isBaselined = canBeKnown(finding) && entry != entries_.end() && number <= entry->second.count;
  }
  for (const auto& [key, entry] : entries_) {
    if (seen[key] < entry.count && wasChecked(key))
      report.unneededEntries.push_back(key.path + ": " + entry.code + " [" + key.id + "]");
  }
}

std::string Baseline::text() const {
  // One entry a line, for review.
  std::vector<std::string> lines;
  lines.reserve(entries_.size());
  for (const auto& [key, entry] : entries_)
    lines.push_back(llvm::formatv("\n"
                                  R"(    {{"path": {0}, "id": {1}, "count": {2}, "code": {3}})",
                                  json::Value(key.path), json::Value(key.id), entry.count,
                                  json::Value(entry.code)));
  return llvm::formatv("{{\n  \"hipshift_baseline\": {0},\n  \"known\": [{1}\n  ]\n}\n", kFormatVersion,
                       llvm::join(lines, ","));
}

} // namespace hipshift
