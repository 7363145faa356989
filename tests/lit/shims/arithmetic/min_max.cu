// Every overload of min and max. The rule that picks the calls has its own test, so the shim is named here.
// RUN: %python %S/check.py %s %t -I%root/src/shims
#include "log.h"

#ifdef RECORDING
#define CALL(name) name
#else
#include <min_max.h>
#define CALL(name) hipshift::name
#endif

// Adding zero hides which zero won, which C leaves open on the host.
template <class First, class Second>
__host__ __device__ void log_pair(Log& log, const char* name, First a, Second b) {
  log(name, bits(CALL(min)(a, b) + 0) + 3 * bits(CALL(max)(a, b) + 0));
}

template <class Signed, class Unsigned>
__host__ __device__ void log_integers(Log& log, const char* name, Bits a, Bits b) {
  log_pair<Signed, Signed>(log, name, a, b);
  log_pair<Signed, Unsigned>(log, name, a, b);
  log_pair<Unsigned, Signed>(log, name, a, b);
  log_pair<Unsigned, Unsigned>(log, name, a, b);
}

__host__ __device__ void on_both(Log& log, const Operands& in) {
  log_integers<short, unsigned short>(log, "short", in.word[0], in.word[1]);
  log_integers<int, unsigned>(log, "int", in.word[0], in.word[1]);
  log_integers<long, unsigned long>(log, "long", in.wide[0], in.wide[1]);
  log_integers<long long, unsigned long long>(log, "long long", in.wide[0], in.wide[1]);
  log_pair(log, "float", in.single[0], in.single[1]);
  log_pair(log, "float and double", in.single[0], in.dual[1]);
  log_pair(log, "double and float", in.dual[0], in.single[1]);
  log_pair(log, "double", in.dual[0], in.dual[1]);
}

__device__ void on_device(Log&, const Operands&) {}

int main(int count, char**) { return run(count > 1); }
