#include "index/parse_errors.h"

#include "catalog/brought_headers.h"
#include "catalog/declarations.h"
#include "catalog/libcu.h"
#include "index/unchecked_bodies.h"
#include "lex/branch_around.h"
#include "lex/function_body.h"
#include "lex/syntax.h"
#include "rules/owners.h"

#include <clang/Basic/Cuda.h>
#include <clang/Basic/DiagnosticSema.h>

#include <bit>
#include <set>

namespace hipshift {
namespace {

namespace diag = clang::diag;
using Engine = clang::DiagnosticsEngine;

template <class Pointer>
llvm::SmallVector<Pointer, 2> argumentsOf(const clang::Diagnostic& diagnostic, Engine::ArgumentKind kind) {
  llvm::SmallVector<Pointer, 2> arguments;
  for (unsigned index = 0; index < diagnostic.getNumArgs(); ++index) {
    if (diagnostic.getArgKind(index) == kind)
      arguments.push_back(std::bit_cast<Pointer>(diagnostic.getRawArg(index)));
  }
  return arguments;
}

/// Every parse is made for the host's processor, so these say nothing of the code.
bool comesFromParsingForHost(const clang::Diagnostic& diagnostic, Pass pass) {
  const auto category = clang::DiagnosticIDs::getCategoryNumberForDiag;
  constexpr unsigned kCaller = 3;
  return category(diagnostic.getID()) == category(diag::err_asm_invalid_output_constraint) ||
         (pass == Pass::Device && diagnostic.getID() == diag::err_ref_bad_target &&
          diagnostic.getRawArg(kCaller) == static_cast<unsigned>(clang::CUDAFunctionTarget::HostDevice));
}

/// Errors that no missing declaration can have caused.
bool standsWithoutDeclarations(const ParseError& error) {
  return llvm::is_contained<unsigned>(
      {diag::err_ref_bad_target, diag::err_dynamic_var_init, diag::err_shared_var_init,
       diag::err_cuda_extern_shared, diag::ext_init_list_type_narrowing,
       diag::ext_init_list_variable_narrowing, diag::ext_init_list_constant_narrowing,
       diag::ext_cce_narrowing, diag::warn_consecutive_comparison, diag::warn_comparison_in_fold_expression,
       diag::ext_increment_bool, diag::ext_array_init_parens, diag::ext_typecheck_addrof_temporary,
       diag::ext_return_has_expr, diag::warn_invalid_specialization},
      error.id);
}

bool lacksDeclaration(const ParseError& error) {
  return llvm::is_contained<unsigned>({diag::err_unknown_typename, diag::err_undeclared_var_use,
                                       diag::err_undeclared_use, diag::err_no_template},
                                      error.id);
}

bool lacksMember(const ParseError& error) {
  return llvm::is_contained<unsigned>(
      {diag::err_no_member, diag::err_typename_nested_not_found, diag::err_no_member_template}, error.id);
}

bool isAssembly(const TokenList& tokens, TokenIndex open) {
  return tokens[open].is("(") && tokens[open - (tokens[open - 1].is("volatile") ? 2 : 1)].is("asm");
}

/// More errors of one parse in one branch are mostly the first ones again.
constexpr std::size_t kMostFindings = 5;

enum class Blame : std::uint8_t {
  Project,
  /// A rule reports the name that Clang stumbled over.
  ReportedName,
  /// hipshift declares less than the real headers do.
  Declarations,
  /// The text is HIP, and its compiler is the judge of that.
  Hip,
};

class Triage {
public:
  Triage(ParsedUnit& unit, const Gaps& gaps)
      : unit_(unit), gaps_(gaps), isReported_(gaps.hasForeignHeader),
        lacksAnything_(gaps.hasForeignHeader || gaps.hasUndeclaredHeader || !gaps.missingHeaders.empty()) {}

