// The properties come from code that is not ported.
// RUN: %check-port
#include <iostream>
void print(cudaDeviceProp p) { printf("%d.%d\n", p.major, p.minor); std::cout << p.major * 10 + p.minor; }
bool isAmpere(cudaDeviceProp p) { return p.major > 8 || (p.major == 8 && p.minor >= 0); }
// FINDING: :[[@LINE-1]]:42: error: this depends on the compute capability{{.*}} [compute-capability]
