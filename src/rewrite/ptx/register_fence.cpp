// AMD's compiler rejects most of PTX's constraints, and takes `r` for a register that all lanes share.

#include "rewrite/ptx/register_fence.h"

namespace hipshift {
namespace {

/// A macro's body is on the sides of its uses, and one that has none may be for either.
bool mayRunOn(Side side, const Program& program, TokenRef token, unsigned depth = 0) {
  constexpr unsigned kDeepestMacro = 3;
  const Side around = program.deviceCode.sideAt(token.place());
  if (around != Side::Host || !token.passage->isMacroBody())
    return around == side || around == Side::Both;
  const std::vector<TokenRef> uses = program.macros.uses(*token.passage->directive);
  if (uses.empty() || depth == kDeepestMacro)
    return side == Side::Host || program.project.files[token.place().file].mentionsCuda;
  return llvm::any_of(uses, [&](TokenRef use) { return mayRunOn(side, program, use, depth + 1); });
}

} // namespace

bool hasNoInstruction(const AsmStatement& statement) {
  StringRef rest = StringRef(statement.text).ltrim();
  while (rest.starts_with("//") || rest.starts_with("/*"))
    rest = rest.split(rest.starts_with("//") ? "\n" : "*/").second.ltrim();
  return rest.empty();
}

void portRegisterFence(const Program& program, const AsmStatement& statement, Changes& changes) {
  const TokenRef keyword = statement.keyword;
  if (!mayRunOn(Side::Device, program, keyword))
    return;
  const bool isForHostToo = mayRunOn(Side::Host, program, keyword);
  EditGroup group;
  for (TokenRef token = keyword; token.index < statement.close; ++token.index) {
    const StringRef constraint = token->text;
    const StringRef letters = constraint.trim("\"=+&");
    const bool isOperand = token->kind == TokenKind::Literal && token.after().is("(") &&
                           token->parent == keyword.tokens()[statement.close].partner;
    // Once a file is ported, `r` may be meant for AMD's.
    if (!isOperand || !Token{.text = letters}.is("h", "r", "l", "q", "f", "d") ||
        (letters == "r" && program.seesHip(token.place().file)))
      continue;
    const std::string modifiers = constraint.drop_front().take_front(constraint.find(letters) - 1).str();
    if (isForHostToo)
      group.edits.push_back(replacing(token, (modifiers.empty() ? "" : "\"" + modifiers + "\" ") +
                                                 "HIPSHIFT_REGISTER(" + ("\"" + letters + "\")").str()));
    else
      group.edits.push_back(replacing(token, "\"" + modifiers + "v\""));
  }
  if (group.edits.empty())
    return;
  changes.groups.push_back(std::move(group));
  if (isForHostToo)
    changes.needs.push_back({"register.h", keyword.place()});
}

} // namespace hipshift
