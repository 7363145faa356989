// nvcc includes the runtime and some of the C library ahead of every file, and HIP's compiler does not.

#include "catalog/brought_headers.h"
#include "rules/hip_in_view.h"
#include "rules/new_includes.h"
#include "rules/rule.h"

#include <llvm/ADT/DenseSet.h>

#include <deque>
#include <set>

namespace hipshift {
namespace {

constexpr Offset kNever = std::numeric_limits<Offset>::max();

constexpr llvm::StringLiteral kRuntimeHeader("hip/hip_runtime.h");

/// `<cmath>` alone leaves the host only the `double` functions outside `std`, or none.
bool isFromMathH(const Program& program, TokenRef word) {
  return !word.before().is(".", "->") && !word.before(2).is("std") && word.after().is("(") &&
         word->is("isnan", "isinf", "isfinite", "isnormal", "signbit", "fpclassify", "fabs", "sqrt", "cbrt",
                  "pow", "exp", "exp2", "expm1", "log", "log2", "log10", "log1p", "sin", "cos", "tan", "asin",
                  "acos", "atan", "atan2", "sinh", "cosh", "tanh", "erf", "erfc", "floor", "ceil", "round",
                  "trunc", "rint", "fmod", "modf", "fmin", "fmax", "fma", "hypot", "copysign", "nextafter",
                  "ldexp", "frexp") &&
         program.deviceCode.sideAt(word.place()) != Side::Device &&
         !mentionsInUsing(*word.passage->file, "std");
}

/// Finds where one header is first needed in each file, and where it is missing.
class Requirement {
public:
  Requirement(const Program& program, StringRef header, ArrayRef<StringRef> equivalents)
      : program_(program), header_(header), equivalents_(equivalents),
        firstNeed_(program.project.files.size(), kNever) {}

  void need(Place place) {
    if (!program_.project.files[place.file].isLeftAlone(place.offset))
      firstNeed_[place.file] = std::min(firstNeed_[place.file], place.offset);
  }

  /// Whether the file, read with the project headers that it includes, needs the header before it has it.
  bool isMissingIn(FileId file) const {
    llvm::DenseSet<FileId> visited;
    return firstEvent(file, /*conditional=*/false, visited) == Event::Needed;
  }

  /// Whether the file includes the header, but only after a macro that would rewrite the header's text.
  bool comesAfterHarmfulMacro(FileId file) const {
    Requirement anywhere(program_, header_, equivalents_);
    llvm::DenseSet<FileId> visited;
    if (anywhere.firstEvent(file, /*conditional=*/false, visited) != Event::Provided)
      return false;
    for (const FileId seen : visited) {
      if (const Directive* macro = firstHarmfulMacro(program_.source(seen)))
        anywhere.need({seen, macro->begin});
    }
    return anywhere.isMissingIn(file);
  }

  /// The build's macros that would rewrite the header's text.
  MacroNames disturbingFlags(FileId file) const {
    if (!flags_)
      flags_.emplace(program_.project);
    return flags_->disturbing(file, hipHeadersBroughtBy(header_));
  }

  void addTo(FileId file, Changes& changes) const {
    const std::string lines = shielded(("#include <" + header_ + ">").str(), disturbingFlags(file));
    changes.groups.push_back({{insertingAtTop(program_.project.files[file], lines)}, {}, /*isNeeded=*/false});
  }

private:
  enum class Event : std::uint8_t { None, Provided, Needed };

  bool provides(const Inclusion& inclusion) const {
    const ApiHeader* api = inclusion.apiHeader();
    const StringRef name = api != nullptr && api->hip != api->cuda ? api->hip : inclusion.name();
    return inclusion.targets.empty() && (name == header_ || llvm::is_contained(equivalents_, name));
  }

  bool isLeftAsCuda(FileId id, const Inclusion& inclusion) const {
    return inclusion.apiHeader() != nullptr &&
           program_.project.files[id].isLeftAlone(inclusion.directive->name.begin);
  }

