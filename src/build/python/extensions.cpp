#include "build/python/extensions.h"

#include "base/paths.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>

namespace hipshift::python {
namespace {

namespace path = llvm::sys::path;
using Kind = Value::Kind;

std::vector<Value> listOf(const Value& value) {
  if (value.is(Kind::None))
    return {};
  return value.is(Kind::List) ? value.items().vec() : std::vector{value};
}

void addEach(StringRef option, const Value& values, std::vector<std::string>& words) {
  for (const Value& each : listOf(values)) {
    // A macro is a name and a value, which may be `None`.
    const ArrayRef<Value> parts = each.is(Kind::List) ? each.items() : ArrayRef(each);
    if (!parts.empty() && parts.front().isKnownText())
      words.push_back(option.str() + parts.front().text +
                      (parts.size() < 2 || parts[1].is(Kind::None) ? "" : "=" + parts[1].asText()));
  }
}

void readArguments(StringRef function, const Arguments& arguments, Extension& extension) {
  constexpr std::size_t kByNameOnly = 100;
  const auto named = [&](StringRef name) { return arguments.get(kByNameOnly, name); };
  if (function != "load_inline")
    extension.sources = listOf(arguments.get(1, "sources"));
  if (!extension.isInSetup) {
    extension.forHost = listOf(named("extra_cflags"));
    extension.forNvcc = listOf(named("extra_cuda_cflags"));
    extension.forLinker = listOf(named("extra_ldflags"));
    addEach("-I", named("extra_include_paths"), extension.forBoth);
    return;
  }
  const Value flags = named("extra_compile_args");
  extension.forHost = listOf(flags.is(Kind::Table) ? flags.member("cxx") : flags);
  extension.forNvcc = listOf(flags.is(Kind::Table) ? flags.member("nvcc") : flags);
  extension.forLinker = listOf(named("extra_link_args"));
  extension.libraries = listOf(named("libraries"));
  extension.linksGpuCode = named("dlink").truth() == true || named("dlink_libraries").truth() == true;
  addEach("-I", arguments.get(2, "include_dirs"), extension.forBoth);
  addEach("-D", named("define_macros"), extension.forBoth);
  addEach("-U", named("undef_macros"), extension.forBoth);
}

/// From a list such as `7.5;8.0+PTX`.
std::vector<std::string> optionsForGpus(StringRef list) {
  llvm::SmallVector<StringRef> names;
  llvm::SplitString(list, names, "; ");
  std::vector<std::string> options;
  for (const StringRef name : names)
    options.push_back("-arch=sm_" + llvm::join(llvm::split(name, '.'), ""));
  return options;
}

std::vector<std::string> commandOf(const Extension& extension, bool isCuda) {
  std::vector<std::string> words{isCuda ? "nvcc" : "c++", "-DTORCH_EXTENSION_NAME=extension"};
  if (isCuda)
    llvm::append_values(words, "-D__CUDA_NO_HALF_OPERATORS__", "-D__CUDA_NO_HALF_CONVERSIONS__",
                        "-D__CUDA_NO_BFLOAT16_CONVERSIONS__", "-D__CUDA_NO_HALF2_OPERATORS__");
  llvm::append_range(words, extension.forBoth);
  for (const Value& flag : isCuda ? extension.forNvcc : extension.forHost) {
    // `load` gives its flags to a shell.
    if (flag.is(Kind::Text))
      llvm::append_range(words, extension.isInSetup ? std::vector{flag.text} : splitCommand(flag.text));
  }
  // A macro whose value is unknown gets one that parses.
  for (std::string& word : words)
    llvm::replace(word, kUnknown, '0');
  return words;
}

} // namespace

std::vector<Extension> findExtensions(const Inputs& inputs, Modules& modules) {
  std::vector<Extension> extensions;
  for (const Input& script :
       llvm::make_filter_range(inputs.entries, std::mem_fn(&Input::isExtensionScript))) {
    std::vector<std::string> gpus;
    const auto observe = [&](StringRef name, const Arguments& arguments, Node call) {
      if (name == "TORCH_CUDA_ARCH_LIST")
        gpus = optionsForGpus(arguments.get(0).text);
      if (!llvm::is_contained({"CUDAExtension", "CppExtension", "load", "load_inline"}, name))
        return;
      extensions.push_back({.folder = path::parent_path(script.canonical).str(),
                            .call = call["function"].text(),
                            .isInSetup = name.ends_with("Extension"),
                            .forBoth = gpus});
      readArguments(name, arguments, extensions.back());
    };
    if (!Interpreter(inputs, modules, script.canonical, observe).run())
      extensions.push_back(
          {.folder = path::parent_path(script.canonical).str(), .call = {}, .sources = {Value()}});
  }
  return extensions;
}

std::vector<CompileStep> findCompileSteps(const Inputs& inputs, DefaultBuild& build) {
  Modules modules;
  std::vector<CompileStep> steps;
  std::vector<CompileStep> forFolders;
  for (const Extension& extension : findExtensions(inputs, modules)) {
    const auto stepFor = [&](const std::string& place, StringRef kind, bool isCuda) {
      return CompileStep{place, kind.str(), commandOf(extension, isCuda), extension.folder};
    };
    bool isWhole = true;
    for (const Value& source : extension.sources) {
      const std::string file = canonicalPath(absolutePath(source.asText(), extension.folder));
      if (!inputs.portable.contains(file)) {
        isWhole = false;
      } else {
        steps.push_back(stepFor(file, {}, isCudaName(file)));
        build.sources.insert(file);
      }
    }
    // A package may load more than its setup builds.
    if (!isWhole || !extension.isInSetup)
      build.uncertainFolders.insert(extension.folder);
    build.folders.insert(extension.folder);
    llvm::append_values(forFolders, stepFor(extension.folder, ".cu", true),
                        stepFor(extension.folder, ".cpp", false));
  }
  llvm::append_range(steps, forFolders);
  return steps;
}

} // namespace hipshift::python
