# Defines libgit2. Its shared library has another name in each release of a distribution, and loading it takes a
# tenth of the time of a small file's port. So Debian 12's, which the packages are made with, is linked statically.
find_path(HIPSHIFT_GIT_HEADERS git2/version.h REQUIRED)
file(STRINGS "${HIPSHIFT_GIT_HEADERS}/git2/version.h" is_debian_12s REGEX "LIBGIT2_VERSION +\"1\\.5\\.")
if(is_debian_12s)
  add_library(libgit2 STATIC "${CMAKE_CURRENT_LIST_DIR}/libgit2_reading_only.c")
  foreach(part git2 pcre2-8 http_parser)
    find_library(HIPSHIFT_STATIC_${part} lib${part}.a REQUIRED)
    target_link_libraries(libgit2 INTERFACE "${HIPSHIFT_STATIC_${part}}")
  endforeach()
  target_link_libraries(libgit2 INTERFACE ZLIB::ZLIB)
  # Takes our definitions before the archive is searched for them.
  target_link_options(libgit2 INTERFACE LINKER:--undefined=git_transport_new)
else()
  add_library(libgit2 INTERFACE)
  target_link_libraries(libgit2 INTERFACE git2)
endif()