  Event firstEvent(FileId id, bool conditional, llvm::DenseSet<FileId>& visited) const {
    if (!visited.insert(id).second)
      return Event::None;
    for (const Inclusion& inclusion : program_.project.files[id].inclusions) {
      if (firstNeed_[id] < inclusion.directive->begin)
        break;
      const bool uncertain = conditional || inclusion.directive->conditional;
      if (!uncertain && provides(inclusion) && !isLeftAsCuda(id, inclusion))
        return Event::Provided;
      for (const FileId target : inclusion.targets) {
        if (const Event event = firstEvent(target, uncertain, visited); event != Event::None)
          return event;
      }
    }
    return firstNeed_[id] == kNever ? Event::None : Event::Needed;
  }

  const Program& program_;
  StringRef header_;
  ArrayRef<StringRef> equivalents_;
  std::vector<Offset> firstNeed_;
  mutable std::optional<FlagMacros> flags_;
};

bool includesToolkit(const Program& program, const Unit& unit) {
  return program.seesHip(unit.main) || llvm::any_of(unit.files, [&](FileId file) {
           return llvm::any_of(program.project.files[file].inclusions, std::mem_fn(&Inclusion::isOfCuda));
         });
}

/// cuBLAS's header brings in the complex and the 16-bit types, and ROCm's headers bring in fewer of them.
void addIndirectHeaders(const Program& program, Changes& changes) {
  for (const StringRef cudaHeader : {"cuComplex.h", "cuda_fp16.h", "cuda_bf16.h"}) {
    const ApiHeader& header = *program.catalog.findHeader(cudaHeader);
    Requirement requirement(program, header.hip, {});
    const auto isOfLibrary = [&](StringRef word) {
      const ApiName* name = program.catalog.find(word);
      return name != nullptr && name->library == header.library;
    };
    program.project.words.forEachIf(isOfLibrary, [&](TokenRef word) {
      if (program.owners.of(word).owner == Owner::Toolkit)
        requirement.need(word.place());
    });
    const auto includesIt = [&](FileId file) {
      return llvm::any_of(program.project.files[file].inclusions, [&](const Inclusion& each) {
        const ApiHeader* included =
            each.apiHeader() != nullptr ? each.apiHeader() : program.catalog.findHeaderByHipName(each.name());
        return included != nullptr && included->library != nullptr &&
               (included->library == header.library ||
                (included->library->name == "bfloat16" && header.library->name == "half"));
      });
    };
    for (const Unit& unit : program.project.units) {
      if (program.includesLibrary(unit.main, *header.library) && !program.seesHip(unit.main) &&
          llvm::none_of(unit.files, includesIt) && requirement.isMissingIn(unit.main))
        requirement.addTo(unit.main, changes);
    }
  }
}

/// The header of a name that CUB's headers bring in from Thrust, or nothing.
std::string thrustHeaderOf(StringRef name) {
  name.consume_front("make_");
  if (Token{.text = name}.is("constant_iterator", "counting_iterator", "discard_iterator", "reverse_iterator",
                             "tabulate_output_iterator"))
    return ("thrust/iterator/" + name + ".h").str();
  if (Token{.text = name}.is("advance", "distance", "tuple", "pair"))
    return ("thrust/" + name + ".h").str();
  return Token{.text = name}.is("plus", "minus", "multiplies", "divides", "minimum", "maximum", "equal_to",
                                "less", "greater")
             ? "thrust/functional.h"
             : "";
}

void addThrustHeaders(const Program& program, Changes& changes) {
  const Library& cub = *program.catalog.findLibrary("cub");
  const Library& thrust = *program.catalog.findLibrary("thrust");
  std::map<std::string, std::vector<Place>> uses;
  program.project.words.forEach({"thrust"}, [&](TokenRef word) {
    if (word.after().is("::") && word.after(2).isWord())
      uses[thrustHeaderOf(word.after(2).text)].push_back(word.at(word.index + 2).place());
  });
  uses.erase("");
  for (const auto& [header, places] : uses) {
    // Thrust's containers and algorithms bring these in too, and rocThrust's do not.
    const bool isInContainers = Token{.text = StringRef(header).rsplit('/').second}.is(
        "constant_iterator.h", "discard_iterator.h", "tabulate_output_iterator.h");
    Requirement requirement(program, header, {});
    for (const Place place : places)
      requirement.need(place);
    for (const Unit& unit : program.project.units) {
      if ((program.includesLibrary(unit.main, cub) ||
           (isInContainers && program.includesLibrary(unit.main, thrust))) &&
          !program.seesHip(unit.main) && requirement.isMissingIn(unit.main))
        requirement.addTo(unit.main, changes);
    }
  }
}

/// The standard headers that the toolkit's include for the program, and ROCm's do not.
class StandardHeaders {
public:
  explicit StandardHeaders(const Program& program) : program_(program) {
    for (const BroughtHeader& header : broughtHeaders())
      requirements_.emplace_back(program, header.name, header.equivalents);
    llvm::StringMap<std::vector<TokenRef>> uses;
    llvm::StringMap<std::set<FileId>> declarers;
    program.project.words.forEachIf(isBroughtWord, [&](TokenRef word) {
      const std::string key = keyOf(word);
      if (!headersDeclaring(key).empty())
        uses[key].push_back(word);
      // One under an `#if` may be a fallback for another system.
      if (isDeclaredName(word, [](StringRef) { return false; }) &&
          !word.passage->file->isConditional(word->begin))
        declarers[word->text].insert(word.place().file);
    });
    for (const auto& [key, words] : uses) {
      for (const TokenRef word : words) {
        const auto isRelated = [&](FileId file) { return program.project.related(file, word.place().file); };
        if (!key.starts_with("std::") && (llvm::any_of(declarers[word->text], isRelated) || isOwnMacro(word)))
          continue;
        for (const std::size_t row : headersDeclaring(key))
          requirements_[row].need(word.place());
      }
    }
  }

