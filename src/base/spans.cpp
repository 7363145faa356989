#include "base/spans.h"

namespace hipshift {

std::vector<Span> united(std::vector<Span> spans) {
  llvm::sort(spans);
  std::vector<Span> apart;
  for (const Span span : spans) {
    if (!apart.empty() && span.begin <= apart.back().end)
      apart.back().end = std::max(apart.back().end, span.end);
    else if (span.begin < span.end)
      apart.push_back(span);
  }
  return apart;
}

std::vector<Span> complement(ArrayRef<Span> spans, Offset size) {
  std::vector<Span> gaps;
  Offset from = 0;
  for (const Span span : spans)
    gaps.push_back({std::exchange(from, span.end), span.begin});
  gaps.push_back({from, size});
  return united(std::move(gaps));
}

} // namespace hipshift
