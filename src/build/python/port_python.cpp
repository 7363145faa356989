// A script computes its options, so they stay, and the port's module translates them when they are final.
// What changes here is where the script takes torch's build functions from, and its questions about CUDA.

#include "build/python/port_python.h"

#include "base/paths.h"
#include "build/flags.h"
#include "build/nvcc_options.h"
#include "build/python/extensions.h"
#include "build/toolkit.h"
#include "gate/cuda_traces.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Regex.h>

namespace hipshift::python {
namespace {

constexpr llvm::StringLiteral kStandIn("stand_in_for_toolkit");

/// What the module answers as the port's NVIDIA GPU and CUDA 13.0 would. Empty for any other name.
StringRef answerTo(StringRef name) {
  if (name == "torch.version.cuda")
    return "cuda_version";
  const bool isQuery =
      name.consume_front("torch.cuda.") &&
      llvm::is_contained({"get_device_capability", "get_device_properties", "get_arch_list"}, name);
  return isQuery ? name : "";
}

class ScriptPort {
public:
  explicit ScriptPort(Editor& editor) : editor_(editor), tree_(editor.text()) {}

  void run() {
    const Node root = tree_.root();
    if (const Node error = root.error()) {
      editor_.report(error.text(), error.text().split('\n').first.rtrim().take_front(40),
                     "is not Python's syntax, so the file is not ported; mend it, and port again");
      return;
    }
    root.walk([&](Node node) { survey(node); });
    root.walk([&](Node node) { port(node); });
    if (firstUse_ != nullptr || isPorted_)
      editor_.addShim(kTorchShimForPython);
    addStart(root);
  }

private:
  void survey(Node node) {
    if (node.is("identifier")) {
      knowsRocm_ |= llvm::is_contained({"hip", "ROCM_HOME", "HIP_HOME", "ROCM_VERSION", "IS_HIP_EXTENSION"},
                                       node.text());
      startsPrograms_ |=
          llvm::is_contained({"subprocess", "system", "popen", "which", "find_executable"}, node.text());
      isPorted_ |= node.text() == kShimModule;
    } else if (node.is("pair")) {
      keys_.insert(node["key"].text().begin());
    } else if (node.is("subscript") && !node["value"].text().ends_with("environ")) {
      keys_.insert(node["subscript"].text().begin());
    } else if (node.is("expression_statement") && node.first().is("string")) {
      keys_.insert(node.text().begin());
    } else if (node.is("assignment") && node["left"].is("attribute")) {
      keys_.insert(node["left"].text().begin());
    }
    for (const Import& each : importsOf(node)) {
      const StringRef first = each.name.text().split('.').first;
      const bool isPackage = !each.alias && node.is("import_statement");
      names_[each.alias ? each.alias.text() : first] = isPackage ? first.str() : each.fullName;
    }
  }

  /// As it is imported, where the expression is only names.
  std::string fullNameOf(Node node) const {
    constexpr std::size_t kLongest = 200;
    const auto [first, rest] = node.text().take_front(kLongest).split('.');
    return names_.contains(first) ? names_.lookup(first) + (rest.empty() ? "" : "." + rest.str()) : "";
  }

  void port(Node node) {
    if (editor_.isFenced(node.text()))
      return;
    if (node.is("string") && !keys_.contains(node.text().begin()))
      portString(node);
    else if (node.is("attribute"))
      portAttribute(node);
    else if (node.is("import_statement", "import_from_statement"))
      portImport(node);
  }

  void replace(StringRef part, const Twine& text) {
    editor_.replace(part, text);
    noteUse(part);
  }

  void noteUse(StringRef part) { firstUse_ = firstUse_ != nullptr ? firstUse_ : part.begin(); }

