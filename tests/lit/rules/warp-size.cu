// RUN: %check-port
struct Settings { int warpSize; };
int widths(cudaDeviceProp* all, Settings own, int* out) {
  cudaDeviceGetAttribute(out, cudaDevAttrWarpSize, 0);
  // CHECK: hipshiftDeviceGetAttribute(out, hipDeviceAttributeWarpSize, 0);
  cudaDeviceGetAttribute(out, cudaDevAttrMaxThreadsPerBlock, 0);
  // CHECK-NEXT: hipDeviceGetAttribute(out, hipDeviceAttributeMaxThreadsPerBlock, 0);
  return all[1].warpSize + own.warpSize;
  // CHECK-NEXT: return hipshift::warpSize + own.warpSize;
}
int advancing(cudaDeviceProp* next) { return (next++)->warpSize; }
// FINDING: :[[@LINE-1]]:56: error: this is the width of a wavefront{{.*}} [warp-width]
