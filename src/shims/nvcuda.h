// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// What `nvcuda` becomes, so that `using namespace` brings in wmma and nothing else of the shims.
#ifndef HIPSHIFT_NVCUDA_H
#define HIPSHIFT_NVCUDA_H

#include "wmma.h"

namespace hipshift {
namespace nvcuda {
namespace wmma = hipshift::wmma;
} // namespace nvcuda
} // namespace hipshift

#endif
