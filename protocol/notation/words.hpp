// Takes users' text apart into words and numbers, and quotes it back to them safely.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/notation/message.hpp"

namespace orloj {

constexpr bool is_space(char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); }
constexpr bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
constexpr char lower_case(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}
constexpr bool is_letter(char letter) {
  return lower_case(letter) >= 'a' && lower_case(letter) <= 'z';
}

std::string lower_case(std::string_view text);
// In lower case, Cyrillic too, with the letters of Czech and its neighbours as plain ones.
std::string without_accents(std::string_view text);
// With a plain space for each of Unicode's, and without those that have no width.
std::string with_plain_spaces(std::string text);
constexpr std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

void replace_all(std::string& text, std::string_view part, std::string_view replacement);

// These two remove the front of `text`, and return it.
constexpr std::string_view take_front(std::string_view& text, std::size_t size) {
  const std::string_view front = text.substr(0, size);
  text.remove_prefix(front.size());
  return front;
}
[[gnu::always_inline]] inline std::string_view take_while(std::string_view& text, auto test) {
  std::size_t size = 0;
  while (size < text.size() && test(text[size])) ++size;
  return take_front(text, size);
}
// Removes `prefix` from the front of `text`, if it is there.
inline bool take_prefix(std::string_view& text, std::string_view prefix) {
  // The first letter alone settles most, and spares a call of memcmp.
  const bool may_match = prefix.empty() || (!text.empty() && text[0] == prefix[0]);
  if (!may_match || !text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}
// The same for the first of them that is there.
inline bool take_any(std::string_view& text, std::initializer_list<std::string_view> prefixes) {
  return std::ranges::any_of(prefixes,
                             [&](std::string_view prefix) { return take_prefix(text, prefix); });
}
// A hyphen, a minus sign or a word processor's dash.
inline bool take_dash(std::string_view& text) {
  if (!text.starts_with('\xE2')) return take_prefix(text, "-");
  return take_any(text, {"\u2010", "\u2011", "\u2012", "\u2013", "\u2014", "\u2212"});
}
// Returns what stands before the first `sign`, or else all, and removes that and the sign.
std::string_view take_until(std::string_view& text, char sign);
inline std::string_view take_digits(std::string_view& text) { return take_while(text, is_digit); }
// Removes the first word from `text`, and returns it. Empty when none is left.
std::string_view take_word(std::string_view& text);
std::vector<std::string_view> split_words(std::string_view text);

// A whole number with an optional sign. One too large for the type becomes its nearest value.
std::optional<std::int64_t> whole_number(std::string_view text);
// Throws BadInput, which calls the number `name`, unless it lies within the range.
std::int64_t number_within(const Message::Argument& name, std::string_view text, std::int64_t least,
                           std::int64_t most);

// The place of `text`, in any letter case, among the choices. Throws BadInput, which lists them.
std::size_t choice_among(std::string_view name, std::string_view text,
                         const std::vector<std::string>& choices);

// One line of valid UTF-8 that cannot steer a terminal: each control character becomes a mark.
std::string terminal_safe(std::string_view text);
// JSON with the same value, in which those characters are escaped.
std::string terminal_safe_json(std::string_view json);
// As terminal_safe(), and safe between the tags of HTML or SVG and inside an attribute's double
// quotes.
std::string escape_markup(std::string_view text);
// For a message: safe, and cut short if it is long.
std::string excerpt(std::string_view text);
// The excerpt in double quotes.
std::string in_quotes(std::string_view text);

// 1,234,567
std::string grouped_digits(std::uint64_t number);
// "1 move", "2 moves". The plural is the singular with an s, unless it is given.
std::string counted(std::uint64_t number, std::string_view singular, std::string_view plural = {});
std::string joined(const std::vector<std::string>& items, std::string_view separator);
// "a, b or c"
std::string alternatives(std::vector<std::string> items);

}  // namespace orloj
