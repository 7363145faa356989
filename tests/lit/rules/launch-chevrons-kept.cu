// RUN: %check-port --cuda-kernel-execution-syntax
__global__ void work(int) {}
void run() {
  work<<<1, 2>>>(cudaSuccess);
  // CHECK: work<<<1, 2>>>(hipSuccess);
  work << <1, 2 >> > (3);
  // CHECK-NEXT: work <<<1, 2 >>> (3);
}
