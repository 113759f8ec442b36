// The lexer's moves and move numbers, which spaces and line breaks may run through.
#include "protocol/pdn/lexer.hpp"
#include "protocol/pdn/syntax.hpp"

namespace orloj {
namespace {

// Whether a separator comes next, and then a square or the end of the line.
bool goes_on_with_move(std::string_view text) {
  if (take_square_separator(text) == 0) return false;
  text = trimmed(text);
  return text.empty() || (text.size() == 1 && is_letter(text.front())) ||
         !take_square_name(text).empty();
}

// How a dash stands after two squares or more.
struct DashAfterMove {
  bool is_lettered;  // the move
  bool is_spaced;    // the move has spaces round its own separators
  bool touches_move;
  bool touches_next;

  // Otherwise it is a sign, as in "-1", or punctuation before the next move or its number.
  bool leads_to_square(std::string_view next) const {
    if (next.empty() || is_letter(next.front()) != is_lettered) return false;
    if (touches_move && touches_next) return true;
    if (next.size() == 1 && is_lettered) return true;
    if (take_square_name(next).empty()) return false;
    if (!is_lettered && (next.starts_with('.') || next.starts_with("\u2026"))) return false;
    if (touches_move) return true;
    take_square_separator(next);
    const bool has_more_squares = !take_square_name(next).empty();
    if (has_more_squares) return is_spaced || touches_next;
    return is_lettered || (is_spaced && !touches_next);
  }
};

// Without a dot, only what comes after it tells a move's number from a square's.
bool take_end_of_bare_number(std::string_view& text) {
  std::string_view rest = text;
  const bool is_spaced = !take_run(rest, " \t,;\"|").empty();
  const bool word_follows =
      is_spaced && rest.size() > 1 && is_letter(rest.front()) && !goes_on_with_move(rest);
  const bool numbered_follows =
      is_spaced && starts_with_numbered_move(rest) && !starts_with_result_figures(rest);
  if (!word_follows && !numbered_follows && !(is_spaced && rest.starts_with("--"))) {
    if (!rest.starts_with('x') && take_square_separator(rest) != 0) rest = trimmed(rest);
    if (!starts_with_lettered_move(rest)) return false;
  }
  text = rest;
  return true;
}

}  // namespace

// A short cut for most of a file that a program wrote: "12." or "c3-d4", with a space before it,
// and a space and another such after it. The rest of the lexer would make the same of it.
bool PdnLexer::read_plain_token(PdnToken& token) {
  constexpr std::size_t kLongestPlainToken = 40;
  const std::string_view text = rest_.substr(0, kLongestPlainToken);
  const auto at = [&](std::size_t index) { return index < text.size() ? text[index] : '\0'; };
  const auto has_square_at = [&](std::size_t index) {
    return at(index) >= 'a' && at(index) <= 'h' && at(index + 1) >= '1' && at(index + 1) <= '8';
  };
  if (at(0) != ' ') return false;
  std::size_t end = 1;
  const bool is_move = has_square_at(end);
  if (is_move) {
    for (end = 3; (at(end) == '-' || at(end) == 'x') && has_square_at(end + 1);) end += 3;
    if (end == 3) return false;
  } else {
    while (is_digit(at(end))) ++end;
    if (end == 1 || at(end) != '.') return false;
    ++end;
  }
  if (at(end) != ' ' || !(has_square_at(end + 1) || (is_move && is_digit(at(end + 1)))))
    return false;
  token.kind = is_move ? PdnToken::Kind::kMove : PdnToken::Kind::kNumber;
  token.line = line_.number;
  token.text = take_front(rest_, end).substr(1);
  star_touches_move_ = star_touches_move_ && !is_move;
  return true;
}

bool PdnLexer::read_number(PdnToken& token) {
  std::string_view rest = rest_;
  const std::string_view digits = take_digits(rest);
  if (digits.empty()) return false;
  const std::size_t bracket = take_prefix(rest, ")") ? 1 : 0;
  const std::size_t dots = take_dots(rest);
  if (bracket + dots == 0 && !take_end_of_bare_number(rest)) return false;
  if (rest_.substr(digits.size()).starts_with(';')) semicolon_row_ = line_.number;
  rest_ = rest;
  token.kind = PdnToken::Kind::kNumber;
  token.text = digits;
  token.text += dots > 1 ? "..." : ".";
  return true;
}

// A hard line break may even fall between a square's letter and its digit.
bool PdnLexer::read_square(std::string& move) {
  if (rest_.size() == 1 && is_letter(rest_.front())) {
    move += take_front(rest_, 1);
    if (skip_space() && is_digit(rest_.front())) move += take_front(rest_, 1);
    return true;
  }
  const std::string_view name = take_square_name(rest_);
  move += name;
  return !name.empty();
}

// With the separator before it, which may have spaces or a line break on either side.
bool PdnLexer::read_next_square(std::string& move, bool is_complete, bool& is_spaced) {
  if (has_text() && is_letter(rest_.front()) && read_square(move)) return true;
  std::string_view marks = rest_;
  take_run(marks, "!?");
  star_touches_move_ = marks.starts_with('*');
  const bool touches_move = has_text() && !is_space(rest_.front());
  const bool is_on_same_line = has_text();
  if (!skip_space() || after_gap_ || !goes_on_with_move(rest_)) return false;
  std::string_view next = rest_;
  const char separator = take_square_separator(next);
  const DashAfterMove dash{is_letter(move.front()), is_spaced, touches_move,
                           !next.empty() && !is_space(next.front())};
  const bool is_in_doubt = is_complete && separator == '-';
  if (is_in_doubt && !next.empty() && !dash.leads_to_square(trimmed(next))) return false;
  rest_ = next;
  const bool has_more = skip_space();
  if (is_in_doubt && next.empty() && (!has_more || !dash.leads_to_square(rest_))) return false;
  is_spaced = is_spaced || (is_on_same_line && !touches_move);
  move += separator;
  if (!has_more || !read_square(move)) return false;
  after_gap_ = false;
  return true;
}

bool PdnLexer::read_move(PdnToken& token) {
  if (starts_with_file_alone(rest_)) {
    token.text = take_front(rest_, 1);
  } else if (!read_square(token.text)) {
    return false;
  }
  token.kind = PdnToken::Kind::kMove;
  const auto is_result = [&] { return token.text.size() == 3 && bare_result(token.text); };
  bool is_spaced = false;
  for (bool is_complete = false; token.text.size() <= kMaxTokenBytes; is_complete = true) {
    if (!read_next_square(token.text, is_complete, is_spaced)) break;
    // No square is 0, so nothing more can belong to it.
    if (is_result() && token.text.find('0') != std::string::npos) break;
  }
  if (is_result()) token.kind = PdnToken::Kind::kResult;
  if (token.kind == PdnToken::Kind::kResult) star_touches_move_ = false;
  if (line_.number != token.line && whole_number(token.text)) read_rest_of_number(token);
  return true;
}

// Digits that ended a line, and so looked like a square, may be a move's number or its start.
void PdnLexer::read_rest_of_number(PdnToken& token) {
  std::string_view rest = rest_;
  const std::string_view digits = after_gap_ ? std::string_view() : take_digits(rest);
  const std::size_t dots = take_dots(rest);
  if (dots > 0) {
    token.text += digits;
    rest_ = rest;
  } else if (!starts_with_lettered_move(rest_)) {
    return;
  }
  token.kind = PdnToken::Kind::kNumber;
  token.text += dots > 1 ? "..." : ".";
}

}  // namespace orloj
