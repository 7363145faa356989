#include "index/environment.h"

#include "base/paths.h"
#include "catalog/embedded.h"
#include "catalog/libcu.h"
#include "catalog/toolkit_path.h"
#include "lex/header_queries.h"
#include "project/libcu_uses.h"

#include <clang/Basic/Version.h>
#include <clang/Driver/CreateInvocationFromArgs.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/TextDiagnosticBuffer.h>
#include <clang/Lex/HeaderSearchOptions.h>
#include <clang/Lex/PreprocessorOptions.h>
#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/VirtualFileSystem.h>
#include <llvm/Support/xxhash.h>
#include <llvm/TargetParser/Host.h>

#include <dlfcn.h>
#include <glob.h>

namespace hipshift {
namespace {

namespace fs = llvm::sys::fs;

constexpr llvm::StringLiteral kBuiltInDirectory("/hipshift-built-in");

std::string preambleName(const Dialect& dialect) {
  return std::string("__hipshift/preamble") + (dialect.cuda ? "-cuda" : "") +
         (dialect.withCommonHeaders ? "-common" : "") + ".h";
}

constexpr llvm::StringLiteral kLibcuPrelude("__hipshift/libcu-prelude.h");

constexpr llvm::StringLiteral kEmptyInput("__hipshift/empty.h");

void setInput(clang::CompilerInvocation& invocation, StringRef path) {
  clang::FrontendInputFile& input = invocation.getFrontendOpts().Inputs.front();
  input = {path, input.getKind()};
}

std::string includeLine(StringRef name) { return ("#include <" + name + ">\n").str(); }

std::string realHeaderOf(const Library& library) {
  for (const ApiHeader& header : Catalog::builtIn().headers()) {
    if (header.library == &library && !header.cuda.ends_with("*"))
      return includeLine(header.cuda);
  }
  return {};
}

/// Whether a unit that is HIP in part has a name that only CUDA's driver has, under either spelling.
bool usesDriverInHip(const Project& project) {
  if (llvm::none_of(project.files, std::mem_fn(&ProjectFile::includesHip)))
    return false;
  const Catalog& catalog = Catalog::builtIn();
  llvm::DenseSet<StringRef> names;
  for (const ApiName& name : catalog.findLibrary("driver")->names) {
    names.insert(name.hip);
    if (name.isRenamed() && !name.kind.ends_with("type"))
      names.insert(name.cuda);
  }
  for (const ApiName& name : catalog.findLibrary("runtime")->names)
    names.erase(name.hip);
  return project.words.hasAny(llvm::to_vector(names));
}

/// In place of a standard of C++.
constexpr llvm::StringLiteral kLanguageC("c");

/// So that the parse takes the branches that nvcc takes on its host pass.
constexpr llvm::StringLiteral kNvccMacros("#define __CUDACC__ 1\n#define __NVCC__ 1\n"
                                          "#define __CUDACC_VER_MAJOR__ 13\n#define __CUDACC_VER_MINOR__ 0\n"
                                          "#define __CUDACC_VER_BUILD__ 0\n");

/// The `assert.h` of an older glibc declares its functions at each inclusion, and all must be for both sides.
constexpr llvm::StringLiteral kAssertHeader("#ifdef __CUDA__\n#pragma clang force_cuda_host_device begin\n"
                                            "#include_next <assert.h>\n"
                                            "#pragma clang force_cuda_host_device end\n"
                                            "#else\n#include_next <assert.h>\n#endif\n");

bool choosesToolchain(StringRef argument) {
  return (argument.starts_with("--gcc-") || argument.starts_with("--sysroot")) && argument.contains('=');
}

bool findsStandardHeaders(const clang::CompilerInvocation& invocation) {
  const auto finds = [&](StringRef name) {
    return llvm::any_of(invocation.getHeaderSearchOpts().UserEntries,
                        [&](const auto& entry) { return fs::exists(joinPath(entry.Path, name)); });
  };
  return invocation.getLangOpts().CPlusPlus ? finds("cstddef") : finds("stdio.h");
}

/// Arguments for each GCC that may have headers, best first. Clang's driver takes the system's newest even if
/// that came without C++, passes over Red Hat's newer toolsets, and knows nothing of conda.
std::vector<std::vector<std::string>> otherToolchains() {
  const std::string triples =
      StringRef(llvm::sys::getDefaultTargetTriple()).split('-').first.str() + "*-linux*";
  std::vector<std::string> prefixes{"/opt/rh/gcc-toolset-*/root/usr", "/usr"};
  if (const char* active = std::getenv("CONDA_PREFIX"))
    prefixes.emplace_back(active);
  // Where conda-forge's Clang built this program, its environment has them.
  prefixes.push_back(StringRef(HIPSHIFT_CLANG_PATH).rsplit("/bin/").first.str());

  std::vector<std::vector<std::string>> toolchains;
  for (const std::string& prefix : prefixes) {
    glob_t found{};
    ::glob((llvm::Twine(prefix) + "/lib*/gcc/" + triples + "/[0-9]*").str().c_str(), 0, nullptr, &found);
    std::vector<StringRef> folders(found.gl_pathv, found.gl_pathv + found.gl_pathc);
    llvm::sort(folders, [](StringRef a, StringRef b) { return a.compare_numeric(b) > 0; });
    for (const StringRef folder : folders) {
      toolchains.push_back({"--gcc-install-dir=" + folder.str()});
      const StringRef triple = llvm::sys::path::filename(llvm::sys::path::parent_path(folder));
      if (const std::string sysroot = joinPath(joinPath(prefix, triple), "sysroot"); fs::exists(sysroot))
        toolchains.back().push_back("--sysroot=" + sysroot);
    }
    ::globfree(&found);
  }
  return toolchains;
}

} // namespace

Expected<std::string> findClangDirectory() {
  constexpr llvm::StringLiteral kName("hipshift-clang");
  Dl_info library{};
  ::dladdr(kBuiltInDirectory.data(), &library);
  const std::string folder = llvm::sys::path::parent_path(canonicalPath(library.dli_fname)).str();
  for (const StringRef holder : {StringRef(folder), llvm::sys::path::parent_path(folder)}) {
    if (fs::exists(joinPath(holder, kName)))
      return joinPath(holder, kName);
  }
  return failure(joinPath(folder, kName), "this part of hipshift is missing; install hipshift again");
}

Expected<Environment> Environment::create(const Project& project, const Settings& settings) {
  Environment environment(settings);
  if (Error error = findClangDirectory().moveInto(environment.clangDirectory_))
    return error;
  if (Error error = settings.cudaPath.empty() ? Error::success() : environment.useToolkit(settings.cudaPath))
    return error;
  environment.toolkitDirectories_.push_back(kBuiltInDirectory.str());
  environment.addStandIns(project);
  environment.hasOneUnit_ = llvm::count_if(project.units, std::mem_fn(&Unit::mentionsCuda)) == 1;
  for (const bool cuda : {false, true}) {
    for (const bool common : {false, true}) {
      const Dialect dialect{cuda, {}, common};
      environment.builtInFiles_[preambleName(dialect)] = preamble(dialect);
    }
  }

  if (Error error = environment.base(kDefaultStandard, /*withUsersArguments=*/true).takeError())
    return failure((settings.compilerArguments.empty() ? "" : "in the arguments for Clang: ") +
                   llvm::toString(std::move(error)));
  return environment;
}

Error Environment::useToolkit(const std::string& cudaPath) {
  // NVIDIA's installers have the first, and conda's packages the others.
  for (const StringRef folder : {"include", "targets/x86_64-linux/include", "targets/sbsa-linux/include"}) {
    const std::string directory = canonicalPath(joinPath(cudaPath, folder));
    if (fs::exists(joinPath(directory, "cuda_runtime.h"))) {
      realToolkit_ = true;
      toolkitDirectories_ = {directory, joinPath(directory, "cccl")};
      return Error::success();
    }
  }
  return failure(cudaPath, "not a CUDA toolkit: it has no include/cuda_runtime.h");
}

std::string Environment::withIncluded(std::string text) {
  constexpr llvm::StringLiteral kStart("#include <__hipshift/");
  for (StringRef rest = StringRef(text).split(kStart).second; !rest.empty();
       rest = rest.split(kStart).second) {
    StringRef name = rest.split('.').first;
    Declared form = name.consume_front("c/") ? Declared::AsC : Declared::AsCuda;
    if (name.consume_front("hip/"))
      form = Declared::AsHip;
    const Library* library = Catalog::builtIn().findLibrary(name);
    if (library == nullptr || (form == Declared::AsC && !hasC_) ||
        !builtInFiles_.try_emplace(declarationsHeader(*library, form)).second)
      continue;
    std::string declarations = realToolkit_ && form != Declared::AsHip && !library->isTorch()
                                   ? realHeaderOf(*library)
                                   : withIncluded(declarationsOf(*library, form));
    builtInFiles_[declarationsHeader(*library, form)] = std::move(declarations);
  }
  return text;
}

void Environment::addHeader(StringRef name, const Library* library, Declared form) {
  if (builtInFiles_.contains(name) || name.contains(".."))
    return;
  std::string text;
  if (library != nullptr && (!realToolkit_ || form != Declared::AsCuda || library->isTorch()))
    text = withIncluded("#ifdef __cplusplus\n" + includeLine(declarationsHeader(*library, form)) + "#else\n" +
                        includeLine(declarationsHeader(*library, Declared::AsC)) + "#endif\n");
  builtInFiles_[name] = std::move(text);
}

void Environment::addStandIns(const Project& project) {
  const Catalog& catalog = Catalog::builtIn();
  hasC_ = llvm::any_of(project.units, [](const Unit& unit) { return unit.isC && unit.mentionsCuda; });
  builtInFiles_["__hipshift/qualifiers.h"] = embeddedFile("qualifiers.inc");
  builtInFiles_[kEmptyInput] = ";" + std::string(kMostSharedHeaders + 1, ' ');
  builtInFiles_["assert.h"] = kAssertHeader;
  const bool usesTorch = project.usesTorch;
  const auto add = [&](StringRef name) {
    if (name == "omp.h")
      builtInFiles_[name] = embeddedFile("openmp.inc");
    if (usesTorch && (name.starts_with("pybind11/") || name == "Python.h"))
      addHeader(name, catalog.findLibrary("torch"), Declared::AsCuda);
    if (const ApiHeader* header = catalog.findHeader(name)) {
      addHeader(withoutToolkitFolder(name), header->library, Declared::AsCuda);
    } else if (catalog.isHipHeader(name)) {
      header = catalog.findHeaderByHipName(name);
      addHeader(name,
                header != nullptr && header->library != nullptr ? header->library
                                                                : catalog.findLibrary("runtime"),
                Declared::AsHip);
    }
  };
  // HIP has the driver's names in the runtime's header. CUDA's come with them here, and may clash with the
  // project's.
  if (usesDriverInHip(project)) {
    for (const StringRef name : {"hip/hip_runtime.h", "hip/hip_runtime_api.h"})
      addHeader(name, catalog.findLibrary("driver"), Declared::AsHip);
  }
  // A third party's header may include these, unseen by the project's tokens.
  for (const StringRef name : {"cuda_runtime.h", "cuda_runtime_api.h", "cuda.h"})
    add(name);
  // Only where it is used, as older projects have a `cuda` of their own beside CUB and Thrust.
  for (const UnitId id : realToolkit_ ? std::set<UnitId>() : findUnitsWithLibcu(project)) {
    if (!project.hasInclusion(project.units[id], bringsLibcu))
      continue;
    withLibcuPrelude_.insert(project.units[id].main);
    addHeader(kLibcuPrelude, catalog.findLibrary(kLibcu), Declared::AsCuda);
  }
  for (const ProjectFile& file : project.files) {
    for (const Inclusion& inclusion : file.inclusions) {
      if (inclusion.targets.empty())
        add(inclusion.name());
    }
    for (const Span query : findHeaderQueries(file.source))
      add(StringRef(file.source.text).slice(query.begin, query.end));
  }
  for (const std::string& path : project.shims) {
    // That one holds only macros, which are right for any compiler.
    if (const StringRef name = llvm::sys::path::filename(path); name != "cuda_macros.h")
      shims_[path] = withIncluded(declarationsOfShim(name));
  }
}

std::optional<std::string> Environment::inPlaceOfShim(StringRef path) const {
  return shims_.contains(path) ? std::optional(shims_.lookup(path)) : std::nullopt;
}

std::vector<std::string> Environment::systemDirectories() const {
  std::vector<std::string> directories;
  // The driver has run for this one already.
  const auto invocation = llvm::cantFail(base(kDefaultStandard, /*withUsersArguments=*/true));
  for (const auto& entry : invocation->getHeaderSearchOpts().UserEntries)
    directories.push_back(entry.Path);
  return directories;
}

std::optional<std::string> Environment::describeBuiltIn(StringRef path) const {
  if (!path.consume_front(kBuiltInDirectory))
    return std::nullopt;
  // A folder is there if any unit needs something in it, which changes no other unit's parse.
  const auto file = builtInFiles_.find(path.ltrim('/'));
  return file == builtInFiles_.end() ? "none"
                                     : "built in " + llvm::utohexstr(llvm::xxh3_64bits(file->second));
}

bool Environment::lacksDeclarationsOf(const Inclusion& inclusion) const {
  const ApiHeader* header = inclusion.apiHeader();
  if (header == nullptr || !realToolkit_ || (header->library != nullptr && header->library->isTorch()))
    return header != nullptr && (header->library == nullptr || !header->library->hasDeclarations);
  return llvm::none_of(toolkitDirectories_, [&](const std::string& directory) {
    return fs::exists(joinPath(directory, inclusion.name()));
  });
}

bool Environment::isInPreamble(StringRef header, const Dialect& dialect) const {
  return !dialect.isC && StringRef(builtInFiles_.at(preambleName(dialect))).contains(includeLine(header));
}

std::string Environment::emptyInput() { return joinPath(kBuiltInDirectory, kEmptyInput); }

std::string Environment::preamble(const Dialect& dialect) {
  // The standard library is callable from both sides here: which side may call it is the compiler's
  // business, and its math functions then need no device declarations of ours. Clang declares the
  // allocation functions itself, so they come first.
  std::string text = "#include <new>\n#pragma clang force_cuda_host_device begin\n";
  if (dialect.cuda)
    text += embeddedFile("implicit.inc");
  if (dialect.withCommonHeaders)
    text += embeddedFile("common.inc");
  text += "#pragma clang force_cuda_host_device end\n";
  if (dialect.cuda)
    text += kNvccMacros.str() + includeLine("cuda_runtime.h") + embeddedFile("launch.inc").str();
  return text;
}

Expected<std::unique_ptr<clang::CompilerInvocation>> Environment::base(StringRef standard,
                                                                       bool withUsersArguments) const {
  // Each unit's flags have these already.
  withUsersArguments &= !llvm::all_of(settings_->compilerArguments, [](StringRef argument) {
    return argument.size() > 2 && (argument.starts_with("-I") || argument.starts_with("-D"));
  });
  std::shared_ptr<clang::CompilerInvocation>& known = bases_[{standard.str(), withUsersArguments}];
  if (!known) {
    std::vector<std::string> arguments = baseArguments();
    // The user's own, unlike a database's, reach Clang as they are.
    if (withUsersArguments)
      llvm::append_range(arguments, settings_->compilerArguments);
    else
      llvm::copy_if(settings_->compilerArguments, std::back_inserter(arguments), choosesToolchain);
    if (standard == kLanguageC)
      llvm::append_values(arguments, "-std=gnu17", "-Wno-everything", "-xc");
    else
      llvm::append_values(arguments, "-std=gnu++" + standard.str(), "-xcuda");
    arguments.push_back(joinPath(kBuiltInDirectory, preambleName({})));
    if (Error error = invoke(arguments).moveInto(known))
      return error;
  }
  return std::make_unique<clang::CompilerInvocation>(*known);
}

std::vector<std::string> Environment::baseArguments() const {
  std::vector<std::string> arguments{"/usr/bin/clang++",
                                     "--no-default-config",
                                     "-resource-dir=" + clangDirectory_,
                                     "-fsyntax-only",
                                     "-xcuda",
                                     "--cuda-host-only",
                                     "-nocudainc",
                                     "-nocudalib",
                                     "--cuda-path=" + kBuiltInDirectory.str(),
                                     "--rocm-path=" + kBuiltInDirectory.str(),
                                     "-w",
                                     "-ferror-limit=0",
                                     "-fno-spell-checking",
                                     "-fno-delayed-template-parsing"};
  for (const std::string& directory : toolkitDirectories_)
    arguments.push_back("-isystem" + directory);
  return arguments;
}

Expected<std::unique_ptr<clang::CompilerInvocation>>
Environment::invoke(ArrayRef<std::string> arguments) const {
  clang::DiagnosticOptions options;
  clang::TextDiagnosticBuffer messages;
  clang::CreateInvocationOptions creation;
  creation.VFS = fileSystem();
  creation.Diags = clang::CompilerInstance::createDiagnostics(*creation.VFS, options, &messages,
                                                              /*ShouldOwnClient=*/false);
  const auto create = [&](ArrayRef<std::string> toolchain) {
    std::vector<const char*> command;
    for (const ArrayRef<std::string> part : {arguments.take_front(), toolchain, arguments.drop_front()})
      llvm::append_range(command, llvm::map_range(part, std::mem_fn(&std::string::c_str)));
    return clang::createInvocation(command, creation);
  };
  std::unique_ptr<clang::CompilerInvocation> invocation = create({});
  if (messages.err_begin() != messages.err_end())
    return failure(messages.err_begin()->second);
  if (!invocation)
    return failure("they do not describe one compilation");
  if (llvm::none_of(arguments, choosesToolchain) &&
      (!findsStandardHeaders(*invocation) || fs::exists("/opt/rh"))) {
    for (const std::vector<std::string>& toolchain : otherToolchains()) {
      if (auto other = create(toolchain); other && findsStandardHeaders(*other)) {
        invocation = std::move(other);
        break;
      }
    }
  }
  if (invocation->getLangOpts().CPlusPlus && !findsStandardHeaders(*invocation))
    return failure(
        "there are no headers of a C++ library to parse with; install g++ (gcc-c++ on RHEL and SLES), "
        "or gxx in the active conda environment");
  invocation->getDependencyOutputOpts() = {};
  invocation->getDiagnosticOpts().ShowCarets = false;
  invocation->getFrontendOpts().SkipFunctionBodies = true;
  // A worker that has no other unit to parse ends with its process, which frees faster than destructors do.
  invocation->getFrontendOpts().DisableFree = hasOneUnit_;
  // A header that changed since it was precompiled is then an error, and the unit is parsed without.
  invocation->getHeaderSearchOpts().ModulesValidateSystemHeaders = true;
  // Clang's wrappers for the standard headers expect Clang's own CUDA prelude.
  llvm::erase_if(invocation->getHeaderSearchOpts().UserEntries,
                 [](const auto& entry) { return StringRef(entry.Path).ends_with("cuda_wrappers"); });
  return invocation;
}

Expected<std::unique_ptr<clang::CompilerInvocation>>
Environment::forUnit(const Unit& unit, StringRef path, const Dialect& dialect, StringRef precompiled) const {
  auto invocation = base(dialect.isC ? StringRef(kLanguageC) : dialect.standard, /*withUsersArguments=*/true);
  if (!invocation)
    return invocation;
  setInput(**invocation, path);

  // Within its group, each of the unit's folders comes after the toolkit's and before all others.
  clang::HeaderSearchOptions& search = (*invocation)->getHeaderSearchOpts();
  const auto others = std::exchange(search.UserEntries, {});
  for (const auto& [directories, group] : {std::pair(&toolkitDirectories_, clang::frontend::System),
                                           {&unit.flags.includeDirectories, clang::frontend::Angled},
                                           {&unit.flags.systemDirectories, clang::frontend::System},
                                           {&unit.guessedDirectories, clang::frontend::Quoted},
                                           {&unit.guessedDirectories, clang::frontend::After}}) {
    for (const std::string& directory : *directories)
      search.AddPath(directory, group, /*IsFramework=*/false, /*IgnoreSysRoot=*/true);
  }
  llvm::append_range(search.UserEntries, others);

  clang::PreprocessorOptions& preprocessor = (*invocation)->getPreprocessorOpts();
  const auto macros = llvm::map_to_vector(unit.flags.macros, [](const std::string& macro) {
    return std::pair(macro.substr(2), macro.starts_with("-U"));
  });
  preprocessor.Macros.insert(preprocessor.Macros.begin(), macros.begin(), macros.end());
  // They hold those of the user's arguments too.
  preprocessor.Includes = unit.flags.forcedIncludes;
  if (precompiled.empty() && !dialect.isC)
    preprocessor.Includes.insert(preprocessor.Includes.begin(),
                                 joinPath(kBuiltInDirectory, preambleName(dialect)));
  if (hasLibcuPrelude(unit) && !dialect.isC)
    preprocessor.Includes.push_back(joinPath(kBuiltInDirectory, kLibcuPrelude));
  preprocessor.ImplicitPCHInclude = precompiled;
  preprocessor.AllowPCHWithCompilerErrors = true;
  return invocation;
}

Expected<std::unique_ptr<clang::CompilerInvocation>> Environment::forPreamble(const Dialect& dialect) const {
  auto invocation = base(dialect.standard, /*withUsersArguments=*/false);
  if (invocation)
    setInput(**invocation, joinPath(kBuiltInDirectory, preambleName(dialect)));
  return invocation;
}

Expected<std::string> Environment::fingerprint(const Dialect& dialect) const {
  auto invocation = forPreamble(dialect);
  if (!invocation)
    return invocation.takeError();
  std::string identity = clang::getClangFullVersion() + HIPSHIFT_VERSION + dialect.standard;
  for (const StringRef name : {"runtime", "device", "qualifiers"})
    identity += builtInFiles_.lookup(("__hipshift/" + name + ".h").str());
  identity += builtInFiles_.lookup(preambleName(dialect));
  // A package manager replaces headers by renaming, which changes their folder's time.
  for (const auto& entry : (*invocation)->getHeaderSearchOpts().UserEntries) {
    fs::file_status status;
    if (!fs::status(entry.Path, status))
      identity += entry.Path + std::to_string(status.getLastModificationTime().time_since_epoch().count());
  }
  return llvm::utohexstr(llvm::xxh3_64bits(identity));
}

llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Environment::fileSystem() const {
  auto builtIn = llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>();
  for (const auto& [name, text] : builtInFiles_)
    builtIn->addFile(joinPath(kBuiltInDirectory, name), 0, llvm::MemoryBuffer::getMemBuffer(text, name));
  auto all = llvm::makeIntrusiveRefCnt<llvm::vfs::OverlayFileSystem>(llvm::vfs::createPhysicalFileSystem());
  all->pushOverlay(std::move(builtIn));
  return all;
}

} // namespace hipshift
