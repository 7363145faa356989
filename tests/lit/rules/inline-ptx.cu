// RUN: %check-port
void host() { asm volatile("nop"); }
__device__ void barrier() { asm volatile("" ::: "memory"); }
#ifdef UNPORTABLE
__device__ void stop() { asm("pmevent 1;"); }
// FINDING: :[[@LINE-1]]:26: error: inline PTX {{.*}} [inline-ptx]
#define WAIT() asm volatile("cp.async.wait_all;")
// FINDING: :[[@LINE-1]]:16: error: inline PTX {{.*}} [inline-ptx]
#endif
