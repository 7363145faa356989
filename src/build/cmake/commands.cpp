// Commands that change as a whole: languages, packages, FindCUDA's, and the choice of compiler and GPUs.

#include "build/cmake/context.h"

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
  if (llvm::is_contained<std::initializer_list<StringRef>>(
          {"cudnn", "nccl", "thrust", "cub", "cccl", "libcudacxx", "tensorrt", "optix", "cutlass", "nvtx3"},
          package.lower())) {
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
  if (command.is("cuda_add_executable", "cuda_add_library")) {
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
  } else if (command.is("cuda_compile", "cuda_wrap_srcs", "cuda_compile_ptx", "cuda_compile_fatbin",
                        "cuda_compile_cubin")) {
    editor.report(command.name, command.name,
                  "has no counterpart; list the sources in add_library, or compile them in a custom command");
  }
}

void portAssignment(Context& context, const Command& command) {
  Editor& editor = context.editor;
  const bool appends = command.is("list", "string") && command[0].is("APPEND", "PREPEND");
  const Argument variable = command[appends ? 1 : 0];
  if (!appends && !command.is("set"))
    return;
  if (variable.is("CMAKE_CUDA_ARCHITECTURES") && !command.has("PARENT_SCOPE")) {
    context.needShim();
    editor.replace(command.whole, inCaseOf(command, "hipshift_default_architectures") + "(" +
                                      llvm::join(context.settings.targets, " ") + ")");
  } else if (variable.is("CMAKE_CUDA_COMPILER", "CUDA_NVCC_EXECUTABLE", "CUDAToolkit_ROOT",
                         "CUDA_TOOLKIT_ROOT_DIR", "ENV{CUDACXX}")) {
    // CMake finds ROCm's compiler, and refuses hipcc.
    editor.removeWhole(command.whole);
  }
}

void portProperties(Context& context, const Command& command) {
  for (const auto [index, argument] : llvm::enumerate(command.arguments)) {
    if (!argument.is("CUDA_ARCHITECTURES") || command[index + 1].whole.empty() ||
        command[index + 1].is("OFF", "FALSE"))
      continue;
    const Argument last = command.is("set_property") ? command.arguments.back() : command[index + 1];
    context.editor.replace(spanning(command[index + 1].whole, last.whole), "\"${CMAKE_HIP_ARCHITECTURES}\"");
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

void portCommand(Context& context, const Command& command) {
  portLanguages(context, command);
  portAssignment(context, command);
  if (command.is("find_package", "find_dependency"))
    portPackage(context, command);
  else if (command.is("set_property", "set_target_properties"))
    portProperties(context, command);
  else if (command.is("include") && command[0].text.starts_with("FindCUDA/"))
    context.editor.removeWhole(command.whole);
  else if (command.is("include") && command[0].is("FindCUDA", "FindCUDAToolkit"))
    context.editor.report(command[0].text, command[0].text,
                          "is included directly; call find_package, and port again");
  else if (command.is("find_path", "find_file") && !command.arguments.empty())
    portSearchedHeaders(context, command);
  else if (!context.definitions.commands.contains(command.key))
    portFindCudaCommand(context, command);
}

} // namespace hipshift::cmake
