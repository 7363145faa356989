#!/usr/bin/env bash
# cmake_for_amd.sh SOURCE BUILD [CMake's arguments]: configures against the ROCm in ROCM_PATH, builds and links.
set -euo pipefail
# The runtime is for a newer C library: programs link against it, and cannot run.
"$RECENT_CMAKE" -S "$1" -B "$2" -G "${GENERATOR:-Ninja}" -Wno-dev -Wno-deprecated -DCMAKE_HIP_COMPILER=clang++-22 -DCMAKE_HIP_PLATFORM=amd \
  "-DCMAKE_HIP_COMPILER_ROCM_ROOT=$ROCM_PATH" -DCMAKE_EXE_LINKER_FLAGS=-Wl,--allow-shlib-undefined \
  "-DCMAKE_HIP_FLAGS=--rocm-path=$ROCM_PATH -isystem $ROCM_PATH/include -L$ROCM_PATH/lib/x86_64-linux-gnu -Wl,--allow-shlib-undefined -Wno-unused-command-line-argument" \
  "${@:3}"
"$RECENT_CMAKE" --build "$2" --verbose
