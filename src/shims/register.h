// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// The constraint for an operand of an empty asm statement, in code for both sides. On AMD's GPUs, only "v"
// gives each lane a register of its own.
#ifndef HIPSHIFT_REGISTER_H
#define HIPSHIFT_REGISTER_H

#ifdef __AMDGCN__
#define HIPSHIFT_REGISTER(elsewhere) "v"
#elif defined(__CUDA_ARCH__)
#define HIPSHIFT_REGISTER(elsewhere) elsewhere
#else
#define HIPSHIFT_REGISTER(elsewhere) "r"
#endif

#endif
