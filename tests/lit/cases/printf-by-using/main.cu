// std::printf in device code: in a macro, by a using-declaration, and with a leading ::.
#include <cstdio>
#include <cstdlib>
using std::printf;
#define SAY(n) std::printf("n %d\n", n)
namespace app { __global__ void k() { SAY(1); printf("two\n"); auto f = [] { ::std::printf("three\n"); }; f(); } }
int main() { app::k<<<1, 1>>>(); cudaDeviceSynchronize(); }