  void portImport(Node statement) {
    const llvm::SmallVector<Import> imports = importsOf(statement);
    const Node module = statement["module_name"];
    for (const Import& each : imports) {
      const StringRef bound = (each.alias ? each.alias : each.name).text();
      if (module.text() == kTorchModule && each.name.text() == "CUDA_HOME" && knowsRocm_)
        replace(each.name.text(), each.alias ? "TORCH_CUDA_HOME" : "TORCH_CUDA_HOME as CUDA_HOME");
      if (each.fullName != kTorchModule || (!module && !each.alias))
        continue;
      if (!module)
        replace(each.name.text(), kShimModule);
      else if (imports.size() == 1)
        replace(statement.text(), "import " + kShimModule + " as " + bound);
      else
        replace(statement.text().take_back(0),
                editor_.lineBreak(statement.text()) + "import " + kShimModule + " as " + bound);
    }
    if (module.text() == kTorchModule)
      replace(module.text(), kShimModule);
  }

  void portAttribute(Node node) {
    const std::string name = fullNameOf(node);
    if (name == kTorchModule && node["object"].text().ends_with("utils")) {
      replace(node.text(), kShimModule);
      namesModule_ = true;
    } else if (name == kTorchModule.str() + ".CUDA_HOME" && knowsRocm_) {
      replace(node["attribute"].text(), "TORCH_CUDA_HOME");
    } else if (!answerTo(name).empty() && !knowsRocm_ && !keys_.contains(node.text().begin())) {
      replace(node.text(), kShimModule + "." + answerTo(name));
      namesModule_ = true;
    }
  }

  void portString(Node node) {
    static const llvm::Regex source(
        "__global__|__device__|<<<|# *include *[<\"](cuda|cublas|cub/|ATen/cuda|c10/cuda)|"
        "(^|[^A-Za-z0-9_])cuda[A-Z][A-Za-z]+ *[(]");
    static const llvm::Regex runsNvcc("^([{%][^ ]*)?(/?bin/|/)?nvcc( +-|$)");
    const StringRef text = insideQuotes(node);
    if (llvm::SmallVector<StringRef> found;
        text.find_first_of(";{#") != StringRef::npos && source.match(text, &found)) {
      editor_.report(node.text(), found.front().trim(),
                     "is CUDA source in a string, which gets only torch's own renaming; move it to a file, "
                     "and port again");
    } else if (knowsRocm_) {
      return;
    } else if (startsPrograms_ && text.starts_with("/") && text.contains("/bin/nvcc") &&
               namesToolkitFolder(text)) {
      editor_.report(text, text,
                     "is NVIDIA's compiler by its path; take it from CUDA_HOME or the PATH, and port again");
    } else if (isToolkitVariable(text) || (startsPrograms_ && runsNvcc.match(text))) {
      firstProbe_ = firstProbe_ != nullptr ? firstProbe_ : text.begin();
    }
  }

  /// The lines that find the module go before the statement that first needs it.
  void addStart(Node root) {
    const bool needsStandIn = firstProbe_ != nullptr && !editor_.text().contains(kStandIn);
    const char* first =
        needsStandIn && (firstUse_ == nullptr || firstProbe_ < firstUse_) ? firstProbe_ : firstUse_;
    if (first == nullptr)
      return;
    editor_.addShim(kTorchShimForPython);
    llvm::StringSet<> imported;
    bool findsShim = false;
    for (const Node statement : root.children()) {
      if (statement.text().end() < first) {
        for (const Import& each : importsOf(statement))
          imported.insert(each.alias || statement["module_name"] ? "" : each.name.text().split('.').first);
        findsShim |= statement.text().starts_with("sys.path.") && statement.text().contains(kShimFolder);
        continue;
      }
      const auto add = [&](const Twine& line) { editor_.insertLineBefore(statement.text(), line); };
      for (const StringRef module : {"os", "sys"}) {
        if (!imported.contains(module) && !findsShim)
          add("import " + module);
      }
      if (!findsShim)
        add("sys.path.append(os.path.join(os.path.dirname(os.path.abspath(__file__)), \"" +
            editor_.input().shimPrefix + "\"))");
      if ((namesModule_ || needsStandIn) && !imported.contains(kShimModule))
        add("import " + kShimModule);
      if (needsStandIn)
        add(kShimModule + "." + kStandIn + "()");
      return;
    }
  }

