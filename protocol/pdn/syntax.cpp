#include "protocol/pdn/syntax.hpp"

#include <algorithm>
#include <utility>

namespace orloj {
namespace {

// A title may name an opening by its first moves. With this many it is a game.
constexpr int kMovesOfAGame = 4;
// To tell moves from prose, however many games share the line.
constexpr std::size_t kEnoughOfALine = 200;

bool take_quote(std::string_view& text) {
  return take_any(text, {"\"", "\u201C", "\u201D", "\u201E"});
}

// The quote that ends a tag's value, with the bracket after it.
bool take_tag_end(std::string_view& text) {
  std::string_view rest = text;
  if (!take_quote(rest)) return false;
  rest = trimmed(rest);
  if (!take_prefix(rest, "]") && !rest.empty()) return false;
  text = rest;
  return true;
}

std::optional<std::string> take_tag_value(std::string_view& text, bool has_escapes) {
  std::string value;
  for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(1)) {
    if (take_tag_end(rest)) {
      text = rest;
      return value;
    }
    if (has_escapes && (rest.starts_with("\\\"") || rest.starts_with("\\\\"))) {
      rest.remove_prefix(1);
    }
    value += rest.front();
  }
  return std::nullopt;
}

bool starts_with_board_square(std::string_view text) {
  return text.size() >= 2 && lower_case(text[0]) >= 'a' && lower_case(text[0]) <= 'h' &&
         text[1] >= '1' && text[1] <= '8';
}

// Counts no further than kMovesOfAGame.
int lettered_moves_in(std::string_view text) {
  int moves = 0;
  while (!text.empty() && moves < kMovesOfAGame) {
    if (!starts_with_board_square(text)) {
      text.remove_prefix(1);
      continue;
    }
    text = trimmed(text.substr(2));
    if (take_square_separator(text) != 0) text = trimmed(text);
    if (!text.empty() && !starts_with_board_square(text)) continue;
    take_square_name(text);
    ++moves;
  }
  return moves;
}

bool starts_with_numbered_move(std::string_view text) {
  const std::size_t digits = take_digits(text).size();
  text = trimmed(text);
  return digits >= 1 && digits <= 2 && take_square_separator(text) != 0;
}

// Moves, move numbers and results, as against a date or a year.
bool has_only_short_numbers(std::string_view text) {
  while (!text.empty()) {
    const std::size_t digits = take_digits(text).size();
    if (digits >= 4) return false;
    if (digits > 0 || take_square_separator(text) != 0) continue;
    if (is_letter(text.front())) return false;
    text.remove_prefix(1);
  }
  return true;
}

// Taken for a title, a broken one of these would silently change the game below it.
bool starts_with_deciding_tag(std::string_view line) {
  line = trimmed(line.substr(1));
  const std::string name = lower_case(line.substr(0, line.find_first_of(" \t\"':=")));
  return name == "fen" || name == "variant" || name == "gametype";
}

}  // namespace

std::optional<PdnTag> take_tag(std::string_view& text) {
  std::string_view rest = text;
  if (!take_prefix(rest, "[")) return std::nullopt;
  rest = trimmed(rest);
  const std::string_view name = rest.substr(0, rest.find_first_of(" \t\"[]\xE2"));
  rest = trimmed(rest.substr(name.size()));
  if (name.empty() || !is_letter(name.front()) || !take_quote(rest)) return std::nullopt;
  // What would be written back as a space, such as a form feed, is no part of a name.
  if (terminal_safe(name).find(' ') != std::string::npos) return std::nullopt;
  std::optional<std::string> value = take_tag_value(rest, true);
  // A Windows path that ends in a backslash looks like an escaped quote.
  if (!value) value = take_tag_value(rest, false);
  if (!value) return std::nullopt;
  text = rest;
  return PdnTag{std::string(name), std::move(*value)};
}

