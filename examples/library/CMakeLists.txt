cmake_minimum_required(VERSION 3.21)
project(count_errors CXX)

find_package(hipshift 0.2 REQUIRED)
add_executable(count_errors count_errors.cpp)
target_link_libraries(count_errors PRIVATE hipshift::hipshift)
