#pragma once

#include "base/support.h"

#include <array>
#include <optional>

namespace hipshift {

/// The name of a page of docs/findings. Code that spells an id with no page does not compile.
class FindingId {
public:
  consteval FindingId(const char* text) : text_(text) { // NOLINT(google-explicit-constructor)
    if (!std::ranges::count(kAll, text_))
      thereIsNoPageForThisId();
  }

  static std::optional<FindingId> parse(StringRef text) {
    const auto* found = llvm::find(kAll, std::string_view(text));
    return found == kAll.end() ? std::nullopt : std::optional(FindingId(*found));
  }

  StringRef text() const { return text_; }
  auto operator<=>(const FindingId&) const = default;

private:
  static constexpr auto kAll = std::to_array<std::string_view>({
#include "finding_ids.inc"
  });

  explicit FindingId(std::string_view text) : text_(text) {}
  static void thereIsNoPageForThisId();

  std::string_view text_;
};

} // namespace hipshift
