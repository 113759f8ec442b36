// Turns code points into UTF-8 and back.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace orloj {

inline constexpr char32_t kReplacementCharacter = 0xFFFD;
inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

void append_utf8(std::string& text, char32_t code);
// Removes the first character of a text that is not empty; one byte, if that is not valid UTF-8.
std::optional<char32_t> take_code_point(std::string_view& text);
bool is_utf8(std::string_view text);

// Windows-1250 is what older Czech programs write.
std::string utf8_from_windows_1250(std::string_view text);

}  // namespace orloj
