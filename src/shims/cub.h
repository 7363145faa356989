// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// CUB's macros that hipCUB lacks.
#ifndef HIPSHIFT_CUB_H
#define HIPSHIFT_CUB_H

#include <cstdlib>
#include <hipcub/hipcub.hpp>

#ifndef CubDebugExit
#define CubDebugExit(call)                                                                                   \
  if (HipcubDebug(call) != hipSuccess) {                                                                     \
    std::exit(1);                                                                                            \
  }
#endif

#ifndef CUB_MAX
#define CUB_MAX(a, b) ((a) < (b) ? (b) : (a))
#define CUB_MIN(a, b) ((a) > (b) ? (b) : (a))
#endif

#endif
