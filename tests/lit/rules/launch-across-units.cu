// A macro in a header is rewritten once, and only if that suits every file that uses it.
// RUN: %check-port
//--- launch.h
#pragma once
__global__ void work();
#define STATEMENT() work<<<1, 1>>>()
// CHECK: #define STATEMENT() hipLaunchKernelGGL(work, 1, 1, 0, 0){{$}}
#define MIXED() work<<<1, 1>>>()
// CHECK-NEXT: #define MIXED() work<<<1, 1>>>()
// FINDING: launch.h:[[@LINE-2]]:21: warning: {{.*}} used as an expression
//--- a.cu
#include "launch.h"
void a() { STATEMENT(); MIXED(); }
//--- b.cu
#include "launch.h"
void b() { STATEMENT(); return MIXED(); }
