#include "index/batches.h"

#include "base/codec.h"
#include "index/stand_ins.h"

namespace hipshift {
namespace {

/// A batch's answers are held until its last is there.
constexpr std::size_t kMostMembers = 64;
constexpr std::size_t kFewestBatchesOfWorker = 2;

std::string setupOf(const Project& project, const Environment& environment, const ParseOrder& order) {
  const Unit& unit = project.units[order.parse.unit];
  return codec::encode(unit.flags) + codec::encode(unit.guessedDirectories) + codec::encode(unit.forced) +
         codec::encode(macrosOf(project, order.parse)) + codec::encode(order.precompiled) +
         order.dialect.standard + codec::encode(findStandIns(project, unit)) +
         codec::encode(std::vector<int>{order.dialect.cuda, order.dialect.withCommonHeaders,
                                        order.dialect.isC, environment.hasLibcuPrelude(unit)});
}

} // namespace

std::vector<Batch> makeBatches(const Project& project, const Environment& environment,
                               ArrayRef<const ParseOrder*> orders, unsigned workers) {
  std::map<std::string, std::vector<Batch::Member>> bySetup;
  for (const auto [position, order] : llvm::enumerate(orders))
    bySetup[setupOf(project, environment, *order)].push_back({position, order});
  const std::size_t most =
      workers == 1
          ? kMostMembers
          : std::min(kMostMembers, llvm::divideCeil(orders.size(), workers * kFewestBatchesOfWorker));
  std::vector<Batch> batches;
  for (std::vector<Batch::Member>& members : llvm::make_second_range(bySetup)) {
    for (Batch::Member& member : members) {
      if (members.size() > 1)
        member.leading = findLeadingHeaders(project, member.order->parse.unit, [&](StringRef name) {
          return environment.isInPreamble(name, member.order->dialect);
        });
    }
    llvm::sort(members, [](const Batch::Member& a, const Batch::Member& b) {
      return std::ranges::lexicographical_compare(a.leading.headers, b.leading.headers, {},
                                                  &LeadingHeader::identity, &LeadingHeader::identity);
    });
    for (const auto [index, member] : llvm::enumerate(members)) {
      if (index % most == 0)
        batches.emplace_back();
      batches.back().members.push_back(std::move(member));
    }
  }
  // The short ones fill the time in which the last long one runs.
  std::ranges::sort(batches, {}, [](const Batch& batch) {
    return std::pair(~batch.members.size(), batch.members.front().position);
  });
  return batches;
}

} // namespace hipshift
