// Turns text in other encodings into UTF-8, and takes UTF-8 apart.
#pragma once

#include <boost/locale/utf.hpp>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>

namespace orloj {

inline constexpr char32_t kReplacementCharacter = 0xFFFD;
inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

// From an encoding of bytes, such as "WINDOWS-1250" or "ISO-8859-2". Throws BadInput if the system
// does not know it. This is iconv, or Boost.Locale on Windows, which has no iconv; on Linux
// Boost.Locale's conversion would bring 30 MB of ICU with it.
std::string to_utf8(std::string_view bytes, const char* encoding);

// Removes the first character of UTF-8 or UTF-16 that is not empty; one unit, if that is invalid.
template <typename Unit>
std::optional<char32_t> take_code_point(std::basic_string_view<Unit>& text) {
  auto end = text.begin();
  const char32_t code = boost::locale::utf::utf_traits<Unit>::decode(end, text.end());
  const bool is_valid = boost::locale::utf::is_valid_codepoint(code);
  text.remove_prefix(is_valid ? end - text.begin() : 1);
  return is_valid ? std::optional(code) : std::nullopt;
}

inline void append_utf8(std::string& text, char32_t code) {
  boost::locale::utf::utf_traits<char>::encode(code, std::back_inserter(text));
}

}  // namespace orloj
