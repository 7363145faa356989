// What compiles and may mean something else never passes as clean.
// RUN: %check-port
#ifdef UNPORTABLE
__device__ int vote(int x) { return __ballot_sync(~0u, x); }
// FINDING: :[[@LINE-1]]:37: error: '__ballot_sync' {{.*}} [warp-width]
#endif
__device__ int width() { return warpSize; }
// FINDING: :[[@LINE-1]]:33: error: 'warpSize' {{.*}} [warp-width]
float smaller(float a, float b) { return min(a, b); }
// FINDING: :[[@LINE-1]]:42: error: on the host{{.*}} [different-meaning]
__device__ float onDevice(float a, float b) { return min(a, b) + max(1, 2); }
