#include "protocol/pdn/lexer.hpp"

#include <fmt/format.h>

#include <iterator>
#include <utility>
#include <vector>

#include "protocol/notation/message_codes.hpp"
#include "protocol/pdn/syntax.hpp"

namespace orloj {
namespace {

using TokenKind = PdnToken::Kind;

std::string_view take_run(std::string_view& text, std::string_view letters) {
  return take_front(text, text.find_first_not_of(letters));
}

bool could_start_game(std::string_view line, bool after_gap) {
  line = trimmed(line);
  return take_tag(line) || (after_gap && line.starts_with("1."));
}

// Whether a separator comes next, and then a square or the end of the line.
bool goes_on_with_move(std::string_view text) {
  if (take_square_separator(text) == 0) return false;
  text = trimmed(text);
  return text.size() <= 1 || !take_square_name(text).empty();
}

// Old files put a star on a forced move. It ends the game unless more of the game follows.
bool starts_with_forced_star(std::string_view text) {
  if (!text.starts_with('*')) return false;
  text = trimmed(text.substr(1));
  return !text.starts_with("1.") && !take_square_name(text).empty();
}

void limit_size(PdnToken& token) {
  const bool is_comment = token.kind == TokenKind::kComment;
  const std::size_t most = is_comment ? kMaxCommentBytes : kMaxTokenBytes;
  if (token.text.size() + token.value.size() <= most) return;
  token.text.clear();
  token.value.clear();
  token.make_fault(is_comment ? Message(msg::kLongComment, most >> 20)
                              : Message(msg::kLongToken, most >> 10));
}

}  // namespace

PdnToken PdnLexer::next(bool between_games) {
  PdnToken token;
  // Dots stand for a move that is left out, as in "1. ... f6-g5".
  while (skip_space() && (!take_run(rest_, ".,").empty() || take_prefix(rest_, "\u2026") ||
                          take_separating_semicolon())) {
  }
  token.line = line_.number;
  token.after_gap = std::exchange(after_gap_, false);
  if (line_.fault) {
    token.make_fault(*std::exchange(line_.fault, {}));
  } else if (has_text()) {
    read(token, between_games || token.after_gap);
    limit_size(token);
  }
  return token;
}

bool PdnLexer::next_line() {
  rest_ = {};
  if (!put_back_.empty()) {
    line_ = std::move(put_back_.front());
    put_back_.pop_front();
  } else {
    try {
      if (!text_.next(line_.text)) return false;
    } catch (const BadInput& error) {
      line_.text.clear();
      line_.fault = error.message();
    }
    line_.number = text_.line_number();
    // Here once, or each of the line's tokens would pass over these spaces again.
    while (!line_.text.empty() && is_space(line_.text.back())) line_.text.pop_back();
  }
  rest_ = line_.text;
  unindented_size_ = trimmed(rest_).size();
  return true;
}

// False at the end of the text, and at a line that could not be read.
bool PdnLexer::skip_space() {
  while (true) {
    take_while(rest_, is_space);
    if (has_text()) return true;
    if (line_.fault || !next_line()) return false;
    after_gap_ = after_gap_ || trimmed(rest_).empty();
  }
}

// In "1. c3-d4 f6-g5; 2. b2-c3" it is punctuation. As a comment it would swallow the game.
bool PdnLexer::take_separating_semicolon() {
  if (!rest_.starts_with(';')) return false;
  const std::size_t column = line_.text.size() - rest_.size();
  if (column == 0 || is_space(line_.text[column - 1])) return false;
  const std::string_view after = rest_.substr(1);
  return (trimmed(after).empty() || holds_moves_and_no_words(after)) && take_prefix(rest_, ";");
}

void PdnLexer::read(PdnToken& token, bool allows_prose) {
  const bool is_separator = rest_.size() == unindented_size_ && is_separator_line(rest_);
  if (is_separator || (allows_prose && is_heading(rest_))) {
    token.kind = TokenKind::kHeading;
    token.text = trimmed(std::exchange(rest_, {}));
    return;
  }
  switch (rest_.front()) {
    case '[':
      return read_tag(token);
    case '{':
      return read_comment(token);
    case '/':
      return read_setup(token);
    case '%':
    case ';':
      token.kind = TokenKind::kLineComment;
      token.text = trimmed(std::exchange(rest_, {}).substr(1));
      return;
    default:
      if (read_result(token) || read_number(token) || read_move(token) || read_sign(token)) return;
      read_stray_word(token);
  }
}

void PdnLexer::read_tag(PdnToken& token) {
  if (std::optional<PdnTag> tag = take_tag(rest_)) {
    token.kind = TokenKind::kTag;
    token.text = std::move(tag->name);
    token.value = std::move(tag->value);
    return;
  }
  token.text = trimmed(std::exchange(rest_, {}));
  token.make_fault({msg::kNotATag, excerpt(token.text)});
}

// A comment that was never closed would swallow the games after it. So the lines from the first
// that could start a game are kept, and are read again unless a } comes before the next {.
void PdnLexer::read_comment(PdnToken& token) {
  std::vector<SourceLine> lookahead;
  std::size_t sure_size = 0;
  rest_.remove_prefix(1);
  token.kind = TokenKind::kComment;
  while (true) {
    const std::string_view part = take_front(rest_, rest_.find('}'));
    if (token.text.size() <= kMaxCommentBytes) token.text += part;
    if (lookahead.empty()) {
      sure_size = token.text.size();
    } else if (part.find('{') != std::string_view::npos || token.text.size() > kMaxCommentBytes) {
      break;
    }
    if (take_prefix(rest_, "}")) {
      token.text = std::string(trimmed(token.text));
      return;
    }
    const bool after_gap = trimmed(line_.text).empty();
    if (line_.fault || !next_line()) break;
    if (token.text.size() <= kMaxCommentBytes) token.text += '\n';
    if (!lookahead.empty() || could_start_game(rest_, after_gap)) lookahead.push_back(line_);
  }
  rest_ = {};
  if (!lookahead.empty()) line_.fault.reset();
  after_gap_ = !lookahead.empty();
  put_back_.insert(put_back_.begin(), std::make_move_iterator(lookahead.begin()),
                   std::make_move_iterator(lookahead.end()));
  if (sure_size > kMaxCommentBytes) return;
  token.text = fmt::format("{{{}", trimmed(std::string_view(token.text).substr(0, sure_size)));
  if (token.text.size() > kMaxTokenBytes / 2) token.text.clear();
  token.make_fault({msg::kOpenComment});
}

void PdnLexer::read_setup(PdnToken& token) {
  const std::size_t end = rest_.find('/', 1);
  std::string_view command = trimmed(rest_.substr(1, end - 1));
  if (end == std::string_view::npos || !take_prefix(command, "FEN")) return read_stray_word(token);
  token.kind = TokenKind::kSetup;
  token.text = trimmed(command);
  rest_.remove_prefix(end + 1);
}

bool PdnLexer::read_sign(PdnToken& token) {
  std::string_view rest = rest_;
  const bool bracketed = take_prefix(rest, "(");
  token.text = take_run(rest, "!?");
  if (!token.text.empty() && (!bracketed || take_prefix(rest, ")"))) {
    token.kind = TokenKind::kMark;
    rest_ = rest;
  } else if (bracketed || rest_.front() == ')') {
    token.kind = bracketed ? TokenKind::kOpen : TokenKind::kClose;
    token.text = take_front(rest_, 1);
  } else if (rest_.size() > 1 && rest_[0] == '$' && is_digit(rest_[1])) {
    rest_.remove_prefix(1);
    token.kind = TokenKind::kNag;
    token.text = take_digits(rest_);
  } else if (const int nag = take_evaluation_sign(rest_)) {
    token.kind = TokenKind::kNag;
    token.text = std::to_string(nag);
  } else {
    return false;
  }
  return true;
}

// Those that do not have the form of a move. read_move() finds the others.
bool PdnLexer::read_result(PdnToken& token) {
  if (take_prefix(rest_, "*")) {
    token.kind = TokenKind::kResult;
    token.text = "*";
    return true;
  }
  const auto take_half = [](std::string_view& text) {
    return take_any(text, {"1/2", "\u00BD", "0.5", "0,5"});
  };
  if (!take_half(rest_)) return false;
  if (skip_space() && take_square_separator(rest_) != 0 && skip_space()) take_half(rest_);
  token.kind = TokenKind::kResult;
  token.text = "1/2-1/2";
  return true;
}

bool PdnLexer::read_number(PdnToken& token) {
  std::string_view rest = rest_;
  const std::string_view digits = take_digits(rest);
  if (digits.empty()) return false;
  const std::size_t dots = take_prefix(rest, ")") ? 1 : take_run(rest, ".").size();
  // Without a dot, only a lettered square after it tells a move's number from a square's.
  if (dots == 0 && !(rest.starts_with(' ') && trimmed(rest).size() > 1 &&
                     is_letter(trimmed(rest)[0]) && !goes_on_with_move(trimmed(rest)))) {
    return false;
  }
  rest_ = rest;
  const bool is_blacks = dots > 1 || trimmed(rest).starts_with("..");
  token.kind = TokenKind::kNumber;
  token.text = digits;
  token.text += is_blacks ? "..." : ".";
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

bool PdnLexer::read_move(PdnToken& token) {
  if (!read_square(token.text)) return false;
  token.kind = TokenKind::kMove;
  while (token.text.size() <= kMaxTokenBytes) {
    if (has_text() && is_letter(rest_.front()) && read_square(token.text)) continue;
    if (starts_with_forced_star(rest_)) token.value = take_front(rest_, 1);
    if (!skip_space() || after_gap_ || !goes_on_with_move(rest_)) break;
    token.text += take_square_separator(rest_);
    if (!skip_space() || !read_square(token.text)) break;
    after_gap_ = false;
  }
  if (token.text.size() == 3 && standard_result(token.text)) token.kind = TokenKind::kResult;
  if (line_.number != token.line && whole_number(token.text)) read_rest_of_number(token);
  return true;
}

// Digits that ended a line, and so looked like a square, may be the start of a move's number.
void PdnLexer::read_rest_of_number(PdnToken& token) {
  std::string_view rest = rest_;
  const std::string_view digits = take_digits(rest);
  if (!rest.starts_with('.')) return;
  token.kind = TokenKind::kNumber;
  token.text += digits;
  token.text += rest.starts_with("..") ? "..." : ".";
  rest_ = rest;
}

void PdnLexer::read_stray_word(PdnToken& token) {
  token.text = take_front(rest_, rest_.find_first_of(" \t(){", 1));
  if (token.text.starts_with('}')) return token.make_fault({msg::kStrayBrace});
  if (names_a_square(token.text)) return token.make_fault({msg::kStrayMove, excerpt(token.text)});
  token.make_fault({msg::kStrayWord, excerpt(token.text)});
}

}  // namespace orloj
