find_package(GTest REQUIRED CONFIG)

file(GLOB sources CONFIGURE_DEPENDS unit_tests/*.cpp)
add_executable(unit_tests ${sources} fuzz/targets.cpp)
# The library hides its parts, so their tests link the objects.
target_link_libraries(unit_tests PRIVATE hipshift_ast hipshift_core GTest::gmock_main)
target_precompile_headers(unit_tests PRIVATE <gmock/gmock.h>)
target_compile_options(unit_tests PRIVATE -O1 "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")

if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  add_executable(fuzzer EXCLUDE_FROM_ALL fuzz/fuzzer.cpp fuzz/targets.cpp)
  target_link_libraries(fuzzer PRIVATE hipshift_ast hipshift_core)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
