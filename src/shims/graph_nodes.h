// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// CUDA copies a kernel node's attributes to its first argument, and HIP from it. C can include this too.
#ifndef HIPSHIFT_GRAPH_NODES_H
#define HIPSHIFT_GRAPH_NODES_H

#include <hip/hip_runtime_api.h>

static inline hipError_t hipshiftGraphKernelNodeCopyAttributes(hipGraphNode_t to, hipGraphNode_t from) {
#ifdef __HIP_PLATFORM_NVIDIA__
  return hipGraphKernelNodeCopyAttributes(to, from);
#else
  return hipGraphKernelNodeCopyAttributes(from, to);
#endif
}

#endif
