#include "gate/cuda_left.h"

#include "edit/lines.h"

namespace hipshift {
namespace {

constexpr FindingKind kCudaLeft{"cuda-left", Severity::Error,
                                "write it in HIP; hipshift --diff shows how, and --inplace does it",
                                /*isMarked=*/false};

std::string quoted(StringRef text) {
  constexpr std::size_t kLongest = 80;
  const StringRef start =
      text.trim().take_front(kLongest).take_until([](char each) { return each == '\r' || each == '\n'; });
  return ("'" + start + (start == text.trim() ? "'" : "...'")).str();
}

std::string describe(const Edit& edit, StringRef text) {
  const StringRef old = text.slice(edit.begin, edit.end);
  if (old.empty())
    return "add " + quoted(edit.text);
  return edit.text.empty() ? "remove " + quoted(old) : "change " + quoted(old) + " to " + quoted(edit.text);
}

} // namespace

void reportCudaLeft(ArrayRef<Document> documents, MergedChanges& changes) {
  for (const auto [document, edits] : llvm::zip_equal(documents, changes.edits)) {
    // An added include only serves the other edits, where there are any.
    const bool onlyAddsLines = llvm::all_of(edits, std::mem_fn(&Edit::addsLine));
    const Lines lines(edits.empty() ? "" : document.text);
    std::optional<std::size_t> reported;
    for (const Edit& edit : edits) {
      const std::size_t line = lines.indexOf(edit.begin);
      if ((onlyAddsLines || !edit.addsLine()) && std::exchange(reported, line) != line)
        changes.remarks.push_back(
            {kCudaLeft,
             {edit.file, edit.begin},
             "this is written for CUDA: a port would " + describe(edit, document.text)});
    }
  }
}

} // namespace hipshift
