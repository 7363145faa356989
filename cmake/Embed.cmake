# Writes OUTPUT, a source file that defines embeddedFiles() for the files in SOURCE/api/data and SOURCE/shims.
file(GLOB paths RELATIVE "${SOURCE}" "${SOURCE}/api/data/*" "${SOURCE}/shims/*.h" "${SOURCE}/shims/*.tsv")
set(entries "")
foreach(path IN LISTS paths)
  file(READ "${SOURCE}/${path}" text)
  string(LENGTH "${text}" length)
  string(REPLACE "api/data/" "" name "${path}")
  string(APPEND entries "    {\"${name}\", {R\"embedded(${text})embedded\", ${length}}},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"api/embedded.h\"

llvm::ArrayRef<hipshift::EmbeddedFile> hipshift::embeddedFiles() {
  static constexpr EmbeddedFile kFiles[] = {
${entries}  };
  return kFiles;
}
")