  void addTo(const Unit& unit, bool hadImplicitInclude, Changes& changes) const {
    llvm::SmallVector<StringRef> added;
    // A header comes after those that it includes.
    for (const auto [header, requirement] : llvm::reverse(llvm::zip_equal(broughtHeaders(), requirements_))) {
      const bool wasBrought =
          header.library->name == "runtime"
              ? hadImplicitInclude
              : !program_.seesHip(unit.main) && program_.includesLibrary(unit.main, *header.library);
      if (!wasBrought || !requirement.isMissingIn(unit.main) || llvm::is_contained(added, header.name) ||
          std::ranges::find_first_of(added, header.equivalents) != added.end())
        continue;
      requirement.addTo(unit.main, changes);
      added.push_back(header.name);
    }
  }

private:
  /// As the table writes the word. Empty if it is none of the table's, or is somebody's member.
  static std::string keyOf(TokenRef word) {
    if (word.before().is(".", "->"))
      return {};
    std::string inStd = ("std::" + word->text).str();
    if (word.before().is("::") && word.before(2).isWord() && !isStatementKeyword(word.before(2)))
      return word.before(2).is("std") ? inStd : "";
    if (word.after().is("::"))
      return inStd;
    const std::string called = (word->text + "(").str();
    return word.after().is("(") && !headersDeclaring(called).empty() ? called : word->text.str();
  }

  bool isOwnMacro(TokenRef word) const {
    return word.passage->parameterAt(word.index) ||
           llvm::any_of(program_.macros.definitions(word),
                        [](const Directive* macro) { return !macro->conditional; });
  }

