#include "rewrite/ptx/macro_forms.h"

#include "edit/markers.h"

#include <llvm/ADT/Sequence.h>
#include <llvm/ADT/StringExtras.h>

namespace hipshift {
namespace {

constexpr std::size_t kMostForms = 256;
constexpr unsigned kDeepestMacro = 6;

/// One string of the template or of a constraint: a literal, a macro with any arguments, a parameter, or `#`
/// with a parameter.
struct Part {
  /// 0 for the template, and then each operand's constraint.
  std::size_t owner = 0;
  bool isQuoted = false;
  bool isFromMacro = false;
  std::vector<TokenRef> tokens;
  /// One call of a macro made it and the part before it.
  bool continues = false;
};
using Parts = std::vector<Part>;

void append(std::vector<TokenRef>& tokens, TokenRef anchor, TokenRange range) {
  for (const TokenIndex index : llvm::seq(range.begin, range.end))
    tokens.push_back(anchor.at(index));
}

Parts partsOf(const AsmStatement& statement) {
  Parts parts;
  const auto add = [&](std::size_t owner, TokenRange range) {
    for (TokenRef token = statement.keyword.at(range.begin); token.index < range.end; ++token.index) {
      const bool isQuoted = token->is("#");
      token.index += isQuoted ? 1 : 0;
      parts.push_back({owner, isQuoted, token->isWord(), {token}});
      if (const TokenIndex close = token.after().partner; token.after().is("(") && close < range.end) {
        append(parts.back().tokens, token, {token.index + 1, close + 1});
        token.index = close;
      }
    }
  };
  add(0, statement.strings);
  for (const auto [position, operand] : llvm::enumerate(statement.operands))
    add(position + 1, {operand.first, operand.open});
  return parts;
}

/// With each token that `replace` has a text for replaced by it.
Parts substituted(Parts parts,
                  llvm::function_ref<bool(const Part&, TokenRef, std::vector<TokenRef>&)> replace) {
  for (Part& part : parts) {
    for (const TokenRef token : std::exchange(part.tokens, {})) {
      if (!replace(part, token, part.tokens))
        part.tokens.push_back(token);
    }
  }
  return parts;
}

std::optional<std::string> textOf(const Part& part) {
  std::string text;
  for (const TokenRef token : part.tokens) {
    const std::optional<std::string> content = contentOfString(*token);
    if (content.has_value() == part.isQuoted)
      return std::nullopt;
    text += part.isQuoted && !text.empty() && token.before().end != token->begin && !token.before().is("(")
                ? " "
                : "";
    text += content.value_or(token->text.str());
  }
  return text;
}

using Arguments = std::vector<std::vector<TokenRef>>;

/// Takes the arguments of a call, with their parentheses, off the front.
std::optional<Arguments> takeArguments(ArrayRef<TokenRef>& tokens) {
  if (tokens.empty() || !tokens.consume_front()->is("("))
    return std::nullopt;
  Arguments arguments(1);
  for (int depth = 0; !tokens.empty();) {
    const TokenRef token = tokens.consume_front();
    if (depth == 0 && token->is(")"))
      return arguments;
    if (token->is("(", ")"))
      depth += token->is("(") ? 1 : -1;
    if (depth == 0 && token->is(","))
      arguments.emplace_back();
    else
      arguments.back().push_back(token);
  }
  return std::nullopt;
}

class Expander {
public:
  Expander(const Program& program, const AsmStatement& statement)
      : program_(program), statement_(statement) {}

  /// False if some form is not known.
  bool expand(const Parts& parts, unsigned depth) {
    if (depth > kDeepestMacro || ++steps_ > kMostForms * kDeepestMacro)
      return false;
    for (const Part& part : parts) {
      for (const TokenRef token : part.tokens) {
        if (token.passage->parameterAt(token.index))
          return forEachUse(parts, *token.passage->directive, depth);
      }
    }
    // Calls come first, so that all mentions of another macro get one definition.
    for (const bool wantsCall : {true, false}) {
      for (const Part& part : parts) {
        for (const TokenRef token : part.tokens) {
          if (token->isWord() && !part.isQuoted && token.after().is("(") == wantsCall)
            return forEachDefinition(parts, token, depth);
        }
      }
    }
    return add(parts);
  }

