#include "api/declarations.h"

#include "api/embedded.h"

#include <llvm/ADT/StringSet.h>

namespace hipshift {
namespace {

/// A function is `extern "C"`, as projects redeclare it, unless it starts with one of these.
constexpr std::array<StringRef, 4> kOwnLinkage{"template", "extern", "__host__", "__device__"};

std::string headerName(StringRef library) { return ("__hipshift/" + library + ".h").str(); }

void appendNamed(std::string& out, StringRef declaration, StringRef name) {
  for (std::size_t at = declaration.find('@'); at != StringRef::npos; at = declaration.find('@')) {
    out += declaration.take_front(at);
    out += name;
    declaration = declaration.drop_front(at + 1);
  }
  out += declaration;
}

bool isMacro(const ApiName& name) { return name.declaration.starts_with("#"); }
bool isEnumerator(const ApiName& name) { return name.declaration.starts_with("in "); }
bool isFunction(const ApiName& name) {
  return name.declaration.contains("@(") && !name.declaration.starts_with("typedef");
}

/// Each enumeration's body, from rows such as `in cudaError = 2`.
llvm::StringMap<std::string> enumerationBodies(const Library& library) {
  llvm::StringMap<std::string> bodies;
  for (const ApiName& name : llvm::make_filter_range(library.names, isEnumerator)) {
    const auto [enumeration, value] = name.declaration.split(' ').second.split(' ');
    bodies[enumeration] += (name.cuda + value + ",").str();
  }
  return bodies;
}

} // namespace

std::string declarationsHeader(const Library& library) { return headerName(library.name); }

std::string declarationsOf(const Library& library) {
  const std::string guard = ("__HIPSHIFT_" + library.name).str();
  std::string out =
      "#ifndef " + guard + "\n#define " + guard + "\n#include <stddef.h>\n#include <stdint.h>\n";
  out += "#include <stdio.h>\nextern \"C++\" {\n";
  for (const StringRef needed : library.needs)
    out += "#include <" + headerName(needed) + ">\n";
  // The hand-written part has a half to go before the generated declarations, and one to go after.
  const auto [before, after] =
      embeddedFile((library.name + ".inc").str()).split("// The catalog's rows go here.");
  out += before;

  const llvm::StringMap<std::string> bodies = enumerationBodies(library);
  for (const ApiName& name : library.names) {
    if (name.declaration.empty() || isEnumerator(name))
      continue;
    if (isFunction(name) && !llvm::is_contained(kOwnLinkage, name.declaration.split(' ').first))
      out += "extern \"C\" ";
    appendNamed(out, name.declaration, name.cuda);
    if (name.declaration == "enum @")
      out += " {" + bodies.lookup(name.cuda) + "}";
    out += isMacro(name) ? "\n" : ";\n";
  }
  return out + after.str() + "}\n#endif\n";
}

std::string hipDeclarations(const Catalog& catalog) {
  std::string out = "#pragma once\n#include <" + headerName("device") + ">\n";
  out += embeddedFile("hip.inc");
  llvm::StringSet<> declared;
  for (const ApiName& name : catalog.findLibrary("runtime")->names) {
    if (!name.isRenamedToWord() || name.declaration.empty() || !declared.insert(name.hip).second)
      continue;
    if (isEnumerator(name)) {
      out += ("constexpr auto " + name.hip + " = " + name.cuda + ";\n").str();
    } else if (isMacro(name) || isFunction(name)) {
      appendNamed(out, name.declaration, name.hip);
      out += isMacro(name) ? "\n" : ";\n";
    } else {
      out += ("using " + name.hip + " = " + name.cuda + ";\n").str();
    }
  }
  return out;
}

} // namespace hipshift
