#include "rewrite/branches/cuda_macros.h"

#include "catalog/embedded.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSwitch.h>

#include <array>

namespace hipshift {
namespace {

using Defined = CudaMacro::Defined;

std::vector<CudaMacro> readRows() {
  std::vector<CudaMacro> rows;
  forEachRow("predefined_macros.tsv", [&](const TableRow& cells) {
    const Defined defined = llvm::StringSwitch<Defined>(cells[1])
                                .Case("device", Defined::Device)
                                .Case("compiler", Defined::Compiler)
                                .Case("option", Defined::Option)
                                .Case("header", Defined::Header)
                                .Default(Defined::Never);
    rows.push_back({cells[0], defined, cells[2], cells[3], cells[4]});
  });
  return rows;
}

Number numberOf(const CudaMacro& macro, int capability) {
  constexpr int kToolkit = 13000;
  std::int64_t fixed = 0;
  return llvm::StringSwitch<Number>(macro.number)
      .Case("arch", capability)
      .Case("toolkit", kToolkit)
      .Case("major", kToolkit / 1000)
      .Case("minor", kToolkit % 1000 / 10)
      .Default(macro.number.getAsInteger(10, fixed) ? std::nullopt : Number(fixed));
}

MacroState definedIf(bool defined, Number value = 1) { return {defined, defined ? value : 0}; }

/// HIP's own macros, and those that an earlier port wrote.
std::optional<MacroState> ofPortedName(StringRef name, Pass pass, int capability) {
  if (name == "__HIP_DEVICE_COMPILE__")
    return definedIf(pass == Pass::Device);
  if (name == "__HIPCC__" || name == "__HIP__" || name == "__CUDACC__")
    return definedIf(pass != Pass::Plain);
  if (name == kAmdMacro || (name == "__HIP_PLATFORM_AMD__" && pass != Pass::Plain))
    return definedIf(true);
  if (name == "__HIP_PLATFORM_NVIDIA__" || name == "__HIP_PLATFORM_NVCC__" || name == kNvidiaArch ||
      (name == kHostClang && pass != Pass::Plain))
    return definedIf(false);
  if (name == kDeviceArch)
    return definedIf(pass != Pass::Plain, capability);
  const auto* row = llvm::find_if(cudaMacros(), [&](const CudaMacro& each) { return each.value == name; });
  if (!name.starts_with("HIPSHIFT_") || row == cudaMacros().end())
    return std::nullopt;
  return definedIf(row->defined == Defined::Header || pass == Pass::Device ||
                       (pass == Pass::Host && row->defined == Defined::Compiler),
                   numberOf(*row, capability));
}

void addFilesAlwaysRead(const Project& project, FileId file, llvm::DenseSet<FileId>& files) {
  if (!files.insert(file).second)
    return;
  for (const Inclusion& inclusion : project.files[file].inclusions) {
    if (!inclusion.directive->conditional && inclusion.targets.size() == 1)
      addFilesAlwaysRead(project, inclusion.targets.front(), files);
  }
}

/// A header of the language, of the system or of ROCm includes none of CUDA's.
bool mayIncludeCuda(const Inclusion& inclusion) {
  const StringRef name = inclusion.name();
  if (!inclusion.targets.empty() || inclusion.isShim() || Catalog::builtIn().isHipHeader(name))
    return false;
  return inclusion.isOfCuda() || name.contains_insensitive("cuda") || !inclusion.directive->angled ||
         (name.contains('/') && !name.starts_with("sys/"));
}

} // namespace

bool bringsLibrary(const Library& included, const Library& wanted) {
  return &included == &wanted || llvm::any_of(included.needs, [&](StringRef name) {
    return bringsLibrary(*Catalog::builtIn().findLibrary(name), wanted);
  });
}

ArrayRef<CudaMacro> cudaMacros() {
  static const std::vector<CudaMacro> rows = readRows();
  return rows;
}

const CudaMacro* findCudaMacro(StringRef name) {
  const auto* found = llvm::find_if(cudaMacros(), [&](const CudaMacro& each) { return each.name == name; });
  return found == cudaMacros().end() ? nullptr : found;
}

bool asksForOtherCudaCompiler(TokenRef word) {
  return word->is("__clang__") && llvm::any_of(word.tokens(), [](const Token& token) {
           const CudaMacro* macro = findCudaMacro(token.text);
           return macro != nullptr && macro->defined <= Defined::Compiler;
         });
}

const CudaMacro* CudaMacroStates::rowFor(TokenRef word) const {
  const CudaMacro* macro = findCudaMacro(word->text);
  return macro != nullptr && program_.owners.of(word).owner == Owner::Toolkit ? macro : nullptr;
}

const Passage* CudaMacroStates::bodyOf(TokenRef word) const {
  const auto definitions = program_.macros.definitions(word);
  if (definitions.size() != 1 || definitions.front()->conditional ||
      definitions.front()->functionLike != word.after().is("("))
    return nullptr;
  const Passage& body = definitions.front()->passage;
  return body.tokens.skip(0) == body.tokens.size() ? &body : nullptr;
}

MacroState CudaMacroStates::of(TokenRef word, const Build& build) const {
  if (const std::optional<MacroState> state = ofPortedName(word->text, build.pass, capability_))
    return *state;
  if (const std::optional<MacroState> state = ofPlatformMacro(program_, word, build.platform))
    return *state;
  if (build.pass != Pass::Plain && word->is("__CUDA__"))
    return definedIf(false);
  if (build.pass != Pass::Plain && word->is("__clang__"))
    return definedIf(!build.portsMacros || !asksForOtherCudaCompiler(word));
  const CudaMacro* macro = rowFor(word);
  if (macro == nullptr)
    return {.body = bodyOf(word)};
  const MacroState state = build.portsMacros ? ofRow(*macro, word.place().file, build) : definedIf(false);
  // Where the word stays as it is, it sees the project's own fallback.
  const bool stays = state.defined == false && (!build.portsMacros || macro->defined > Defined::Option);
  return stays && !program_.macros.definitions(word).empty() ? MacroState{} : state;
}

MacroState CudaMacroStates::ofRow(const CudaMacro& macro, FileId file, const Build& build) const {
  switch (macro.defined) {
  case Defined::Device:
    return definedIf(build.pass == Pass::Device, capability_);
  case Defined::Compiler:
    return definedIf(build.pass != Pass::Plain, numberOf(macro, capability_));
  case Defined::Option:
    return {};
  case Defined::Never:
    return definedIf(false);
  default:
    break;
  }
  const Answer answer = hasHeader(macro, file);
  if (answer == Answer::Unknown)
    return {};
  return definedIf(answer == Answer::Yes, numberOf(macro, capability_));
}

Answer CudaMacroStates::hasHeader(const CudaMacro& macro, FileId file) const {
  const ApiName* name = program_.catalog.find(macro.name);
  std::optional<Answer> common;
  for (const UnitId unit : name != nullptr ? program_.project.files[file].units : std::vector<UnitId>()) {
    // The catalog keeps some of the runtime's macros with the device's names.
    const Library* library =
        name->library->name == "device" ? program_.catalog.findLibrary("runtime") : name->library;
    const auto [known, isNew] = headers_.try_emplace({unit, library});
    if (isNew)
      known->second = unitHasHeader(*library, program_.project.units[unit]);
    common = !common || *common == known->second ? known->second : Answer::Unknown;
  }
  return common.value_or(Answer::Unknown);
}

Answer CudaMacroStates::unitHasHeader(const Library& library, const Unit& unit) const {
  if (library.name == "runtime" && unit.flags.cuda && !unit.isHeader)
    return Answer::Yes;
  llvm::DenseSet<FileId> certain;
  addFilesAlwaysRead(program_.project, unit.main, certain);
  // Whatever includes a lone header may have included more before it.
  Answer answer = unit.isHeader ? Answer::Unknown : Answer::No;
  for (const FileId file : unit.files) {
    for (const Inclusion& inclusion : program_.project.files[file].inclusions) {
      const ApiHeader* header = inclusion.apiHeader();
      if (header == nullptr || header->library == nullptr)
        answer = std::min(answer, mayIncludeCuda(inclusion) ? Answer::Unknown : Answer::No);
      else if (bringsLibrary(*header->library, library))
        answer =
            std::min(answer, certain.contains(file) && !inclusion.directive->conditional ? Answer::Yes
                                                                                         : Answer::Unknown);
    }
  }
  return answer;
}

} // namespace hipshift