  const Program& program_;
  /// One for each row.
  std::deque<Requirement> requirements_;
};

/// Where each file first needs what nvcc included for it.
struct Needs {
  explicit Needs(const Program& program)
      : runtime(program, kRuntimeHeader, {}), math(program, "math.h", {}),
        alwaysUsesCuda(program.project.files.size()) {
    for (const Reference& reference : program.references) {
      const Passage& passage = *reference.token.passage;
      if (reference.name != nullptr &&
          (passage.directive == nullptr || passage.isMacroBody() || reference.name->kind == "guard"))
        usesCuda(reference.token);
    }
    program.project.forEachWord([&](TokenRef word) { add(program, word); });
    for (const auto& fact : program.evidence.all(topic::kPasted))
      runtime.need(fact.place);
  }

  void usesCuda(TokenRef word) {
    runtime.need(word.place());
    if (word.passage->directive == nullptr && !word.passage->file->isConditional(word->begin))
      alwaysUsesCuda[word.place().file] = true;
  }

  void add(const Program& program, TokenRef word) {
    const bool isLaunched =
        word.after().is("<") && word.after(2).is("<") && word.after(3).is("<") && !word->is("operator");
    if (isCudaKeyword(word->text) && program.macros.definitions(word).empty())
      usesCuda(word);
    else if (isLaunched ||
             (program.catalog.find(word->text) != nullptr && program.owners.of(word).owner != Owner::Project))
      runtime.need(word.place());
    else if (isFromMathH(program, word))
      math.need(word.place());
  }

  Requirement runtime;
  Requirement math;
  /// A file that is not compiled as CUDA had no implicit include, and may use CUDA only under a condition.
  std::vector<bool> alwaysUsesCuda;
};

void addToUnit(const Program& program, const Unit& unit, const Needs& needs, const StandardHeaders& standard,
               Changes& changes) {
  const bool hadImplicitInclude =
      unit.flags.cuda && (!unit.isHeader || isCudaName(program.project.files[unit.main].path));
  const bool usesBareCuda = needs.alwaysUsesCuda[unit.main] && unit.mentionsCuda &&
                            (unit.flags.cuda || !includesToolkit(program, unit));
  const bool meetsFlags = (hadImplicitInclude || includesToolkit(program, unit)) && unit.mentionsCuda &&
                          !program.seesHip(unit.main) && !needs.runtime.disturbingFlags(unit.main).empty();
  if (((hadImplicitInclude || usesBareCuda) && needs.runtime.isMissingIn(unit.main)) || meetsFlags ||
      needs.runtime.comesAfterHarmfulMacro(unit.main))
    needs.runtime.addTo(unit.main, changes);
  for (const FileId file : unit.forced) {
    if (hadImplicitInclude && needs.runtime.isMissingIn(file))
      needs.runtime.addTo(file, changes);
  }
  standard.addTo(unit, hadImplicitInclude, changes);
  if (hadImplicitInclude && needs.math.isMissingIn(unit.main))
    needs.math.addTo(unit.main, changes);
}

void rewrite(const Program& program, Changes& changes) {
  const Needs needs(program);
  const StandardHeaders standard(program);
  for (const Unit& unit : program.project.units) {
    if (!isOtherLanguageName(program.project.files[unit.main].path))
      addToUnit(program, unit, needs, standard, changes);
  }
  addIndirectHeaders(program, changes);
  addThrustHeaders(program, changes);
  // A header that is written for nvcc may be included from outside the project too.
  const std::vector<bool> atFileScope = findFilesAtFileScope(program.project);
  for (const ProjectFile& file : program.project.files) {
    if (isCudaName(file.path) && !isUnitName(file.path) && atFileScope[file.id()] &&
        needs.alwaysUsesCuda[file.id()] && needs.runtime.isMissingIn(file.id()))
      needs.runtime.addTo(file.id(), changes);
  }
}

} // namespace

constexpr Rule kImplicitIncludeRule{nullptr, rewrite};

} // namespace hipshift
