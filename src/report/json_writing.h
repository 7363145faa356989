#pragma once

#include "base/support.h"
#include "hipshift/report.h"

#include <llvm/Support/JSON.h>

namespace hipshift {

using JsonStream = llvm::json::OStream;

inline std::string jsonText(unsigned indent, llvm::function_ref<void(JsonStream&)> write) {
  std::string text;
  llvm::raw_string_ostream out(text);
  JsonStream json(out, indent);
  write(json);
  return text + "\n";
}

inline void writeText(JsonStream& json, StringRef key, StringRef text) {
  json.attribute(key, validUtf8(text));
}

/// An array with an object for each item.
template <class Range, class Write>
void writeObjects(JsonStream& json, StringRef key, const Range& items, Write write) {
  json.attributeArray(key, [&] {
    for (const auto& item : items)
      json.object([&] { write(item); });
  });
}

/// The attributes of the JSON report.
void writeReport(JsonStream& json, const Report& report);

} // namespace hipshift
