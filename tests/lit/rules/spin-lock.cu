// RUN: %check-port
__device__ void lock(int* mutex) { while (atomicCAS(mutex, 0, 1) != 0) {} }
// FINDING: :[[@LINE-1]]:36: error: if two lanes of one wavefront {{.*}} [spin-lock]
__device__ void forTheBlock(int* mutex) { if (threadIdx.x == 0) { while (atomicExch(mutex, 1)) {} } }
__device__ void retry(int* value) { int old = *value; while (atomicCAS(value, old, old + 1) != old) old = *value; }
