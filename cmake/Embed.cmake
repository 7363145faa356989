# Writes OUTPUT, a source file that defines embeddedFiles() for FILES. Each is named by its folder and its name;
# the catalog's, in `data`, by the name alone.
set(entries "")
foreach(path IN LISTS FILES)
  file(READ "${path}" text)
  string(LENGTH "${text}" length)
  string(REGEX MATCH "[^/]+/[^/]+$" name "${path}")
  string(REGEX REPLACE "^data/" "" name "${name}")
  string(APPEND entries "    {\"${name}\", {R\"embedded(${text})embedded\", ${length}}},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"catalog/embedded.h\"

llvm::ArrayRef<hipshift::EmbeddedFile> hipshift::embeddedFiles() {
  static constexpr EmbeddedFile kFiles[] = {
${entries}  };
  return kFiles;
}
")
