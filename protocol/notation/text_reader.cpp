#include "protocol/notation/text_reader.hpp"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>
#include <system_error>
#include <utility>

#include "protocol/notation/message_codes.hpp"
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

bool is_utf8(std::string_view text) {
  while (true) {
    take_while(text, [](unsigned char byte) { return byte < 0x80; });
    if (text.empty()) return true;
    if (!take_code_point(text)) return false;
  }
}

struct ViewBuffer : std::streambuf {
  explicit ViewBuffer(std::string_view bytes) {
    char* const start = const_cast<char*>(bytes.data());
    setg(start, start, start + bytes.size());
  }
};

}  // namespace

TextReader::TextReader(std::string_view bytes, std::string name)
    : owned_(std::make_shared<ViewBuffer>(bytes)),
      source_(static_cast<ViewBuffer*>(owned_.get())),
      name_(std::move(name)) {}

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

void TextReader::convert_from(const std::string& encoding) {
  std::string bytes;
  for (int byte = next_byte(); byte != kEndOfText; byte = next_byte()) {
    if (bytes.size() == kMaxConvertedBytes) fail({msg::kTooLarge, kMaxConvertedBytes >> 20});
    bytes.push_back(static_cast<char>(byte));
  }
  const auto converted = std::make_shared<std::stringbuf>(to_utf8(bytes, encoding.c_str()));
  source_ = converted.get();
  owned_ = converted;
  encoding_ = Encoding::kBytes;
  ended_ = false;
}

bool TextReader::next(std::string& line) {
  line.clear();
  if (encoding_ == Encoding::kUnknown) detect_encoding();
  int unit = first_unit_of_line();
  if (unit == kEndOfText) return false;
  ++line_number_;
  int controls = 0;
  std::u16string utf16;
  for (; !ends_line(unit); unit = next_unit()) {
    if (unit == kDosEndMark) continue;
    if (!verbatim_ && is_control(unit) && (unit == 0 || ++controls > kMostControlsInALine))
      fail({msg::kBinary});
    encoding_ == Encoding::kBytes ? line.push_back(static_cast<char>(unit))
                                  : utf16.push_back(static_cast<char16_t>(unit));
    if (encoding_ == Encoding::kBytes && read_ahead_.empty()) append_plain_bytes(line);
    if (line.size() + utf16.size() > kMaxLineBytes) {
      inside_long_line_ = true;
      throw BadInput(msg::kLineTooLong, kMaxLineBytes >> 20);
    }
  }
  after_return_ = unit == '\r';
  for (std::u16string_view rest = utf16; !rest.empty();) {
    append_utf8(line, take_code_point(rest).value_or(kReplacementCharacter));
  }
  // Files that were joined together have byte-order marks further in.
  replace_all(line, kByteOrderMark, "");
  if (verbatim_) return true;
  if (!is_utf8(line)) {
    line = to_utf8(line, "WINDOWS-1250");
    if (const auto tell = std::exchange(tell_of_legacy_, nullptr)) tell(line_number_);
  }
  line = with_plain_spaces(std::move(line));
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
    fail({msg::kUnreadable, failure.code().message()});
  }
}

// Many bytes at once, up to any that is special.
void TextReader::append_plain_bytes(std::string& line) try {
  std::array<char, 128> run;
  std::size_t size = 0;
  for (; size < run.size() && source_->sgetc() >= ' '; ++size) {
    run[size] = static_cast<char>(source_->sbumpc());
  }
  line.append(run.data(), size);
} catch (const std::ios_base::failure& failure) {
  fail({msg::kUnreadable, failure.code().message()});
}

int TextReader::next_unit() {
  const int first = next_byte();
  if (encoding_ == Encoding::kBytes || first == kEndOfText) return first;
  const int second = next_byte();
  if (second == kEndOfText) fail({msg::kCutCharacter});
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

void TextReader::fail(const Message& cause) {
  ended_ = true;
  read_ahead_.clear();
  throw BadInput(cause);
}

}  // namespace orloj