  Sight run() {
    bool hasError = false;
    for (const ParseError& error : unit_.errors) {
      if (const std::optional<Place> place = unit_.locator.expansion(error.location);
          place && !error.isMended)
        hasError |= judge(error, *place);
    }
    // With the unit's own flags, a missing header fails the build even if nothing of it is used.
    if (unit_.parse.isBuilt() && (hasError || unit_.unit.isListed || unit_.lacksOwnHeader)) {
      for (const auto& [place, name] : gaps_.missingHeaders) {
        unit_.record(topic::kMissingHeader, place, {unit_.unit.isListed, name});
        isReported_ |= unit_.unit.isListed;
      }
    }
    return isReported_ ? Sight::Failed : Sight::Unresolved;
  }

private:
  /// False for an error in text that is HIP.
  bool judge(const ParseError& error, Place place) {
    const Blame blame = blameFor(error, place);
    const TokenIndex function = functionAround(error);
    // A declaration that Clang gave up on makes more errors as far as it is in scope.
    const bool mayFollow = lacksAnything_ || shaken_.contains(function) || lostNames_.contains(error.name) ||
                           visited_.contains(unit_.expandedIndex(error.location));
    if (function == kNoToken)
      addNamesAround(error);
    else if (blame != Blame::Project)
      shaken_.insert(function);
    isReported_ |= blame == Blame::ReportedName;

    const ProjectFile& file = unit_.locator.project().files[place.file];
    const bool stands = standsWithoutDeclarations(error) && !file.isForAmdOnly(place.offset);
    // The host's compiler builds C, and takes more than Clang does.
    const bool isOwn = blame == Blame::Project && !mayFollow && unit_.parse.isBuilt() &&
                       (!unit_.unit.isC || error.id < diag::DIAG_START_AST);
    // A port may leave a branch out, so each has a finding of its own.
    const Place branch{place.file, static_cast<Offset>(file.source.directivesIn(0, place.offset).size())};
    // The port changes nothing in such a file, and nothing says that any build compiles it.
    const bool isAside = !unit_.unit.flags.cuda && !unit_.unit.isListed && !file.mentionsCuda;
    const bool counts = (stands || isOwn) && !isAside;
    if (blame != Blame::Hip && !isAside && isExcused(error, place, counts))
      return true;
    std::size_t& findings = findings_[branchAround(file.source, place.offset)];
    if (counts && findings < kMostFindings && functions_.emplace(branch, function).second &&
        messages_.emplace(branch, error.message).second) {
      ++findings;
      const bool isAlone = unit_.unit.isHeader && !stands;
      unit_.record(topic::kRejection, place, {isAlone, lacksDeclaration(error), error.message});
      isReported_ |= !isAlone;
      lacksAnything_ |= isAlone;
    }
    return blame != Blame::Hip;
  }

  /// Whether the error lies in a body that nvcc did not check, which all parses together decide on.
  bool isExcused(const ParseError& error, Place place, bool counts) {
    if (!unit_.parse.isBuilt() || !unit_.unit.flags.cuda || unit_.unit.isHeader)
      return false;
    const std::optional<BodyInParse> body = unit_.shared<UncheckedBodies>().around(error.location);
    if (!body)
      return false;
    const bool isUnchecked = body->use != BodyInParse::Use::Checked;
    unit_.record(topic::kErrorInBody, place, {*body, counts && isUnchecked ? StringRef(error.message) : ""});
    return isUnchecked;
  }

  /// Outside functions, the error may have cost a name that its statement declares.
  void addNamesAround(const ParseError& error) {
    const TokenList& tokens = unit_.expanded.tokens;
    const TokenIndex at = unit_.expandedIndex(error.location);
    const auto add = [&](TokenIndex index) {
      if (tokens[index].isWord())
        lostNames_.insert(tokens[index].text);
      return !tokens[index].is("", ";", "{", "}") && visited_.insert(index).second;
    };
    for (TokenIndex index = at; add(index);)
      ++index;
    for (TokenIndex index = at - 1; add(index);)
      --index;
  }

  /// The `{` of the outermost function, among the expanded tokens.
  TokenIndex functionAround(const ParseError& error) const {
    const TokenList& tokens = unit_.expanded.tokens;
    TokenIndex outermost = kNoToken;
    for (TokenIndex body = enclosingBody(tokens, tokens[unit_.expandedIndex(error.location)].parent);
         body != kNoToken; body = enclosingBody(tokens, tokens[body].parent))
      outermost = body;
    return outermost;
  }

