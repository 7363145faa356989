file(GLOB catalog CONFIGURE_DEPENDS api/data/* shims/*)
add_custom_command(
  OUTPUT embedded.cpp
  COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${CMAKE_CURRENT_SOURCE_DIR}" -DOUTPUT=embedded.cpp
          -P "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake"
  DEPENDS ${catalog} "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake"
  VERBATIM)

# The files that see Clang's AST share a precompiled header; the others never pay for it.
add_library(hipshift_ast OBJECT
  parse/frontend.cpp
  parse/kernel_finder.cpp
  parse/parsed_unit.cpp
  rules/ast.cpp
  rules/call.cpp
  rules/compute_capability.cpp
  rules/device_address.cpp
  rules/device_code.cpp
  rules/device_launch.cpp
  rules/dimension.cpp
  rules/enum_number.cpp
  rules/hardware_limit.cpp
  rules/home.cpp
  rules/kernel_lookup.cpp
  rules/launch_expansions.cpp
  rules/lockstep.cpp
  rules/merged_overload.cpp
  rules/min_max.cpp
  rules/operand_shim.cpp
  rules/own_overload.cpp
  rules/owners_in_ast.cpp
  rules/pasted_name.cpp
  rules/proposal.cpp
  rules/stricter_clang.cpp
  rules/vector_initializer.cpp
  rules/warp_size.cpp)
target_precompile_headers(hipshift_ast PRIVATE <clang/ASTMatchers/ASTMatchFinder.h> <clang/Sema/Sema.h>)
target_compile_options(hipshift_ast PRIVATE "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")

add_library(hipshift_core OBJECT
  embedded.cpp
  outputs.cpp
  port.cpp
  support.cpp
  api/catalog.cpp
  api/declarations.cpp
  api/shims.cpp
  edit/merge.cpp
  edit/staged_files.cpp
  parse/environment.cpp
  parse/evidence.cpp
  parse/header_cache.cpp
  parse/parser.cpp
  parse/workers.cpp
  project/compilation_database.cpp
  project/compile_flags.cpp
  project/inputs.cpp
  project/paths.cpp
  project/project.cpp
  project/source_text.cpp
  ptx/registers.cpp
  ptx/syntax.cpp
  ptx/table.cpp
  ptx/translation.cpp
  ptx/types.cpp
  report/build_report.cpp
  report/csv.cpp
  report/figures.cpp
  report/json.cpp
  report/text.cpp
  rules/case_label.cpp
  rules/conditionals/branch_text.cpp
  rules/conditionals/chain.cpp
  rules/conditionals/condition.cpp
  rules/conditionals/cuda_macros.cpp
  rules/conditionals/feature_macros.cpp
  rules/conditionals/file_conditionals.cpp
  rules/conditionals/lambda_numbering.cpp
  rules/conditionals/portable_branches.cpp
  rules/cooperative_groups.cpp
  rules/function_body.cpp
  rules/implicit_include.cpp
  rules/include.cpp
  rules/inline_ptx.cpp
  rules/inline_ptx_edits.cpp
  rules/inline_ptx_statement.cpp
  rules/launch.cpp
  rules/launch_bounds.cpp
  rules/launch_edits.cpp
  rules/name.cpp
  rules/name_clash.cpp
  rules/new_includes.cpp
  rules/noinline.cpp
  rules/outside_headers.cpp
  rules/owners.cpp
  rules/parse_error.cpp
  rules/predefined_macro.cpp
  rules/program.cpp
  rules/rule.cpp
  rules/runtime_source.cpp
  rules/shim_includes.cpp
  tokens/launch_syntax.cpp
  tokens/lexer.cpp
  tokens/macros.cpp
  tokens/pastes.cpp
  tokens/source_file.cpp
  tokens/syntax.cpp
  tokens/token.cpp)
set_property(SOURCE port.cpp PROPERTY COMPILE_DEFINITIONS HIPSHIFT_VERSION="${PROJECT_VERSION}")
# Clang's driver finds its own headers from the place of its program.
set_property(SOURCE parse/environment.cpp
             PROPERTY COMPILE_DEFINITIONS HIPSHIFT_CLANG_PATH="${LLVM_TOOLS_BINARY_DIR}/clang++")

foreach(part hipshift_ast hipshift_core)
  target_include_directories(${part} PUBLIC . "${PROJECT_SOURCE_DIR}/include")
  target_link_libraries(${part} PUBLIC "${HIPSHIFT_CLANG_LIBRARY}" LLVM)
endforeach()

add_library(hipshift SHARED)
target_link_libraries(hipshift PRIVATE hipshift_ast hipshift_core)
target_include_directories(hipshift PUBLIC "${PROJECT_SOURCE_DIR}/include")
target_link_options(hipshift PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map")

add_custom_command(
  OUTPUT options.inc
  COMMAND "${LLVM_TOOLS_BINARY_DIR}/llvm-tblgen" -gen-opt-parser-defs -I "${LLVM_INCLUDE_DIR}"
          "${CMAKE_CURRENT_SOURCE_DIR}/cli/options.td" -o options.inc
  DEPENDS cli/options.td
  VERBATIM)
add_executable(hipshift_command cli/command_line.cpp cli/main.cpp options.inc)
set_target_properties(hipshift_command PROPERTIES OUTPUT_NAME hipshift)
target_include_directories(hipshift_command PRIVATE .)
target_include_directories(hipshift_command SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(hipshift_command PRIVATE hipshift LLVM)
