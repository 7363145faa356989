// `thrust::cuda::par` is `thrust::hip::par`, also where a `using namespace` leads to it.

#include "rules/rule.h"

#include <set>

namespace hipshift {
namespace {

void rewrite(const Program& program, Changes& changes) {
  const ApiName& space = *program.catalog.find("thrust::cuda");
  std::set<Place> renamed;
  for (const Reference& reference : program.references) {
    if (reference.token->is("cuda"))
      renamed.insert(reference.token.place());
  }
  program.project.words.forEach({"cuda"}, [&](TokenRef word) {
    if (!word.after().is("::") || !word.after(2).is("par", "par_nosync") || renamed.contains(word.place()) ||
        !program.includesLibrary(word.place().file, *space.library))
      return;
    // Alone, the new name could be HIP's own namespace too.
    const bool isQualified = word.before().is("::") && word.before(2).isWord();
    portName(space, word.place(), {replacing(word, ((isQualified ? "" : "thrust::") + space.hip).str())},
             changes);
  });
}

} // namespace

constexpr Rule kThrustPolicyRule{nullptr, rewrite};

} // namespace hipshift
