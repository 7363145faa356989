// `at` of a `std::array` may throw, which Clang rejects on the GPU.
// RUN: %check-port
#include <array>
#include <optional>
struct Own { __device__ float at(int) const { return 1; } };
template <class T> __device__ float second(const T& all) { return all.at(1); }
// CHECK: { return hipshift::checked(all).at(1); }
__global__ void kernel(std::array<float, 3> values, std::array<float, 3>* out, int index) {
  out->at(index) = values.at(index) + second(values) + second(Own());
  // CHECK: hipshift::checked(out)->at(index) = hipshift::checked(values).at(index) + second(values)
}
float onHost(std::array<float, 3> values) { return values.at(2); }
// CHECK: { return values.at(2); }

#ifdef UNPORTABLE
__global__ void unwrap(std::optional<int> given, int* out) { *out = given.value(); }
// FINDING: :[[@LINE-1]]:75: error: {{.*}} [parse-error]
#endif
