// Most rules that need types say nothing where Clang resolved nothing. So in such text, each construct that
// one of them would have judged is an error: silence must not pass for a clean port.

#include "lex/function_body.h"
#include "lex/syntax.h"
#include "rules/rule.h"

#include <llvm/ADT/Sequence.h>

namespace hipshift {
namespace {

bool isVector(const ApiName* name) {
  return name != nullptr &&
         (name->isVector() || Token{.text = name->cuda}.is("cuComplex", "cuFloatComplex", "cuDoubleComplex"));
}

bool isRenumbered(const ApiName& type) {
  const StringRef tag = type.declaration.starts_with("typedef ")
                            ? type.declaration.split(' ').second.split(' ').first
                            : type.cuda;
  const auto isMember = [&](const ApiName& each) {
    return each.declaration.starts_with(("in " + tag + " ").str());
  };
  const auto isStatus = [&](const ApiName& each) {
    return isMember(each) && each.cuda.ends_with_insensitive("success");
  };
  const std::deque<ApiName>& names = type.library->names;
  return llvm::any_of(names, [&](const ApiName& each) { return each.isRenumbered && isMember(each); }) &&
         llvm::none_of(names, isStatus);
}

bool isBraceInitialised(TokenRef type) {
  TokenIndex next = type.index + (type.after().isWord() ? 2 : 1);
  while (type.tokens()[next].is("["))
    next = type.tokens().skip(next);
  next += type.tokens()[next].is("=") ? 1 : 0;
  return type.tokens()[next].is("{") && !type.tokens()[next + 1].is("}") &&
         !type.before().is("struct", "->", ":", "public");
}

bool endsOperand(const Token& token) {
  return token.is(")", "]") ||
         (token.kind != TokenKind::Punctuation && !isStatementKeyword(token) && !isTypeKeyword(token));
}

bool isInLoopHead(TokenRef word) {
  for (TokenIndex open = word->parent; open != kNoToken && word.tokens()[open].is("(");
       open = word.tokens()[open].parent) {
    if (word.tokens()[open - 1].is("while", "for"))
      return true;
  }
  return false;
}

class Checker {
public:
  Checker(const Program& program, bool hasVectorOperators)
      : program_(program), hasVectorOperators_(hasVectorOperators) {}

  /// What HIP may do otherwise at this token, as a clause. Empty if nothing.
  StringRef riskAt(TokenRef token) {
    if (!token->isWord())
      return token->is("+", "-", "*", "/", "+=", "-=", "*=", "/=") && endsOperand(token.before())
                 ? riskOfOperator(token)
                 : "";
    const ApiName* name = program_.owners.of(token).name;
    if (name == nullptr && !token->is("dim3"))
      return {};
    if ((token->is("dim3") || isVector(name)) && isBraceInitialised(token))
      return "HIP takes other values in these braces than CUDA";
    if (token->is("uint3"))
      return "HIP does not convert between dim3 and uint3";
    if (token->is("atomicCAS", "atomicExch") && isInLoopHead(token))
      return "lanes of one wavefront cannot wait for each other's lock";
    if (name != nullptr && name->kind == "type" && token.before().is("(", "<") &&
        token.after().is(")", ">") && isRenumbered(*name))
      return "ROCm numbers the values of this type differently";
    const bool isSkipped = program_.coverage.at(token.place()) == Sight::Skipped;
    return isSkipped && token->is("__global__", "__syncthreads") ? "AMD's GPUs have other limits" : "";
  }

private:
  struct Mentions {
    bool vector = false;
    bool address = false;
  };

  /// An operand's type is not spelled at the operator, so the function around it is searched.
  StringRef riskOfOperator(TokenRef token) {
    const TokenList& tokens = token.tokens();
    const TokenIndex body = enclosingBody(tokens, token->parent);
    if (body == kNoToken)
      return {};
    const auto [known, isNew] = functions_.try_emplace(body);
    for (TokenIndex index = statementStart(tokens, body);
         isNew && index < std::min(tokens[body].partner, tokens.size()); ++index) {
      known->second.vector |= tokens[index].isWord() && isVector(program_.catalog.find(tokens[index].text));
      known->second.address |= tokens[index].is("CUdeviceptr");
    }
    if (known->second.vector && hasVectorOperators_)
      return "HIP has operators for vectors, which may win over yours";
    return known->second.address && !program_.decisions.keepsAddressAsInteger
               ? "CUdeviceptr becomes a pointer, which cannot be computed with"
               : "";
  }

  const Program& program_;
  bool hasVectorOperators_;
  std::map<TokenIndex, Mentions> functions_;
};

/// Only one that also takes a scalar can lose to HIP's.
bool declaresOperatorWithScalar(const Program& program, TokenRef word) {
  if (!word.after(2).is("("))
    return false;
  const auto parameters = word.tokens().arguments(word.index + 2);
  return parameters.size() == 2 &&
         llvm::count_if(parameters, [&](TokenRange range) {
           return llvm::any_of(llvm::seq(range.begin, range.end), [&](TokenIndex index) {
             return isVector(program.catalog.find(word.tokens()[index].text));
           });
         }) == 1;
}

void rewrite(const Program& program, Changes& changes) {
  std::set<FileId> withOperators;
  program.project.words.forEach({"operator"}, [&](TokenRef word) {
    if (declaresOperatorWithScalar(program, word) &&
        spanAt(program.project.files[word.place().file].vendorText.nvidia, word->begin) == nullptr)
      withOperators.insert(word.place().file);
  });
  for (const ProjectFile& file : program.project.files) {
    if (file.isHip || file.input == nullptr)
      continue;
    Checker checker(program, llvm::any_of(withOperators, [&](FileId other) {
                      return program.project.related(other, file.id());
                    }));
    Offset lineEnd = 0;
    for (TokenRef token{&file.source.code, 0}; token.index < token.tokens().size(); ++token.index) {
      const StringRef risk = token->begin >= lineEnd && program.isInDoubt(token) ? checker.riskAt(token) : "";
      if (risk.empty())
        continue;
      changes.report(kNotChecked, token.place(), "Clang could not resolve this line, and " + risk);
      lineEnd = lineAt(file.source.text, token->begin).end;
    }
  }
}

} // namespace

constexpr Rule kCoverageRule{nullptr, rewrite};

} // namespace hipshift
