// Commands that change as a whole: languages, packages, FindCUDA's, and the choice of compiler.

#include "base/paths.h"
#include "build/cmake/context.h"

#include <llvm/Support/Regex.h>

namespace hipshift::cmake {
namespace {

/// A careful person keeps to the file's letter case.
std::string inCaseOf(const Command& command, StringRef name) {
  return command.name == command.name.upper() ? name.upper() : name.str();
}

void portLanguages(Context& context, const Command& command) {
  const bool enables = command.is("project", "enable_language");
  const bool isAboutLanguages = enables ||
                                command.is("check_language", "check_compiler_flag", "check_linker_flag",
                                           "check_source_compiles", "check_source_runs") ||
                                llvm::any_of(command.arguments, [](const Argument& each) {
                                  return each.is("CXX") || each.text.contains_insensitive("lang");
                                });
  if (!isAboutLanguages || command.is("message", "option", "find_package"))
    return;
  for (const Argument& argument :
       ArrayRef(command.arguments).drop_front(command.is("project") && !command.arguments.empty())) {
    if (!argument.is("CUDA"))
      continue;
    // ROCm's packages look for a host compiler's threads.
    const bool needsHostLanguage =
        command.is("project") && !command.has("CXX") && !command.has("C") && !argument.isQuoted();
    context.editor.replace(argument.text, needsHostLanguage ? "CXX HIP" : "HIP");
    if (enables || command.is("set", "list"))
      context.needShim();
  }
}

void portPackage(Context& context, const Command& command) {
  Editor& editor = context.editor;
  const StringRef package = command[0].text;
  const auto isAmong = [&](std::initializer_list<StringRef> names) {
    return llvm::is_contained(names, StringRef(package.lower()));
  };
  if (command[0].is("Torch") && !context.settings.bothVendors && !context.isTemplate()) {
    context.needShim();
    followTorch(editor, command);
    return;
  }
  // The stand-in for the toolkit has these.
  if (context.settings.bothVendors && isAmong({"thrust", "cub", "cccl", "libcudacxx"}))
    return;
  if (isAmong({"thrust", "cub", "cccl"}) && !context.isTemplate()) {
    context.needShim();
    context.notePackage("hip");
    editor.replace(command.whole, inCaseOf(command, "hipshift_find_templates") + "(" + package +
                                      (command.has("REQUIRED") ? " REQUIRED)" : ")"));
    return;
  }
  // The project's own module is ported with the rest.
  if (isAmong({"cudnn", "nccl", "thrust", "cub", "cccl", "libcudacxx", "tensorrt", "optix", "cutlass",
               "nvtx3"}) &&
      !context.definitions.modules.contains(package.lower())) {
    editor.report(package, package,
                  "is a package of NVIDIA's; find ROCm's counterpart, which --explain names for its header");
    return;
  }
  if (!command[0].is("CUDAToolkit", "CUDA"))
    return;
  context.needShim();
  context.notePackage("hip");
  // The version and the components are the toolkit's.
  std::string arguments = "hip CONFIG";
  for (const Argument& argument : llvm::drop_begin(command.arguments)) {
    if (argument.is("REQUIRED", "QUIET", "GLOBAL"))
      arguments += " " + argument.text.str();
  }
  editor.replace(spanning(command[0].whole, command.arguments.back().whole), arguments);
  if (package != "CUDA" || context.isTemplate())
    return;
  const std::string next = editor.lineBreak(command.whole);
  editor.insertAfter(command.whole,
                     command.has("REQUIRED")
                         ? next + "enable_language(HIP)"
                         : next + "if(hip_FOUND)" + next + "  enable_language(HIP)" + next + "endif()");
}

void portFindCudaCommand(Context& context, const Command& command) {
  Editor& editor = context.editor;
  if (command.is("cuda_add_executable", "cuda_add_library", "cuda_compile", "cuda_wrap_srcs",
                 "cuda_compile_ptx", "cuda_compile_fatbin", "cuda_compile_cubin",
                 "cuda_find_library_local_first")) {
    context.needShim();
    editor.replace(command.name.take_front(4), inCaseOf(command, "hipshift"));
  } else if (command.is("cuda_include_directories")) {
    editor.replace(command.name.take_front(5), "");
  } else if (command.is("cuda_add_cublas_to_target", "cuda_add_cufft_to_target")) {
    if (const auto library =
            useLinkLibrary(editor, command.name.drop_front(9).drop_back(10), context.settings)) {
      context.needPackage(*library);
      editor.replace(command.name, inCaseOf(command, "target_link_libraries"));
      editor.insertAfter(command[0].whole, " ${CUDA_LINK_LIBRARIES_KEYWORD} " + library->target);
    }
  } else if (command.is("cuda_select_nvcc_arch_flags", "cuda_detect_installed_gpus")) {
    editor.replace(command.whole, inCaseOf(command, "set") + "(" + command[0].whole + " \"\")");
  } else if (command.is("cuda_build_clean_target")) {
    editor.removeWhole(command.whole);
  }
}

/// CMake finds ROCm's compiler and folder by itself.
void portChoiceOfCompiler(Context& context, const Command& command) {
  if (!command.is("set", "find_program"))
    return;
  if (choosesCompiler(command)) {
    context.editor.removeWhole(command.whole);
  } else if (command.is("find_program") && command.has("nvcc")) {
    context.needShim();
    context.editor.replace(command.whole,
                           inCaseOf(command, "set") + "(" + command[0].whole + " \"${HIPSHIFT_NVCC}\")");
  }
}

void portTrial(Context& context, const Command& command) {
  // Its source is mostly behind a variable.
  static const llvm::Regex source("[.]cu[\")[:space:]]");
  if (!source.match(context.editor.text()))
    return;
  context.needShim();
  context.editor.insertAfter(command.name.take_front(0), inCaseOf(command, "hipshift_"));
}

void reportModules(Context& context, const Command& command) {
  for (const auto [index, argument] : llvm::enumerate(command.arguments)) {
    if (argument.is("CUDA_PTX_COMPILATION", "CUDA_CUBIN_COMPILATION", "CUDA_FATBIN_COMPILATION") &&
        !command[index + 1].is("OFF", "FALSE"))
      context.editor.report(
          argument.text, argument.text,
          "builds a module for AMD, but CMake names its file NAME.cu.o; check that the program "
          "finds it under that name");
  }
}

/// A program that CMake writes out, or tries to compile.
void reportSourceText(Context& context, const Command& command) {
  static const llvm::Regex call(
      "(^|[^A-Za-z0-9_])cu(da)?[A-Z][a-z][A-Za-z]+ *[(]|# *include *<cu(da|blas|dnn|fft|rand)");
  for (const Argument& argument : command.arguments) {
    if (!argument.isQuoted() || command.is("message") || !argument.text.contains("cu") ||
        !call.match(argument.text))
      continue;
    // What it would find only names NVIDIA's GPUs, which the port's build passes over.
    const bool looksForGpus =
        llvm::any_of(command.arguments, [](const Argument& each) { return each.text.contains(".major"); });
    context.editor.report(command.name, command.name,
                          "holds CUDA source as text, which is not ported; move it to a file, and port again",
                          looksForGpus ? Severity::Warning : Severity::Error);
    return;
  }
}

void portSearchedHeaders(Context& context, const Command& command) {
  for (const Argument& argument : llvm::drop_begin(command.arguments)) {
    const ApiHeader* header =
        argument.text.ends_with(".h") ? Catalog::builtIn().findHeader(argument.text) : nullptr;
    if (header != nullptr && !header->hip.empty())
      context.editor.replace(argument.text, header->hip);
    else if (header != nullptr)
      context.editor.report(argument.text, argument.text,
                            "is a header that ROCm lacks; build without the part that needs it");
  }
}

} // namespace

void followTorch(Editor& editor, const Command& command) {
  editor.addShim(kTorchShimForCMake);
  if (!editor.text().contains(joinPath(kShimFolder, kTorchShimForCMake)))
    editor.insertAfter(command.whole, editor.lineBreak(command.whole) +
                                          "include(\"${CMAKE_CURRENT_LIST_DIR}/" +
                                          joinPath(editor.input().shimPrefix, kTorchShimForCMake) + "\")");
}

bool choosesCompiler(const Command& command) {
  return command[0].is("CMAKE_CUDA_COMPILER", "CUDA_NVCC_EXECUTABLE", "CUDAToolkit_ROOT",
                       "CUDA_TOOLKIT_ROOT_DIR", "ENV{CUDACXX}");
}

void portCommand(Context& context, const Command& command) {
  portLanguages(context, command);
  portChoiceOfCompiler(context, command);
  reportSourceText(context, command);
  if (command.is("find_package", "find_dependency"))
    portPackage(context, command);
  else if (command.is("try_compile", "try_run"))
    portTrial(context, command);
  else if (command.is("set_property", "set_target_properties") && !context.settings.bothVendors)
    reportModules(context, command);
  else if (command.is("include") && command[0].text.starts_with("FindCUDA/"))
    context.editor.removeWhole(command.whole);
  else if (command.is("include") && command[0].is("FindCUDA", "FindCUDAToolkit") &&
           !context.settings.bothVendors)
    context.editor.report(command[0].text, command[0].text,
                          "is included directly; call find_package, and port again");
  else if (command.is("find_path", "find_file") && !command.arguments.empty())
    portSearchedHeaders(context, command);
  else if (!context.definitions.commands.contains(command.key))
    portFindCudaCommand(context, command);
}

} // namespace hipshift::cmake
