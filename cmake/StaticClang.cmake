# Defines clang_frontend. Clang is linked in statically: to load its shared libraries would take longer than to
# port a small file, and an installation then needs no LLVM. Debian's package of Clang's CMake files asks for
# every tool of Clang's, so the archives are found one by one.
add_library(clang_frontend INTERFACE)
set(archives "")
foreach(part Tooling Frontend Driver Options Serialization Parse Sema APINotes Analysis AnalysisLifetimeSafety Edit
             ASTMatchers AST Lex Basic Support)
  find_library(HIPSHIFT_CLANG_${part} libclang${part}.a PATHS "${LLVM_LIBRARY_DIR}" NO_DEFAULT_PATH REQUIRED)
  list(APPEND archives "${HIPSHIFT_CLANG_${part}}")
endforeach()
list(JOIN archives "," archives)
target_link_libraries(clang_frontend INTERFACE "$<LINK_GROUP:RESCAN,${archives}>" LLVMFrontendOpenMP LLVMFrontendHLSL
                      LLVMFrontendDriver LLVMOption LLVMProfileData LLVMWindowsDriver LLVMPlugins)
add_link_options(LINKER:--gc-sections LINKER:--as-needed)

set(HIPSHIFT_CLANG_HEADERS "${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}/include")
# As in an installation.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/hipshift-clang")
file(CREATE_LINK "${HIPSHIFT_CLANG_HEADERS}" "${PROJECT_BINARY_DIR}/hipshift-clang/include" SYMBOLIC)
