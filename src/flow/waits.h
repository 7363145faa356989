#pragma once

#include "flow/hazards.h"

namespace hipshift::flow {

/// The waits that need a write which another lane of the same wavefront has yet to make.
std::vector<Hazard> findWaits(ArrayRef<Trace> traces, bool isWholeKernel);

} // namespace hipshift::flow
