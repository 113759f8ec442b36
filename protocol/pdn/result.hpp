// A game's result, in every way that people write it.
#pragma once

#include <optional>
#include <string_view>

namespace orloj {

// Each of these gives a result as "1-0", "0-1", "1/2-1/2", "0-0" (lost by both) or "*".

// Removes a result in figures from the front of `text`: 2-0, 1:0, ½-½, +:- and so on.
std::optional<std::string_view> take_result_figures(std::string_view& text);
// For a text that is a star, or such figures and nothing else.
std::optional<std::string_view> bare_result(std::string_view text);
// For that, for figures with a remark, and for Czech or English words such as "White resigned".
std::optional<std::string_view> standard_result(std::string_view text);

inline bool starts_with_result_figures(std::string_view text) {
  return take_result_figures(text).has_value();
}
bool holds_result_figures(std::string_view text);
// Whether the text may be meant as a result, understood or not: "3:1", "vzdal".
bool mentions_result(std::string_view text);
bool names_side(std::string_view text);
// Whether it is a score sheet's top row, such as "Move White Black".
bool names_columns(std::string_view line);

}  // namespace orloj
