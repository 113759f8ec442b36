#include "protocol/pdn/lexer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

#include "protocol/notation/message_codes.hpp"
#include "protocol/pdn/syntax.hpp"

namespace orloj {
namespace {

using TokenKind = PdnToken::Kind;

constexpr std::size_t kLongestCell = 200;  // between two semicolons

bool could_start_game(std::string_view line, bool after_gap) {
  line = trimmed(line);
  return take_tag(line) || (after_gap && line.starts_with("1."));
}

// Up to a comment, a tag or the bracket that closes a variation. Empty if that is far off.
std::string_view closing_words(std::string_view text) {
  constexpr std::size_t kLongest = 120;
  int depth = 0;
  std::size_t size = 0;
  for (; size < text.size() && size <= kLongest; ++size) {
    const char sign = text[size];
    depth += (sign == '(' ? 1 : 0) - (sign == ')' ? 1 : 0);
    if (depth < 0 || sign == '{' || sign == '[' || sign == '%') break;
    if (depth > 1) return {};
  }
  return size > kLongest || depth > 0 ? std::string_view() : trimmed(text.substr(0, size));
}

// Such as the number of moves in "1-0 (42)", or the clocks in "1-0 (0:35 - 0:40)".
bool is_bracketed_remark(std::string_view text) {
  return text.starts_with('(') && text.ends_with(')') &&
         text.find_first_of("(){[%", 1) == text.size() - 1 && !standard_result(text);
}

// A damaged character counts as the one byte that it may have been, so that what was within a limit
// still is when it has been written back.
std::size_t counted_size(std::string_view text) {
  std::size_t size = 0;
  for (; !text.empty(); ++size) {
    if (!take_prefix(text, "\uFFFD")) text.remove_prefix(1);
  }
  return size;
}

void limit_size(PdnToken& token) {
  const bool is_comment = token.kind == TokenKind::kComment;
  const std::size_t most = is_comment ? kMaxCommentBytes : kMaxTokenBytes;
  if (token.text.size() + token.value.size() <= most) return;
  if (!is_comment && counted_size(token.text) + counted_size(token.value) <= most) return;
  token.text.clear();
  token.value.clear();
  token.make_fault(is_comment ? Message(msg::kLongComment, most >> 20)
                              : Message(msg::kLongToken, most >> 10));
}

}  // namespace

PdnToken PdnLexer::next(bool between_games) {
  PdnToken token;
  if (!between_games && !after_gap_ && !line_.fault && read_plain_token(token)) return token;
  do {
    // Dots stand for a move that is left out, as in "1. ... f6-g5".
    while (skip_space() &&
           (!take_run(rest_, ".,").empty() || take_any(rest_, {"\u2026", "\u200E", "\u200F"}) ||
            take_separating_semicolon())) {
    }
    token.line = line_.number;
    token.after_gap = std::exchange(after_gap_, false) || token.after_gap;
    if (line_.fault) {
      token.make_fault(*std::exchange(line_.fault, {}));
      return token;
    }
  } while (has_text() && !read(token, between_games));
  if (token.kind == TokenKind::kResult && !token.is_tentative) result_line_ = token.line;
  if (token.kind == TokenKind::kResult && starred_line_ != token.line) ending_line_ = token.line;
  limit_size(token);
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
  if (semicolon_row_ == line_.number) return take_prefix(rest_, ";");
  const std::size_t column = line_.text.size() - rest_.size();
  if (column > 0 && is_space(line_.text[column - 1])) return false;
  std::string_view after = rest_.substr(1, kLongestCell);
  take_run(after, "; ");
  const std::string_view cell = trimmed(after.substr(0, after.find_first_of(";%")));
  if (column == 0) {
    // A row such as ";1-0;", whose first cell is empty.
    const bool follows_row = semicolon_row_ != 0 && semicolon_row_ + 1 == line_.number;
    if ((!follows_row && !rest_.ends_with(';')) || !standard_result(cell)) return false;
    semicolon_row_ = line_.number;
    return take_prefix(rest_, ";");
  }
  const bool is_punctuation =
      after.empty() || holds_moves_and_no_words(cell, true) || starts_with_result_figures(cell);
  return is_punctuation && take_prefix(rest_, ";");
}

// False if it took only punctuation.
bool PdnLexer::read(PdnToken& token, bool between_games) {
  if (read_heading(token, between_games)) return true;
  if (rest_.front() == '[') {
    read_tag(token);
  } else if (rest_.front() == '{') {
    read_comment(token);
  } else if (rest_.front() == '/') {
    read_setup(token);
  } else if (rest_.front() == '%' || rest_.front() == ';') {
    token.kind = TokenKind::kLineComment;
    token.is_tentative =
        rest_.front() == ';' && holds_moves_and_no_words(rest_.substr(0, rest_.find(';', 1)));
    token.text = trimmed(std::exchange(rest_, {}).substr(1));
  } else if (!read_result(token) && !read_number(token) && !read_null_move(token) &&
             !read_move(token) && !read_result_in_words(token) && !read_sign(token)) {
    // A dash between two moves, or what parts a spreadsheet's cells.
    if (take_dash(rest_) || take_any(rest_, {"\"", "|"})) return false;
    read_stray_word(token);
  }
  return true;
}

bool PdnLexer::is_at_remark_on_result() const {
  if (result_line_ == line_.number) return is_bracketed_remark(rest_) || is_remark_on_result(rest_);
  const std::size_t last_line = std::max(result_line_, ending_line_);
  return last_line != 0 && line_.number <= last_line + 2 && holds_only_clocks(rest_);
}

bool PdnLexer::read_heading(PdnToken& token, bool between_games) {
  const bool is_remark = between_games && is_at_remark_on_result();
  if (!is_remark && (rest_.size() != unindented_size_ || !is_separator_line(rest_))) {
    if ((!between_games && !token.after_gap) || !is_heading(rest_)) return false;
    const bool may_follow_move = !between_games || starred_line_ == line_.number;
    if (may_follow_move && starts_with_signs_of_game(rest_)) return false;
    std::string_view word = rest_;
    if (starred_line_ == line_.number && !take_square_name(word).empty()) return false;
  }
  token.kind = TokenKind::kHeading;
  token.text = trimmed(std::exchange(rest_, {}));
  return true;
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

bool PdnLexer::read_null_move(PdnToken& token) {
  if (!take_any(rest_, {"--", "Z0"})) return false;
  token.kind = TokenKind::kNullMove;
  token.text = "--";
  return true;
}

bool PdnLexer::read_sign(PdnToken& token) {
  const std::string_view sign = rest_.substr(0, 3);
  std::string_view rest = rest_;
  const bool bracketed = take_prefix(rest, "(");
  const std::string_view mark = take_run(rest, "!?");
  if (!mark.empty() && (!bracketed || take_prefix(rest, ")"))) {
    token.text = mark;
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
    token.is_tentative = sign == "+/-" || sign == "-/+";
    if (token.is_tentative) token.value = sign;
  } else if (const std::string_view text = take_federation_sign(rest_); !text.empty()) {
    token.kind = TokenKind::kComment;
    token.text = text;
    token.is_tentative = true;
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
    token.is_tentative = std::exchange(star_touches_move_, false);
    if (token.is_tentative) starred_line_ = line_.number;
    return true;
  }
  if (std::string_view rest = rest_; !is_digit(rest.front()) && !is_letter(rest.front())) {
    if (const auto result = take_result_figures(rest); result && result != "1/2-1/2") {
      token.kind = TokenKind::kResult;
      token.text = *result;
      token.value = take_front(rest_, rest_.size() - rest.size());
      return true;
    }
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

// Such as "remíza" or "(1-0)", which must be the last thing on its line.
bool PdnLexer::read_result_in_words(PdnToken& token) {
  const char first = rest_.front();
  if (first != '(' && !is_letter(first) && static_cast<unsigned char>(first) < 0x80) return false;
  const std::string_view words = closing_words(rest_);
  if (words.empty() || holds_move(words) || words.find("/FEN") != std::string::npos) return false;
  const std::optional<std::string_view> result = standard_result(words);
  if (!result) return false;
  token.kind = TokenKind::kResult;
  token.is_tentative = true;
  token.text = *result;
  token.value = take_front(rest_, words.size());
  return true;
}

void PdnLexer::read_stray_word(PdnToken& token) {
  token.text = take_front(rest_, rest_.find_first_of(" \t(){", 1));
  if (token.text.starts_with('}')) return token.make_fault({msg::kStrayBrace});
  if (names_a_square(token.text)) return token.make_fault({msg::kStrayMove, excerpt(token.text)});
  token.make_fault({msg::kStrayWord, excerpt(token.text)});
}

}  // namespace orloj
