#include "flow/uses.h"

#include <clang/AST/DynamicRecursiveASTVisitor.h>

namespace hipshift {

using namespace clang;

class Uses::Collector : public DynamicRecursiveASTVisitor {
public:
  explicit Collector(Uses& uses) : uses_(uses) { ShouldVisitTemplateInstantiations = true; }

  bool VisitCallExpr(CallExpr* call) override {
    if (call->isInstantiationDependent())
      return true;
    if (const FunctionDecl* callee = call->getDirectCallee())
      uses_.calls_[callee->getCanonicalDecl()].push_back(call);
    // An argument that is only read is under a conversion.
    for (const Expr* argument : call->arguments())
      noteChange(argument, *call);
    return true;
  }

  bool VisitBinaryOperator(BinaryOperator* operation) override {
    if (operation->isAssignmentOp())
      noteChange(operation->getLHS(), *operation);
    return true;
  }

  bool VisitUnaryOperator(UnaryOperator* operation) override {
    if (operation->isIncrementDecrementOp() || operation->getOpcode() == UO_AddrOf)
      noteChange(operation->getSubExpr(), *operation);
    return true;
  }

  bool VisitGCCAsmStmt(GCCAsmStmt* statement) override {
    for (const Expr* output : statement->outputs())
      noteChange(output, *output);
    return true;
  }

  bool VisitVarDecl(VarDecl* variable) override {
    if (variable->getType()->isReferenceType() && variable->hasInit())
      noteChange(variable->getInit(), *variable->getInit());
    return true;
  }

  bool VisitFieldDecl(FieldDecl* field) override {
    if (field->getInClassInitializer() != nullptr)
      noteValue(field, field->getInClassInitializer());
    return true;
  }

  bool VisitCXXConstructorDecl(CXXConstructorDecl* constructor) override {
    for (const CXXCtorInitializer* initializer : constructor->inits()) {
      if (initializer->isWritten())
        noteValue(initializer->getMember(), initializer->getInit());
    }
    return true;
  }

  bool VisitCXXConstructExpr(CXXConstructExpr* made) override {
    for (const auto [parameter, argument] :
         llvm::zip(made->getConstructor()->parameters(), made->arguments()))
      noteValue(parameter, argument);
    return true;
  }

  bool VisitInitListExpr(InitListExpr* written) override {
    const InitListExpr* list = written->isSemanticForm() ? written : written->getSemanticForm();
    const RecordDecl* record = list->getType().isNull() ? nullptr : list->getType()->getAsRecordDecl();
    if (record != nullptr && record->getNumFields() == list->getNumInits()) {
      for (const auto [field, value] : llvm::zip(record->fields(), list->inits()))
        noteValue(field, isa_and_nonnull<CXXDefaultInitExpr>(value) ? field->getInClassInitializer() : value);
    }
    return true;
  }

private:
  void noteValue(const ValueDecl* holder, const Expr* value) {
    if (holder != nullptr)
      uses_.values_[holder].push_back(value);
  }

  void noteChange(const Expr* target, const Expr& change) {
    target = target->IgnoreParens();
    if (const auto* member = dyn_cast<MemberExpr>(target)) {
      const auto* assignment = dyn_cast<BinaryOperator>(&change);
      const bool isPlain = assignment != nullptr && assignment->getOpcode() == BO_Assign;
      noteValue(member->getMemberDecl(), isPlain ? assignment->getRHS() : nullptr);
    }
    for (const MemberExpr* member = nullptr; (member = dyn_cast<MemberExpr>(target)) != nullptr;)
      target = member->getBase()->IgnoreParens();
    const auto* name = dyn_cast<DeclRefExpr>(target);
    if (name != nullptr && !name->getType().isConstQualified())
      uses_.changes_[name->getDecl()->getCanonicalDecl()].push_back(&change);
  }

