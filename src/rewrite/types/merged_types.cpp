#include "rewrite/types/merged_types.h"

#include "catalog/hip_globals.h"

namespace hipshift {

StringRef pointeeOfHandle(const ApiName& name) {
  StringRef text = name.declaration;
  if (!text.consume_front("typedef ") || !text.consume_back("* @"))
    return {};
  text = text.substr(text.rfind(' ') + 1);
  return text == "void" ? "" : text;
}

const ApiName* handleOf(StringRef structure) {
  static const llvm::StringMap<const ApiName*> handles = [] {
    llvm::StringMap<const ApiName*> all;
    for (const Library& library : Catalog::builtIn().libraries()) {
      for (const ApiName& name : library.names) {
        if (!pointeeOfHandle(name).empty() && !name.hip.empty() && !name.declaration.contains("const "))
          all.try_emplace(pointeeOfHandle(name), &name);
      }
    }
    return all;
  }();
  return handles.lookup(structure);
}

StringRef portedName(const ApiName& name, bool roc) {
  return roc && name.library->hasRoc ? name.roc : name.hip;
}

StringRef portedType(const ApiName& name, bool roc) {
  const HipGlobal* global = findHipGlobal(portedName(name, roc));
  const bool isAlias = global != nullptr && global->form == HipGlobal::Form::Alias && !global->detail.empty();
  return isAlias ? global->detail : portedName(name, roc);
}

bool becomesVoidPointer(const ApiName& name, bool roc) {
  return !pointeeOfHandle(name).empty() && portedType(name, roc).ends_with("void*");
}

} // namespace hipshift
