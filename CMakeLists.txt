cmake_minimum_required(VERSION 3.25)
# LLVM's package checks for its dependencies with the C compiler.
project(hipshift VERSION 0.7.0 LANGUAGES C CXX)

option(HIPSHIFT_TESTS "Build the tests" OFF)
option(HIPSHIFT_WERROR "Treat warnings as errors" OFF)
option(HIPSHIFT_PORTABLE "Need only the C library where it runs; bin/package sets this, with conda-forge's Clang" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

set(ZLIB_USE_STATIC_LIBS ${HIPSHIFT_PORTABLE})
find_package(LLVM 22.1 REQUIRED CONFIG HINTS /usr/lib/llvm-22)
include(GNUInstallDirs)
include(cmake/StaticClang.cmake)
include(cmake/Libgit2.cmake)
include(cmake/PythonParser.cmake)
include(cmake/Portable.cmake)

add_compile_options(-Wall -Wextra $<$<BOOL:${HIPSHIFT_WERROR}>:-Werror>)
include_directories(SYSTEM ${LLVM_INCLUDE_DIRS})

add_subdirectory(src)
add_subdirectory(packaging)
if(HIPSHIFT_TESTS)
  add_subdirectory(tests)
endif()
