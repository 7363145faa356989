#pragma once

namespace llvm {
class Function;
} // namespace llvm

namespace wave64 {

/// Tells the scheduler where a lane is, wherever lanes can observe each other.
///
/// A wavefront runs both sides of a branch before what follows it, and leaves a loop when its last lane does.
/// The points are numbered so that running the lanes at the lowest number first gives that order.
void markMeetingPoints(llvm::Function& function);

} // namespace wave64
