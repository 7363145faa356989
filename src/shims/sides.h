// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// The qualifiers that a port adds to a function, in a file that the host's compiler reads too.
#ifndef HIPSHIFT_SIDES_H
#define HIPSHIFT_SIDES_H

#ifdef __HIPCC__
#define HIPSHIFT_ON_HOST __attribute__((host))
#define HIPSHIFT_ON_DEVICE __attribute__((device))
#elif defined(__CUDACC__)
#define HIPSHIFT_ON_HOST __host__
#define HIPSHIFT_ON_DEVICE __device__
#else
#define HIPSHIFT_ON_HOST
#define HIPSHIFT_ON_DEVICE
#endif

#endif
