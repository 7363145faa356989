// RDNA's dot product of bytes, where each operand says whether it has a sign.
#include "machine.h"

#include <algorithm>
#include <cstdint>

namespace wave64 {

INSTRUCTION("amdgcn.sudot4", mixedDot4, Word aIsSigned, Word a, Word bIsSigned, Word b, Word addend,
            Word clamp) {
  const auto byte = [](Word isSigned, Word word) -> int {
    return isSigned ? static_cast<std::int8_t>(word) : static_cast<std::uint8_t>(word);
  };
  std::int64_t sum = static_cast<std::int32_t>(addend);
  for (int shift = 0; shift < 32; shift += 8)
    sum += std::int64_t{byte(aIsSigned, a >> shift)} * byte(bIsSigned, b >> shift);
  return clamp ? std::clamp<std::int64_t>(sum, INT32_MIN, INT32_MAX) : sum;
}

} // namespace wave64
