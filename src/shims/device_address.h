// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// A device address as CUDA's driver has it: an integer. HIP's is a pointer, so calls of HIP's cast it.
#ifndef HIPSHIFT_DEVICE_ADDRESS_H
#define HIPSHIFT_DEVICE_ADDRESS_H

typedef unsigned long long hipshiftDeviceAddress;

#endif
