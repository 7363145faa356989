// RUN: %check-port
bool isAmpere() {
  cudaDeviceProp p;
  cudaGetDeviceProperties(&p, 0);
  // CHECK: hipshiftGetDeviceProperties(&p, 0);
  return p.major > 8 || (p.major == 8 && p.minor >= 0);
}
int ask(cudaDeviceAttr other) {
  int major, value;
  cudaDeviceGetAttribute(&major, cudaDevAttrComputeCapabilityMajor, 0);
  // CHECK: hipshiftDeviceGetCapability(&major, hipDeviceAttributeComputeCapabilityMajor, 0);
  cudaDeviceGetAttribute(&value, other, 0);
  // CHECK: hipDeviceGetAttribute(&value, other, 0);
  return major + value;
}
int throughHelper() { return ask(cudaDevAttrComputeCapabilityMinor); }
// FINDING: :[[@LINE-1]]:34: error: HIP gives AMD's own numbers for this attribute [compute-capability]
