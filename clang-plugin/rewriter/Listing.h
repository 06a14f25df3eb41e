// The rewriter's product: lines of C, each with the place in the source that it comes from.
#ifndef ORCHARD_REWRITER_LISTING_H
#define ORCHARD_REWRITER_LISTING_H

#include "clang/Basic/SourceManager.h"

#include <string>
#include <vector>

namespace orchard {

/// One statement or declaration, however long. It is wrapped when the listing is written.
struct Line {
  std::string Text;
  clang::SourceRange Source = {};
  unsigned Depth = 0;
  std::string Note = {};     ///< a comment to follow the text
  std::string Function = {}; ///< the symbol of the function in the IR that the line is a part of
  bool HasARC = false;
};

using Lines = std::vector<Line>;

/// Starts a paragraph.
inline void addBlankLine(Lines &Out) {
  if (!Out.empty() && !Out.back().Text.empty())
    Out.push_back({""});
}

/// Carries over the comments between two places in one file.
void addComments(Lines &Out, clang::SourceRange Gap, unsigned Depth,
                 const clang::SourceManager &Sources, const clang::LangOptions &Language);

/// As a C string literal. UTF-8 stays readable.
std::string quoted(llvm::StringRef Bytes);

void writeText(const Lines &Listing, llvm::raw_ostream &OS);
/// The format is in docs/rewriter.md.
void writeJSON(const Lines &Listing, const clang::SourceManager &Sources, llvm::raw_ostream &OS);

} // namespace orchard

#endif
