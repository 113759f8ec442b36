#include "protocol/notation/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <charconv>
#include <limits>

#include "protocol/notation/message_codes.hpp"
#include "protocol/notation/unicode.hpp"

namespace orloj {
namespace {

constexpr std::size_t kMaxExcerptBytes = 200;

bool is_terminal_control(char32_t code) {
  const bool control = code < 0x20 || (code >= 0x7F && code < 0xA0);
  const bool breaks_or_reorders =
      (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  return control || breaks_or_reorders;
}

bool is_wide_space(char32_t code) {
  return (code >= 0x2000 && code <= 0x200A) ||
         std::u32string_view(U"\x85\u00A0\u1680\u2028\u2029\u202F\u205F\u3000").find(code) !=
             std::u32string_view::npos;
}

bool is_zero_width_space(char32_t code) {
  return code == 0x180E || code == 0x200B || code == 0x2060 || code == 0xFEFF;
}

}  // namespace

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) letter = lower_case(letter);
  return lower;
}

std::string without_accents(std::string_view text) {
  constexpr std::u32string_view kAccented =
      U"áčďéěíňóřšťúůýžäĺľôŕöüąćęłńśźżőűÁČĎÉĚÍŇÓŘŠŤÚŮÝŽÄĹĽÔŔÖÜĄĆĘŁŃŚŹŻŐŰ";
  constexpr std::string_view kPlain = "acdeeinorstuuyzallorouacelnszzou";
  std::string plain;
  while (!text.empty()) {
    const char32_t code = take_code_point(text).value_or(kReplacementCharacter);
    const bool is_combining_accent = code >= 0x300 && code < 0x370;
    if (const std::size_t index = kAccented.find(code); index != std::u32string_view::npos) {
      plain += kPlain[index % kPlain.size()];
    } else if (code >= U'Ѐ' && code <= U'Я') {
      append_utf8(plain, code < U'А' ? code - U'Ѐ' + U'ѐ' : code - U'А' + U'а');
    } else if (!is_combining_accent) {
      append_utf8(plain, code);
    }
  }
  return lower_case(plain);
}

std::string with_plain_spaces(std::string text) {
  if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) return text;
  const auto is_near_digit = [](std::string_view left, std::string_view right) {
    return (!left.empty() && is_digit(left.back())) ||
           std::ranges::any_of(right.substr(0, 2), is_digit);
  };
  std::string plain;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view before = rest;
    const char32_t code = take_code_point(rest).value_or(kReplacementCharacter);
    if (code == U'\u00AD' && is_near_digit(plain, rest)) {
      // A soft hyphen in a move. Between two numbers it is the move's own dash.
      if (!plain.empty() && is_digit(plain.back()) && !rest.empty() && is_digit(rest.front())) {
        plain += '-';
      }
    } else if (!is_zero_width_space(code)) {
      plain += is_wide_space(code) ? " " : before.substr(0, before.size() - rest.size());
    } else if (!plain.empty() && is_digit(plain.back()) && !rest.empty() &&
               (is_digit(rest.front()) || is_letter(rest.front()))) {
      plain += ' ';  // it is all that parts two moves
    }
  }
  return plain;
}

void replace_all(std::string& text, std::string_view part, std::string_view replacement) {
  if (text.find(part) != std::string::npos) text = boost::replace_all_copy(text, part, replacement);
}

std::string_view take_until(std::string_view& text, char sign) {
  const std::string_view front = take_front(text, text.find(sign));
  take_front(text, 1);
  return front;
}

std::string_view take_word(std::string_view& text) {
  take_while(text, is_space);
  return take_while(text, [](char letter) { return !is_space(letter); });
}

std::vector<std::string_view> split_words(std::string_view text) {
  std::vector<std::string_view> words;
  for (auto word = take_word(text); !word.empty(); word = take_word(text)) words.push_back(word);
  return words;
}

std::optional<std::int64_t> whole_number(std::string_view text) {
  const bool negative = take_prefix(text, "-");
  if (!negative) take_prefix(text, "+");
  if (text.empty() || !std::ranges::all_of(text, is_digit)) return std::nullopt;
  // from_chars leaves the number alone when it is out of range.
  std::int64_t number = std::numeric_limits<std::int64_t>::max();
  std::from_chars(text.data(), text.data() + text.size(), number);
  return negative ? -number : number;
}

std::int64_t number_within(const Message::Argument& name, std::string_view text, std::int64_t least,
                           std::int64_t most) {
  const std::optional<std::int64_t> number = whole_number(trimmed(text));
  if (number && *number >= least && *number <= most) return *number;
  throw BadInput(msg::kOutOfRange, name, least, most, excerpt(text));
}

std::size_t choice_among(std::string_view name, std::string_view text,
                         const std::vector<std::string>& choices) {
  const auto found = std::ranges::find(choices, lower_case(trimmed(text)));
  if (found != choices.end()) return static_cast<std::size_t>(found - choices.begin());
  throw BadInput(msg::kNoSuchChoice, name,
                 std::vector<Message::Argument>(choices.begin(), choices.end()), excerpt(text));
}

std::string terminal_safe(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const char32_t code = take_code_point(text).value_or(kReplacementCharacter);
    if (code < 0x80 && is_space(static_cast<char>(code))) {
      safe += ' ';
    } else {
      append_utf8(safe, is_terminal_control(code) ? kReplacementCharacter : code);
    }
  }
  return safe;
}

std::string terminal_safe_json(std::string_view json) {
  std::string safe;
  safe.reserve(json.size());
  while (true) {
    safe += take_while(json, [](unsigned char byte) { return byte < 0x7F; });
    if (json.empty()) return safe;
    const char32_t code = take_code_point(json).value_or(kReplacementCharacter);
    if (is_terminal_control(code)) {
      safe += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(code));
    } else {
      append_utf8(safe, code);
    }
  }
}

std::string escape_markup(std::string_view text) {
  std::string safe = terminal_safe(text);
  for (const char sign : {'&', '<', '>', '"'}) {
    replace_all(safe, {&sign, 1}, fmt::format("&#{};", static_cast<int>(sign)));
  }
  return safe;
}

std::string excerpt(std::string_view text) {
  std::string_view rest = text;
  while (!rest.empty() && text.size() - rest.size() < kMaxExcerptBytes) take_code_point(rest);
  text.remove_suffix(rest.size());
  return terminal_safe(text) + (rest.empty() ? "" : "...");
}

std::string in_quotes(std::string_view text) { return '"' + excerpt(text) + '"'; }

std::string grouped_digits(std::uint64_t number) {
  return fmt::format("{}", fmt::group_digits(number));
}

std::string counted(std::uint64_t number, std::string_view singular, std::string_view plural) {
  if (number == 1) return fmt::format("1 {}", singular);
  if (plural.empty()) return fmt::format("{} {}s", grouped_digits(number), singular);
  return fmt::format("{} {}", grouped_digits(number), plural);
}

std::string joined(const std::vector<std::string>& items, std::string_view separator) {
  return fmt::to_string(fmt::join(items, separator));
}

std::string alternatives(std::vector<std::string> items) {
  if (items.size() < 2) return joined(items, "");
  const std::string last = std::move(items.back());
  items.pop_back();
  return joined(items, ", ") + " or " + last;
}

}  // namespace orloj
