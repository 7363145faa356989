#include "decide/textures.h"

#include "catalog/software_textures.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/SetOperations.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/Support/GlobPattern.h>
#include <llvm/Support/Path.h>

namespace hipshift {
namespace {

using Role = SoftwareTexture::Role;

/// What the words of a project show.
struct Uses {
  bool ofCudas = false;
  bool ofHips = false;
  bool ofShims = false;
  bool ofHardwareAlone = false;
  /// One of several programs reads textures, and has no use for ROCm's arrays.
  bool ofProgramApart = false;
  /// Of something that ROCm lacks or gets wrong on one of the port's GPUs.
  bool ofFlaw = false;
};

constexpr std::array<StringRef, 5> kFlawedFields{"borderColor", "maxAnisotropy", "mipmapLevelBias",
                                                 "minMipmapLevelClamp", "maxMipmapLevelClamp"};

bool holdsFor(const Note& note, StringRef target) {
  return note.targets.empty() || llvm::cantFail(llvm::GlobPattern::create(note.targets)).match(target);
}

/// A setting with no note is right only for some values.
bool isFlawed(const ApiName& name, Role role, const Settings& settings) {
  if (name.note == nullptr)
    return name.hip.empty() || role == Role::Setting;
  return llvm::any_of(settings.targets, [&](StringRef target) { return holdsFor(*name.note, target); });
}

class UseFinder {
public:
  UseFinder(const Project& project, const Settings& settings) : project_(project), settings_(settings) {
    for (const auto& [cuda, row] : softwareTextures()) {
      if (row.role != Role::Texture)
        continue;
      shims_.insert(row.hip);
      if (const ApiName& name = *Catalog::builtIn().find(cuda); name.isRenamed())
        hips_.insert(name.hip);
    }
  }

  Uses run() {
    const auto matters = [&](StringRef word) {
      return softwareTextures().contains(word) || hips_.contains(word) || shims_.contains(word) ||
             isTail(word) || llvm::is_contained(kFlawedFields, word) ||
             Token{.text = word}.is("hip", "main", "srcArray", "dstArray");
    };
    project_.words.forEachIf(
        matters, [&](TokenRef word) { word.before().is(".", "->") ? seeField(word) : seeName(word); });
    uses_.ofHips |= (pastesHips_ && hasTail_) || !llvm::set_is_subset(readingInHip_, withCudaCalls_);
    uses_.ofProgramApart = programFolders_.size() > 1 && llvm::any_of(programFolders_, [&](StringRef folder) {
                             return readingFolders_.contains(folder) && !hardwareFolders_.contains(folder);
                           });
    return uses_;
  }

private:
  /// What may be pasted to `hip`.
  bool isTail(StringRef word) const {
    return llvm::isUpper(word.front()) && hips_.contains(("hip" + word).str());
  }

  StringRef folderOf(TokenRef word) const {
    return llvm::sys::path::parent_path(project_.files[word.place().file].path);
  }

  /// A program's folder holds what the folders in it hold.
  void addFolders(TokenRef word, llvm::DenseSet<StringRef>& folders) const {
    for (StringRef folder = folderOf(word); !folder.empty() && folders.insert(folder).second;)
      folder = llvm::sys::path::parent_path(folder);
  }

  void seeField(TokenRef word) {
    uses_.ofCudas |= word->is("srcArray", "dstArray") && !word.after(2).is("0", "NULL", "nullptr");
    uses_.ofFlaw |= llvm::is_contained(kFlawedFields, word->text);
  }

  void seeName(TokenRef word) {
    pastesHips_ |= word->is("hip") && word.after().is("##");
    hasTail_ |= word.after().is("(", ",", ")") && isTail(word->text);
    if (word->is("main") && word.before().is("int") && word.after().is("("))
      programFolders_.insert(folderOf(word));
    uses_.ofHips |= hips_.contains(word->text);
    uses_.ofShims |= shims_.contains(word->text);
    const auto found = softwareTextures().find(word->text);
    if (found == softwareTextures().end() || found->second.role == Role::AnyMemory)
      return;
    const Role role = found->second.role;
    const ApiName& name = *Catalog::builtIn().find(word->text);
    if (role == Role::Hardware) {
      uses_.ofHardwareAlone = true;
      addFolders(word, hardwareFolders_);
    }
    uses_.ofFlaw |= isFlawed(name, role, settings_);
    if (role == Role::Texture)
      seeTexture(word, name);
  }

  void seeTexture(TokenRef word, const ApiName& name) {
    const ProjectFile& file = project_.files[word.place().file];
    uses_.ofCudas = true;
    if (name.hip == name.cuda)
      addFolders(word, readingFolders_);
    if (name.hip != name.cuda)
      withCudaCalls_.insert(file.id());
    else if (word.before().is("::") && word.before(2).is("hipshift"))
      uses_.ofShims = true;
    else if (file.isForAmdOnly(word->begin))
      uses_.ofHips = true;
    else if (file.isHip)
      readingInHip_.insert(file.id());
  }

  const Project& project_;
  const Settings& settings_;
  llvm::StringSet<> hips_;
  llvm::StringSet<> shims_;
  Uses uses_;
  /// A path for AMD may make HIP's names as `hip##name`.
  bool pastesHips_ = false;
  bool hasTail_ = false;
  /// HIP spells the device's functions as CUDA does, so they are HIP's in a file that is no longer CUDA.
  llvm::DenseSet<FileId> readingInHip_;
  llvm::DenseSet<FileId> withCudaCalls_;
  llvm::DenseSet<StringRef> programFolders_;
  llvm::DenseSet<StringRef> readingFolders_;
  llvm::DenseSet<StringRef> hardwareFolders_;
};

} // namespace

bool needsSoftwareTextures(const Project& project, const Settings& settings) {
  const Uses uses = UseFinder(project, settings).run();
  if (uses.ofShims || uses.ofHips || !uses.ofCudas)
    return uses.ofShims;
  const auto lacksHardware = [](StringRef target) {
    return holdsFor(Catalog::builtIn().notes().at("images"), target);
  };
  // With ROCm's textures that program would not build, for the sake of another.
  if (uses.ofProgramApart && llvm::any_of(settings.targets, lacksHardware))
    return true;
  if (uses.ofHardwareAlone)
    return llvm::all_of(settings.targets, lacksHardware);
  return uses.ofFlaw || llvm::any_of(settings.targets, lacksHardware);
}

} // namespace hipshift
