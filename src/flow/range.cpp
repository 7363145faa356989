#include "flow/range.h"

#include "rules/ast.h"

namespace hipshift {
namespace {

using namespace clang;

constexpr unsigned kDeepest = 48;
constexpr Range kNone{HUGE_VAL, -HUGE_VAL};

Range united(Range a, Range b) { return {std::min(a.low, b.low), std::max(a.high, b.high)}; }

Range overCorners(Range a, Range b, llvm::function_ref<double(double, double)> operation) {
  Range all = kNone;
  for (const double x : {a.low, a.high}) {
    for (const double y : {b.low, b.high}) {
      // Zero times an open end, and one open end over another, add nothing to the other corners.
      const double corner = std::isnan(operation(x, y)) ? 0 : operation(x, y);
      all = united(all, {corner, corner});
    }
  }
  return all;
}

Range combined(BinaryOperatorKind operation, Range a, Range b) {
  switch (operation) {
  case BO_Add:
    return {a.low + b.low, a.high + b.high};
  case BO_Sub:
    return {a.low - b.high, a.high - b.low};
  case BO_Mul:
    return overCorners(a, b, std::multiplies<>());
  case BO_Div:
    if (b.low > 0)
      return overCorners(a, b, std::divides<>());
    return a.low >= 0 && b.low == 0 ? Range{0, HUGE_VAL} : Range{};
  case BO_Shl:
    return overCorners(a, b, [](double x, double count) { return x * std::exp2(std::max(count, 0.0)); });
  case BO_Shr:
    return overCorners(a, b, [](double x, double count) { return x / std::exp2(std::max(count, 0.0)); });
  case BO_Rem:
    // What is divided is taken to be an index or a count.
    return {0, a.low >= 0 ? std::min(a.high, b.high - 1) : b.high - 1};
  case BO_And:
    if (a.low < 0 && b.low < 0)
      return {};
    return {0, std::min(a.low < 0 ? HUGE_VAL : a.high, b.low < 0 ? HUGE_VAL : b.high)};
  case BO_Or:
  case BO_Xor:
    if (a.low < 0 || b.low < 0)
      return {};
    return {0, std::exp2(std::ceil(std::log2(std::max(a.high, b.high) + 1))) - 1};
  case BO_Assign:
  case BO_Comma:
    return b;
  default:
    return {};
  }
}

/// Whether both name one variable, or one member of it.
bool isSamePlace(const Expr& left, const Expr& right) {
  const Expr* a = left.IgnoreParenImpCasts();
  const Expr* b = right.IgnoreParenImpCasts();
  if (isa<MemberExpr>(a) && isa<MemberExpr>(b))
    return cast<MemberExpr>(a)->getMemberDecl() == cast<MemberExpr>(b)->getMemberDecl() &&
           isSamePlace(*cast<MemberExpr>(a)->getBase(), *cast<MemberExpr>(b)->getBase());
  return isa<DeclRefExpr>(a) && isa<DeclRefExpr>(b) &&
         cast<DeclRefExpr>(a)->getDecl() == cast<DeclRefExpr>(b)->getDecl();
}

/// The test that holds, or fails, wherever `child` of `parent` runs.
std::pair<const Expr*, bool> testOver(const Stmt& parent, const Stmt* child) {
  if (const auto* branch = dyn_cast<IfStmt>(&parent);
      branch != nullptr && (child == branch->getThen() || child == branch->getElse()))
    return {branch->getCond(), child == branch->getThen()};
  if (const auto* choice = dyn_cast<ConditionalOperator>(&parent);
      choice != nullptr && child != choice->getCond())
    return {choice->getCond(), child == choice->getTrueExpr()};
  if (const auto* loop = dyn_cast<ForStmt>(&parent); loop != nullptr && child == loop->getBody())
    return {loop->getCond(), true};
  if (const auto* loop = dyn_cast<WhileStmt>(&parent); loop != nullptr && child == loop->getBody())
    return {loop->getCond(), true};
  if (const auto* logic = dyn_cast<BinaryOperator>(&parent);
      logic != nullptr && logic->isLogicalOp() && child == logic->getRHS())
    return {logic->getLHS(), logic->getOpcode() == BO_LAnd};
  return {nullptr, true};
}

} // namespace

std::optional<double> Ranges::constantOf(const Expr& expression) const {
  Expr::EvalResult result;
  if (expression.isValueDependent() || !expression.getType()->isScalarType() ||
      !expression.EvaluateAsRValue(result, unit_.context))
    return std::nullopt;
  if (result.Val.isInt())
    return result.Val.getInt().roundToDouble(result.Val.getInt().isSigned());
  if (!result.Val.isFloat())
    return std::nullopt;
  bool isInexact = false;
  result.Val.getFloat().convert(llvm::APFloat::IEEEdouble(), llvm::RoundingMode::TowardZero, &isInexact);
  return result.Val.getFloat().convertToDouble();
}

Range Ranges::of(const Expr& expression) {
  // A value that depends on itself finds the open range here.
  if (const auto [found, isNew] = known_.try_emplace(&expression); !isNew || depth_ > kDeepest)
    return found->second;
  ++depth_;
  Range range = compute(expression);
  --depth_;
  const QualType type = expression.getType();
  if (!(range.low <= range.high))
    range = {};
  if (type->isIntegerType())
    range = {std::trunc(range.low), std::trunc(range.high)};
  if (type->isUnsignedIntegerType())
    range = range.high < 0 ? Range{0, HUGE_VAL} : Range{std::max(range.low, 0.0), range.high};
  if (type->isBooleanType() && range.high > 1)
    range = {0, 1};
  return known_[&expression] = range;
}

Range Ranges::compute(const Expr& expression) {
  if (expression.getType().isNull() || expression.containsErrors())
    return {};
  if (const std::optional<double> value = constantOf(expression))
    return {*value, *value};
  const Expr& plain = *expression.IgnoreParens();
  if (const auto* conversion = dyn_cast<CastExpr>(&plain))
    return of(*conversion->getSubExpr());
  if (plain.IgnoreImplicit() != &plain)
    return of(*plain.IgnoreImplicit());
  if (const auto* operation = dyn_cast<BinaryOperator>(&plain))
    return combined(operation->getOpcode(), of(*operation->getLHS()), of(*operation->getRHS()));
  if (const auto* operation = dyn_cast<UnaryOperator>(&plain))
    return operation->getOpcode() == UO_Minus ? combined(BO_Sub, {0, 0}, of(*operation->getSubExpr()))
                                              : Range{};
  if (const auto* member = dyn_cast<MemberExpr>(&plain))
    return underTests(*member, ofMember(*member));
  if (const auto* call = dyn_cast<CallExpr>(&plain))
    return ofCall(*call);
  const auto* use = dyn_cast<DeclRefExpr>(&plain);
  if (const auto* variable = use != nullptr ? dyn_cast<VarDecl>(use->getDecl()) : nullptr)
    return underTests(*use, ofVariable(*use, *variable));
  return ofOrigins(plain);
}

Range Ranges::ofOrigins(const Expr& expression) {
  Range all = kNone;
  for (const Expr* origin : unit_.shared<Uses>().originsOf(expression))
    all = united(all, of(*origin));
  return all.low <= all.high ? all : Range{};
}

Range Ranges::ofVariable(const DeclRefExpr& use, const VarDecl& variable) {
  if (nameOf(variable) == "warpSize" && !unit_.locator.inProject(variable.getLocation()))
    return {32, 32};
  const Uses& uses = unit_.shared<Uses>();
  // Other units, and the host, can change these.
  const auto* function = dyn_cast<FunctionDecl>(variable.getDeclContext());
  if (variable.hasAttr<CUDADeviceAttr>() || variable.hasAttr<CUDAConstantAttr>() ||
      (isa<ParmVarDecl>(variable) &&
       (function == nullptr || (uses.callsOf(*function).empty() && uses.valuesOf(variable).empty()))))
    return {};
  Range range = ofOrigins(use);
  for (const Expr* change : uses.changesOf(variable)) {
    const auto* step = dyn_cast<UnaryOperator>(change);
    const auto* assignment = dyn_cast<BinaryOperator>(change);
    const BinaryOperatorKind kind = assignment != nullptr ? assignment->getOpcode() : BO_Comma;
    if (kind == BO_Assign)
      continue;
    const bool isByPositive = assignment != nullptr && of(*assignment->getRHS()).low >= 0;
    if ((step != nullptr && step->isIncrementOp()) || (kind == BO_AddAssign && isByPositive))
      range.high = HUGE_VAL;
    else if ((step != nullptr && step->isDecrementOp()) || (kind == BO_SubAssign && isByPositive))
      range.low = -HUGE_VAL;
    else if (kind == BO_ShrAssign || (kind == BO_DivAssign && of(*assignment->getRHS()).low >= 1))
      range = united(range, {0, 0});
    else if (range.low >= 0 && (kind == BO_ShlAssign || (kind == BO_MulAssign && isByPositive)))
      range = {0, HUGE_VAL};
    else
      return {};
  }
  return range;
}

Range Ranges::ofField(const FieldDecl& field) {
  Range all = kNone;
  for (const Expr* value : unit_.shared<Uses>().valuesOf(field))
    all = united(all, value != nullptr ? of(*value) : Range());
  return all.low <= all.high ? all : Range{};
}

Range Ranges::ofMember(const MemberExpr& member) {
  const auto* field = dyn_cast<FieldDecl>(member.getMemberDecl());
  const auto* object = dyn_cast<DeclRefExpr>(member.getBase()->IgnoreParenImpCasts());
  if (field != nullptr && trustsFields_ && unit_.locator.inProject(field->getLocation()))
    return ofField(*field);
  if (field == nullptr || object == nullptr)
    return {};
  if (nameOf(*object->getDecl()) == "threadIdx")
    return {0, 1023};
  if (nameOf(*object->getDecl()) == "blockDim")
    return {1, 1024};
  return nameOf(*field->getParent()) == "dim3" && field->getFieldIndex() < 3
             ? ofDimensions(*object)[field->getFieldIndex()]
             : Range{};
}

Range Ranges::ofCall(const CallExpr& call) {
  const FunctionDecl* callee = call.getDirectCallee();
  if (callee == nullptr)
    return {};
  if (unit_.locator.inProject(callee->getLocation()))
    return ofOrigins(call);
  const Token name{.text = nameOf(*callee).ltrim('_')};
  const Range a = call.getNumArgs() > 0 ? of(*call.getArg(0)) : Range{};
  const Range b = call.getNumArgs() > 1 ? of(*call.getArg(1)) : Range{};
  if (call.getNumArgs() == 2 && name.is("min", "umin", "fmin", "fminf"))
    return {std::min(a.low, b.low), std::min(a.high, b.high)};
  if (call.getNumArgs() == 2 && name.is("max", "umax", "fmax", "fmaxf"))
    return {std::max(a.low, b.low), std::max(a.high, b.high)};
  if (call.getNumArgs() == 3 && name.is("clamp"))
    return {b.low, of(*call.getArg(2)).high};
  if (name.is("floor", "floorf", "ceil", "ceilf", "round", "roundf", "rint", "rintf", "trunc", "truncf"))
    return {std::floor(a.low), std::ceil(a.high)};
  if (name.is("abs", "fabs", "fabsf"))
    return {0, std::max(-a.low, a.high)};
  if (name.is("sqrt", "sqrtf", "exp", "expf") || (name.is("pow", "powf") && a.low >= 0))
    return {0, HUGE_VAL};
  if (name.is("saturatef"))
    return {0, 1};
  if (name.is("laneId"))
    return {0, 31};
  if (name.is("popc", "clz", "ffs"))
    return {0, 32};
  return name.is("popcll", "clzll", "ffsll") ? Range{0, 64} : Range{};
}

std::array<Range, 3> Ranges::ofDimensions(const Expr& expression) {
  const Expr& plain = *expression.IgnoreImplicit()->IgnoreParenCasts();
  const auto* made = dyn_cast<CXXConstructExpr>(&plain);
  if (made != nullptr && made->getNumArgs() == 3)
    return {of(*made->getArg(0)), of(*made->getArg(1)), of(*made->getArg(2))};
  const auto* use = dyn_cast<DeclRefExpr>(&plain);
  const auto* variable = use != nullptr ? dyn_cast<VarDecl>(use->getDecl()) : nullptr;
  const Uses& uses = unit_.shared<Uses>();
  llvm::SmallVector<const Expr*, 2> origins = uses.originsOf(plain);
  if (made != nullptr && made->getNumArgs() == 1)
    origins = {made->getArg(0)};
  if (origins.size() != 1 || depth_ > kDeepest || (variable != nullptr && !uses.changesOf(*variable).empty()))
    return {};
  ++depth_;
  const std::array<Range, 3> dimensions = ofDimensions(*origins.front());
  --depth_;
  return dimensions;
}

Range Ranges::underTests(const Expr& use, Range range) {
  const Stmt* child = &use;
  for (DynTypedNodeList parents = unit_.parentsOf(use);
       !parents.empty() && parents[0].get<FunctionDecl>() == nullptr; parents = unit_.parentsOf(parents[0])) {
    const auto* parent = parents[0].get<Stmt>();
    if (parent == nullptr)
      continue;
    if (const auto [test, holds] = testOver(*parent, child); test != nullptr)
      range = assuming(*test, holds, use, range);
    child = parent;
  }
  return range;
}

Range Ranges::assuming(const Expr& test, bool holds, const Expr& use, Range range) {
  const auto* comparison = dyn_cast<BinaryOperator>(test.IgnoreParenImpCasts());
  if (comparison == nullptr)
    return isSamePlace(test, use) && holds && range.low == 0 && use.getType()->isIntegerType()
               ? Range{1, range.high}
               : range;
  if (comparison->getOpcode() == (holds ? BO_LAnd : BO_LOr))
    return assuming(*comparison->getLHS(), holds, use, assuming(*comparison->getRHS(), holds, use, range));
  const bool isLeft = isSamePlace(*comparison->getLHS(), use);
  if ((!comparison->isRelationalOp() && !comparison->isEqualityOp()) ||
      (!isLeft && !isSamePlace(*comparison->getRHS(), use)))
    return range;
  BinaryOperatorKind kind =
      isLeft ? comparison->getOpcode() : BinaryOperator::reverseComparisonOp(comparison->getOpcode());
  kind = holds ? kind : BinaryOperator::negateComparisonOp(kind);
  const Range other = of(*(isLeft ? comparison->getRHS() : comparison->getLHS()));
  const double gap =
      use.getType()->isIntegerType() && kind != BO_LE && kind != BO_GE && kind != BO_EQ ? 1 : 0;
  if (kind == BO_LT || kind == BO_LE || kind == BO_EQ ||
      (kind == BO_NE && other.isOneNumber() && other.low == range.high))
    range.high = std::min(range.high, other.high - gap);
  if (kind == BO_GT || kind == BO_GE || kind == BO_EQ ||
      (kind == BO_NE && other.isOneNumber() && other.low == range.low))
    range.low = std::max(range.low, other.low + gap);
  return range;
}

} // namespace hipshift
