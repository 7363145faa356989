#include "index/shard_cache.h"

#include "base/codec.h"
#include "base/digest.h"
#include "base/paths.h"

namespace hipshift {

ShardCache::ShardCache(const Project& project, const Environment& environment, DiskCache& disk)
    : project_(project), environment_(environment), root_(patchRoot(environment.settings().inputs)),
      results_(disk, {root_, environment.clangDirectory()}, /*trees=*/1,
               [this](const std::string& path, bool isInTree) -> std::optional<std::string> {
                 const auto file = project_.idByCanonicalPath.find(isInTree ? canonicalPath(path) : path);
                 return file != project_.idByCanonicalPath.end() ? describe(file->second)
                                                                 : environment_.describeBuiltIn(path);
               }),
      descriptions_(project.files.size()) {
  const Settings& settings = environment.settings();
  ofRun_ = digestOf(describe(settings.compilerArguments) + describe(environment.systemDirectories()) +
                    describe(std::vector(project.shims.begin(), project.shims.end())) +
                    codec::encode(std::vector<int>{settings.roc, settings.nativeWarpSize, settings.verify,
                                                   project.usesTorch}));
}

std::string ShardCache::describe(ArrayRef<std::string> words) const {
  std::vector<std::string> portable;
  for (const std::string& word : words)
    portable.push_back(results_.portable(word));
  return codec::encode(std::move(portable));
}

const std::string& ShardCache::describe(FileId id) {
  std::string& description = descriptions_[id];
  if (!description.empty())
    return description;
  const ProjectFile& file = project_.files[id];
  std::vector<std::string> paths{file.canonical};
  for (const Inclusion& inclusion : file.inclusions) {
    for (const FileId target : inclusion.targets)
      paths.push_back(project_.files[target].canonical);
    paths.emplace_back();
  }
  const bool isReadByHostCompiler =
      llvm::any_of(file.units, [&](UnitId unit) { return !project_.units[unit].flags.cuda; });
  return description = digestOf(
             describe(paths) + file.digest + codec::encode(file.vendorText) + codec::encode(file.claimed) +
             codec::encode(std::vector<int>{file.input != nullptr, file.isHip, file.isBehindLink,
                                            isReadByHostCompiler, StringRef(file.path).ends_with(".hip")}));
}

std::string ShardCache::keyOf(const Parse& parse, const Dialect& dialect) {
  const Unit& unit = project_.units[parse.unit];
  std::string identity = ofRun_ + dialect.standard + codec::encode(unit.flags.standard);
  for (const std::vector<std::string>* words :
       {&unit.flags.includeDirectories, &unit.flags.systemDirectories, &unit.flags.forcedIncludes,
        &unit.flags.macros, &unit.guessedDirectories, &parse.macros})
    identity += describe(*words);
  identity += codec::encode(std::vector<int>{
      static_cast<int>(parse.pass), parse.capability, dialect.cuda, dialect.withCommonHeaders, dialect.isC,
      unit.isListed, unit.isHeader, unit.mayBeSpared, environment_.hasLibcuPrelude(unit)});
  for (const FileId id : unit.files)
    identity += describe(id);
  return digestOf(identity);
}

std::optional<std::string> ShardCache::find(const std::string& key) {
  std::optional<std::string> shard = results_.find(key);
  return shard ? shard : results_.find(key + root_);
}

void ShardCache::store(const std::string& key, ArrayRef<std::vector<std::string>> lookups,
                       std::string shard) {
  // One of Clang's messages may name a file, and then the shard is this checkout's alone.
  const std::string place = StringRef(shard).contains(root_ + "/") ? root_ : "";
  results_.store(key + place, lookups, std::move(shard));
}

} // namespace hipshift
