// Reads a text file line by line as UTF-8, however it was saved.
#pragma once

#include <cstddef>
#include <functional>
#include <istream>
#include <memory>
#include <string>
#include <utility>

#include "protocol/notation/message.hpp"

namespace orloj {

inline constexpr std::size_t kMaxLineBytes = std::size_t{4} << 20;
inline constexpr std::size_t kMaxConvertedBytes = std::size_t{256} << 20;

// Takes UTF-8 and UTF-16, with or without a byte-order mark, and lines that end in LF, CRLF or CR.
// A line that is not valid UTF-8 is read as Windows-1250. It holds one line at a time, and never
// waits for more than that line, so it can follow a pipe.
class TextReader {
 public:
  // `stream` must outlive the reader.
  explicit TextReader(std::istream& stream, std::string name = "the text");
  // Likewise `bytes`, which are not copied.
  explicit TextReader(std::string_view bytes, std::string name = "the text");
  // The file "-" is standard input. Throws BadInput, naming the file, if it cannot be opened.
  static TextReader open(const std::string& file);
  // For a program's commands: bytes are taken as they come, so that a stray one spoils only its
  // own line, and a path keeps its encoding.
  static TextReader verbatim(std::istream& stream);

  // Before the first line: converts the whole text from an encoding that the system knows by this
  // name. Throws BadInput if it does not, or if there is more than kMaxConvertedBytes.
  void convert_from(const std::string& encoding);
  // Told once, with its number, of the first line that is read as Windows-1250.
  void on_legacy_line(std::function<void(std::size_t)> tell) { tell_of_legacy_ = std::move(tell); }

  // False at the end. The line has no line end, and every space in it is a plain one. Throws
  // BadInput for a line over kMaxLineBytes, after which it goes on with the next, and for what is
  // not text, after which it is at its end. The message names neither the file nor the line.
  bool next(std::string& line);

  // Of the line last read or refused, from 1.
  std::size_t line_number() const { return line_number_; }
  // Safe to print.
  const std::string& name() const { return name_; }

 private:
  enum class Encoding { kUnknown, kBytes, kUtf16Little, kUtf16Big };

  void detect_encoding();
  int next_byte();
  void append_plain_bytes(std::string& line);
  int next_unit();
  int first_unit_of_line();
  [[noreturn]] void fail(const Message& cause);

  std::shared_ptr<void> owned_;  // the source, or its stream
  std::streambuf* source_;
  std::string name_;
  std::string read_ahead_;
  std::function<void(std::size_t)> tell_of_legacy_;
  Encoding encoding_ = Encoding::kUnknown;
  std::size_t line_number_ = 0;
  bool verbatim_ = false;
  bool after_return_ = false;
  bool inside_long_line_ = false;
  bool ended_ = false;
};

}  // namespace orloj
