#include "both_vendors/generated_headers.h"

#include "base/paths.h"
#include "base/source_text.h"
#include "both_vendors/header_contents.h"
#include "both_vendors/name_macros.h"
#include "both_vendors/thrust_alias.h"
#include "both_vendors/tree.h"
#include "rewrite/branches/file_conditionals.h"
#include "rewrite/includes/header_shim.h"
#include "rules/hip_in_view.h"
#include "rules/new_includes.h"
#include "rules/shim_text.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

namespace hipshift {
namespace {

constexpr llvm::StringLiteral kShims("hipshift_shims.h");
constexpr llvm::StringLiteral kHide("hipshift_hide_names.h");
constexpr llvm::StringLiteral kShow("hipshift_show_names.h");

/// `#include_next` is an extension, of which a build may warn.
constexpr const char* kQuietLine = "#pragma GCC system_header\n";

std::string heading(const Twine& purpose) {
  return ("/* Written by hipshift, and free to use under any licence. A later port replaces this file.\n *\n "
          "* " +
          purpose + " */\n")
      .str();
}

std::string guarded(StringRef macro, const Twine& lines) {
  return ("#ifndef " + macro + "\n#define " + macro + "\n\n" + lines + "\n#endif\n").str();
}

std::string under(const Twine& test, StringRef lines) {
  return lines.empty() ? "" : ("#ifdef " + test + "\n" + lines + "#endif\n").str();
}

std::string including(StringRef header) { return ("#include <" + header + ">\n").str(); }

std::string definitionOf(StringRef word, const NameMacro& macro) {
  return ("#define " + word + macro.parameters + (macro.body.empty() ? "" : " ") + macro.body + "\n").str();
}

class HeaderWriter {
public:
  HeaderWriter(const Program& program, const NameMacros& macros, const HeaderContents& contents)
      : program_(program), macros_(macros), contents_(contents) {
    for (const ProjectFile& file : program.project.files) {
      for (const Directive& each :
           file.input != nullptr ? ArrayRef(file.source.directives) : ArrayRef<Directive>()) {
        if (each.kind == DirectiveKind::Define)
          ownMacros_.try_emplace(each.name.text, each.functionLike);
      }
    }
    for (const Unit& unit : program.project.units)
      forEachFlagMacro(
          unit, [&](StringRef name, bool hasParameters) { ownMacros_.try_emplace(name, hasParameters); });
  }

  /// By their names in the folder.
  std::map<std::string, std::string> run() const {
    std::map<std::string, std::string> files{
        {kNamesHeader.str(), names()}, {kShims.str(), shims()}, {kHide.str(), hide()}, {kShow.str(), show()}};
    for (const auto& [name, header] : contents_.headers)
      files[name] = standIn(name, header);
    return files;
  }

private:
  std::string names() const {
    std::string lines;
    for (const auto& [word, macro] : macros_)
      lines += macro.isPrivate ? "" : definitionOf(word, macro);
    return heading("HIP's names for those of CUDA that the project uses." +
                   describeInputs(program_.settings)) +
           guarded("HIPSHIFT_NAMES_H", lines);
  }

  std::string hide() const {
    std::string lines = "#undef HIPSHIFT_SHOWS_NAMES\n";
    for (const auto& [word, macro] : macros_)
      lines += macro.isPrivate ? "#pragma pop_macro(\"" + word + "\")\n" : "";
    return heading("Takes back the macros of " + kShow + ", so that a library's header does not see them.") +
           "#define HIPSHIFT_IN_LIBRARY\n" + under("HIPSHIFT_SHOWS_NAMES", lines);
  }

  std::string show() const {
    std::string lines;
    for (const auto& [word, macro] : macros_) {
      if (!macro.isPrivate)
        continue;
      const std::string definition = "#undef " + word + "\n" + definitionOf(word, macro);
      lines += "#pragma push_macro(\"" + word + "\")\n" +
               (macro.condition.empty() ? definition : under(macro.condition, definition));
    }
    return heading(
               "Words that have CUDA's meaning in the project, and may have another in a library's header.") +
           "#undef HIPSHIFT_IN_LIBRARY\n#define HIPSHIFT_SHOWS_NAMES\n" + lines;
  }

  std::string shims() const {
    Includes forCuda = contents_.forCudaUnits;
    forCuda.set_subtract(contents_.forAllUnits);
    Includes all = contents_.forAllUnits;
    all.insert_range(forCuda);
    const auto sorted = [](const Includes& includes) {
      const std::set<std::string> names(includes.begin(), includes.end());
      return Includes(names.begin(), names.end());
    };
    const std::string lines =
        linesOf(sorted(contents_.forAllUnits), 0) + under("__HIPCC__", linesOf(sorted(forCuda), 0));
    return heading("What the project needs of CUDA's runtime, and HIP's lacks or does otherwise.") +
           guarded("HIPSHIFT_SHIMS_H",
                   shielded(lines, all, 0) + "\n/* A guarded line may write out what a macro adds too. */\n" +
                       under("__cplusplus", "namespace hipshift {\nnamespace hipshift = ::hipshift;\n}\n"));
  }

