#include "cache/result_cache.h"

#include "base/codec.h"
#include "base/digest.h"
#include "base/paths.h"

#include <llvm/ADT/Sequence.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/xxhash.h>

#include <dlfcn.h>
#include <link.h>
#include <sys/stat.h>

namespace hipshift {
namespace {

/// No path or flag has this byte. The root's number follows it.
constexpr char kRootMark = '\0';

/// The notes of the program or library that holds this code, with the digest that the linker took of it.
std::string readOwnNotes() {
  Dl_info own{};
  ::dladdr(&kRootMark, &own);
  const auto* start = static_cast<const char*>(own.dli_fbase);
  const auto* header = reinterpret_cast<const ElfW(Ehdr)*>(start);
  std::string notes;
  for (const ElfW(Phdr) & segment :
       ArrayRef(reinterpret_cast<const ElfW(Phdr)*>(start + header->e_phoff), header->e_phnum)) {
    if (segment.p_type == PT_NOTE)
      notes.append(start + segment.p_offset, segment.p_filesz);
  }
  return notes;
}

std::string nameOf(StringRef key) {
  static const std::string build = readOwnNotes();
  return digestOf(build + key.str());
}

std::string stampOf(const std::string& path) {
  struct stat status{};
  if (::stat(path.c_str(), &status) != 0)
    return "missing";
  if (!S_ISREG(status.st_mode))
    return "no file";
  return llvm::formatv("{0} {1} {2} @{3}{4,0+9}", status.st_dev, status.st_ino, status.st_size,
                       status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

} // namespace

ResultCache::ResultCache(DiskCache& disk, std::vector<std::string> roots, std::size_t trees,
                         Describe describe)
    : disk_(disk), roots_(std::move(roots)), trees_(trees), describe_(std::move(describe)) {}

std::string ResultCache::portable(StringRef text) const {
  std::string result = text.str();
  // The longest goes first, as one may lie in another.
  auto order = llvm::to_vector(llvm::seq(roots_.size()));
  std::ranges::sort(order, {}, [&](std::size_t index) { return std::pair(~roots_[index].size(), index); });
  for (const std::size_t index : order) {
    const std::string& root = roots_[index];
    for (std::size_t at = root.size() > 1 ? result.find(root) : std::string::npos; at != std::string::npos;
         at = result.find(root, at + 1)) {
      if (at + root.size() == result.size() || result[at + root.size()] == '/')
        result.replace(at, root.size(), {kRootMark, static_cast<char>(index)});
    }
  }
  return result;
}

std::string ResultCache::local(StringRef text) const {
  std::string result;
  for (std::size_t at = text.find(kRootMark); at < text.size() - 1 && !text.empty();
       at = text.find(kRootMark)) {
    result += text.take_front(at).str() + roots_[static_cast<unsigned char>(text[at + 1]) % roots_.size()];
    text = text.drop_front(at + 2);
  }
  return result + text.str();
}

bool ResultCache::isInTree(StringRef portablePath) const {
  return portablePath.size() > 1 && portablePath[0] == kRootMark && std::cmp_less(+portablePath[1], trees_);
}

ResultCache::File& ResultCache::stamped(const std::string& portablePath) {
  const auto [entry, isNew] = files_.try_emplace(portablePath);
  File& file = entry->second;
  if (isNew) {
    const std::string path = local(portablePath);
    const std::optional<std::string> description =
        describe_ ? describe_(path, isInTree(portablePath)) : std::nullopt;
    file = {portablePath, description ? *description : stampOf(path), description.value_or("")};
  }
  return file;
}

const std::string& ResultCache::contentOf(File& file) const {
  if (!file.content.empty())
    return file.content;
  file.content = file.stamp;
  if (!llvm::isDigit(file.stamp.front()))
    return file.content;
  if (const auto buffer =
          llvm::MemoryBuffer::getFile(local(file.path), /*IsText=*/false, /*RequiresNullTerminator=*/false)) {
    const llvm::XXH128_hash_t hash = llvm::xxh3_128bits(llvm::arrayRefFromStringRef((*buffer)->getBuffer()));
    file.content = llvm::utohexstr(hash.high64) + llvm::utohexstr(hash.low64);
  }
  return file.content;
}

bool ResultCache::hold(ArrayRef<File> files) {
  return llvm::all_of(files, [&](const File& stored) {
    File& now = stamped(stored.path);
    return now.stamp == stored.stamp || contentOf(now) == stored.content;
  });
}

bool ResultCache::holdsList(const std::string& name) {
  const auto [known, isNew] = lists_.try_emplace(name, false);
  if (const std::optional<std::string> bytes = isNew ? disk_.read(name) : std::nullopt) {
    std::vector<File> files;
    StringRef rest = *bytes;
    known->second = codec::read(rest, files) && hold(files);
  }
  return known->second;
}

std::optional<std::string> ResultCache::find(StringRef key) {
  const std::optional<std::string> bytes = disk_.read(nameOf(key));
  Entry entry;
  if (StringRef rest = bytes ? StringRef(*bytes) : "";
      !codec::read(rest, entry) || !hold(entry.files) ||
      !llvm::all_of(entry.lists, [&](const std::string& name) { return holdsList(name); }))
    return std::nullopt;
  return std::move(entry.result);
}

/// The compiler may then have read another text than the one that is there now.
bool ResultCache::changedSinceStart(const File& file) const {
  std::uint64_t changed = 0;
  return llvm::isDigit(file.stamp.front()) &&
         !StringRef(file.stamp).rsplit('@').second.getAsInteger(10, changed) &&
         std::chrono::nanoseconds(changed) > start_.time_since_epoch();
}

/// Its name comes from the stamps, so installed headers are read only when they are new.
std::string ResultCache::storeList(std::vector<File> files) {
  std::string identity;
  for (const File& file : files)
    identity += file.path + '\n' + file.stamp + '\n';
  std::string name = nameOf(identity);
  if (!std::exchange(lists_[name], true) && !disk_.has(name)) {
    for (File& file : files)
      file.content = contentOf(stamped(file.path));
    disk_.write(name, codec::encode(std::move(files)));
  }
  return name;
}

void ResultCache::store(StringRef key, ArrayRef<std::vector<std::string>> lookups, std::string result) {
  if (!disk_.isWritable())
    return;
  Entry entry{{}, {}, std::move(result)};
  for (const std::vector<std::string>& group : lookups) {
    std::vector<File> installed;
    for (const std::string& path : group) {
      // A precompiled header stands for its sources, which the compiler checks and so looks up.
      if (disk_.holds(path))
        continue;
      File& file = stamped(portable(path));
      if (changedSinceStart(file))
        return;
      if (isInTree(file.path))
        entry.files.push_back({file.path, {}, contentOf(file)});
      else
        installed.push_back(file);
    }
    if (!installed.empty())
      entry.lists.push_back(storeList(std::move(installed)));
  }
  disk_.write(nameOf(key), codec::encode(std::move(entry)));
}

} // namespace hipshift
