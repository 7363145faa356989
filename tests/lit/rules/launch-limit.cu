// RUN: %check-port
__global__ void small() {}
void constant() {
  small<<<(1 << 22) - 1, 1024>>>();
  const dim3 grid(1 << 22), block(1024);
  small<<<grid, block>>>();
  // FINDING: :[[@LINE-1]]:3: error: HIP cannot launch 2^32 threads {{.*}} [different-limit]
}
void narrow(int count) { small<<<(count + 255) / 256, 256>>>(); }
void bounded(size_t count) { small<<<count / 256 % 1024 + 1, 256>>>(); }
cudaError_t checked(size_t count) { small<<<count / 256, 256>>>(); return cudaGetLastError(); }
void unchecked(size_t count) {
  const int blocks = (count + 255) / 256;
  small<<<blocks, 256>>>();
  // FINDING: :[[@LINE-1]]:3: warning: a 64-bit count gives the grid of this launch and of 1 more{{.*}} [different-limit]
  small<<<dim3(count / 64, 2), 64>>>();
}
