file(GLOB embedded CONFIGURE_DEPENDS catalog/data/* shims/*.cmake shims/*.h shims/*.mk shims/*.py shims/*.tsv report/page/*.css report/page/*.html
     report/page/*.js ../docs/findings/*.md)
set(driver "${CMAKE_CURRENT_BINARY_DIR}/shims/nvcc")
add_custom_command(
  OUTPUT "${driver}"
  COMMAND "${CMAKE_COMMAND}" "-DSOURCES=${CMAKE_CURRENT_SOURCE_DIR}" "-DOUTPUT=${driver}" -P
          "${PROJECT_SOURCE_DIR}/cmake/WriteDriver.cmake"
  DEPENDS shims/nvcc.in catalog/data/nvcc_options.tsv catalog/data/link_libraries.tsv
          "${PROJECT_SOURCE_DIR}/cmake/WriteDriver.cmake"
  VERBATIM)
list(APPEND embedded "${driver}")
add_custom_command(
  OUTPUT embedded.cpp
  COMMAND "${CMAKE_COMMAND}" "-DFILES=${embedded}" -DOUTPUT=embedded.cpp -P "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake"
  DEPENDS ${embedded} "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake"
  VERBATIM)

file(GLOB finding_pages CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/docs/findings" ../docs/findings/*.md)
list(TRANSFORM finding_pages REPLACE "(.+)[.]md" "\"\\1\"")
list(JOIN finding_pages ",\n" finding_ids)
file(CONFIGURE OUTPUT generated/finding_ids.inc CONTENT "${finding_ids}\n")

# The files that see Clang's AST share a precompiled header; the others never pay for it.
include(ast_sources.cmake)
add_library(hipshift_ast OBJECT ${ast_sources})
target_precompile_headers(hipshift_ast PRIVATE <clang/ASTMatchers/ASTMatchFinder.h> <clang/Sema/Sema.h>)
target_compile_options(hipshift_ast PRIVATE "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
list(REMOVE_ITEM sources ${ast_sources})
list(FILTER sources EXCLUDE REGEX "^cli/")
add_library(hipshift_core OBJECT embedded.cpp ${sources})
set_property(SOURCE port.cpp index/environment.cpp PROPERTY COMPILE_DEFINITIONS HIPSHIFT_VERSION="${PROJECT_VERSION}")
set_property(SOURCE verify/verify.cpp index/environment.cpp APPEND PROPERTY COMPILE_DEFINITIONS HIPSHIFT_CLANG_PATH="${clang_path}")

foreach(part hipshift_ast hipshift_core)
  target_include_directories(${part} PUBLIC . "${PROJECT_SOURCE_DIR}/include" "${CMAKE_CURRENT_BINARY_DIR}/generated")
  target_link_libraries(${part} PUBLIC clang_frontend libgit2 python_parser)
  # The cache tells one build of hipshift from another by it.
  target_link_options(${part} PUBLIC LINKER:--build-id)
endforeach()

add_library(hipshift SHARED)
target_link_libraries(hipshift PRIVATE hipshift_ast hipshift_core)
target_include_directories(hipshift PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
target_compile_features(hipshift INTERFACE cxx_std_17)
target_link_options(hipshift PRIVATE ${packed_relocations} "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map")

add_custom_command(
  OUTPUT options.inc
  COMMAND "${LLVM_TOOLS_BINARY_DIR}/llvm-tblgen" -gen-opt-parser-defs -I "${LLVM_INCLUDE_DIR}"
          "${CMAKE_CURRENT_SOURCE_DIR}/cli/options.td" -o options.inc
  DEPENDS cli/options.td
  VERBATIM)
add_library(hipshift_options OBJECT cli/help.cpp cli/options.cpp options.inc)
target_include_directories(hipshift_options PUBLIC .)
target_include_directories(hipshift_options SYSTEM PUBLIC "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(hipshift_options PUBLIC LLVMOption)

add_executable(hipshift_command cli/command_line.cpp cli/hipify.cpp cli/main.cpp)
set_target_properties(hipshift_command PROPERTIES OUTPUT_NAME hipshift)
target_link_libraries(hipshift_command PRIVATE hipshift hipshift_options LLVMTargetParser)
