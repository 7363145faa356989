#include "both_vendors/header_contents.h"

#include "catalog/brought_headers.h"
#include "catalog/toolkit_path.h"
#include "lex/header_queries.h"
#include "rewrite/branches/cuda_macros.h"
#include "rewrite/includes/header_shim.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>

namespace hipshift {
namespace {

constexpr llvm::StringLiteral kOwnPrefix("hipshift_");

/// What the text includes, if it is nothing but `#include` lines and those that keep macros from them.
std::optional<std::vector<std::string>> includesIn(StringRef text) {
  if (!text.ltrim().starts_with("#"))
    return std::nullopt;
  const SourceFile source(0, text.str());
  std::vector<std::string> includes;
  const bool isShield = text.contains("push_macro") || text.contains("pop_macro");
  for (const Directive& each : source.directives) {
    const StringRef name = each.name.text;
    if (each.kind == DirectiveKind::Include)
      includes.push_back(isShimPath(name) ? llvm::sys::path::filename(name).str() : ("<" + name + ">").str());
    else if (each.kind == DirectiveKind::Define)
      return std::nullopt;
  }
  return source.code.tokens.empty() && (isShield || !includes.empty()) ? std::optional(includes)
                                                                       : std::nullopt;
}

bool canNameFile(StringRef name) {
  return !name.empty() && !name.starts_with("/") && name.find_first_of("\\:") == StringRef::npos &&
         llvm::none_of(llvm::split(name, '/'),
                       [](StringRef part) { return part.empty() || part.starts_with("."); });
}

/// The language's headers and the system's have no use for the words of CUDA's intrinsics.
bool isOfLanguageOrSystem(StringRef name) {
  constexpr StringRef kOfC = "alloca assert byteswap complex cpuid ctype dirent dlfcn endian err errno "
                             "execinfo fcntl fenv float getopt glob inttypes "
                             "libgen limits locale malloc math memory netdb omp poll pthread pwd regex sched "
                             "semaphore setjmp signal stdalign stdarg "
                             "stdatomic stdbool stddef stdint stdio stdlib string strings syslog termios "
                             "tgmath time unistd wchar wctype";
  const auto [folder, rest] = name.split('/');
  if (!rest.empty())
    return Token{.text = folder}.is("sys", "linux", "arpa", "netinet", "net", "bits", "ext", "tr1",
                                    "experimental", "GL", "X11");
  return !name.contains('.') || name.ends_with("intrin.h") ||
         (name.consume_back(".h") && llvm::is_contained(llvm::split(kOfC, ' '), name));
}

bool isBase(const Library* library) {
  return library == nullptr || Token{.text = library->name}.is("runtime", "device", "driver");
}

class IncludeCollector {
public:
  IncludeCollector(const Program& program, IsBuilt isBuilt, Changes& changes)
      : program_(program), project_(program.project), isBuilt_(isBuilt), changes_(changes) {
    for (const ProjectFile& file : project_.files) {
      for (const Inclusion& each : file.inclusions) {
        if (!each.targets.empty())
          ownNames_.insert(each.name());
      }
    }
  }

  HeaderContents run(bool hasPrivateMacros) {
    standInFor(kRuntimeStandIn, {});
    for (const ProjectFile& file : project_.files) {
      if (file.input != nullptr)
        addLines(file, hasPrivateMacros);
    }
    for (const Need& need : changes_.needs)
      needs_[need.shim].push_back(need.place);
    for (const EditGroup& group : changes_.groups) {
      for (const Edit& edit : group.edits) {
        if (StringRef(edit.text).contains_insensitive("hipshift") && !includesIn(edit.text) &&
            !isInCondition(edit))
          namesShims_.insert(edit.file);
      }
    }
    for (EditGroup& group : changes_.groups)
      llvm::erase_if(group.edits,
                     [&](Edit& edit) { return project_.files[edit.file].input != nullptr && takes(edit); });
    llvm::move(added_, std::back_inserter(changes_.groups));
    return std::move(contents_);
  }

private:
  struct Line {
    /// Of all its directive, or of the name where it is asked for.
    Span span;
    StandInHeader* header = nullptr;
  };

  bool isInCondition(const Edit& edit) const {
    const ArrayRef<Directive> before = program_.source(edit.file).directivesIn(0, edit.begin);
    return !before.empty() && edit.end <= before.back().end &&
           (before.back().kind == DirectiveKind::If || before.back().kind == DirectiveKind::Else);
  }

  StandInHeader* standInFor(StringRef name, Place place, StringRef fileName = {}) {
    const ApiHeader* header = program_.catalog.findHeader(name);
    const auto [entry, isNew] = contents_.headers.try_emplace((fileName.empty() ? name : fileName).str());
    StandInHeader& standIn = entry->second;
    if (!isNew)
      return &standIn;
    standIn.toolkits = header;
    standIn.firstUse = place;
    if (header == nullptr || header->hip == header->cuda)
      standIn.includesNext = true;
    else if (const StringRef shim = shimInPlaceOf(name); !shim.empty())
      standIn.before.insert(shim.str());
    else
      standIn.counterpart = program_.settings.roc && !header->roc.empty() ? header->roc : header->hip;
    return &standIn;
  }

