#include "catalog/declarations.h"

#include "catalog/embedded.h"
#include "catalog/libcu.h"
#include "catalog/shims.h"
#include "catalog/software_textures.h"
#include "catalog/torch.h"

#include <llvm/ADT/StringSet.h>
#include <llvm/Support/Regex.h>

namespace hipshift {
namespace {

/// A function is `extern "C"`, as projects redeclare it, unless it starts with one of these.
constexpr std::array<StringRef, 4> kOwnLinkage{"template", "extern", "__host__", "__device__"};

std::string includeLine(const Library& library, Declared form) {
  return "#include <" + declarationsHeader(library, form) + ">\n";
}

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
  return name.declaration.contains("@(") && !name.declaration.starts_with("typedef") && !isMacro(name);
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

void appendDeclaration(std::string& out, const ApiName& name, StringRef as) {
  if (isFunction(name) && !llvm::is_contained(kOwnLinkage, name.declaration.split(' ').first))
    out += "extern \"C\" ";
  appendNamed(out, name.declaration, as);
}

std::string asCuda(const Library& library) {
  // The hand-written part has a half to go before the generated declarations, and one to go after.
  const auto [before, after] =
      embeddedFile((library.name + ".inc").str()).split("// The catalog's rows go here.");
  std::string out = before.str() + (library.name == kLibcu ? libcuDeclarations() : "") +
                    (library.name == "torch" ? dispatchMacros() : "");
  const llvm::StringMap<std::string> bodies = enumerationBodies(library);
  for (const ApiName& name : library.names) {
    if (name.declaration.empty() || isEnumerator(name))
      continue;
    appendDeclaration(out, name, name.cuda);
    if (name.declaration == "enum @")
      out += " {" + bodies.lookup(name.cuda) + "}";
    out += isMacro(name) ? "\n" : ";\n";
  }
  return out + after.str();
}

/// A row's first overload is its C function. C has no default arguments, and names a tag with its keyword.
std::string asC(const Library& library) {
  static const llvm::Regex onlyInCpp(" = [{][}]|alignas[(][0-9]+[)] ");
  std::string out = "#pragma push_macro(\"bool\")\n#undef bool\n#define bool _Bool\n";
  if (library.name == "runtime")
    out += "#include <__hipshift/qualifiers.h>\ntypedef struct dim3 { unsigned x, y, z; } dim3;\n";
  const llvm::StringMap<std::string> bodies = enumerationBodies(library);
  for (const ApiName& name : library.names) {
    const StringRef keyword = name.declaration.split(' ').first;
    if (name.declaration.empty() || isEnumerator(name) || keyword == "template" || keyword == "extern" ||
        name.declaration.contains("__device__"))
      continue;
    std::string text = (isFunction(name) ? name.declaration.split(';').first : name.declaration).str();
    while (!isMacro(name) && onlyInCpp.match(text))
      text = onlyInCpp.sub("", text);
    if (name.declaration == "enum @")
      text = bodies.contains(name.cuda) ? "typedef enum @ {" + bodies.lookup(name.cuda) + "} @"
                                        : "typedef int @";
    else if (keyword == "struct" || keyword == "union")
      text = ("typedef " + keyword + " @ @; " + text).str();
    appendNamed(out, text, name.cuda);
    out += isMacro(name) ? "\n" : ";\n";
  }
  return out + "#pragma pop_macro(\"bool\")\n";
}

/// In HIP, the driver's calls return the runtime's errors.
std::string withOneErrorType(const std::string& declarations) {
  return "#define CUresult cudaError_t\n" + declarations + "#undef CUresult\n";
}

/// HIP's functions and types that a port has from a shim. Earlier ports, and the project's own HIP, use them
/// directly.
std::string replacedNames(const Library& library, llvm::StringSet<>& declared) {
  std::string out;
  forEachRow((library.name + ".tsv").str(), [&](const TableRow& row) {
    const ApiName* name = row[1].starts_with("hip") ? Catalog::builtIn().find(row[0]) : nullptr;
    if (name == nullptr || !name->hip.starts_with("hipshift") || !name->isRenamedToWord() ||
        (!isFunction(*name) && name->kind != "type") || !declared.insert(row[1]).second)
      return;
    appendNamed(out, isFunction(*name) ? name->declaration.str() : "using @ = " + name->cuda.str(), row[1]);
    out += ";\n";
  });
  return out;
}

/// The shim's function that the name becomes, in all calls or in some. Empty if there is none.
StringRef functionInShim(const ApiName& name, StringRef shim) {
  if (!name.shims.empty() && name.shims.front().file == shim && name.isRenamed() && isFunction(name))
    return name.hip;
  if (const SoftwareTexture row = softwareTextures().lookup(name.cuda); row.shim == shim)
    return isFunction(name) ? row.hip : "";
  const auto* rule =
      llvm::find_if(name.calls, [&](const CallRule& each) { return standInOf(each).second == shim; });
  return rule != name.calls.end() ? standInOf(*rule).first : "";
}

std::string asHip(const Library& library) {
  const Catalog& catalog = Catalog::builtIn();
  std::string out = includeLine(library, Declared::AsCuda);
  // The runtime's name wins where one of the driver's becomes the same.
  llvm::StringSet<> declared;
  if (library.name == "runtime") {
    out += includeLine(*catalog.findLibrary("device"), Declared::AsCuda) + embeddedFile("hip.inc").str();
  } else if (library.name == "half") {
    out += includeLine(*catalog.findLibrary("bfloat16"), Declared::AsCuda);
  } else if (library.name == "nvtx") {
    out += embeddedFile("roctx.inc").str();
  } else if (library.name == "first_blas") {
    for (const ApiName& name : library.names) {
      if (const std::string own = nameInFirstBlas(name); !own.empty()) {
        appendNamed(out, name.declaration, own);
        out += ";\n";
      }
    }
  } else if (library.name == "driver") {
    for (const ApiName& name : catalog.findLibrary("runtime")->names)
      declared.insert(name.hip);
  }
  std::string names;
  for (const ApiName& name : library.names) {
    if (!name.isRenamedToWord() || name.cuda.contains('.') || !declared.insert(name.hip).second)
      continue;
    if (name.kind == "namespace") {
      names += ("namespace " + name.hip + " = " + name.cuda + ";\n").str();
    } else if (isEnumerator(name)) {
      names += ("constexpr auto " + name.hip + " = " + name.cuda + ";\n").str();
    } else if (isMacro(name) || isFunction(name)) {
      appendNamed(names, name.declaration, name.hip);
      names += isMacro(name) ? "\n" : ";\n";
    } else if (name.kind == "device_type" ||
               (name.kind == "type" && !name.declaration.empty() && name.hip != "int")) {
      names += ("using " + name.hip + " = " + name.cuda + ";\n").str();
    }
  }
  return out + withOneErrorType(names + replacedNames(library, declared));
}

} // namespace

std::string nameInFirstBlas(const ApiName& row) {
  if (row.isRenamed() || !isFunction(row))
    return {};
  // versions.h has the other name, for the second interface.
  return row.cuda == "cublasGetVersion"
             ? "hipshiftBlasVersion"
             : "hipshiftBlas" + row.cuda.drop_front(StringRef("cublas").size()).str();
}

std::string declarationsHeader(const Library& library, Declared form) {
  constexpr std::array<StringRef, 3> kFolders{"", "c/", "hip/"};
  const StringRef folder = kFolders[static_cast<std::size_t>(form)];
  return ("__hipshift/" + folder + library.name + ".h").str();
}

std::string declarationsOf(const Library& library, Declared form) {
  const std::string guard = ("__HIPSHIFT_" + library.name + Twine(static_cast<int>(form))).str();
  std::string out = "#ifndef " + guard + "\n#define " + guard + "\n";
  if (form == Declared::AsC && library.isTorch())
    return {};
  out += "#include <stddef.h>\n#include <stdint.h>\n#include <stdio.h>\n";
  for (const StringRef needed : library.needs)
    out += includeLine(*Catalog::builtIn().findLibrary(needed), form);
  if (form == Declared::AsC)
    return out + asC(library) + "#endif\n";
  out += "extern \"C++\" {\n" + (form == Declared::AsCuda ? asCuda(library) : asHip(library));
  return out + (library.isDeclaredInPart() && !library.isTorch() ? embeddedFile("wrapped.inc").str() : "") +
         "}\n#endif\n";
}

std::string declarationsOfShim(StringRef shim) {
  const Catalog& catalog = Catalog::builtIn();
  const auto [heading, written] = embeddedFile("shims.inc").split(("//--- " + shim).str()).second.split('\n');
  // One that only prepares for a header declares nothing.
  if (heading.trim() == "-")
    return {};
  const Library& own = *catalog.findLibrary(heading.empty() ? "runtime" : heading.trim());
  std::string out = includeLine(own, Declared::AsHip);
  out += written.split("//---").first;
  // The runtime's form wins where the driver has the same function.
  llvm::StringSet<> declared;
  for (const Library& library : catalog.libraries()) {
    std::string functions;
    bool isUsed = false;
    for (const ApiName& name : library.names) {
      StringRef word = functionInShim(name, shim);
      isUsed |= !word.empty();
      // One that is a plain word and serves all calls is among HIP's names already.
      if (word.empty() || (word == name.hip && word.starts_with("hipshift") && name.isRenamedToWord()) ||
          (word != name.hip && !declared.insert(word).second))
        continue;
      const bool isInNamespace = word.consume_front("hipshift::");
      functions += isInNamespace ? "namespace hipshift { " : "";
      appendNamed(functions, name.declaration, word);
      functions += isInNamespace ? "; }\n" : ";\n";
    }
    out += isUsed ? includeLine(library, Declared::AsHip) + withOneErrorType(functions) : "";
  }
  const std::string guard = "__HIPSHIFT_SHIM_" + shim.split('.').first.str();
  const bool hasNamesForC = !heading.empty() && isShimForC(shim);
  return "#ifndef __cplusplus\n" + (hasNamesForC ? includeLine(own, Declared::AsC) : "") + "#elif !defined(" +
         guard + ")\n#define " + guard + "\n" + out + "#endif\n";
}

} // namespace hipshift