  Blame blameFor(const ParseError& error, Place place) const {
    const Project& project = unit_.locator.project();
    const Place spelled = unit_.locator.spelling(error.location).value_or(place);
    if (llvm::any_of(std::array{place, spelled},
                     [&](Place each) {
                       return project.files[each.file].isHip ||
                              project.files[each.file].isForAmdOnly(each.offset);
                     }) ||
        StringRef(project.files[unit_.unit.main].path).ends_with(".hip"))
      return Blame::Hip;
    const Catalog& catalog = Catalog::builtIn();
    // What a project defines for NVIDIA alone, HIP's headers may define for AMD.
    const auto isVector = [&](clang::QualType type) {
      const clang::TagDecl* tag = type->getAsTagDecl();
      const ApiName* name =
          tag != nullptr && tag->getIdentifier() != nullptr ? catalog.find(tag->getName()) : nullptr;
      return name != nullptr && name->isVector();
    };
    if ((llvm::any_of(error.types, isVector) || catalog.hipForm(error.name) != HipForm::None) &&
        llvm::any_of(unit_.unit.files,
                     [&](FileId id) { return !project.files[id].vendorText.nvidia.empty(); }))
      return Blame::Hip;
    if (unit_.unit.usesTorch && isAboutTorch(error))
      return Blame::Declarations;
    if (const Library* library = lacksMember(error) ? unit_.libraryAround(error.scope) : nullptr)
      return blameForMember(error, *library, spelled);
    const TokenList& tokens = unit_.expanded.tokens;
    const TokenIndex at = unit_.expandedIndex(error.location);
    // nvcc needs no comma between the operands of PTX, and nor does their port.
    if (const TokenIndex open = tokens[at].parent;
        error.id < diag::DIAG_START_AST && tokens[at - 1].is(")") && isAssembly(tokens, open))
      return Blame::Declarations;
    if (const ApiName* member =
            catalog.find((tokens[at - 2].text + tokens[at - 1].text + tokens[at].text).str()))
      return member->hip.empty() ? Blame::ReportedName : Blame::Declarations;
    if (const ApiName* name = catalog.find(error.name); name != nullptr && lacksDeclaration(error))
      return name->hip.empty() ? Blame::ReportedName : blameForUndeclared(*name);
    if (catalog.libraryByPrefix(error.name) != nullptr && lacksDeclaration(error))
      return Blame::ReportedName;
    const auto isSimplified = [&](const clang::Decl* declaration) {
      const Library* library =
          declaration != nullptr ? unit_.libraryAround(declaration->getDeclContext()) : nullptr;
      return library != nullptr && library->isDeclaredInPart();
    };
    const bool meetsLibrary =
        llvm::any_of(error.declarations, isSimplified) ||
        llvm::any_of(error.types, [&](clang::QualType type) { return isSimplified(type->getAsTagDecl()); }) ||
        llvm::any_of(error.notes, [&](clang::SourceLocation note) {
          const StringRef header = unit_.sources.getFilename(unit_.sources.getExpansionLoc(note));
          return llvm::any_of(catalog.libraries(), [&](const Library& each) {
            return each.isDeclaredInPart() && header.ends_with(declarationsHeader(each));
          });
        });
    return meetsLibrary || (lacksDeclaration(error) &&
                            (isLibrarysByUsing(error.name) || isBroughtByLibrary(error.name) ||
                             error.name.starts_with("THRUST_")))
               ? Blame::Declarations
               : Blame::Project;
  }

  /// Its headers declare thousands of names, and bring in much of the standard library.
  bool isAboutTorch(const ParseError& error) const {
    const Library* library = error.scope != nullptr ? unit_.libraryAround(error.scope) : nullptr;
    const StringRef message = error.message;
    return (library != nullptr && library->isTorch()) || message.contains("c10::") ||
           message.ends_with("in namespace 'std'") || message.contains("at::") ||
           (lacksDeclaration(error) && !isApiWord(error.name));
  }

  static Blame blameForUndeclared(const ApiName& name) {
    return name.declaration.empty() ? Blame::Declarations : Blame::Project;
  }

  /// The declarations include fewer standard headers than the library's own header does.
  bool isBroughtByLibrary(const std::string& name) const {
    const auto isIncluded = [&](std::size_t row) {
      return llvm::any_of(unit_.unit.files, [&](FileId id) {
        return llvm::any_of(unit_.locator.project().files[id].inclusions, [&](const Inclusion& inclusion) {
          return inclusion.apiHeader() != nullptr &&
                 inclusion.apiHeader()->library == broughtHeaders()[row].library;
        });
      });
    };
    return llvm::any_of(headersDeclaring(name), isIncluded) ||
           llvm::any_of(headersDeclaring(name + "("), isIncluded);
  }

