#include "protocol/notation/unicode.hpp"

#include <array>
#include <bit>

namespace orloj {
namespace {

// Bytes 0x80 to 0xFF.
constexpr std::array<char16_t, 128> kWindows1250{
    0x20AC, 0xFFFD, 0x201A, 0xFFFD, 0x201E, 0x2026, 0x2020, 0x2021, 0xFFFD, 0x2030, 0x0160, 0x2039,
    0x015A, 0x0164, 0x017D, 0x0179, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022, 0x2013, 0x2014,
    0xFFFD, 0x2122, 0x0161, 0x203A, 0x015B, 0x0165, 0x017E, 0x017A, 0x00A0, 0x02C7, 0x02D8, 0x0141,
    0x00A4, 0x0104, 0x00A6, 0x00A7, 0x00A8, 0x00A9, 0x015E, 0x00AB, 0x00AC, 0x00AD, 0x00AE, 0x017B,
    0x00B0, 0x00B1, 0x02DB, 0x0142, 0x00B4, 0x00B5, 0x00B6, 0x00B7, 0x00B8, 0x0105, 0x015F, 0x00BB,
    0x013D, 0x02DD, 0x013E, 0x017C, 0x0154, 0x00C1, 0x00C2, 0x0102, 0x00C4, 0x0139, 0x0106, 0x00C7,
    0x010C, 0x00C9, 0x0118, 0x00CB, 0x011A, 0x00CD, 0x00CE, 0x010E, 0x0110, 0x0143, 0x0147, 0x00D3,
    0x00D4, 0x0150, 0x00D6, 0x00D7, 0x0158, 0x016E, 0x00DA, 0x0170, 0x00DC, 0x00DD, 0x0162, 0x00DF,
    0x0155, 0x00E1, 0x00E2, 0x0103, 0x00E4, 0x013A, 0x0107, 0x00E7, 0x010D, 0x00E9, 0x0119, 0x00EB,
    0x011B, 0x00ED, 0x00EE, 0x010F, 0x0111, 0x0144, 0x0148, 0x00F3, 0x00F4, 0x0151, 0x00F6, 0x00F7,
    0x0159, 0x016F, 0x00FA, 0x0171, 0x00FC, 0x00FD, 0x0163, 0x02D9};

// The first code point that needs one, two and three bytes after the leading one.
constexpr std::array<char32_t, 3> kFirstLongerCode{0x80, 0x800, 0x10000};

int trailing_bytes(char32_t code) {
  int bytes = 0;
  for (const char32_t first : kFirstLongerCode) bytes += code >= first ? 1 : 0;
  return bytes;
}

}  // namespace

void append_utf8(std::string& text, char32_t code) {
  const int trailing = trailing_bytes(code);
  const unsigned lead = trailing == 0 ? 0 : 0xFF80U >> trailing;
  text += static_cast<char>(lead | code >> (6 * trailing));
  for (int left = trailing - 1; left >= 0; --left) {
    text += static_cast<char>(0x80 | (code >> (6 * left) & 0x3F));
  }
}

std::optional<char32_t> take_code_point(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) return lead;
  const int trailing = std::countl_one(lead) - 1;
  if (trailing < 1 || trailing > 3 || static_cast<int>(text.size()) < trailing) return std::nullopt;
  char32_t code = lead & (0x3FU >> trailing);
  for (const char byte : text.substr(0, trailing)) {
    if ((byte & 0xC0) != 0x80) return std::nullopt;
    code = code << 6 | (byte & 0x3F);
  }
  const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
  if (trailing_bytes(code) != trailing || surrogate || code > 0x10FFFF) return std::nullopt;
  text.remove_prefix(trailing);
  return code;
}

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    if (!take_code_point(text)) return false;
  }
  return true;
}

std::string utf8_from_windows_1250(std::string_view text) {
  std::string decoded;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    append_utf8(decoded, byte < 0x80 ? byte : kWindows1250[byte - 0x80]);
  }
  return decoded;
}

}  // namespace orloj