  static std::string linesOf(const Includes& includes, std::size_t depth) {
    std::string lines;
    for (const std::string& include : includes) {
      const bool isShim = !include.starts_with('<');
      std::string line = "#include " + include + "\n";
      if (isShim)
        line = "#include \"" + llvm::join(std::vector<StringRef>(depth + 1, "../"), "") + include + "\"\n";
      const bool isForC = isShim ? isShimForC(include) || isShimOfHeader(include)
                                 : include.ends_with(".h>") && !StringRef(include).contains('/');
      lines += isForC || include.starts_with("<hip/hip_runtime") ? line : under("__cplusplus", line);
    }
    return llvm::join(llvm::split(lines, "#endif\n#ifdef __cplusplus\n"), "");
  }

  /// The project's macros are put aside where they would rewrite what the lines include.
  std::string shielded(const std::string& lines, const Includes& includes, HipHeaders headers) const {
    llvm::StringSet<> words;
    for (const StringRef include : includes) {
      if (include.starts_with("<")) {
        headers |= hipHeadersBroughtBy(include.drop_front().drop_back());
        continue;
      }
      const ShimText text(include);
      headers |= text.headers;
      words.insert(text.words.keys().begin(), text.words.keys().end());
    }
    MacroNames macros;
    for (const auto [name, hasParameters] : ownMacros_) {
      const HipGlobal* global = findHipGlobal(name);
      // One that HIP defines too has been renamed, or is the same.
      if ((global == nullptr || !global->isMacro()) &&
          (disturbs(name, hasParameters, headers) || (words.contains(name) && mayRewriteShim(name))))
        macros.insert(name);
    }
    return suspending(macros, "\n") + lines + restoring(macros, "\n");
  }

  std::string standIn(StringRef name, const StandInHeader& header) const {
    const std::string own = header.includesNext ? ("#include_next <" + name + ">\n").str() : "";
    const std::string counterpart = header.counterpart.empty() ? own : including(header.counterpart);
    const std::size_t depth = name.count('/');
    const std::string before = linesOf(header.before, depth);
    if (header.toolkits == nullptr) {
      return heading(own.empty() ? "Includes a shim for a guarded line."
                                 : "Keeps the port's macros from this header of another library.") +
             kQuietLine + "#ifdef HIPSHIFT_SHOWS_NAMES\n" + including(kHide) +
             shielded(before, header.before, 0) + own + including(kShow) + "#else\n" +
             shielded(before, header.before, 0) + own + "#endif\n";
    }
    const Library* library = header.toolkits->library;
    const bool bringsRuntime =
        library == nullptr || bringsLibrary(*library, *program_.catalog.findLibrary("runtime"));
    const HipHeaders headers = hipHeadersBroughtBy(header.includesNext ? name : header.counterpart);
    const bool isRuntime = header.counterpart.starts_with("hip/hip_runtime");
    const std::string common = bringsRuntime ? including(kShims) : "";
    Includes all = header.before;
    all.insert_range(header.after);
    const std::string lines = isRuntime ? before + counterpart + common : common + before + counterpart;
    // A project may put every folder that has headers on its path, for NVIDIA too.
    const std::string forNvidia = ("#ifndef " + kAmdMacro + "\n#include_next <" + name + ">\n").str();
    return heading("Stands for the toolkit's header in a build for AMD.") + kQuietLine + forNvidia +
           "#elif defined(HIPSHIFT_IN_LIBRARY)\n" + including(kNamesHeader) +
           (counterpart.empty() ? before : counterpart) + "#else\n" + including(kNamesHeader) +
           including(kHide) + shielded(lines + linesOf(header.after, depth), all, headers) +
           including(kShow) + "#endif\n";
  }

  const Program& program_;
  const NameMacros& macros_;
  const HeaderContents& contents_;
  /// With whether each has parameters.
  std::map<StringRef, bool> ownMacros_;
};

/// Tells the text that no build for AMD reads, which needs nothing.
class AmdText {
public:
  explicit AmdText(const Program& program)
      : program_(program), macros_(program, program.decisions.capability) {}

