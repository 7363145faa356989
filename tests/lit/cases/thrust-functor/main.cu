// Thrust calls two functors, a class template and a template member, that use min and max on floats.
#include <cstdio>
#include <thrust/host_vector.h>
#include <thrust/transform.h>
#include <thrust/reduce.h>
#include <thrust/execution_policy.h>
template <class T> struct cap { T most; __host__ __device__ T operator()(T v) const { return min(v, most); } };
struct lift { template <class T> __host__ __device__ T operator()(T v) const { return max(v, T(0.5)); } };
int main() {
  thrust::host_vector<float> v(2); v[0] = 0.25f; v[1] = 2.75f;
  thrust::transform(v.begin(), v.end(), v.begin(), cap<float>{1.5f});
  thrust::transform(v.begin(), v.end(), v.begin(), lift{});
  printf("%g %g %g\n", v[0], v[1], max(thrust::reduce(thrust::host, v.begin(), v.end()), 0.5f) + 0.25f);
}
