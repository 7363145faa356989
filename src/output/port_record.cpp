#include "output/port_record.h"

#include "base/digest.h"
#include "base/paths.h"
#include "base/source_text.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/JSON.h>
#include <llvm/Support/MemoryBuffer.h>

#include <filesystem>

namespace hipshift {
namespace {

namespace fs = llvm::sys::fs;
namespace json = llvm::json;

constexpr std::int64_t kFormatVersion = 1;

/// JSON holds only UTF-8. Any other name is a slash, which starts no relative path, and its bytes in hex.
std::string encodeName(StringRef name) { return json::isUTF8(name) ? name.str() : "/" + llvm::toHex(name); }

std::string decodeName(StringRef name) {
  std::string bytes;
  return name.starts_with("/") && llvm::tryGetFromHex(name.drop_front(), bytes) ? bytes : name.str();
}

/// The record may come with a checkout, and its files may be removed.
bool staysInside(StringRef name) {
  return !name.contains('\0') && llvm::none_of(llvm::split(name, '/'), [](StringRef part) {
    return part.empty() || part == "." || part == ".." || isBookkeepingName(part);
  });
}

struct Tree {
  std::string origin;
  std::map<std::string, std::string> files;
};

bool fromJSON(const json::Value& value, Tree& tree, json::Path path) {
  json::ObjectMapper mapper(value, path);
  return mapper && mapper.mapOptional("origin", tree.origin) && mapper.map("files", tree.files);
}

} // namespace

Expected<PortRecord> PortRecord::read(StringRef folder) {
  const std::string path = shownPath(joinPath(folder, kRecordName));
  PortRecord record;
  if (fs::is_symlink_file(path))
    return failure(path, "a link, and not the record of a port");
  if (!fs::exists(path))
    return record;
  std::string text;
  if (Error error = readDataText(path).moveInto(text))
    return error;
  Expected<json::Value> value = json::parse(validUtf8(text));
  if (!value)
    return failure(path, "not JSON: " + llvm::toString(value.takeError()));

  json::Path::Root root("the record");
  json::ObjectMapper mapper(*value, root);
  std::int64_t version = 0;
  std::vector<Tree> trees;
  if (mapper && mapper.map("hipshift_record", version) && version != kFormatVersion)
    return failure(path, "a record of version " + Twine(version) + "; this hipshift reads version " +
                             Twine(kFormatVersion));
  if (version == 0 || !mapper.map("trees", trees) || !mapper.mapOptional("choices", record.choices))
    return failure(path, llvm::toString(root.getError()));
  for (const Tree& tree : trees) {
    for (const auto& [name, digest] : tree.files) {
      if (!staysInside(decodeName(name)))
        return failure(path, "'" + name + "' is no file of a port");
      record.files[decodeName(name)] = {tree.origin, digest};
    }
  }
  return record;
}

std::string PortRecord::text() const {
  std::map<StringRef, std::vector<std::pair<StringRef, StringRef>>> trees;
  for (const auto& [name, entry] : files)
    trees[entry.origin].emplace_back(name, entry.digest);
  std::string text;
  llvm::raw_string_ostream stream(text);
  json::OStream out(stream, /*IndentSize=*/2);
  out.object([&] {
    out.attribute("hipshift_record", kFormatVersion);
    if (!choices.empty()) {
      out.attributeObject("choices", [&] {
        for (const auto& [key, value] : choices)
          out.attribute(key, value);
      });
    }
    out.attributeArray("trees", [&] {
      for (const auto& [origin, entries] : trees) {
        out.object([&] {
          if (!origin.empty())
            out.attribute("origin", origin);
          out.attributeObject("files", [&] {
            for (const auto [name, digest] : entries)
              out.attribute(encodeName(name), digest);
          });
        });
      }
    });
  });
  return text + "\n";
}

std::string digestOfContent(StringRef bytes) {
  const bool hasWindowsLines = !bytes.contains('\0') && bytes.contains('\r');
  return hasWindowsLines ? digestOf(llvm::join(llvm::split(bytes, "\r\n"), "\n")) : digestOf(bytes);
}

std::string digestOfLink(StringRef target) { return digestOf(std::string(1, '\0') + "link " + target.str()); }

std::string digestOfEntry(StringRef place) {
  std::error_code error;
  if (fs::is_symlink_file(place))
    return digestOfLink(std::filesystem::read_symlink(place.str(), error).string());
  if (!fs::is_regular_file(place))
    return {};
  const auto buffer = llvm::MemoryBuffer::getFile(place, /*IsText=*/false, /*RequiresNullTerminator=*/false);
  return buffer ? digestOfContent((*buffer)->getBuffer()) : "";
}

} // namespace hipshift
