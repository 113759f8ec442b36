#include "protocol/pdn/splitter.hpp"

#include <fmt/format.h>

#include <utility>

#include "protocol/notation/words.hpp"
#include "protocol/pdn/game_builder.hpp"
#include "protocol/pdn/syntax.hpp"

namespace orloj {
namespace {

constexpr const char* kForcedMoveNag = "7";

void make_result_of_line(PdnToken& line) {
  line.kind = PdnToken::Kind::kResult;
  line.is_tentative = true;
  line.value = std::exchange(line.text, std::string(standard_result(line.text).value_or("*")));
}

}  // namespace

std::optional<RawGame> PdnSplitter::next() {
  GameBuilder builder(std::exchange(carried_, {}));
  while (!builder.has_result() && !builder.ends_before(peek(!builder.is_open()))) {
    // Most tokens are moves or their numbers, and are handed on with no copy between.
    if (ahead_.front().kind == Kind::kMove || ahead_.front().kind == Kind::kNumber) {
      builder.add(std::move(ahead_.front()));
      ahead_.pop_front();
      continue;
    }
    PdnToken token = take();
    if (builder.is_open()) settle_result(token, builder);
    builder.add(std::move(token));
  }
  RawGame game = builder.finish(peek(true), carried_);
  if (game.result) {
    take_second_result(game);
    if (take_trailing_comment(game)) take_second_result(game);
    take_clocks_below(game);
    note_line_below(game);
  }
  if (game.line != 0) return game;
  closing_text_.insert(closing_text_.end(), game.headings.begin(), game.headings.end());
  for (PdnToken& comment : game.movetext) closing_text_.push_back(std::move(comment.text));
  return std::nullopt;
}

const PdnToken& PdnSplitter::peek(bool between_games, std::size_t index) {
  while (ahead_.size() <= index) ahead_.push_back(lexer_.next(between_games));
  return ahead_[index];
}

const PdnToken& PdnSplitter::peek_past_comments() {
  constexpr std::size_t kMostComments = 20;
  for (std::size_t index = 0;; ++index) {
    const PdnToken& token = peek(true, index);
    const bool is_comment = token.kind == Kind::kComment || token.kind == Kind::kLineComment;
    if (!is_comment || index == kMostComments) return token;
  }
}

PdnToken PdnSplitter::take() {
  PdnToken token = std::move(ahead_.front());
  ahead_.pop_front();
  return token;
}

// Turns a line of prose into the result that it is, and a result that ends no game into a remark.
void PdnSplitter::settle_result(PdnToken& token, GameBuilder& builder) {
  if (builder.awaits_result() && is_result_line(token, builder.game(), 0)) {
    make_result_of_line(token);
  }
  if (token.kind != Kind::kResult || !token.is_tentative) return;
  if (!builder.is_in_variation() && !builder.goes_on_with(peek_past_comments(), token)) return;
  const bool is_star = token.text == "*";
  token.kind = is_star ? Kind::kNag : Kind::kComment;
  token.text = is_star ? kForcedMoveNag : std::exchange(token.value, {});
  token.is_tentative = false;
}

// Among problems, "White wins" is the title of the next.
bool PdnSplitter::is_result_line(const PdnToken& line, const RawGame& game,
                                 std::size_t next_index) {
  if (line.kind != Kind::kHeading || !standard_result(line.text)) return false;
  return starts_with_result_figures(line.text) || game.tag("FEN") == nullptr ||
         peek(true, next_index).kind == Kind::kEnd;
}

// As in "* 1-0" or "1-0, Black resigned".
void PdnSplitter::take_second_result(RawGame& game) {
  const PdnToken& token = peek(true);
  if (token.kind != Kind::kResult && !is_result_line(token, game, 1)) return;
  if (token.after_gap) {
    const PdnToken& next = peek(true, 1);
    const bool is_bare_before_tag = token.kind == Kind::kResult && next.kind == Kind::kTag;
    const bool heads_game = !next.after_gap && next.kind != Kind::kEnd && !is_bare_before_tag;
    if (heads_game || !starts_with_result_figures(token.text)) return;
  }
  PdnToken second = take();
  if (second.kind == Kind::kHeading) make_result_of_line(second);
  keep_words_of(second, game);
  if (game.result->text == "*") {
    game.result = std::move(second);
  } else if (second.text != "*" && bare_result(second.text) != bare_result(game.result->text)) {
    game.warnings.push_back(
        {second.line, fmt::format("the moves end with {}, but {} follows", game.result->text,
                                  in_quotes(second.value.empty() ? second.text : second.value))});
  }
}

// It stays a title, or the file's closing text, but may have been meant as more of this game.
void PdnSplitter::note_line_below(RawGame& game) {
  const PdnToken& line = peek(true);
  if (line.kind != Kind::kHeading) return;
  const PdnToken& next = peek(true, 1);
  const bool is_last = next.kind == Kind::kEnd;
  if (may_hold_move(line.text)) {
    if (is_last && !holds_result_figures(line.text)) game.warnings.push_back(move_in_title(line));
  } else if (is_last || is_digit(line.text.front()) ||
             (next.after_gap && game.tag("FEN") == nullptr)) {
    if (may_tell_result(line, game, is_last)) game.unread_result = line;
  }
}

void PdnSplitter::take_clocks_below(RawGame& game) {
  const PdnToken& line = peek(true);
  if (line.kind != Kind::kHeading || line.after_gap || !holds_only_clocks(line.text)) return;
  game.movetext.emplace_back(take()).kind = Kind::kComment;
}

// Such as "1-0 {on time}".
bool PdnSplitter::take_trailing_comment(RawGame& game) {
  const PdnToken& token = peek(true);
  const bool is_prose = token.kind == Kind::kHeading || token.kind == Kind::kLineComment;
  if (is_prose ? token.line != game.result->line
               : token.kind != Kind::kComment || token.after_gap) {
    return false;
  }
  if (token.kind == Kind::kHeading && mentions_result(token.text)) game.unread_result = token;
  if (token.kind == Kind::kHeading && is_digit(token.text.front()) &&
      holds_moves_and_no_words(token.text) && !holds_only_clocks(token.text)) {
    game.warnings.push_back(
        {token.line, fmt::format("{} is read as a comment, since it follows the result",
                                 in_quotes(token.text))});
  }
  game.movetext.emplace_back(take()).kind = Kind::kComment;
  return true;
}

}  // namespace orloj
