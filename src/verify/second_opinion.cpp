#include "verify/second_opinion.h"

#include "rules/ast.h"

#include <clang/Driver/CreateInvocationFromArgs.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendAction.h>
#include <llvm/Support/VirtualFileSystem.h>

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;
using Kind = Resolution::Kind;

/// At a call's name or at an operator.
constexpr Topic<Resolution> kResolution{"resolution"};

constexpr FindingKind kResolvesOtherwise{"different-meaning", Severity::Error,
                                         "write the types out with casts, or call a function of another name",
                                         /*isMarked=*/false};

auto directCall() { return callExpr(callee(functionDecl())); }

auto arithmeticOnCall() {
  return binaryOperator(unless(anyOf(isAssignmentOperator(), hasAnyOperatorName("&&", "||", ","))),
                        hasEitherOperand(ignoringParenImpCasts(directCall())));
}

SourceLocation locationOf(const CallExpr& call) {
  return isa<CXXOperatorCallExpr>(call) ? call.getExprLoc()
                                        : call.getCallee()->IgnoreParenImpCasts()->getExprLoc();
}

std::optional<Resolution> resolutionOf(const BinaryOperator& operation, const ASTContext& context) {
  const QualType type = operation.getLHS()->getType().getCanonicalType().getUnqualifiedType();
  if (operation.isInstantiationDependent() || !type->isBuiltinType())
    return std::nullopt;
  // What the toolkit's functions count is never negative, so only the other operand can be.
  const auto isCount = [&](const Expr* operand) {
    Expr::EvalResult constant;
    operand = operand->IgnoreParenImpCasts();
    return isa<CallExpr>(operand) ||
           (operand->EvaluateAsInt(constant, context) && !constant.Val.getInt().isNegative());
  };
  const BinaryOperatorKind symbol = operation.getOpcode();
  const bool meetsSign =
      operation.isRelationalOp() || symbol == BO_Div || symbol == BO_Rem || symbol == BO_Shr;
  const bool areCounts = isCount(operation.getLHS()) && isCount(operation.getRHS());
  const std::string name = type->isIntegerType() ? (type->isSignedIntegerType() ? "int" : "uint") +
                                                       std::to_string(context.getTypeSize(type)) + "_t"
                                                 : type.getAsString();
  return Resolution{Kind::Arithmetic, name, symbol != BO_Sub && (!meetsSign || areCounts)};
}

class PortConsumer : public ASTConsumer {
public:
  PortConsumer(const SourceManager& sources, const ScratchPort& port, std::vector<PortedResolution>& found)
      : sources_(sources), port_(port), found_(found) {}

  bool shouldSkipFunctionBody(Decl* function) override { return !isOwn(function->getLocation()); }

  void HandleTranslationUnit(ASTContext& context) override {
    std::vector<Decl*> scope;
    llvm::copy_if(context.getTranslationUnitDecl()->decls(), std::back_inserter(scope),
                  [&](const Decl* each) { return isOwn(each->getLocation()); });
    context.setTraversalScope(scope);
    for (const BoundNodes& nodes :
         match(expr(anyOf(directCall(), arithmeticOnCall())).bind("node"), context)) {
      if (const auto* call = nodes.getNodeAs<CallExpr>("node"))
        add(locationOf(*call),
            {isOwn(call->getDirectCallee()->getLocation()) ? Kind::OwnFunction : Kind::OtherFunction});
      else if (const auto* operation = nodes.getNodeAs<BinaryOperator>("node");
               const std::optional<Resolution> resolution = resolutionOf(*operation, context))
        add(operation->getOperatorLoc(), *resolution);
    }
  }

private:
  bool isOwn(SourceLocation location) {
    const SourceLocation written = sources_.getExpansionLoc(location);
    const auto [known, isNew] = isOwn_.try_emplace(sources_.getFileID(written));
    if (isNew && written.isValid())
      known->second = port_.inputAt(sources_.getFilename(written)) != nullptr;
    return known->second;
  }

  void add(SourceLocation location, Resolution resolution) {
    const SourceLocation spelled = sources_.getSpellingLoc(location);
    if (isOwn(spelled))
      found_.push_back(
          {sources_.getFilename(spelled).str(), sources_.getFileOffset(spelled), std::move(resolution)});
  }

  const SourceManager& sources_;
  const ScratchPort& port_;
  std::vector<PortedResolution>& found_;
  llvm::DenseMap<FileID, bool> isOwn_;
};

class PortAction : public ASTFrontendAction {
public:
  explicit PortAction(const ScratchPort& port) : port_(port) {}

