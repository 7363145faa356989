# Written by hipshift, and free to use under any licence. A later port replaces this file.
#
# Follows find_package(Torch). Under PyTorch for ROCm, it gives the folder's targets what PyTorch for CUDA would.
if(NOT TARGET torch_hip)
  return()
endif()

# PyTorch's package enables the GPU's language, and not all releases for ROCm do.
if(HIPSHIFT_TOOLKIT)
  enable_language(CUDA)
else()
  enable_language(HIP)
endif()

foreach(_hipshift_name c10 torch)
  if(TARGET ${_hipshift_name}_hip AND NOT TARGET ${_hipshift_name}_cuda)
    add_library(${_hipshift_name}_cuda INTERFACE IMPORTED)
    set_property(TARGET ${_hipshift_name}_cuda PROPERTY INTERFACE_LINK_LIBRARIES ${_hipshift_name}_hip)
  endif()
endforeach()

# Many projects take only the folders and libraries from the package, and no target.
add_compile_definitions(USE_ROCM HIPBLAS_V2)
add_compile_options("$<$<COMPILE_LANGUAGE:CUDA,HIP>:-D__HIP_NO_HALF_OPERATORS__=1;-D__HIP_NO_HALF_CONVERSIONS__=1>")

find_file(HIPSHIFT_TORCH_CHECKS c10/hip/HIPException.h PATHS ${TORCH_INCLUDE_DIRS} NO_DEFAULT_PATH REQUIRED)
file(STRINGS "${HIPSHIFT_TORCH_CHECKS}" _hipshift_name REGEX "define C10_CUDA_CHECK")
if(NOT _hipshift_name)
  add_compile_options("$<$<COMPILE_LANGUAGE:CXX,CUDA,HIP>:SHELL:-include \"${CMAKE_CURRENT_LIST_DIR}/torch_names.h\">")
endif()
