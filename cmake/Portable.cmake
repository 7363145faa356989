# What depends on the systems that the build is to run on. Sets packed_relocations and clang_path.
include(CheckSourceCompiles)

# They load faster, but an older loader refuses them.
check_source_compiles(C "#include <features.h>
_Static_assert(__GLIBC_PREREQ(2, 36), \"\");
int main(void) {}" HIPSHIFT_HAS_GLIBC_2_36)
if(HIPSHIFT_HAS_GLIBC_2_36)
  set(packed_relocations LINKER:-z,pack-relative-relocs)
endif()

set(clang_path "${LLVM_TOOLS_BINARY_DIR}/clang++")
if(NOT HIPSHIFT_PORTABLE)
  return()
endif()

# The builder's own is not on the user's machine.
set(clang_path "/usr/lib/llvm-${LLVM_VERSION_MAJOR}/bin/clang++")
# The compiler's configuration file would write its environment into the search path for libraries. The library hides
# its copy of libstdc++, so a program that links it keeps its own. The unwinder must be the process's only one.
add_link_options(--no-default-config "--sysroot=${LLVM_INSTALL_PREFIX}/${LLVM_HOST_TRIPLE}/sysroot" -static-libstdc++
                 LINKER:-z,defs)
find_library(HIPSHIFT_STATIC_zstd libzstd.a REQUIRED)
get_target_property(libraries LLVMSupport INTERFACE_LINK_LIBRARIES)
list(TRANSFORM libraries REPLACE ".*zstd.*" "${HIPSHIFT_STATIC_zstd}")
set_target_properties(LLVMSupport PROPERTIES INTERFACE_LINK_LIBRARIES "${libraries}")
