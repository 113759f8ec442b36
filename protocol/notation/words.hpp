// Takes users' text apart into words and numbers, and quotes it back to them safely.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace orloj {

// Text that was refused. The message names the cause, in lower case and with no final stop, and is
// safe to print.
class BadInput : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

constexpr bool is_space(char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); }
constexpr bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
constexpr char lower_case(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

std::string lower_case(std::string_view text);
std::string_view trimmed(std::string_view text);

// Removes `prefix` from the front of `text`, if it is there.
bool take_prefix(std::string_view& text, std::string_view prefix);
// Removes the first word from `text`, and returns it. Empty when none is left.
std::string_view take_word(std::string_view& text);
std::vector<std::string_view> split_words(std::string_view text);

// A whole number with an optional sign. One too large for the type becomes its nearest value.
std::optional<std::int64_t> whole_number(std::string_view text);
// Throws BadInput, which calls the number `name`, unless it lies within the range.
std::int64_t number_within(std::string_view name, std::string_view text, std::int64_t least,
                           std::int64_t most);

// One line of valid UTF-8 that cannot steer a terminal: each control character becomes a mark.
std::string terminal_safe(std::string_view text);
// For a message: safe, in double quotes, and cut short if it is long.
std::string in_quotes(std::string_view text);

// 1,234,567
std::string grouped_digits(std::uint64_t number);
// "1 move", "2 moves". The plural is the singular with an s, unless it is given.
std::string counted(std::uint64_t number, std::string_view singular, std::string_view plural = {});
std::string joined(const std::vector<std::string>& items, std::string_view separator);
// "a, b or c"
std::string alternatives(std::vector<std::string> items);

}  // namespace orloj
