#include "build/build_files.h"

#include "base/paths.h"
#include "base/source_text.h"
#include "build/cmake/add_switch.h"
#include "build/cmake/port_cmake.h"
#include "build/make/port_make.h"
#include "build/make/syntax.h"
#include "build/names_in_flags.h"
#include "build/python/distribution.h"
#include "build/python/port_python.h"
#include "build/vendor_switch.h"

namespace hipshift {
namespace {

Language languageOf(const Input& input) {
  if (input.isExtensionScript)
    return Language::Python;
  if (isCMakeName(input.path))
    return Language::CMake;
  return isMakeName(input.path) ? Language::Make : Language::Other;
}

bool isManifest(const Inputs& inputs, const Input& input) {
  return llvm::any_of(inputs.pythonProjects, [&](const PythonProject& project) {
    return input.canonical == joinPath(project.folder, kManifestName);
  });
}

std::unique_ptr<BuildFile> load(const Input& input, Language language, BuildFiles& all) {
  const bool mayBeAnything = language == Language::Make && !isPlainMakeName(input.path) && !input.named;
  const auto omit = [&](Omission::Reason reason) {
    all.omissions.push_back({reason, input.path});
    return nullptr;
  };
  Expected<std::string> text = readSourceText(input.canonical);
  if (text && text->find('\n') == std::string::npos && StringRef(*text).rtrim().contains('\r'))
    text = failure("its lines end in CR alone, which neither CMake nor Make reads");
  if (!text) {
    all.skipped.push_back({&input, llvm::toString(text.takeError())});
    return nullptr;
  }
  if (isShimText(*text))
    return nullptr;
  if (isShimPath(input.canonical) && hasShimHeading(*text)) {
    all.editedShims.push_back(&input);
    return nullptr;
  }
  // A generator writes these again.
  if (StringRef(*text).take_front(100).contains_insensitive("generated file: do not edit"))
    return omit(Omission::Reason::GeneratedBuildFile);
  const StringRef firstLine = StringRef(*text).split('\n').first;
  if (mayBeAnything &&
      ((firstLine.starts_with("#!") && !firstLine.contains("make")) || !make::isWellFormed(*text)))
    return omit(Omission::Reason::NotAMakefile);
  auto file = std::make_unique<BuildFile>(BuildFile{&input, std::move(*text), {}, language});
  file->markers = findMarkers(file->text, {"#"}, [](Offset) { return true; });
  return file;
}

} // namespace

BuildFiles portBuildFiles(const Inputs& inputs, const Project& project, const Settings& settings,
                          Changes& changes) {
  BuildFiles all;
  std::vector<std::unique_ptr<BuildFile>> files;
  std::deque<Editor> editors;
  std::map<Language, std::vector<Editor*>> byLanguage;
  for (const Input& input : settings.sourcesOnly ? ArrayRef<Input>() : ArrayRef(inputs.entries)) {
    if (input.kind != InputKind::OtherFile || project.idByCanonicalPath.contains(input.canonical))
      continue;
    const Language language = languageOf(input);
    if (language == Language::Other && !isManifest(inputs, input))
      continue;
    if (!settings.portBuildFiles)
      all.omissions.push_back({Omission::Reason::BuildFilesOff, input.path});
    else if (auto file = load(input, language, all))
      byLanguage[language].push_back(&editors.emplace_back(*files.emplace_back(std::move(file))));
  }
  const std::vector<Editor*>& cmake = byLanguage[Language::CMake];
  const std::vector<Editor*>& make = byLanguage[Language::Make];
  const std::vector<Editor*>& scripts = byLanguage[Language::Python];
  all.count = cmake.size() + make.size() + scripts.size();
  const auto both = llvm::to_vector_of<Editor*>(llvm::concat<Editor* const>(cmake, make));
  const std::string switchName = settings.bothVendors ? chooseSwitch(both) : "";
  portCMake(cmake, settings);
  if (settings.bothVendors) {
    // What the port has found still holds, and the switch takes the place of its edits.
    llvm::for_each(cmake, std::mem_fn(&Editor::discardEdits));
    cmake::addSwitch(cmake, project, switchName);
  }
  portMake(make, project, settings, switchName);
  python::portScripts(inputs, scripts, settings);
  const auto every = llvm::to_vector(llvm::make_pointer_range(editors));
  if (!scripts.empty())
    python::distributeShims(inputs, every, changes);
  if (settings.bothVendors)
    listNamesInFlags(every, changes);

  for (auto [editor, file] : llvm::zip_equal(editors, files)) {
    const bool includesShim = StringRef(file->text).contains(kShimFolder);
    if (editor.moveTo(changes, project.files.size() + all.reported.size()) || !file->markers.empty() ||
        includesShim)
      all.reported.push_back(std::move(file));
  }
  return all;
}

} // namespace hipshift
