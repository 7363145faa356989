cmake_minimum_required(VERSION 3.21)
project(saxpy LANGUAGES CXX CUDA)

set(CMAKE_CUDA_ARCHITECTURES 80 90)
add_executable(saxpy saxpy.cu)
target_compile_options(saxpy PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:--use_fast_math>)