  Uses& uses_;
};

Uses::Uses(ParsedUnit& unit) { Collector(*this).TraverseAST(unit.context); }

ArrayRef<const CallExpr*> Uses::callsOf(const FunctionDecl& function) const {
  const auto found = calls_.find(function.getCanonicalDecl());
  return found == calls_.end() ? ArrayRef<const CallExpr*>() : ArrayRef(found->second);
}

ArrayRef<const Expr*> Uses::changesOf(const VarDecl& variable) const {
  const auto found = changes_.find(variable.getCanonicalDecl());
  return found == changes_.end() ? ArrayRef<const Expr*>() : ArrayRef(found->second);
}

ArrayRef<const Expr*> Uses::valuesOf(const ValueDecl& holder) const {
  const auto found = values_.find(&holder);
  return found == values_.end() ? ArrayRef<const Expr*>() : ArrayRef(found->second);
}

llvm::SmallVector<const Expr*, 2> Uses::originsOf(const Expr& expression) const {
  llvm::SmallVector<const Expr*, 2> origins;
  const auto* name = dyn_cast<DeclRefExpr>(&expression);
  if (const auto* choice = dyn_cast<ConditionalOperator>(&expression)) {
    origins = {choice->getTrueExpr(), choice->getFalseExpr()};
  } else if (const auto* omitted = dyn_cast<CXXDefaultArgExpr>(&expression)) {
    origins = {omitted->getExpr()};
  } else if (const FunctionDecl* callee = isa<CallExpr>(expression) ? calleeOf(expression) : nullptr) {
    forEachWithin(callee->getBody(), [&](const Stmt& statement) {
      if (const auto* result = dyn_cast<ReturnStmt>(&statement))
        origins.push_back(result->getRetValue());
    });
  } else if (const auto* variable = name != nullptr ? dyn_cast<VarDecl>(name->getDecl()) : nullptr) {
    const auto* parameter = dyn_cast<ParmVarDecl>(variable);
    if (parameter == nullptr)
      origins.push_back(variable->getAnyInitializer());
    else if (const auto* function = dyn_cast<FunctionDecl>(parameter->getDeclContext()))
      for (const CallExpr* call : callsOf(*function))
        origins.push_back(argumentFor(*call, *parameter));
    llvm::append_range(origins, valuesOf(*variable));
    for (const Expr* change : changesOf(*variable)) {
      if (const auto* assignment = dyn_cast<BinaryOperator>(change);
          assignment != nullptr && assignment->getOpcode() == BO_Assign)
        origins.push_back(assignment->getRHS());
    }
  }
  // In a template, a list in parentheses has no type yet.
  llvm::erase_if(origins, [](const Expr* each) { return each == nullptr || each->getType().isNull(); });
  return origins;
}

bool Uses::dependsOn(const Expr& value, llvm::function_ref<bool(const Expr&)> test) const {
  constexpr std::size_t kMostFollowed = 2000;
  llvm::DenseSet<const Stmt*> seen;
  bool depends = false;
  for (llvm::SmallVector<const Expr*> pending{&value};
       !pending.empty() && !depends && seen.size() < kMostFollowed;) {
    forEachWithin(pending.pop_back_val(), [&](const Stmt& part) {
      if (depends || !isa<DeclRefExpr, CallExpr>(part) || !seen.insert(&part).second)
        return;
      depends = test(cast<Expr>(part));
      llvm::append_range(pending, originsOf(cast<Expr>(part)));
    });
  }
  return depends;
}

void forEachWithin(const Stmt* statement, llvm::function_ref<void(const Stmt&)> visit) {
  for (llvm::SmallVector<const Stmt*, 32> pending{statement}; !pending.empty();) {
    const Stmt* next = pending.pop_back_val();
    if (next == nullptr)
      continue;
    visit(*next);
    if (!isa<LambdaExpr>(next))
      llvm::append_range(pending, next->children());
  }
}

const FunctionDecl* calleeOf(const Stmt& statement) {
  if (const auto* made = dyn_cast<CXXConstructExpr>(&statement))
    return made->getConstructor();
  const auto* call = dyn_cast<CallExpr>(&statement);
  return call != nullptr ? call->getDirectCallee() : nullptr;
}

const Expr* argumentFor(const CallExpr& call, const ParmVarDecl& parameter) {
  const bool objectIsFirst =
      isa<CXXOperatorCallExpr>(call) && isa_and_nonnull<CXXMethodDecl>(call.getDirectCallee());
  const unsigned index = parameter.getFunctionScopeIndex() + (objectIsFirst ? 1 : 0);
  return index < call.getNumArgs() ? call.getArg(index) : nullptr;
}

} // namespace hipshift
