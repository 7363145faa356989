// RUN: %check-port
// The ports of locks are right when Clang optimises all that it can.
// RUN: rm -rf %t.locks && hipshift %S/../cases/locks-of-many-kinds -o-dir %t.locks --fail-on error
// RUN: timeout 300 %run-on-model %t.locks -O3 | diff - %S/../cases/locks-of-many-kinds/answer
// RUN: for run in $(seq 20); do hipshift %S/../cases/locks-of-many-kinds/main.cu -o - 2>&1 | cksum; done | uniq | count 1
__device__ void take(int* lock) { while (atomicCAS(lock, 0, 1) != 0) {} }
__global__ void count(int* lock, int* total) {
  total[1] = 0;
  take(lock);
  int before = *total;
  *total = before + 1;
  atomicExch(lock, 0); // done
  total[2] = before;
  total[3] = 0;
}
// CHECK: total[1] = 0;
// CHECK-NEXT: {{^}}  hipshift::inTurns([&] {
// CHECK-NEXT: {{^}}    take(lock);
// CHECK: total[2] = before;
// CHECK-NEXT: {{^}}  });
// CHECK-NEXT: total[3] = 0;

__device__ long pop(int* lock, int* top) {
  take(lock);
  if (*top == 0) { atomicExch(lock, 0); return 0L; }
  const int found = --*top;
  atomicExch(lock, 0);
  return found;
}
// CHECK: return hipshift::inTurns([&]() -> long {
__global__ void drain(int* lock, int* top, long* out) { out[threadIdx.x] = pop(lock, top); }

__global__ void search(int* locks, const int* keys, int* table) {
  for (int i = 0; i < 8; ++i) {
    int* lock = locks + keys[threadIdx.x + i] % 4;
    take(lock);
    if (table[i] == 0) { table[i] = 1; atomicExch(lock, 0); break; }
    atomicExch(lock, 0);
  }
}
// CHECK: hipshift::inTurns([&] {
// CHECK-NEXT: for (int i = 0; i < 8; ++i) {

__global__ void soonerOrLater(int* lock, int* total) {
  take(lock);
  if (threadIdx.x % 2 == 0) atomicExch(lock, 0);
  if (total[1] > 0) ++*total;
  if (threadIdx.x % 2 == 1) atomicExch(lock, 0);
}
// CHECK: if (threadIdx.x % 2 == 1) atomicExch(lock, 0);
// CHECK-NEXT: {{^}}  });
