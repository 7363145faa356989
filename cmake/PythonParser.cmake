# Defines python_parser: tree-sitter, with its grammar of Python. Debian does not package the grammar, so npm brings
# its makers' package, unless HIPSHIFT_PYTHON_GRAMMAR names a folder where that is unpacked.
set(HIPSHIFT_PYTHON_GRAMMAR "${PROJECT_BINARY_DIR}/tree-sitter-python/package" CACHE PATH "tree-sitter-python, unpacked")
if(NOT EXISTS "${HIPSHIFT_PYTHON_GRAMMAR}/src/parser.c")
  set(folder "${PROJECT_BINARY_DIR}/tree-sitter-python")
  find_program(HIPSHIFT_NPM npm REQUIRED)
  file(MAKE_DIRECTORY "${folder}")
  execute_process(COMMAND "${HIPSHIFT_NPM}" pack --silent --ignore-scripts tree-sitter-python@0.23.6
                  WORKING_DIRECTORY "${folder}" OUTPUT_VARIABLE archive OUTPUT_STRIP_TRAILING_WHITESPACE
                  COMMAND_ERROR_IS_FATAL ANY)
  file(SHA256 "${folder}/${archive}" digest)
  if(NOT digest STREQUAL "aab5b860d93dbf84b37fed532f7dacc0468ede5387d0c74911d68f964287662a")
    message(FATAL_ERROR "${folder}/${archive} is not the package that was expected")
  endif()
  file(ARCHIVE_EXTRACT INPUT "${folder}/${archive}" DESTINATION "${folder}" PATTERNS package/src package/LICENSE)
endif()

find_library(HIPSHIFT_TREE_SITTER NAMES libtree-sitter.a tree-sitter REQUIRED)
find_path(HIPSHIFT_TREE_SITTER_HEADERS tree_sitter/api.h REQUIRED)
add_library(python_parser STATIC "${HIPSHIFT_PYTHON_GRAMMAR}/src/parser.c" "${HIPSHIFT_PYTHON_GRAMMAR}/src/scanner.c")
target_compile_options(python_parser PRIVATE -w)
target_include_directories(python_parser SYSTEM INTERFACE "${HIPSHIFT_TREE_SITTER_HEADERS}")
target_link_libraries(python_parser INTERFACE "${HIPSHIFT_TREE_SITTER}")
