// RUN: %check-port
#include <cstdlib>
__device__ int scale(int* v) {
    *v *= 2;
}
// CHECK: {{^}}    *v *= 2;
// CHECK-NEXT: {{^}}    return {};
// CHECK-NEXT: {{^}}}
template <class T> __device__ T positive(T x) { if (x > 0) return x; }
// CHECK: if (x > 0) return x; return {}; }
__global__ void use(int* v) { *v = positive(*v) + [&] { if (*v) return 1; }(); }
// CHECK: if (*v) return 1; return (int)0; }()
cudaError_t start(int* v) { use<<<1, 1>>>(v); }
// CHECK: v); return {}; }
struct Sum { int n; __device__ Sum& operator+=(int x) { n += x; } };
// CHECK: n += x; return *this; }

// CHECK: enum class Side
// CHECK-NOT: return {}
enum class Side { Left, Right };
__device__ int sign(Side side) { switch (side) { case Side::Left: return -1; case Side::Right: return 1; } }
__device__ int both(int x) { if (x) return 1; else return 2; }
__device__ int forever(volatile int* x) { while (true) if (*x) return 1; }
int stops(int x) { if (x) return 1; std::abort(); }
int throws(int x) { if (x) return 1; throw x; }
int main() {}

#ifdef UNPORTABLE
__device__ int& slot(int* v) { ++*v; }
// FINDING: :[[@LINE-1]]:38: error: this function ends without a return{{.*}} [different-meaning]
#endif
