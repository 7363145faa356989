# CPack runs this on an installed tree, to make a wheel of it.
set(wheels "${CPACK_TOPLEVEL_DIRECTORY}/wheel")
file(REMOVE_RECURSE "${wheels}")
file(COPY "${CMAKE_CURRENT_LIST_DIR}/setup.py" "${CMAKE_CURRENT_LIST_DIR}/../README.md" DESTINATION "${wheels}")
file(RENAME "${CPACK_TEMPORARY_DIRECTORY}" "${wheels}/tree")

# A wheel holds no links.
file(GLOB_RECURSE links "${wheels}/tree/*/hipify-clang" "${wheels}/tree/*/hipify-perl")
foreach(link IN LISTS links)
  file(READ_SYMLINK "${link}" command)
  cmake_path(GET link FILENAME name)
  file(REMOVE "${link}")
  file(WRITE "${link}" "#!/usr/bin/env bash\nexec -a ${name} \"$(dirname \"$(readlink -f \"$0\")\")/${command}\" \"$@\"\n")
  file(CHMOD "${link}" PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
endforeach()

set(ENV{HIPSHIFT_VERSION} "${CPACK_PACKAGE_VERSION}")
set(ENV{HIPSHIFT_SUMMARY} "${CPACK_PACKAGE_DESCRIPTION_SUMMARY}")
set(ENV{HIPSHIFT_PLATFORM} "${CPACK_WHEEL_PLATFORM}")
execute_process(COMMAND /usr/bin/python3 -m pip wheel --quiet --no-index --no-deps --no-cache-dir --no-build-isolation
                        --use-pep517 . WORKING_DIRECTORY "${wheels}" COMMAND_ERROR_IS_FATAL ANY)
file(GLOB CPACK_EXTERNAL_BUILT_PACKAGES "${wheels}/*.whl")
