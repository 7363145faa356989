// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// What PyTorch's 16-bit floats can do only under CUDA.
#ifndef HIPSHIFT_TORCH_FLOATS_H
#define HIPSHIFT_TORCH_FLOATS_H

#if defined(__HIPCC__) && __has_include(<c10/util/Half.h>)
#include <c10/util/Half.h>
#include <hip/hip_runtime.h>

namespace c10 {

// As a template, it gives way to PyTorch's own.
template <class = void> __device__ inline Half __ldg(const Half* address) { return *address; }

} // namespace c10
#endif

#endif