  std::vector<AsmForm> forms;

private:
  bool forEachUse(const Parts& parts, const Directive& macro, unsigned depth) {
    const auto expandUse = [&](TokenRef use) {
      bool isKnown = use.after().is("(") && use.after().partner != kNoToken;
      const auto replace = [&](const Part& part, TokenRef token, std::vector<TokenRef>& tokens) {
        const std::optional<unsigned> parameter = token.passage->parameterAt(token.index);
        if (!parameter || token.passage != &macro.passage)
          return false;
        const TokenRange argument = argumentFor(macro, use, *parameter);
        append(tokens, use, argument);
        // An argument that is handed on is expanded before it is quoted.
        for (const TokenIndex index : llvm::seq(argument.begin, argument.end))
          isKnown &= !part.isQuoted || (!use.at(index)->is("#", "##") &&
                                        (depth == 0 || program_.macros.definitions(use.at(index)).empty()));
        return true;
      };
      const Parts next = isKnown ? substituted(parts, replace) : Parts();
      return isKnown && expand(next, depth + 1);
    };
    return llvm::all_of(program_.macros.uses(macro), expandUse);
  }

  bool forEachDefinition(const Parts& parts, TokenRef word, unsigned depth) {
    const auto definitions = program_.macros.definitions(word);
    return !definitions.empty() && llvm::all_of(definitions, [&](const Directive* macro) {
      const auto replace = [&](const Part& part, TokenRef token, std::vector<TokenRef>& tokens) {
        if (part.isQuoted || !token->is(word->text))
          return false;
        append(tokens, {&macro->passage, 0}, {0, macro->passage.tokens.size()});
        return true;
      };
      const std::optional<Parts> next =
          macro->functionLike ? withCallsExpanded(parts, *macro) : substituted(parts, replace);
      return next && expand(*next, depth + 1);
    });
  }

  std::optional<Parts> withCallsExpanded(const Parts& parts, const Directive& macro) const {
    Parts expanded;
    for (const Part& part : parts) {
      expanded.emplace_back(part).tokens.clear();
      for (ArrayRef<TokenRef> rest = part.tokens; !rest.empty();) {
        const TokenRef token = rest.consume_front();
        if (part.isQuoted || !token->is(macro.name.text))
          expanded.back().tokens.push_back(token);
        else if (const auto arguments = takeArguments(rest);
                 !arguments || !addBody(macro, *arguments, expanded))
          return std::nullopt;
      }
    }
    return expanded;
  }

  bool addBody(const Directive& macro, const Arguments& arguments, Parts& parts) const {
    if (arguments.size() != std::max<std::size_t>(macro.parameters.size(), 1))
      return false;
    const std::size_t owner = parts.back().owner;
    for (TokenRef token{&macro.passage, 0}; token.index < token.tokens().size(); ++token.index) {
      const bool isQuoted = token->is("#");
      token.index += isQuoted ? 1 : 0;
      const std::optional<unsigned> parameter = macro.passage.parameterAt(token.index);
      const std::vector<TokenRef> tokens = parameter ? arguments[*parameter] : std::vector{token};
      if (!isQuoted) {
        llvm::append_range(parts.back().tokens, tokens);
        continue;
      }
      if (!isQuotedAsWritten(tokens))
        return false;
      parts.push_back({owner, /*isQuoted=*/true, /*isFromMacro=*/true, tokens, /*continues=*/true});
      parts.push_back({owner, /*isQuoted=*/false, /*isFromMacro=*/true, {}, /*continues=*/true});
    }
    return true;
  }

  /// Not if it is put together from several places, or may be expanded on its way.
  bool isQuotedAsWritten(ArrayRef<TokenRef> argument) const {
    return llvm::all_of(llvm::enumerate(argument), [&](const auto& each) {
      const TokenRef token = each.value();
      return token.passage == argument.front().passage &&
             token.index == argument.front().index + each.index() && !token->is("#", "##") &&
             program_.macros.definitions(token).empty();
    });
  }

  bool add(const Parts& parts) {
    AsmForm form{{}, statement_};
    form.statement.obstacle = {};
    form.statement.text.clear();
    for (AsmOperand& operand : form.statement.operands)
      operand.constraint.clear();
    std::vector<std::string> fromMacros;
    for (const Part& part : parts) {
      const std::optional<std::string> text = textOf(part);
      if (!text)
        return false;
      (part.owner == 0 ? form.statement.text : form.statement.operands[part.owner - 1].constraint) += *text;
      if (part.continues)
        fromMacros.back() += *text;
      else if (part.isFromMacro)
        fromMacros.push_back(*text);
    }
    form.key = llvm::join(fromMacros, " ");
    if (!llvm::is_contained(llvm::map_range(forms, std::mem_fn(&AsmForm::key)), form.key))
      forms.push_back(std::move(form));
    return forms.size() <= kMostForms;
  }

