#include "gate/last_scan.h"

#include "build/named_files.h"
#include "edit/lines.h"
#include "gate/cuda_traces.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/ConvertUTF.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Regex.h>

namespace hipshift {
namespace {

using Kind = CudaTrace::Kind;

/// Empty for what is binary, or so large that nobody wrote it. Windows' tools save their files as UTF-16 too.
std::string readText(const std::string& path) {
  constexpr std::uint64_t kMostBytes = 4U << 20U;
  constexpr std::size_t kStart = 512;
  std::uint64_t size = 0;
  if (llvm::sys::fs::file_size(path, size) || size > kMostBytes)
    return {};
  const auto buffer = llvm::MemoryBuffer::getFile(path, /*IsText=*/false, /*RequiresNullTerminator=*/false);
  const StringRef bytes = buffer ? (*buffer)->getBuffer() : "";
  std::string text;
  if (llvm::hasUTF16ByteOrderMark({bytes.data(), bytes.size()}))
    llvm::convertUTF16ToUTF8String(ArrayRef(bytes.data(), bytes.size()), text);
  else if (!bytes.take_front(kStart).contains('\0'))
    text = bytes;
  return text;
}

bool isPortedBuildFile(const Input& input) {
  return input.kind == InputKind::OtherFile && isBuildName(input.path);
}

class Scan {
public:
  Scan(const Inputs& inputs, const Settings& settings) : inputs_(inputs), settings_(settings) {
    // Automake's files are nothing without the script that configures them.
    hasPortedBuild_ = llvm::any_of(inputs.entries, [](const Input& input) {
      return input.isExtensionScript ||
             (isPortedBuildFile(input) && !StringRef(input.path).ends_with(".am") &&
              !StringRef(input.path).ends_with(".in"));
    });
  }

  void run(const Input& input, std::vector<Finding>& findings, std::vector<Omission>& omissions) {
    FileKind kind = kindOfFile(input.path);
    const std::string text = kind.role == Role::None ? "" : readText(input.canonical);
    if (kind.role == Role::Unknown)
      kind = kindOfText(text);
    if (input.isExtensionScript)
      kind.role = Role::ExtensionScript;
    const bool isForBuild =
        kind.role != Role::Program && kind.role != Role::Compiled && !input.isExtensionScript;
    if (kind.role == Role::None || (isForBuild && !settings_.portBuildFiles) || hasShimHeading(text))
      return;
    const Markers markers =
        findMarkers(text, llvm::to_vector(llvm::split(kind.comments, ' ')), [](Offset) { return true; });
    const std::optional<CudaTrace> trace = findCudaTrace(text, kind, markers);
    if (!trace && markers.fences.empty())
      return;
    const Lines lines(text);
    for (const Span fence : markers.fences)
      omissions.push_back({Omission::Reason::Fence, input.path, lines.indexOf(fence.begin) + 1});
    if (!trace)
      return;
    Finding finding{
        .id = isForBuild ? "build-file" : "cuda-left",
        .severity = matters(input, text, kind.role, trace->kind) ? Severity::Error : Severity::Warning,
        .path = input.path,
        .message = ("'" + StringRef(text).slice(trace->span.begin, trace->span.end) + "' " +
                    what(trace->kind) + " in a kind of file that hipshift does not port")
                       .str(),
        .advice =
            "port the file by hand, if the port needs it; this is its only finding, so search it for more"};
    lines.locate(finding, trace->span.begin);
    if (markers.silence(finding.id, trace->span.begin))
      omissions.push_back({Omission::Reason::IgnoreComment, finding.path, finding.line, finding.id});
    else
      findings.push_back(std::move(finding));
  }

private:
  static StringRef what(Kind kind) {
    switch (kind) {
    case Kind::Setting:
      return "refers to CUDA's toolkit";
    case Kind::Module:
      return "is a package for CUDA";
    case Kind::Compiler:
      return "builds for CUDA";
    case Kind::Code:
      return "is CUDA";
    case Kind::Library:
      break;
    }
    return "is NVIDIA's library";
  }

  /// Whether it can stop the ported build, or change what runs.
  bool matters(const Input& input, StringRef text, Role role, Kind kind) {
    if (role == Role::Package)
      return false;
    if (role == Role::Build)
      return !hasPortedBuild_;
    if (kind == Kind::Setting)
      return false;
    if ((role == Role::Program || role == Role::ExtensionScript) && kind >= Kind::Code)
      return true;
    const NamedFiles& named = named_ ? *named_ : named_.emplace(inputs_);
    if (role == Role::Compiled)
      return named.matches(input.path);
    // The driver takes nvcc's options and CUDA's libraries. Another compiler or nvcc's path would pass it by.
    static const llvm::Regex passesDriver("/nvcc|lib(cu|n[vcp])|(^|[^A-Za-z0-9_])(gcc|cc|[gc][+][+]|clang|ld|"
                                          "gfortran|CC|CXX|ldconfig)[^A-Za-z0-9_]");
    if (role == Role::Script && kind != Kind::Code && named.isOnlyInMakefiles(input.path) &&
        !passesDriver.match(text))
      return false;
    return named.has(input.path) || (role == Role::Script && !hasPortedBuild_);
  }

  const Inputs& inputs_;
  const Settings& settings_;
  bool hasPortedBuild_ = false;
  std::optional<NamedFiles> named_;
};

} // namespace

void scanCopiedFiles(const Inputs& inputs, const Project& project, const Settings& settings,
                     std::vector<Finding>& findings, std::vector<Omission>& omissions) {
  if (settings.sourcesOnly)
    return;
  llvm::StringSet<> skipped;
  for (const SkippedFile& file : project.skipped)
    skipped.insert(file.input->canonical);
  Scan scan(inputs, settings);
  for (const Input& input : inputs.entries) {
    if (input.kind == InputKind::OtherFile && !isPortedBuildFile(input) &&
        !skipped.contains(input.canonical) && !project.idByCanonicalPath.contains(input.canonical))
      scan.run(input, findings, omissions);
  }
}

} // namespace hipshift