char take_square_separator(std::string_view& text) {
  if (text.empty() || is_digit(text.front())) return 0;
  // With the dashes of word processors, the multiplication sign and the Cyrillic ha.
  if (take_any(text, {"-", "\u2011", "\u2013", "\u2014", "\u2212"})) return '-';
  if (take_any(text, {"x", "X", "\u00D7", "\u0445"})) return 'x';
  return take_prefix(text, ":") ? ':' : 0;
}

std::string_view take_square_name(std::string_view& text) {
  const bool lettered = !text.empty() && is_letter(text[0]) && lower_case(text[0]) != 'x';
  std::string_view rest = text.substr(lettered ? 1 : 0);
  if (take_digits(rest).empty()) return {};
  return take_front(text, text.size() - rest.size());
}

int take_evaluation_sign(std::string_view& text) {
  if (take_any(text, {"+/=", "+="})) return 14;
  if (take_any(text, {"=/+", "=+"})) return 15;
  if (take_any(text, {"+/-", "\u00B1"})) return 16;
  if (take_any(text, {"-/+", "\u2213"})) return 17;
  if (take_prefix(text, "+-")) return 18;
  if (take_prefix(text, "-+")) return 19;
  if (take_prefix(text, "\u221E")) return 13;
  return take_prefix(text, "=") ? 10 : 0;
}

bool is_heading(std::string_view line) {
  line = trimmed(line);
  if (line.starts_with('[')) return !starts_with_deciding_tag(line) && !take_tag(line);
  if (line.starts_with("/FEN") || line.starts_with('$')) return false;
  line = line.substr(0, kEnoughOfALine);
  line = trimmed(line.substr(0, line.find_first_of("{[%;")));
  while (take_any(line, {"(", ")"})) line = trimmed(line);
  if (line.starts_with("* ")) line = trimmed(line.substr(1));
  if (line.empty() || standard_result(line)) return false;
  const int moves = lettered_moves_in(line);
  if (!is_digit(line.front())) return moves < (starts_with_board_square(line) ? 1 : kMovesOfAGame);
  if (moves > 0 || has_only_short_numbers(line)) return false;
  take_digits(line);
  if (!line.starts_with('.')) return true;
  line.remove_prefix(std::min(line.find_first_not_of(". "), line.size()));
  // One letter is a square that a line break has cut in two.
  if (line.size() <= 1 || starts_with_numbered_move(line)) return false;
  const std::string_view word = take_word(line);
  return !is_chess_move(word) && !names_a_square(word);
}

bool is_separator_line(std::string_view line) {
  int strokes = 0;
  while (take_any(line = trimmed(line),
                  {"-", "=", "_", "*", "~", "#", "\u2013", "\u2014", "\u2500", "\u2550"}))
    ++strokes;
  return line.empty() && strokes >= 3;
}

bool names_a_square(std::string_view word) {
  for (; !word.empty(); word.remove_prefix(1)) {
    if (starts_with_board_square(word) && (word.size() == 2 || !is_digit(word[2]))) return true;
  }
  return false;
}

bool holds_moves_and_no_words(std::string_view text) {
  text = text.substr(0, kEnoughOfALine);
  text = text.substr(0, text.find('{'));
  // A move has at most two letters in a row, as in c3xe5.
  int letters = 0;
  for (const char sign : text) {
    letters = is_letter(sign) ? letters + 1 : 0;
    if (letters > 2) return false;
  }
  return lettered_moves_in(text) > 0;
}

bool is_chess_move(std::string_view word) {
  word = word.substr(0, word.find_first_of("+#!?="));
  if (word == "O-O" || word == "O-O-O") return true;
  if (word.size() < 2 || !starts_with_board_square(word.substr(word.size() - 2))) return false;
  word.remove_suffix(2);
  if (word.empty() || (word.size() == 2 && word[1] == 'x')) return true;
  return word.size() <= 3 && std::string_view("KQRBN").find(word[0]) != std::string_view::npos &&
         !starts_with_board_square(word);
}

}  // namespace orloj
