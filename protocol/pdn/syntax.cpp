#include "protocol/pdn/syntax.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "protocol/notation/unicode.hpp"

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
    if (!is_letter(rest[0]) && !is_digit(rest[0]) && take_tag_end(rest)) {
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
  bool starts_word = true;
  while (!text.empty() && moves < kMovesOfAGame) {
    if (starts_word && starts_with_file_alone(text)) {
      take_front(text, text.find_first_of(" \t,;"));
      ++moves;
      continue;
    }
    if (!starts_with_board_square(text)) {
      starts_word = !is_letter(take_front(text, 1).front());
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

// Whether the text starts with a move by square numbers, as against a result or "rounds 1-2".
bool starts_with_two_square_numbers(std::string_view text) {
  const auto take_number = [&] { return whole_number(take_digits(text)).value_or(0); };
  const std::int64_t from = take_number();
  const char separator = take_square_separator(text = trimmed(text));
  text = trimmed(text);
  const std::int64_t to = take_number();
  const bool is_time = separator == ':' && to == 30;
  return separator != 0 && !is_time && std::min(from, to) >= 1 && std::max(from, to) <= 32 &&
         std::abs(from - to) >= 3;
}

// Counts no further than `most`.
int moves_in_prose(std::string_view text, int most) {
  const auto is_alphanumeric = [](char sign) { return is_letter(sign) || is_digit(sign); };
  int moves = 0;
  while (!text.empty() && moves < most) {
    if (starts_with_lettered_move(text) || starts_with_two_square_numbers(text)) ++moves;
    // On to the next word, or past a piece's letter as in Dc3-d4.
    const bool names_piece = starts_with_board_square(text.substr(1));
    if (names_piece || take_while(text, is_alphanumeric).empty()) text.remove_prefix(1);
  }
  return moves;
}

// Such as "1) 22-18 11-15 White resigned", but not "12-16 May".
bool starts_game_in_numbers(std::string_view line) {
  if (starts_with_two_square_numbers(line)) return moves_in_prose(line, 2) == 2;
  if (take_digits(line).size() > 2) return false;
  take_front(line, line.find_first_not_of(") \t,;"));
  return starts_with_two_square_numbers(line);
}

// How many men a sign says were won or lost, as against the start of the next move or its number.
bool take_count(std::string_view& text) {
  std::string_view rest = trimmed(text);
  const bool is_spaced = rest.size() < text.size();
  if (is_spaced && (starts_with_numbered_move(rest) || rest.starts_with("1/2"))) return false;
  const std::string_view digits = take_digits(rest);
  if (digits.empty() || digits.size() > 2 || (digits == "0" && is_spaced)) return false;
  std::string_view after = rest;
  if (take_square_separator(after) != 0 && !take_square_name(after).empty()) return false;
  after = rest;
  const bool has_dots =
      take_dots(after) > 0 || (is_spaced && digits != "1" && take_prefix(after, ") "));
  const bool numbers_move =
      starts_with_lettered_move(trimmed(after)) || starts_with_numbered_move(trimmed(after));
  if (is_spaced ? has_dots || (numbers_move && digits != "1") : has_dots && numbers_move) {
    return false;
  }
  // An engine's score, such as +0.35.
  if (rest.size() > 1 && rest[0] == '.' && is_digit(rest[1])) take_digits(rest = rest.substr(1));
  text = rest;
  return true;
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

// Such as "3. g:e" or "gh de", which name no square and so are faults, but not "1. de Jong".
bool holds_only_pairs_of_files(std::string_view line) {
  const auto is_file = [](char sign) { return sign >= 'a' && sign <= 'h'; };
  take_run(line, "0123456789. ");
  if (line.empty()) return false;
  while (!line.empty()) {
    const std::string_view word = take_word(line);
    const bool is_capture = word.size() == 3 && (word[1] == ':' || word[1] == 'x');
    if (!(is_capture || word.size() == 2) || !is_file(word.front()) || !is_file(word.back())) {
      return false;
    }
  }
  return true;
}

// A move has at most two letters in a row, as in cd4.
bool holds_word(std::string_view text) {
  for (int letters = 0; !text.empty();) {
    const char32_t code = take_square_separator(text) != 0 ? 0 : take_code_point(text).value_or(0);
    const bool is_in_word =
        code < 0x80 ? is_letter(static_cast<char>(code)) : code >= 0xC0 && code < 0x2000;
    letters = is_in_word ? letters + 1 : 0;
    if (letters > 2) return true;
  }
  return false;
}

// "1." or "1)", alone or with its move.
bool is_number_of_first_move(std::string_view word) {
  return whole_number(take_digits(word)) == 1 && take_any(word, {".", ")"}) &&
         !word.starts_with('.');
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

std::string_view take_square_name(std::string_view& text) {
  const bool lettered = !text.empty() && is_letter(text[0]) && lower_case(text[0]) != 'x';
  std::string_view rest = text.substr(lettered ? 1 : 0);
  if (take_digits(rest).empty()) return {};
  return take_front(text, text.size() - rest.size());
}

int take_evaluation_sign(std::string_view& text) {
  if (take_any(text, {"+/=", "+=", "\u2A72"})) return 14;
  if (take_any(text, {"=/+", "=+", "\u2A71"})) return 15;
  if (take_any(text, {"+/-", "\u00B1"})) return 16;
  if (take_any(text, {"-/+", "\u2213"})) return 17;
  if (take_any(text, {"+-", "+\u2013", "+\u2212"})) return 18;
  if (take_any(text, {"-+", "\u2013+", "\u2212+"})) return 19;
  if (take_prefix(text, "\u221E")) return 13;
  return take_prefix(text, "=") ? 10 : 0;
}

std::string_view take_federation_sign(std::string_view& text) {
  std::string_view rest = text;
  if (take_prefix(rest, "+")) {
    take_count(rest);
  } else if (take_dash(rest) ? !take_count(rest)
                             : !take_any(rest, {"a.l.", "a. l.", "a.l", "A.L.", "ad lib."})) {
    return {};
  }
  return take_front(text, text.size() - rest.size());
}

std::size_t take_dots(std::string_view& text) {
  for (std::size_t dots = 0;;) {
    std::string_view rest = trimmed(text);
    const bool is_ellipsis = take_prefix(rest, "\u2026");
    if (!is_ellipsis && !take_prefix(rest, ".")) return dots;
    dots += is_ellipsis ? 3 : 1;
    text = rest;
  }
}

bool starts_with_lettered_move(std::string_view text) {
  if (!starts_with_board_square(text)) return starts_with_file_alone(text);
  std::string_view rest = trimmed(text.substr(2));
  return starts_with_board_square(take_square_separator(rest) != 0 ? trimmed(rest)
                                                                   : text.substr(2));
}

bool starts_with_numbered_move(std::string_view text) {
  const std::size_t digits = take_digits(text).size();
  text = trimmed(text);
  return digits >= 1 && digits <= 2 && take_square_separator(text) != 0;
}

int opening_rank(std::string_view move) {
  if (move.size() < 3 || move.size() > 5 || move.find('x') != std::string_view::npos) return 0;
  if (is_digit(move.front())) {
    const std::int64_t from = whole_number(move.substr(0, 2)).value_or(0);
    const std::int64_t to = whole_number(move.substr(3)).value_or(0);
    return from >= 21 && from <= 24 && to >= 17 && to <= 20 ? 4 : 0;
  }
  const int rank = move.back() - '0';
  const bool is_step =
      std::abs(lower_case(move.front()) - lower_case(move[move.size() - 2])) <= 1 &&
      (!is_digit(move[1]) || move[1] + 1 == move.back());
  return is_step && (rank == 3 || rank == 4) ? rank : 0;
}

bool is_heading(std::string_view line) {
  line = trimmed(line);
  if (line.starts_with('[')) return !starts_with_deciding_tag(line) && !take_tag(line);
  if (line.starts_with("/FEN") || line.starts_with('$')) return false;
  line = line.substr(0, kEnoughOfALine);
  line = trimmed(line.substr(0, line.find_first_of("{[%;")));
  while (take_any(line, {"(", ")"})) line = trimmed(line);
  if (line.starts_with("* ")) line = trimmed(line.substr(1));
  if (line.empty() || bare_result(line) || holds_moves_and_no_words(line)) return false;
  if (line.front() >= 'a' && starts_with_file_alone(line)) return false;
  if (holds_only_pairs_of_files(line)) return false;
  const int moves = lettered_moves_in(line);
  if (!is_digit(line.front())) return moves < (starts_with_board_square(line) ? 1 : kMovesOfAGame);
  if (moves > 0 || has_only_short_numbers(line) || starts_game_in_numbers(line)) return false;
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

bool is_remark_on_result(std::string_view line) {
  if (line.size() > kEnoughOfALine || line.find_first_of("{[") != std::string_view::npos) {
    return false;
  }
  if (line.find_first_of("%;/") == 0 || holds_result_figures(line)) return false;
  if (std::ranges::any_of(split_words(line), is_number_of_first_move)) return false;
  if (holds_only_clocks(line) || holds_word(line.substr(0, line.find_first_of("%;")))) return true;
  return whole_number(take_digits(line)) > 1 && take_dots(line) > 0;
}

bool holds_only_clocks(std::string_view line) {
  if (line.size() > kEnoughOfALine || std::ranges::any_of(line, is_letter)) return false;
  const bool is_bracketed =
      take_any(line, {"(", "["}) && (line.ends_with(')') || line.ends_with(']'));
  std::string_view rest = line = trimmed(line);
  if (take_digits(rest).empty() || holds_result_figures(line)) return false;
  if (std::ranges::any_of(split_words(line), is_number_of_first_move) && holds_move(line)) {
    return false;
  }
  const bool is_clock = take_prefix(rest, ":") && take_digits(rest).size() == 2;
  return is_clock || (is_bracketed && !holds_move(line));
}

bool starts_with_signs_of_game(std::string_view line) {
  line = line.substr(0, kEnoughOfALine);
  // Too short for a separator line, but drawn as one.
  if (line == "--" || line == "==") return false;
  const std::size_t size = line.size();
  bool closes_variation = false;
  for (;; line = trimmed(line)) {
    if (take_prefix(line, ")")) {
      closes_variation = true;
    } else if (!take_any(line, {"!", "?", "(", "--", "Z0"}) && take_evaluation_sign(line) == 0 &&
               take_federation_sign(line).empty()) {
      break;
    }
  }
  return line.size() < size && (closes_variation || !is_heading(line));
}

bool names_a_square(std::string_view word) {
  for (; !word.empty(); word.remove_prefix(1)) {
    if (starts_with_board_square(word) && (word.size() == 2 || !is_digit(word[2]))) return true;
  }
  return false;
}

bool holds_move(std::string_view text) { return moves_in_prose(text, 1) > 0; }

bool may_hold_move(std::string_view text) {
  const auto is_like_move = [](std::string_view word) {
    if (!is_letter(take_front(word, 1).front())) return false;
    take_square_separator(word);
    return names_a_square(word.substr(0, 3)) && starts_with_board_square(word);
  };
  return holds_move(text) || std::ranges::any_of(split_words(text), is_like_move);
}

bool holds_moves_and_no_words(std::string_view text, bool may_be_cut) {
  text = text.substr(0, kEnoughOfALine);
  text = text.substr(0, text.find('{'));
  if (holds_word(text)) return false;
  if (may_be_cut && lettered_moves_in(text) > 0) return true;
  if (!has_only_short_numbers(text)) return names_a_square(text) && holds_move(text);
  return holds_move(text) || holds_result_figures(text);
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
