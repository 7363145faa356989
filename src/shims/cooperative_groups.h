// Written by hipshift, and free to use under any licence. A later port replaces this file.
//
// The name that earlier ports include. PyTorch's hipify takes it for the toolkit's header.
#include "groups.h"