  std::vector<PortedResolution> found;

protected:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance& compiler, StringRef /*file*/) override {
    return std::make_unique<PortConsumer>(compiler.getSourceManager(), port_, found);
  }

private:
  const ScratchPort& port_;
};

std::string describeChange(const Resolution& was, ArrayRef<Resolution> now) {
  const auto isSame = [&](const Resolution& each) {
    return each.kind == was.kind &&
           (each.type == was.type ||
            (was.ignoresSign && StringRef(each.type).ltrim('u') == StringRef(was.type).ltrim('u')));
  };
  if (llvm::any_of(now, isSame))
    return {};
  if (was.kind == Kind::OwnFunction && now.front().kind == Kind::OtherFunction)
    return "this called your function, and in the port it calls HIP's";
  return was.kind == Kind::Arithmetic && now.front().kind == Kind::Arithmetic
             ? "this computed in " + was.type + ", and in the port it computes in " + now.front().type
             : "";
}

} // namespace

void observeResolutions(ParsedUnit& unit) {
  if (!unit.settings.verify || !unit.parse.isBuilt())
    return;
  unit.onMatch<CallExpr>(directCall(), [&unit](const CallExpr& call) {
    const FunctionDecl& callee = *call.getDirectCallee();
    const std::optional<Place> home = unit.locator.expansion(callee.getLocation());
    const bool isOwn = home && unit.locator.project().files[home->file].input != nullptr &&
                       callee.isDefined() && !isSameAsHipsOperator(unit, callee);
    unit.record(kResolution, unit.locator.spelling(locationOf(call)),
                {isOwn ? Kind::OwnFunction : Kind::OtherFunction});
  });
  unit.onMatch<BinaryOperator>(arithmeticOnCall(), [&unit](const BinaryOperator& operation) {
    // The types of the standard library's functions are the host's in this parse.
    const auto isKnown = [&](const Expr* operand) {
      const auto* call = dyn_cast<CallExpr>(operand->IgnoreParenImpCasts());
      const FunctionDecl* callee = call != nullptr ? call->getDirectCallee() : nullptr;
      return callee == nullptr || unit.isToolkits(*callee) || unit.locator.inProject(callee->getLocation());
    };
    if (const std::optional<Resolution> resolution = resolutionOf(operation, unit.context);
        resolution && isKnown(operation.getLHS()) && isKnown(operation.getRHS()))
      unit.record(kResolution, unit.locator.spelling(operation.getOperatorLoc()), *resolution);
  });
}

std::vector<PortedResolution> resolvePort(std::vector<std::string> command, const ScratchPort& port,
                                          Lookups& lookups) {
  llvm::append_values(command, "-fsyntax-only", "-nogpulib",
                      "-resource-dir=" + llvm::expectedToOptional(findClangDirectory()).value_or(""));
  IgnoringDiagConsumer quiet;
  DiagnosticOptions options;
  CreateInvocationOptions creation;
  creation.VFS = llvm::vfs::getRealFileSystem();
  creation.Diags =
      CompilerInstance::createDiagnostics(*creation.VFS, options, &quiet, /*ShouldOwnClient=*/false);
  std::unique_ptr<CompilerInvocation> invocation = createInvocation(
      llvm::map_to_vector(command, [](const std::string& word) { return word.c_str(); }), creation);
  if (!invocation)
    return {};
  invocation->getFrontendOpts().SkipFunctionBodies = true;
  invocation->getDiagnosticOpts().ShowCarets = false;
  CompilerInstance compiler(std::move(invocation));
  compiler.setVirtualFileSystem(lookups.watch(creation.VFS));
  compiler.createDiagnostics(&quiet, /*ShouldOwnClient=*/false);
  PortAction action(port);
  compiler.ExecuteAction(action);
  return std::move(action.found);
}

void compareResolutions(const Evidence& original, ArrayRef<PortedResolution> ported, const ScratchPort& port,
                        MergedChanges& changes) {
  llvm::StringMap<const ProjectFile*> files;
  std::map<Place, std::vector<Resolution>> byPlace;
  for (const PortedResolution& each : ported) {
    const auto [file, isNew] = files.try_emplace(each.path);
    if (isNew)
      file->second = port.inputAt(each.path);
    if (file->second != nullptr && !file->second->isHip) {
      const FileId id = file->second->id();
      byPlace[{id, originalOffset(changes.edits[id], each.offset)}].push_back(each.resolution);
    }
  }
  for (const auto& [place, now] : byPlace) {
    for (const Resolution& was : original.at(kResolution, place)) {
      if (const std::string change = describeChange(was, now); !change.empty())
        changes.remarks.push_back({kResolvesOtherwise, place, change});
    }
  }
}

} // namespace hipshift
