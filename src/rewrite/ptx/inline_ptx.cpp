// Rewrites assembly that is meant for an NVIDIA GPU as C++. The host's assembly is none of our business.

#include "lex/function_body.h"
#include "rewrite/branches/file_conditionals.h"
#include "rewrite/ptx/inline_ptx_edits.h"
#include "rewrite/ptx/macro_forms.h"
#include "rewrite/ptx/named_barriers.h"
#include "rewrite/ptx/register_fence.h"
#include "rules/rule.h"

#include <llvm/ADT/Sequence.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

namespace hipshift {
namespace {

constexpr FindingKind kInlinePtx{"inline-ptx", Severity::Error,
                                 "write it with HIP's intrinsics or in plain C++"};

constexpr FindingKind kEndlessWait{"lockstep", Severity::Error,
                                   "write the loop in C++, where hipshift follows it"};

constexpr FindingKind kUnitNumber{"different-meaning", Severity::Error,
                                  "index nothing by it that has a place for each multiprocessor"};

/// Each of these needs more than ARM's `vadd.f32 q0, q1` has: a space, a scope, or a closing semicolon.
bool readsAsPtx(StringRef text) {
  static const llvm::Regex instruction(
      R"((^|[^[:alnum:]_.])([a-uw-z]|vote|v[[:alnum:]]+\.[su]32)[[:alnum:]_.:]*\.(pred|[busf](8|16|32|64)|b?f16x2|bf16)([^[:alnum:]]|$))"
      R"(|\.(sync|async|arrive|global|shared|cta|gpu|sys|gl|approx|reg)[.:;[:space:]].*;|\.(cta|gpu|sys|gl|commit_group|wait_all);)"
      R"(|^[[:space:]]*(trap|exit|brkpt|griddepcontrol\.[a-z_]+) *;)");
  return instruction.match(text);
}

bool isPtx(const Program& program, const AsmStatement& statement) {
  const StringRef text = StringRef(statement.text).trim();
  const Place place = statement.keyword.place();
  const Side side = program.deviceCode.sideAt(place);
  // POWER has a `trap` too.
  if (text.starts_with("trap") && side == Side::Host && !program.project.files[place.file].mentionsCuda)
    return false;
  // Once a file is ported, assembly in its kernels may be AMD's.
  return readsAsPtx(text) || (side == Side::Device && !program.seesHip(place.file));
}

bool isDirectlyInKernel(TokenRef token) {
  const TokenIndex body = enclosingBody(token.tokens(), token->parent);
  return body != kNoToken && headHas(token.tokens(), body, "__global__");
}

/// A parameter of the macro around the statement that would replace a word of the translation.
std::optional<StringRef> capturedWord(TokenRef keyword, const ptx::Translation& code) {
  if (!keyword.passage->isMacroBody())
    return std::nullopt;
  const auto isWordCharacter = [](char each) { return llvm::isAlnum(each) || each == '_'; };
  for (StringRef rest : code.statements) {
    while (!rest.empty()) {
      const StringRef word = rest.take_while(isWordCharacter);
      if (llvm::is_contained(keyword.passage->directive->parameters, word))
        return word;
      rest = rest.substr(word.size() + 1);
    }
  }
  return std::nullopt;
}

Expected<ptx::Translation> translateForm(const Program& program, const AsmStatement& statement,
                                         ArrayRef<ptx::Operand> operands) {
  Expected<ptx::Translation> code = ptx::translate(statement.text, operands);
  if (!code)
    return code;
  if (code->exits && !isDirectlyInKernel(statement.keyword))
    return failure("the instruction 'exit' outside a kernel's own body");
  if (program.settings.nativeWarpSize && code->spansWarp())
    return failure("an instruction on 32 lanes, with --warp-size=native");
  if (const std::optional<StringRef> word = capturedWord(statement.keyword, *code))
    return failure("this statement in a macro that has a parameter called '" + *word + "'");
  return code;
}

bool namesParameter(const AsmStatement& statement) {
  const auto has = [&](TokenIndex begin, TokenIndex end) {
    return llvm::any_of(llvm::seq(begin, end), [&](TokenIndex index) {
      return statement.keyword.passage->parameterAt(index).has_value();
    });
  };
  return has(statement.strings.begin, statement.strings.end) ||
         llvm::any_of(statement.operands, [&](const AsmOperand& each) { return has(each.first, each.open); });
}

Expected<ptx::Translation> translate(const Program& program, const AsmStatement& statement,
                                     ArrayRef<AsmForm> forms) {
  if (forms.empty() && !statement.obstacle.empty())
    return failure(statement.obstacle);
  // A later use of the macro must not get this one's instruction.
  if (forms.size() <= 1 && !namesParameter(statement)) {
    const AsmStatement& only = forms.empty() ? statement : forms.front().statement;
    return translateForm(program, only, describeOperands(program, only));
  }
  std::vector<ptx::Translation> translations;
  for (const AsmForm& form : forms) {
    const auto operands = llvm::map_to_vector(form.statement.operands, [](const AsmOperand& operand) {
      return ptx::Operand{operand.constraint, /*isPlain=*/true};
    });
    if (Error error = translateForm(program, form.statement, operands).moveInto(translations.emplace_back()))
      return error;
    if (translations.back().exits)
      return failure("the instruction 'exit' in a template that a macro makes");
  }
  return choosingAmong(statement, forms, translations);
}

void rewrite(const Program& program, Changes& changes) {
  std::optional<FeatureMacros> macros;
  std::optional<FileConditionals> conditionals;
  program.project.words.forEachIf(
      [](StringRef word) { return word.contains("asm"); },
      [&](TokenRef word) {
        const std::optional<AsmStatement> statement = readAsmStatement(word);
        if (!statement)
          return;
        const bool isFence = hasNoInstruction(*statement);
        const std::vector<AsmForm> forms = findForms(program, *statement);
        if (!isFence && !isPtx(program, *statement) &&
            llvm::none_of(forms, [&](const AsmForm& form) { return isPtx(program, form.statement); }))
          return;
        if (!conditionals || conditionals->source.id != word.place().file)
          conditionals.emplace(program,
                               macros ? *macros : macros.emplace(program, program.decisions.capability),
                               word.place().file);
        if (conditionals->authorExcludes(word->begin))
          return;
        if (isFence) {
          portRegisterFence(program, *statement, changes);
          return;
        }
        const Tally tally{Tally::What::Reference, word.place(), "inline PTX", "assembly",
                          program.catalog.findLibrary("device")->title};
        Expected<ptx::Translation> code = translate(program, *statement, forms);
        if (!code) {
          changes.unconverted.push_back(tally);
          changes.report(kInlinePtx, word.place(),
                         "inline PTX has no translation for " + llvm::toString(code.takeError()));
          return;
        }
        changes.groups.push_back(
            {replaceAsmStatement(program, forms.empty() ? *statement : forms.front().statement, *code),
             {tally}});
        if (llvm::is_contained(code->shims, "named_barriers.h"))
          checkBarrierIsOpened(program, word.place(), changes);
        if (llvm::any_of(code->statements, [](StringRef each) { return each.contains("ptx::smid"); }))
          changes.report(kUnitNumber, word.place(),
                         "AMD numbers its compute units with gaps, so %smid may exceed their count");
        if (code->polls)
          changes.report(kEndlessWait, word.place(),
                         "this loop may wait for a thread of its own wavefront, which cannot go on");
        for (const StringRef shim : code->shims)
          changes.needs.push_back({shim.str(), word.place()});
      });
}

} // namespace

constexpr Rule kInlinePtxRule{nullptr, rewrite};

} // namespace hipshift