  bool isBuilt(Place place) const {
    const FileConditionals& file =
        files_.try_emplace(place.file, program_, macros_, place.file).first->second;
    return spanAt(program_.project.files[place.file].vendorText.behindSwitch, place.offset) == nullptr &&
           !file.authorExcludes(place.offset) && !file.excludes(place.offset);
  }

private:
  const Program& program_;
  const FeatureMacros macros_;
  mutable std::map<FileId, FileConditionals> files_;
};

/// Names the line that the saved headers do not serve. A tree that has none is out of date as a whole.
void reportNewNeeds(StringRef folder, const NameMacros& macros, const HeaderContents& contents,
                    Changes& changes) {
  const auto saved = [&](StringRef name) {
    const std::string text = llvm::expectedToOptional(readSourceText(joinPath(folder, name))).value_or("");
    return llvm::join(llvm::split(text, '\r'), "");
  };
  const std::string definitions = saved(kNamesHeader) + saved(kShow);
  if (definitions.empty())
    return;
  for (const auto& [word, macro] : macros) {
    if (!StringRef(definitions).contains(definitionOf(word, macro)))
      changes.report(kOutOfDate, macro.firstUse,
                     "the generated headers do not yet give '" + word + "' its meaning for AMD");
  }
  for (const auto& [name, header] : contents.headers) {
    if (!llvm::sys::fs::exists(joinPath(folder, name)))
      changes.report(kOutOfDate, header.firstUse, "<" + name + "> has no generated header yet");
  }
  llvm::StringSet<> reported;
  for (const Need& need : changes.needs) {
    if (!llvm::sys::fs::exists(joinPath(llvm::sys::path::parent_path(folder), need.shim)) &&
        reported.insert(need.shim).second)
      changes.report(kOutOfDate, need.place,
                     "this needs the shim " + need.shim + ", which the tree does not have yet");
  }
}

} // namespace

void moveEditsToHeaders(const Program& program, Changes& changes) {
  std::set<std::string> folders;
  for (const ProjectFile& file : program.project.files) {
    if (file.input != nullptr && !file.input->shimDirectory.empty())
      folders.insert(file.input->shimDirectory);
  }
  if (!folders.empty())
    folders.insert(program.project.shimDirectoriesOfBuilds.begin(),
                   program.project.shimDirectoriesOfBuilds.end());
  const AmdText amdText(program);
  const auto isBuilt = [&](Place place) { return amdText.isBuilt(place); };
  for (EditGroup& group : changes.groups) {
    if (llvm::none_of(group.edits, [&](const Edit& edit) { return isBuilt({edit.file, edit.begin}); }))
      group.edits.clear();
  }
  if (folders.empty())
    return;
  const NameMacros macros = takeRenamings(program, isBuilt, changes);
  const bool hasPrivateMacros =
      llvm::any_of(llvm::make_second_range(macros), std::mem_fn(&NameMacro::isPrivate));
  HeaderContents contents = takeIncludes(program, isBuilt, hasPrivateMacros, changes);
  if (llvm::any_of(llvm::make_second_range(macros),
                   [](const NameMacro& each) { return each.body.starts_with("HIPSHIFT_"); }))
    contents.forAllUnits.insert("cuda_macros.h");
  const bool aliasesThrust = takeThrustNamespace(program, contents, changes);
  for (const FileId file : filesDeclaring(program, macros)) {
    if (program.project.files[file].input != nullptr)
      changes.groups.push_back(
          {{insertingAtTop(program.project.files[file], StringRef(including(kNamesHeader)).rtrim())}});
  }

  Includes shims = contents.forAllUnits;
  shims.insert_range(contents.forCudaUnits);
  for (const StandInHeader& header : llvm::make_second_range(contents.headers))
    shims.insert_range(llvm::concat<const std::string>(header.before, header.after));
  shims.remove_if([](StringRef include) { return include.starts_with("<"); });
  shims.insert(kDriverShim.str());
  std::map<std::string, std::string> files = HeaderWriter(program, macros, contents).run();
  if (aliasesThrust)
    files[kThrustAliasHeader.str()] = heading("Gives Thrust's namespace for HIP the name of that for CUDA.") +
                                      guarded("HIPSHIFT_THRUST_H", kThrustAlias);
  for (const std::string& folder : folders) {
    for (const auto& [name, text] : files)
      changes.newFiles[joinPath(joinPath(folder, kToolkitHeaderFolder), name)] = text;
    for (const std::string& shim : shims) {
      for (const StringRef part : withIncludedShims(shim))
        changes.newFiles[joinPath(folder, part)] = shimTextFor(part, program.decisions.capability);
    }
    if (program.settings.compare && program.settings.destination == Destination::Nowhere)
      reportNewNeeds(joinPath(folder, kToolkitHeaderFolder), macros, contents, changes);
  }
}

} // namespace hipshift
