// Source that NVRTC compiles at run time is in string literals. One that plainly holds a kernel is ported by
// its names; what that cannot do, and source that comes from elsewhere, is reported.

#include "rules/rule.h"

#include <llvm/Support/Regex.h>

namespace hipshift {
namespace {

constexpr FindingKind kRuntimeSource{
    "runtime-source", Severity::Error,
    "port that source as a file, and build it into the program with the shims that it needs"};
constexpr FindingKind kRuntimeOption{"runtime-source", Severity::Error,
                                     "pass --offload-arch=gfx..., or no architecture for the current GPU's"};

constexpr FindingKind kLoadedCode{"runtime-source", Severity::Error,
                                  "port its source, and build a code object with hipcc --genco"};

bool isString(const Token& token) { return token.kind == TokenKind::Literal && token.text.ends_with("\""); }

/// The bytes of adjacent literals at their offsets in the file, with blanks for quotes and escapes.
std::string contentOf(const SourceFile& file, const TokenList& tokens, TokenRange literals) {
  const Offset start = tokens[literals.begin].begin;
  std::string content(tokens[literals.end - 1].end - start, ' ');
  for (TokenIndex index = literals.begin; index < literals.end; ++index) {
    const StringRef text = StringRef(file.text).slice(tokens[index].begin, tokens[index].end);
    const bool raw = text.take_front(text.find('"')).ends_with("R");
    const std::size_t last = text.rfind(raw ? ')' : '"');
    for (std::size_t at = text.find(raw ? '(' : '"') + 1; at < last; ++at) {
      const bool escapes = !raw && text[at] == '\\';
      at += escapes ? 1 : 0;
      char byte = text[at];
      if (escapes && byte != '"')
        byte = byte == 'n' ? '\n' : ' ';
      content[tokens[index].begin - start + at] = byte;
    }
  }
  return content;
}

void portSource(const Program& program, const SourceFile& source, Place start, Changes& changes) {
  const auto place = [&](const Token& token) { return Place{start.file, start.offset + token.begin}; };
  const auto replace = [&](const Token& token, StringRef text) {
    return Edit{start.file, start.offset + token.begin, start.offset + token.end, text.str()};
  };
  for (const Directive& directive : source.directives) {
    const ApiHeader* header =
        directive.kind == DirectiveKind::Include ? program.catalog.findHeader(directive.name.text) : nullptr;
    if (header != nullptr)
      changes.report(kRuntimeSource, place(directive.name),
                     "source for NVRTC includes <" + directive.name.text + ">");
  }
  for (const Passage* passage : source.passages()) {
    for (TokenRef word{passage, 0}; word.index < passage->tokens.size(); ++word.index) {
      const ApiName* name =
          word->isWord() && !word.before().is(".", "->") ? program.catalog.find(word->text) : nullptr;
      if (name != nullptr && name->isRenamedToWord() && name->note == nullptr && !name->isRemoved()) {
        portName(*name, place(*word), {replace(*word, name->hip)}, changes);
      } else if ((name != nullptr && name->needsPorting()) || word->is("asm", "__asm__")) {
        changes.unconverted.push_back({Tally::What::Reference, place(*word), word->text.str(),
                                       "runtime source", program.catalog.findLibrary("rtc")->title});
        changes.report(kRuntimeSource, place(*word),
                       "'" + word->text + "' in source for NVRTC needs more than a new name");
      }
    }
  }
}

/// Returns whether the passage holds a kernel's source.
bool portLiterals(const Program& program, const Passage& passage, Changes& changes) {
  static const llvm::Regex kernel(R"(__global__[^;(]*void[^;]*\([^;]*\)[^;]*\{)");
  static const llvm::Regex architecture(R"(^"--?(gpu-architecture|arch)=|^"(compute|sm)_)");
  const TokenList& tokens = passage.tokens;
  bool found = false;
  for (TokenRange literals; literals.begin < tokens.size();
       literals.begin = std::max(literals.end, literals.begin + 1)) {
    literals.end = literals.begin;
    while (isString(tokens[literals.end]))
      ++literals.end;
    if (literals.empty())
      continue;
    const Place start{passage.file->id, tokens[literals.begin].begin};
    if (architecture.match(tokens[literals.begin].text))
      changes.report(kRuntimeOption, start, "hipRTC does not know NVIDIA's architectures");
    if (std::string content = contentOf(*passage.file, tokens, literals); kernel.match(content)) {
      portSource(program, SourceFile(start.file, std::move(content)), start, changes);
      found = true;
    }
  }
  return found;
}

void rewrite(const Program& program, Changes& changes) {
  const auto compiles = llvm::filter_to_vector(
      program.references, [](const Reference& each) { return each.token->is("nvrtcCreateProgram"); });
  std::vector<FileId> withSource;
  for (const ProjectFile& file : program.project.files) {
    if (llvm::none_of(compiles, [&](const Reference& each) {
          return program.project.related(each.token.place().file, file.id());
        }))
      continue;
    for (const Passage* passage : file.source.passages()) {
      if (portLiterals(program, *passage, changes))
        withSource.push_back(file.id());
    }
  }
  for (const Reference& reference : program.references) {
    const TokenRef word = reference.token;
    const bool loads = word->text.starts_with("cuModuleLoad") || word->text.starts_with("cuLinkAdd") ||
                       word->text.starts_with("cuLibraryLoad") || word->text.starts_with("cudaLibraryLoad");
    if (loads && compiles.empty())
      changes.report(kLoadedCode, word.place(),
                     "this loads code that was built apart, and an AMD GPU runs neither PTX nor a cubin");
  }
  for (const Reference& call : compiles) {
    if (llvm::none_of(withSource,
                      [&](FileId file) { return program.project.related(file, call.token.place().file); }))
      changes.report(kRuntimeSource, call.token.place(),
                     "the source that NVRTC compiles here is not in a string literal, so it is not ported "
                     "with this file");
  }
}

} // namespace

constexpr Rule kRuntimeSourceRule{nullptr, rewrite};

} // namespace hipshift