  static bool hasCounterpart(StringRef name, const ApiHeader& header) {
    return !header.hip.empty() || !shimInPlaceOf(name).empty();
  }

  void addToolkitLine(const ProjectFile& file, const Directive& line) {
    const StringRef name = line.name.text;
    const Place place{file.id(), line.name.begin};
    if (canNameFile(name) && !ownNames_.contains(name) && withoutToolkitFolder(name) == name) {
      lines_[file.id()].push_back({{line.begin, line.end}, standInFor(name, place)});
      return;
    }
    // No header can have this name, or the project has one of its own.
    std::string plain = withoutToolkitFolder(name).str();
    llvm::replace(plain, '\\', '/');
    std::string fileName = (kOwnPrefix + plain).str();
    llvm::replace(fileName, '/', '_');
    StandInHeader* header = standInFor(plain, place, fileName);
    if (std::exchange(header->includesNext, false))
      header->counterpart = plain;
    lines_[file.id()].push_back({{line.begin, line.end}, header});
    added_.push_back({{{file.id(), line.name.begin - 1, line.name.end + 1U, "<" + fileName + ">"}}});
  }

  void addLines(const ProjectFile& file, bool hasPrivateMacros) {
    const bool meetsToolkit =
        llvm::any_of(file.units, [&](UnitId unit) { return project_.units[unit].mentionsCuda; });
    for (const Inclusion& each : file.inclusions) {
      const Directive& line = *each.directive;
      if (!isBuilt_({file.id(), line.begin}) || file.isLeftAlone(line.name.begin))
        continue;
      if (const ApiHeader* header = each.apiHeader()) {
        if (hasCounterpart(each.name(), *header))
          addToolkitLine(file, line);
      } else if (hasPrivateMacros && meetsToolkit && line.angled &&
                 program_.coverage.isBuilt({file.id(), line.name.begin}) && each.targets.empty() &&
                 canNameFile(each.name()) && !ownNames_.contains(each.name()) &&
                 !isOfLanguageOrSystem(each.name()) && !isAskedFor(each.name())) {
        lines_[file.id()].push_back(
            {{line.begin, line.end}, standInFor(each.name(), {file.id(), line.name.begin})});
      }
    }
    for (const Span query : findHeaderQueries(file.source)) {
      const StringRef name = StringRef(file.source.text).slice(query.begin, query.end);
      const ApiHeader* header = program_.catalog.findHeader(name);
      if (header != nullptr && hasCounterpart(name, *header) && canNameFile(name) &&
          !ownNames_.contains(name))
        lines_[file.id()].push_back({query, standInFor(name, {file.id(), query.begin})});
    }
  }

  /// `__has_include` would find the generated header where the library is missing.
  bool isAskedFor(StringRef name) {
    if (!askedFor_) {
      askedFor_.emplace();
      for (const ProjectFile& file : project_.files) {
        for (const Span query : findHeaderQueries(file.source))
          askedFor_->insert(StringRef(file.source.text).slice(query.begin, query.end));
      }
    }
    return askedFor_->contains(name);
  }

  /// A line that is removed takes its indentation with it.
  StandInHeader* headerAt(const Edit& edit) const {
    const auto lines = lines_.find(edit.file);
    if (lines == lines_.end())
      return nullptr;
    const auto found = llvm::find_if(lines->second, [&](const Line& line) {
      return edit.begin == edit.end ? edit.begin == line.span.begin
                                    : edit.begin < line.span.end && line.span.begin < edit.end;
    });
    return found != lines->second.end() ? found->header : nullptr;
  }

  bool takes(Edit& edit) {
    StandInHeader* header = headerAt(edit);
    const std::optional<std::vector<std::string>> includes = includesIn(edit.text);
    if (!includes) {
      const bool isRenaming = header != nullptr && header->toolkits != nullptr && edit.begin != edit.end;
      if (isRenaming && !edit.text.empty() && header->counterpart.empty() && !header->includesNext &&
          program_.catalog.isHipHeader(edit.text))
        header->counterpart = edit.text;
      return isRenaming;
    }
    if (header == nullptr && edit.begin != edit.end)
      return false;
    std::vector<std::string> kept;
    for (const std::string& include : *includes) {
      if (header != nullptr && (isShimOfHeader(include) || edit.begin != edit.end))
        header->before.insert(include);
      else if (!movesToHeader(include, edit.file))
        kept.push_back("#include " + keptInclude(include, {edit.file, edit.begin}));
    }
    if (kept.empty())
      return true;
    // The line ends around the old text stay.
    const StringRef text = edit.text;
    const std::string lines = llvm::join(kept, program_.source(edit.file).newline());
    edit.text = (text.take_front(text.find('#')) + lines + text.drop_front(text.rtrim().size())).str();
    return false;
  }

