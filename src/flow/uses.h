#pragma once

#include "index/parsed_unit.h"

namespace hipshift {

/// Where a unit's own code calls each function and changes each variable. Get it from `ParsedUnit::shared`.
class Uses {
public:
  explicit Uses(ParsedUnit& unit);

  /// Launches too.
  ArrayRef<const clang::CallExpr*> callsOf(const clang::FunctionDecl& function) const;
  /// Assignments to the variable or to a member of it, and expressions through which it can be changed.
  ArrayRef<const clang::Expr*> changesOf(const clang::VarDecl& variable) const;
  /// What a member is given in any object, or a constructor's parameter in any call. Null stands for a change
  /// that is no plain assignment.
  ArrayRef<const clang::Expr*> valuesOf(const clang::ValueDecl& holder) const;
  /// What the expression's value is a plain copy of: a variable's values, a parameter's arguments, a
  /// function's results or a choice's two sides. Empty if it is none of these.
  llvm::SmallVector<const clang::Expr*, 2> originsOf(const clang::Expr& expression) const;
  /// Whether a name or a call that the value is computed from, directly or through its origins, passes the
  /// test.
  bool dependsOn(const clang::Expr& value, llvm::function_ref<bool(const clang::Expr&)> test) const;

private:
  class Collector;

  llvm::DenseMap<const clang::Decl*, std::vector<const clang::CallExpr*>> calls_;
  llvm::DenseMap<const clang::Decl*, std::vector<const clang::Expr*>> changes_;
  llvm::DenseMap<const clang::Decl*, std::vector<const clang::Expr*>> values_;
};

/// Calls `visit` with the statement and all that lies in it, but for the bodies of lambdas.
void forEachWithin(const clang::Stmt* statement, llvm::function_ref<void(const clang::Stmt&)> visit);

/// The function that the statement calls or constructs with, if it is known.
const clang::FunctionDecl* calleeOf(const clang::Stmt& statement);

/// The argument for a parameter. Null if the call has none.
const clang::Expr* argumentFor(const clang::CallExpr& call, const clang::ParmVarDecl& parameter);

} // namespace hipshift
