#include "rewriter/Listing.h"

#include "clang/Format/Format.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

using namespace clang;

namespace orchard {

static constexpr unsigned PageWidth = 100;

/// Valid UTF-8, with no byte order mark and nothing that would steer a terminal.
static std::string printable(StringRef Text) {
  Text.consume_front("\xef\xbb\xbf");
  Text.consume_back("\r");
  std::string Result = llvm::json::isUTF8(Text) ? Text.str() : llvm::json::fixUTF8(Text);
  for (char &C : Result)
    if (llvm::isASCII(C) && !llvm::isPrint(C) && C != '\t')
      C = ' ';
  return Result;
}

std::string quoted(StringRef Bytes) {
  bool IsText = llvm::json::isUTF8(Bytes);
  std::string Result = "\"";
  for (unsigned char C : Bytes) {
    if (size_t Special = StringRef("\"\\\n\r\t").find(char(C)); Special != StringRef::npos)
      Result += {'\\', "\"\\nrt"[Special]};
    else if (llvm::isPrint(char(C)) || (IsText && !llvm::isASCII(char(C))))
      Result += char(C);
    else
      Result += {'\\', char('0' + (C >> 6)), char('0' + (C >> 3 & 7)), char('0' + (C & 7))};
  }
  return Result + '"';
}

static void addComment(Lines &Out, StringRef Comment, SourceLocation Start, unsigned Depth) {
  for (StringRef Part : llvm::split(Comment, '\n')) {
    SourceLocation At = Start.getLocWithOffset(int(Part.data() - Comment.data()));
    StringRef Words = Part.trim();
    if (!Words.consume_front("//")) {
      Words.consume_back("*/");
      Words.consume_front("/*");
      Words = Words.ltrim('*');
    }
    if (!Words.trim().empty())
      Out.push_back(
          {(Words.starts_with(" ") ? "//" : "// ") + Words.ltrim('/').rtrim().str(), At, Depth});
  }
}

void addComments(Lines &Out, SourceRange Gap, unsigned Depth, const SourceManager &Sources,
                 const LangOptions &Language) {
  if (Gap.isInvalid())
    return;
  auto [File, Begin] = Sources.getDecomposedExpansionLoc(Gap.getBegin());
  auto [EndFile, End] = Sources.getDecomposedExpansionLoc(Gap.getEnd());
  if (File != EndFile || Begin >= End)
    return;
  StringRef Buffer = Sources.getBufferData(File);
  Lexer Raw(Sources.getLocForStartOfFile(File), Language, Buffer.begin(), Buffer.begin() + Begin,
            Buffer.end());
  Raw.SetCommentRetentionState(true);
  for (Token Next; !Raw.LexFromRawLexer(Next) && Sources.getFileOffset(Next.getLocation()) < End;) {
    if (!Next.is(tok::comment))
      continue;
    StringRef Comment = Buffer.substr(Sources.getFileOffset(Next.getLocation()), Next.getLength());
    // A comment at the end of a line stays with the C for that line.
    unsigned Number = Sources.getExpansionLineNumber(Next.getLocation());
    bool IsTrailing = !Out.empty() && Out.back().Source.isValid() && Out.back().Note.empty() &&
                      Sources.getExpansionLineNumber(Out.back().Source.getEnd()) == Number;
    if (IsTrailing && Comment.consume_front("//"))
      Out.back().Note = Comment.trim().str();
    else
      addComment(Out, Comment, Next.getLocation(), Depth);
  }
}

/// Breaks after the last comma that fits, outside any literal.
static std::string fill(std::string Code, unsigned Width) {
  size_t Start = 0, Break = 0;
  char Quote = 0;
  for (size_t I = 1; I < Code.size(); I++) {
    if (Quote && Code[I] == '\\')
      I++;
    else if (Quote ? Code[I] == Quote : Code[I] == '"' || Code[I] == '\'')
      Quote = Quote ? '\0' : Code[I];
    else if (!Quote && Code[I] == ' ' && Code[I - 1] == ',')
      Break = I;
    if (I - Start > Width && Break > Start)
      Code[Start = Break] = '\n';
  }
  return Code;
}

static std::string wrap(const std::string &Code, unsigned Width) {
  // The formatter's search takes too long on more than a few pages of one expression.
  constexpr size_t LongestToFormat = 4000;
  if (Code.size() > LongestToFormat)
    return fill(Code, Width);
  format::FormatStyle Style = format::getLLVMStyle();
  Style.ColumnLimit = Width;
  Style.BreakStringLiterals = false;
  Style.PenaltyBreakAssignment = 200;
  return llvm::cantFail(tooling::applyAllReplacements(
      Code, format::reformat(Style, Code, tooling::Range(0, Code.size()))));
}

/// The line as it is shown: indented, wrapped, and with its note.
static std::vector<std::string> layOut(const Line &Entry) {

  std::string Indent(size_t{2} * std::min(Entry.Depth, PageWidth / 4), ' ');
  std::string Code = printable(Entry.Text);
  if (Indent.size() + Code.size() > PageWidth && !StringRef(Code).starts_with("//"))
    Code = wrap(Code, PageWidth - Indent.size());
  std::vector<std::string> Rows;
  for (StringRef Row : llvm::split(Code, '\n'))
    Rows.push_back(Row.empty() ? "" : Indent + Row.str());
  if (!Entry.Note.empty())
    Rows.back() += " // " + printable(Entry.Note);
  return Rows;
}

void writeText(const Lines &Listing, raw_ostream &OS) {
  for (const Line &Entry : Listing)
    for (const std::string &Row : layOut(Entry))
      OS << Row << '\n';
}

static llvm::json::Object describeFile(FileID File, const SourceManager &Sources) {
  StringRef Text = Sources.getBufferData(File);
  llvm::json::Array Rows;
  // Clang ends a line at LF, CRLF or a lone CR.
  while (!Text.empty()) {
    StringRef Row = Text.take_front(Text.find_first_of("\r\n"));
    Rows.push_back(printable(Row));
    Text = Text.drop_front(Row.size());
    Text = Text.substr(Text.starts_with("\r\n") ? 2 : 1);
  }
  return llvm::json::Object{
      {"path", printable(Sources.getBufferName(Sources.getLocForStartOfFile(File)))},
      {"lines", std::move(Rows)}};
}

void writeJSON(const Lines &Listing, const SourceManager &Sources, raw_ostream &OS) {
  llvm::MapVector<FileID, size_t> Indexes;
  Indexes.insert({Sources.getMainFileID(), 0});
  llvm::json::Array Rows, Files;
  for (const Line &Entry : Listing) {
    llvm::json::Object Row;
    if (Entry.Source.isValid()) {
      SourceRange Range = Sources.getExpansionRange(Entry.Source).getAsRange();
      FileID File = Sources.getFileID(Range.getBegin());
      unsigned First = Sources.getExpansionLineNumber(Range.getBegin());
      bool EndsInFile = Sources.getFileID(Range.getEnd()) == File;
      Row["file"] = Indexes.insert({File, Indexes.size()}).first->second;
      Row["line"] = First;
      Row["endLine"] =
          EndsInFile ? std::max(First, Sources.getExpansionLineNumber(Range.getEnd())) : First;
    }
    if (Entry.HasARC)
      Row["arc"] = true;
    if (!Entry.Function.empty())
      Row["function"] = printable(Entry.Function);
    for (const std::string &Text : layOut(Entry)) {
      Row["text"] = Text;
      Rows.push_back(llvm::json::Object(Row));
    }
  }
  for (FileID File : llvm::make_first_range(Indexes))
    Files.push_back(describeFile(File, Sources));
  OS << llvm::json::Object{{"files", std::move(Files)}, {"lines", std::move(Rows)}} << '\n';
}

} // namespace orchard