  bool isLibrarysByUsing(StringRef name) const {
    return llvm::any_of(Catalog::builtIn().libraries(), [&](const Library& library) {
      const ApiName* member = Catalog::builtIn().find((library.name + "::" + name).str());
      return member != nullptr && member->hip == name && llvm::any_of(unit_.unit.files, [&](FileId id) {
               return mentionsInUsing(unit_.locator.project().files[id].source, library.name);
             });
    });
  }

  Blame blameForMember(const ParseError& error, const Library& library, Place place) const {
    const auto* scope = llvm::cast<clang::NamedDecl>(error.scope);
    const bool isLibcu = library.name == kLibcu;
    const std::string name =
        (isLibcu ? scope->getQualifiedNameAsString() : scope->getNameAsString()) + "::" + error.name;
    // Others add to a namespace of that name, and their header may be missing.
    if (isLibcu && scope->getName() == kLibcu && lacksAnything_)
      return Blame::Declarations;
    if (const ApiName* known = Catalog::builtIn().find(name))
      return known->hip.empty() ? Blame::ReportedName : Blame::Declarations;
    // The catalog lists what the namespace itself holds. What lies deeper is declared only for the classes of
    // the libraries that differ in ROCm.
    if (library.name == "thrust" && !error.scope->getParent()->getRedeclContext()->isTranslationUnit())
      return Blame::Declarations;
    unit_.record(topic::kUnknownMember, place, {library.name, name});
    return Blame::ReportedName;
  }

  ParsedUnit& unit_;
  const Gaps& gaps_;
  bool isReported_;
  bool lacksAnything_;
  /// The functions in which a declaration may be missing.
  std::set<TokenIndex> shaken_;
  llvm::DenseSet<StringRef> lostNames_;
  std::set<TokenIndex> visited_;
  /// What has a finding in each stretch between two directives.
  std::set<std::pair<Place, TokenIndex>> functions_;
  std::set<std::pair<Place, StringRef>> messages_;
  std::map<const Directive*, std::size_t> findings_;
};

} // namespace

void ErrorRecorder::HandleDiagnostic(Engine::Level level, const clang::Diagnostic& diagnostic) {
  if (level == Engine::Note) {
    if (takesNotes_) {
      llvm::append_range(errors.back().declarations,
                         argumentsOf<const clang::NamedDecl*>(diagnostic, Engine::ak_nameddecl));
      errors.back().notes.push_back(diagnostic.getLocation());
    }
    return;
  }
  takesNotes_ = false;
  if (level < Engine::Error || comesFromParsingForHost(diagnostic, parse_.pass))
    return;
  llvm::SmallString<128> message;
  diagnostic.FormatDiagnostic(message);
  if (const std::optional<Place> place =
          locator != nullptr ? locator->spelling(diagnostic.getLocation()) : std::nullopt;
      place && locator->project().files[place->file].isBehindLink)
    message = kErrorBehindLink;
  takesNotes_ = locator != nullptr && locator->inProject(diagnostic.getLocation());
  if (!takesNotes_) {
    if (firstErrorElsewhere.empty())
      firstErrorElsewhere = message.str();
    return;
  }
  ParseError& error = errors.emplace_back(diagnostic.getID(), diagnostic.getLocation(), message.str().str());
  for (const clang::CharSourceRange& range : diagnostic.getRanges())
    error.ranges.push_back(range.getAsRange());
  for (void* type : argumentsOf<void*>(diagnostic, Engine::ak_qualtype)) {
    if (type != nullptr)
      error.types.push_back(clang::QualType::getFromOpaquePtr(type));
  }
  for (const auto* word : argumentsOf<const clang::IdentifierInfo*>(diagnostic, Engine::ak_identifierinfo))
    error.name = word != nullptr ? word->getName() : "";
  for (void* name : argumentsOf<void*>(diagnostic, Engine::ak_declarationname))
    error.name = clang::DeclarationName::getFromOpaquePtr(name).getAsString();
  for (const auto* scope : argumentsOf<const clang::DeclContext*>(diagnostic, Engine::ak_declcontext))
    error.scope = scope;
}

Sight recordErrors(ParsedUnit& unit, const Gaps& gaps) { return Triage(unit, gaps).run(); }

} // namespace hipshift