  const Program& program_;
  const AsmStatement& statement_;
  std::size_t steps_ = 0;
};

/// As a literal that holds no placeholder's mark.
std::string quoted(StringRef text) {
  std::string literal;
  llvm::raw_string_ostream(literal).write_escaped(text);
  return "\"" + llvm::join(llvm::split(literal, ptx::kPlaceholderMark), "\\100") + "\"";
}

std::string lineBreakAt(TokenRef keyword) {
  const SourceFile& source = *keyword.passage->file;
  return ((keyword.passage->isMacroBody() ? " \\" : "") + source.newline() +
          indentationAt(source.text, keyword->begin))
      .str();
}

std::string parameterFor(std::size_t operand) { return "operand" + std::to_string(operand); }

/// The translation's statements, with the lambda's parameters for operands. A constant has to stay one.
std::string onParameters(const AsmStatement& statement, const ptx::Translation& code) {
  std::string text = llvm::join(code.statements, "; ") + ";";
  for (const auto [position, operand] : llvm::enumerate(statement.operands)) {
    const TokenList& tokens = statement.keyword.tokens();
    const StringRef written = StringRef(statement.keyword.passage->file->text)
                                  .slice(tokens[operand.open].begin, tokens[operand.close].end);
    text = llvm::join(llvm::split(text, ptx::placeholder(position)),
                      operand.constraint == "n" ? written.str() : parameterFor(position));
  }
  return text;
}

} // namespace

std::vector<AsmForm> findForms(const Program& program, const AsmStatement& statement) {
  Expander expander(program, statement);
  return statement.hasOnlyMacrosInTheWay && expander.expand(partsOf(statement), 0) ? std::move(expander.forms)
                                                                                   : std::vector<AsmForm>();
}

ptx::Translation choosingAmong(const AsmStatement& statement, ArrayRef<AsmForm> forms,
                               ArrayRef<ptx::Translation> translations) {
  std::vector<std::string> parameters;
  std::vector<std::string> arguments;
  for (const auto [position, operand] : llvm::enumerate(forms.front().statement.operands)) {
    parameters.push_back((ptx::Operand{operand.constraint}.isOutput() ? "auto& " : "auto ") +
                         parameterFor(position));
    arguments.push_back(ptx::placeholder(position));
  }
  std::vector<std::string> strings;
  for (const Part& part : partsOf(statement)) {
    if (!part.isFromMacro)
      continue;
    std::string& written = strings.emplace_back(part.isQuoted ? "#" : "");
    for (const TokenRef token : part.tokens) {
      const bool isApart = token.index != part.tokens.front().index && token.before().end != token->begin;
      written += (isApart ? " " : "") + token->text.str();
    }
  }
  // The one macro may give nothing.
  if (strings.size() == 1 && llvm::any_of(forms, [](const AsmForm& form) { return form.key.empty(); }))
    strings.front().insert(0, "\"\" ");
  // In a generic lambda, the branches that are not chosen need not suit the operands' types.
  const std::string lineBreak = lineBreakAt(statement.keyword);
  std::string text = "[](" + (parameters.empty() ? "auto... none" : llvm::join(parameters, ", ")) + ") {" +
                     lineBreak + "  constexpr const char* ptx_form = " + llvm::join(strings, " \" \" ") +
                     ";" + lineBreak + "  ";
  ptx::Translation all;
  for (const auto [form, code] : llvm::zip_equal(forms, translations)) {
    text += "if constexpr (__builtin_strcmp(ptx_form, " + quoted(form.key) + ") == 0) { " +
            onParameters(form.statement, code) + " }" + lineBreak + "  else ";
    for (const StringRef shim : code.shims)
      all.need(shim);
    all.polls |= code.polls;
  }
  // nvcc tests a condition that depends on no parameter, even where it is not chosen.
  const std::string never =
      parameters.empty() ? "sizeof...(none) != 0" : "sizeof " + parameterFor(0) + " == 0";
  all.statements.push_back(text + "static_assert(" + never +
                           R"(, "this form of the instruction was not ported");)" + lineBreak + "}(" +
                           llvm::join(arguments, ", ") + ")");
  return all;
}

} // namespace hipshift
