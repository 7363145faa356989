#include "gate/error_marks.h"

#include "catalog/finding_pages.h"
#include "gate/comment_sites.h"

#include <llvm/ADT/StringExtras.h>

#include <set>

namespace hipshift {
namespace {

constexpr llvm::StringLiteral
    kRemoveMark("mend the line, or see that it is right; then remove the comment above it");

/// Nothing of it can end the comment, go on to the next line, pass for another comment of ours, or be
/// anything but ASCII in a file of any encoding.
std::string asComment(const Remark& remark) {
  constexpr std::size_t kLongest = 160;
  StringRef message = remark.message;
  // A port must not depend on where the checkout lies.
  if (const FindingPage* page = findFindingPage(remark.kind.id.text());
      page != nullptr && (message.contains(" /") || message.contains("'/") || message.starts_with("/")))
    message = page->cause.title;
  std::string text;
  for (const char each : message.take_front(kLongest)) {
    const bool joins = (each == '/' && text.ends_with('*')) || (each == '*' && text.ends_with('/')) ||
                       (each == '?' && text.ends_with('?')) || (each == ':' && text.ends_with("hipshift"));
    text += joins ? " " : "";
    text += llvm::isPrint(each) && each != '\\' ? each : '_';
  }
  return (kMarker + " error " + remark.kind.id.text() + " - " + text +
          (message.size() > kLongest ? "..." : ""))
      .str();
}

/// Whether the original's offset is not the start of a line in the port.
const Edit* editAcross(ArrayRef<Edit> edits, StringRef text, Offset lineStart) {
  const Edit* edit = llvm::partition_point(edits, [&](const Edit& each) { return each.end < lineStart; });
  if (edit == edits.end() || edit->begin >= lineStart)
    return nullptr;
  const bool leavesLineStart =
      edit->text.empty() ? lineAt(text, edit->begin).begin == edit->begin : edit->text.ends_with('\n');
  return edit->end == lineStart && leavesLineStart ? nullptr : edit;
}

std::string markLine(const Document& document, Offset site, const std::string& comment) {
  const StringRef text = document.text;
  const StringRef firstLine = text.take_front(lineAt(text, 0).end);
  StringRef newline = firstLine.drop_front(firstLine.rtrim("\r\n").size());
  newline = newline.empty() ? "\n" : newline;
  const StringRef indentation =
      text.drop_front(site).take_while([](char each) { return each == ' ' || each == '\t'; });
  // In a makefile, a comment after a tab would be a part of the recipe.
  if (document.language != Language::Source)
    return ((document.language == Language::Make ? "" : indentation) + "# " + comment + newline).str();
  StringRef before = text.take_front(site);
  before.consume_back(newline);
  return (indentation + "/* " + comment + " */" + (before.rtrim(" \t").ends_with("\\") ? " \\" : "") +
          newline)
      .str();
}

void markDocument(const Document& document, ArrayRef<const Remark*> errors, std::vector<Edit>& edits) {
  const CommentSites sites(document.text, document.language);
  std::map<std::pair<Offset, StringRef>, Edit> marks;
  for (const Remark* error : errors) {
    Offset site = sites.before(error->place.offset);
    while (const Edit* across = editAcross(edits, document.text, site))
      site = sites.before(across->begin);
    if (!commentsAt(document.markers->errorMarks, site).empty() ||
        spanAt(document.markers->fences, site) != nullptr)
      continue;
    marks.try_emplace({site, error->kind.id.text()},
                      Edit{error->place.file, site, site, markLine(document, site, asComment(*error))});
  }
  // A mark follows the lines that the port adds before its line, and precedes the edits in that line.
  const auto comesBefore = [](const Edit& edit, Offset site) {
    return edit.begin < site ||
           (edit.end == site && (edit.text.ends_with('\n') || edit.text.ends_with('\r')));
  };
  std::vector<Edit> all;
  auto next = edits.begin();
  for (Edit& mark : llvm::make_second_range(marks)) {
    for (; next != edits.end() && comesBefore(*next, mark.begin); ++next)
      all.push_back(std::move(*next));
    all.push_back(std::move(mark));
  }
  std::move(next, edits.end(), std::back_inserter(all));
  edits = std::move(all);
}

} // namespace

void markErrors(ArrayRef<Document> documents, MergedChanges& changes) {
  if (llvm::all_of(changes.edits, std::mem_fn(&std::vector<Edit>::empty)))
    return;
  std::map<FileId, std::vector<const Remark*>> errors;
  for (const Remark& remark : changes.remarks) {
    const Document& document = documents[remark.place.file];
    if (remark.kind.severity == Severity::Error && remark.kind.isMarked &&
        document.language != Language::Other &&
        !document.markers->silence(remark.kind.id.text(), remark.place.offset))
      errors[remark.place.file].push_back(&remark);
  }
  for (auto& [file, remarks] : errors) {
    llvm::sort(remarks, [](const Remark* a, const Remark* b) {
      return std::tie(a->place, a->message) < std::tie(b->place, b->message);
    });
    markDocument(documents[file], remarks, changes.edits[file]);
  }
}

void reportMarkedErrors(ArrayRef<Document> documents, MergedChanges& changes) {
  std::set<const LineComment*> foundAgain;
  std::map<FileId, CommentSites> sites;
  for (const Remark& remark : changes.remarks) {
    const Document& document = documents[remark.place.file];
    if (document.markers->errorMarks.empty())
      continue;
    const CommentSites& own =
        sites.try_emplace(remark.place.file, document.text, document.language).first->second;
    for (const LineComment& mark :
         commentsAt(document.markers->errorMarks, own.before(remark.place.offset))) {
      if (mark.id == remark.kind.id.text() && remark.kind.severity == Severity::Error)
        foundAgain.insert(&mark);
    }
  }
  for (const auto [file, document] : llvm::enumerate(documents)) {
    for (const LineComment& mark :
         document.input != nullptr ? ArrayRef(document.markers->errorMarks) : ArrayRef<LineComment>()) {
      if (foundAgain.contains(&mark) || spanAt(document.markers->fences, mark.comment) != nullptr)
        continue;
      const Offset code =
          document.text.size() - document.text.drop_front(mark.line.begin).ltrim(" \t").size();
      changes.remarks.push_back(
          {{FindingId::parse(mark.id).value_or(FindingId("bad-comment")), Severity::Error, kRemoveMark},
           {static_cast<FileId>(file), code},
           ("the port marked this line: " + mark.message).str()});
    }
  }
}

} // namespace hipshift
