# Writes OUTPUT, a source file that defines embeddedFile() for the files in DIRECTORY.
file(GLOB names RELATIVE "${DIRECTORY}" "${DIRECTORY}/*")
set(source "#include \"api/embedded.h\"\n\nnamespace hipshift {\n\nStringRef embeddedFile(StringRef name) {\n")
foreach(name IN LISTS names)
  file(READ "${DIRECTORY}/${name}" text)
  string(LENGTH "${text}" length)
  string(APPEND source "  if (name == \"${name}\")\n    return {R\"embedded(${text})embedded\", ${length}};\n")
endforeach()
file(WRITE "${OUTPUT}" "${source}  return {};\n}\n\n} // namespace hipshift\n")
