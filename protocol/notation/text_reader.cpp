#include "protocol/notation/text_reader.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <system_error>
#include <utility>

#include "protocol/notation/unicode.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

constexpr int kEndOfText = std::char_traits<char>::eof();
constexpr int kDosEndMark = 0x1A;
constexpr int kEscape = 0x1B;

bool ends_line(int unit) { return unit == '\n' || unit == '\r' || unit == kEndOfText; }

// A few may be strays, and an escape a colour pasted from a terminal. terminal_safe() disarms them.
constexpr int kMostControlsInALine = 8;

bool is_control(int unit) {
  return unit < ' ' && !is_space(static_cast<char>(unit)) && unit != kEscape;
}

void replace_all(std::string& line, std::string_view unwanted, std::string_view replacement) {
  if (line.find(unwanted) == std::string::npos) return;
  std::string result;
  for (std::string_view rest = line; !rest.empty();) {
    if (take_prefix(rest, unwanted)) {
      result += replacement;
    } else {
      result += rest.front();
      rest.remove_prefix(1);
    }
  }
  line = std::move(result);
}

void normalise_line(std::string& line) {
  if (!is_utf8(line)) line = utf8_from_windows_1250(line);
  replace_all(line, "\u00A0", " ");
}

}  // namespace

TextReader::TextReader(std::istream& stream, std::string name)
    : source_(stream.rdbuf()), name_(std::move(name)) {}

TextReader TextReader::open(const std::string& file) {
  if (file == "-") return TextReader(std::cin, "standard input");
  const auto refusal = [&](const std::string& cause) {
    return BadInput(fmt::format("cannot read {}: {}", in_quotes(file), cause));
  };
  std::error_code ignored;
  if (std::filesystem::is_directory(file, ignored)) throw refusal("it is a folder");
  auto stream = std::make_unique<std::ifstream>(file, std::ios::binary);
  if (!stream->is_open()) throw refusal(std::generic_category().message(errno));
  TextReader reader(*stream, terminal_safe(file));
  reader.owned_ = std::move(stream);
  return reader;
}

TextReader TextReader::verbatim(std::istream& stream) {
  TextReader reader(stream);
  reader.encoding_ = Encoding::kBytes;
  reader.verbatim_ = true;
  return reader;
}

TextReader::~TextReader() = default;
TextReader::TextReader(TextReader&&) noexcept = default;

bool TextReader::next(std::string& line) {
  line.clear();
  if (encoding_ == Encoding::kUnknown) detect_encoding();
  int unit = first_unit_of_line();
  if (unit == kEndOfText) return false;
  ++line_number_;
  controls_in_line_ = 0;
  for (; !ends_line(unit); unit = next_unit()) {
    append(line, unit);
    if (line.size() > kMaxLineBytes) {
      inside_long_line_ = true;
      throw BadInput(fmt::format("the line is longer than {} MB", kMaxLineBytes >> 20));
    }
  }
  after_return_ = unit == '\r';
  // Files that were joined together have byte-order marks further in.
  replace_all(line, kByteOrderMark, "");
  if (!verbatim_) normalise_line(line);
  return true;
}

void TextReader::detect_encoding() {
  encoding_ = Encoding::kBytes;
  const int first = next_byte();
  if (first == kEndOfText) return;
  const int second = next_byte();
  // Without a mark, UTF-16 shows by the zero half of its first character.
  if ((first == 0xFF && second == 0xFE) || (first != 0 && second == 0)) {
    encoding_ = Encoding::kUtf16Little;
  } else if ((first == 0xFE && second == 0xFF) || (first == 0 && second > 0)) {
    encoding_ = Encoding::kUtf16Big;
  }
  if (second != kEndOfText) read_ahead_ += static_cast<char>(second);
  read_ahead_ += static_cast<char>(first);
}

int TextReader::next_byte() {
  if (!read_ahead_.empty()) {
    const auto byte = static_cast<unsigned char>(read_ahead_.back());
    read_ahead_.pop_back();
    return byte;
  }
  if (ended_) return kEndOfText;
  try {
    const int byte = source_->sbumpc();
    ended_ = byte == kEndOfText;
    return byte;
  } catch (const std::ios_base::failure& failure) {
    give_up("it cannot be read: " + failure.code().message());
  }
}

int TextReader::next_unit() {
  const int first = next_byte();
  if (encoding_ == Encoding::kBytes || first == kEndOfText) return first;
  const int second = next_byte();
  if (second == kEndOfText) give_up("the UTF-16 text is cut off inside a character");
  return encoding_ == Encoding::kUtf16Little ? second << 8 | first : first << 8 | second;
}

int TextReader::first_unit_of_line() {
  int unit = next_unit();
  if (std::exchange(inside_long_line_, false)) {
    while (!ends_line(unit)) unit = next_unit();
    after_return_ = unit == '\r';
    unit = next_unit();
  }
  if (std::exchange(after_return_, false) && unit == '\n') unit = next_unit();
  return unit;
}

void TextReader::append(std::string& line, int unit) {
  if (unit == kDosEndMark) return;
  if (is_control(unit) && !verbatim_ && (unit == 0 || ++controls_in_line_ > kMostControlsInALine)) {
    give_up("this is binary data, not text in UTF-8, UTF-16 or Windows-1250");
  }
  if (encoding_ == Encoding::kBytes) {
    line += static_cast<char>(unit);
    return;
  }
  const int high = std::exchange(high_surrogate_, 0);
  if ((unit & 0xFC00) == 0xD800) {
    high_surrogate_ = unit;
  } else if ((unit & 0xFC00) != 0xDC00) {
    append_utf8(line, unit);
  } else if (high != 0) {
    append_utf8(line, 0x10000 + ((high & 0x3FF) << 10 | (unit & 0x3FF)));
  } else {
    append_utf8(line, kReplacementCharacter);
  }
}

void TextReader::give_up(const std::string& cause) {
  ended_ = true;
  read_ahead_.clear();
  throw BadInput(cause);
}

}  // namespace orloj
