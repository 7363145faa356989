#include "rewrite/names/first_blas.h"

#include "catalog/declarations.h"
#include "rewrite/names/call.h"

namespace hipshift {
namespace {

constexpr FindingKind kPasted{"different-signature", Severity::Error,
                              "write the routine's name whole, and port again"};

const Library& firstBlas(const Program& program) { return *program.catalog.findLibrary("first_blas"); }

/// Older toolkits let a unit include both headers, and the second's names then win.
bool seesSecondInterface(const Project& project, FileId file) {
  return llvm::any_of(project.files, [&](const ProjectFile& other) {
    return llvm::any_of(other.inclusions,
                        [](const Inclusion& each) { return each.name() == "cublas_v2.h"; }) &&
           project.related(file, other.id());
  });
}

} // namespace

void respellFirstBlas(const Program& program, Respellings& respellings) {
  const Library& library = firstBlas(program);
  for (const Reference& reference : program.references) {
    const TokenRef word = reference.token;
    if (reference.name == nullptr || reference.ambiguous || reference.name->library->name != "blas" ||
        !program.includesLibrary(word.place().file, library))
      continue;
    const auto row =
        llvm::find_if(library.names, [&](const ApiName& each) { return each.cuda == word->text; });
    const std::string name = row != library.names.end() ? nameInFirstBlas(*row) : "";
    if (name.empty())
      continue;
    // The second interface's always takes more.
    const std::optional<std::vector<TokenRange>> arguments = spelledArguments(program, word);
    if (arguments ? arguments->size() <= parameterTypes(*row).size()
                  : !seesSecondInterface(program.project, word.place().file))
      respellings[word.place()] = {name, "first_blas.h"};
  }
}

void reportPastedFirstBlas(const Program& program, Changes& changes) {
  const Library& library = firstBlas(program);
  if (llvm::none_of(program.project.files,
                    [&](const ProjectFile& file) { return program.includesLibrary(file.id(), library); }))
    return;
  program.project.words.forEachIf(
      [](StringRef word) { return word.starts_with("cublas"); },
      [&](TokenRef word) {
        const FileId file = word.place().file;
        if (word.after().is("##") && program.includesLibrary(file, library) &&
            !seesSecondInterface(program.project, file))
          changes.report(
              kPasted, word.place(),
              "this pastes a name of cuBLAS's first interface, which is ported only where it is whole");
      });
}

} // namespace hipshift