  Editor& editor_;
  const Tree tree_;
  /// What each imported name stands for.
  llvm::StringMap<std::string> names_;
  /// Where keys, documentation and the targets of assignments start.
  std::set<const char*> keys_;
  /// Then its questions about CUDA are its own way to tell the vendors apart.
  bool knowsRocm_ = false;
  bool startsPrograms_ = false;
  bool isPorted_ = false;
  bool namesModule_ = false;
  const char* firstUse_ = nullptr;
  const char* firstProbe_ = nullptr;
};

/// Judges the options that are written out, in the scripts where they are.
class OptionCheck {
public:
  OptionCheck(const Modules& modules, ArrayRef<Editor*> scripts, const Settings& settings)
      : modules_(modules), settings_(settings) {
    for (Editor* script : scripts)
      editors_[script->input().canonical] = script;
  }

  void run(const Extension& extension) {
    bool isRelocatable = extension.linksGpuCode;
    for (const Value& flag : extension.forNvcc)
      isRelocatable |= llvm::is_contained({"-rdc=true", "--relocatable-device-code=true", "-dc"}, flag.text);
    if (const auto [editor, call] = find(extension.call); editor != nullptr && isRelocatable)
      editor->report(
          call, call,
          "builds relocatable GPU code, which PyTorch for ROCm does not link; include the device functions "
          "in the files that call them");
    for (const std::vector<Value>* flags : {&extension.forNvcc, &extension.forHost, &extension.forLinker})
      checkFlags(*flags, flags == &extension.forNvcc);
    for (const Value& library : extension.libraries) {
      if (const auto [editor, name] = find(library.spelling); editor != nullptr)
        useLinkLibrary(*editor, name, settings_);
    }
  }

private:
  /// The same part in its editor's text, the first time that it is asked for.
  std::pair<Editor*, StringRef> find(StringRef part) {
    const auto place =
        part.empty() || !seen_.insert(part.begin()).second ? std::nullopt : modules_.locate(part);
    Editor* editor = place ? editors_.lookup(place->first) : nullptr;
    return {editor, place && editor != nullptr ? editor->text().substr(place->second, part.size()) : ""};
  }

  void checkFlags(ArrayRef<Value> flags, bool isForNvcc) {
    while (!flags.empty()) {
      const auto [editor, word] = find(flags.consume_front().spelling);
      if (editor == nullptr)
        continue;
      FlagList list{{}, isForNvcc};
      llvm::append_range(list.words, llvm::split(word, ' '));
      const std::optional<OptionMatch> match = matchNvccOption(list.words.back());
      const bool takesNext = match && match->needsNextWord() && !flags.empty();
      const auto [other, value] = find(takesNext ? flags.consume_front().spelling : "");
      if (other == editor && value.begin() > word.begin())
        list.words.push_back(value);
      // The module gives ROCm's libraries for CUDA's.
      if (match && match->option->reads == "library")
        useLinkLibrary(*editor, match->value.value_or(list.words.back()), settings_);
      else if (isForNvcc || word.starts_with("-D"))
        portFlags(*editor, list, settings_);
    }
  }

  const Modules& modules_;
  const Settings& settings_;
  llvm::StringMap<Editor*> editors_;
  std::set<const char*> seen_;
};

} // namespace

void portScripts(const Inputs& inputs, ArrayRef<Editor*> scripts, const Settings& settings) {
  if (scripts.empty())
    return;
  Modules modules;
  OptionCheck check(modules, scripts, settings);
  for (const Extension& extension : findExtensions(inputs, modules))
    check.run(extension);
  for (Editor* script : scripts) {
    if (settings.bothVendors)
      script->discardEdits();
    ScriptPort(*script).run();
  }
}

} // namespace hipshift::python