  /// A name that holds wherever the file is installed.
  std::string keptInclude(const std::string& include, Place place) {
    if (include == "<hip/hip_runtime.h>")
      return ("<" + kRuntimeStandIn + ">").str();
    if (include.starts_with('<'))
      return include;
    const std::string name = (kOwnPrefix + include).str();
    StandInHeader& header =
        contents_.headers
            .try_emplace(name, StandInHeader{.before = {}, .counterpart = {}, .after = {}, .firstUse = place})
            .first->second;
    header.before.insert(include);
    return "<" + name + ">";
  }

  const Library* libraryOfHipHeader(StringRef name) const {
    const ApiHeader* header = program_.catalog.findHeaderByHipName(name);
    header = header != nullptr ? header : program_.catalog.findHeader(name);
    return header != nullptr ? header->library : nullptr;
  }

  /// The libraries whose headers are to bring it. None if the runtime's is.
  llvm::SmallVector<const Library*> librariesOf(StringRef include) const {
    llvm::SmallVector<const Library*> libraries;
    if (include.consume_front("<") && include.consume_back(">")) {
      libraries.push_back(libraryOfHipHeader(include));
      if (include.starts_with("thrust/"))
        libraries.push_back(program_.catalog.findLibrary("cub"));
      for (const BroughtHeader& each : broughtHeaders()) {
        if (each.name == include)
          libraries.push_back(each.library);
      }
    } else {
      for (const Place place : needs_.lookup(include)) {
        const std::optional<TokenRef> word = program_.tokenAt(place);
        const ApiName* name = word ? program_.owners.of(*word).name : nullptr;
        libraries.push_back(name != nullptr && include != "cuda_macros.h" ? name->library : nullptr);
      }
      if (libraries.empty() || llvm::any_of(libraries, isBase))
        libraries = librariesIncludedBy(include);
    }
    llvm::erase_if(libraries, isBase);
    return libraries;
  }

  llvm::SmallVector<const Library*> librariesIncludedBy(StringRef shim) const {
    llvm::SmallVector<const Library*> libraries;
    for (const StringRef part : withIncludedShims(shim)) {
      const SourceFile source(0, shimText(part).str());
      for (const Directive& each : source.directives) {
        if (each.kind == DirectiveKind::Include && program_.catalog.isHipHeader(each.name.text))
          libraries.push_back(libraryOfHipHeader(each.name.text));
      }
    }
    return libraries;
  }

  bool includesOneOf(const Unit& unit, ArrayRef<StandInHeader*> headers) const {
    return llvm::any_of(unit.files, [&](FileId file) {
      const auto lines = lines_.find(file);
      return lines != lines_.end() && llvm::any_of(lines->second, [&](const Line& line) {
               return llvm::is_contained(headers, line.header);
             });
    });
  }

  bool movesToHeader(const std::string& include, FileId file) {
    const bool isOnlyCuda = !project_.isReadByHostCompiler(file);
    const bool isShim = !include.starts_with('<');
    if (include == "<hip/hip_runtime.h>")
      return isOnlyCuda || project_.units[project_.files[file].units.front()].isHeader;
    // A host's compiler may get to the guarded lines before any of the toolkit's headers.
    if (isShim && !isOnlyCuda && (namesShims_.contains(file) || include == "host_qualifiers.h"))
      return false;
    const auto [known, isNew] = libraries_.try_emplace(include);
    if (isNew)
      known->second = librariesOf(include);
    if (known->second.empty()) {
      (isOnlyCuda ? contents_.forCudaUnits : contents_.forAllUnits).insert(include);
      return true;
    }
    llvm::SmallVector<StandInHeader*> headers;
    for (StandInHeader& header : llvm::make_second_range(contents_.headers)) {
      const Library* own = header.toolkits != nullptr ? header.toolkits->library : nullptr;
      if (own != nullptr &&
          llvm::any_of(known->second, [&](const Library* each) { return bringsLibrary(*own, *each); }))
        headers.push_back(&header);
    }
    if (llvm::none_of(project_.files[file].units,
                      [&](UnitId unit) { return includesOneOf(project_.units[unit], headers); }))
      return false;
    for (StandInHeader* header : headers)
      header->after.insert(include);
    return true;
  }

  const Program& program_;
  const Project& project_;
  const IsBuilt isBuilt_;
  Changes& changes_;
  HeaderContents contents_;
  /// The names by which the project includes files of its own.
  llvm::StringSet<> ownNames_;
  std::optional<llvm::StringSet<>> askedFor_;
  std::map<FileId, std::vector<Line>> lines_;
  llvm::StringMap<std::vector<Place>> needs_;
  llvm::StringMap<llvm::SmallVector<const Library*>> libraries_;
  /// The files in which guarded lines use a shim.
  llvm::DenseSet<FileId> namesShims_;
  std::vector<EditGroup> added_;
};

} // namespace

HeaderContents takeIncludes(const Program& program, IsBuilt isBuilt, bool hasPrivateMacros,
                            Changes& changes) {
  return IncludeCollector(program, isBuilt, changes).run(hasPrivateMacros);
}

} // namespace hipshift
