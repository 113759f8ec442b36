#include "protocol/pdn/splitter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "protocol/notation/message_codes.hpp"
#include "protocol/notation/words.hpp"
#include "protocol/pdn/pdn_game.hpp"
#include "protocol/pdn/syntax.hpp"

namespace orloj {
namespace {

constexpr const char* kForcedMoveNag = "7";

bool is_first_number(const PdnToken& token) {
  return token.kind == PdnToken::Kind::kNumber && (token.text == "1." || token.text == "01.");
}

void make_result_of_line(PdnToken& line) {
  line.kind = PdnToken::Kind::kResult;
  line.is_tentative = true;
  line.value = std::exchange(line.text, std::string(standard_result(line.text).value_or("*")));
}

// What a result says in words, or by the signs of a default, stays as a comment.
void keep_words_of(const PdnToken& result, RawGame& game) {
  if (result.value.empty()) return;
  game.movetext.push_back(
      {PdnToken::Kind::kComment, false, false, result.line, result.value, {}, {}});
}

PdnWarning move_in_title(const PdnToken& title) {
  return {title.line, fmt::format("{} is read as a title, so the move in it is not played",
                                  in_quotes(title.text))};
}

}  // namespace

const PdnToken* RawGame::tag(std::string_view name) const {
  for (const PdnToken& token : tags) {
    if (!is_same_tag(token.text, name)) continue;
    const std::string_view value = trimmed(token.value);
    return value.empty() || value == "?" ? nullptr : &token;
  }
  return nullptr;
}

// One game while its tokens come in.
class PdnSplitter::GameBuilder {
 public:
  explicit GameBuilder(RawGame begun) : game_(std::move(begun)) {
    if (!game_.tags.empty()) game_.line = game_.tags.front().line;
    for (const PdnToken& tag : game_.tags) counted_tags_ += is_own_tag(tag.text) ? 0 : 1;
    game_.movetext.reserve(kUsualTokens);
  }

  bool is_open() const { return game_.line != 0; }
  bool has_result() const { return game_.result.has_value(); }
  bool is_in_variation() const { return depth_ > 0; }
  bool awaits_result() const { return depth_ == 0 && prose_.empty(); }
  const RawGame& game() const { return game_; }

  // Whether `next`, after a tentative result, belongs to this game and could not start another.
  bool goes_on_with(const PdnToken& next, const PdnToken& result) {
    const bool is_star = result.text == "*";
    if (next.kind == Kind::kNumber) return !has_moves_ || !is_first_number(next);
    if (next.kind == Kind::kResult || next.kind == Kind::kMark || next.kind == Kind::kNag) {
      return is_star;
    }
    if (next.kind != Kind::kMove) return next.kind == Kind::kOpen;
    const int rank = opening_rank(next.text);
    if (!has_moves_ || rank == 0 || (first_rank_ != 0 && rank != first_rank_)) return true;
    if (has_left(next.text.substr(0, 2))) return false;
    // Where moves have numbers, one that has none is Black's.
    const bool is_on_same_line = next.line == result.line;
    if (last_number_ply_) return is_on_same_line || plies_ == *last_number_ply_ + 1;
    if (is_star && game_.warnings.empty()) {
      game_.warnings.push_back(
          {result.line,
           fmt::format(
               "{} could go on with this game or start another, and the * before it is read "
               "as {}; move numbers would settle it",
               next.text, is_on_same_line ? "a forced move" : "the game's end")});
    }
    return is_on_same_line;
  }

  bool ends_before(const PdnToken& token) const {
    if (is_separator(token)) return has_moves_;
    if (token.kind == Kind::kTag) {
      return has_moves_ || (has_unread_text_ && token.after_gap) ||
             std::ranges::any_of(prose_, is_separator) || starts_tags_again(token);
    }
    if (is_first_number(token)) {
      if (is_variation_empty_ && prose_.empty()) return false;
      const bool after_gap = token.after_gap || !prose_.empty();
      return (after_gap && plies_ > 0) || (depth_ == 0 && plies_ >= 2);
    }
    const bool is_broken_tag = token.kind == Kind::kFault && token.text.starts_with('[');
    return token.kind == Kind::kEnd || (is_broken_tag && token.after_gap && has_moves_);
  }

  void add(PdnToken token) {
    // Prose is the next game's title if this game ends there, and otherwise a fault.
    if (is_open() && token.kind == Kind::kHeading) {
      if (has_room_for(token)) prose_.push_back(std::move(token));
      return;
    }
    if (!is_open() && add_before_game(token)) return;
    flush_prose();
    if (!is_open()) game_.line = token.line;
    if (token.kind == Kind::kResult && depth_ == 0) {
      if (!token.value.empty() && has_room_for(token)) keep_words_of(token, game_);
      game_.result = std::move(token);
      return;
    }
    follow_structure(token);
    keep(std::move(token));
  }

  // What turns out to belong to the game that starts with `next_token` is left in `next`.
  RawGame finish(const PdnToken& next_token, RawGame& next) {
    warn_of_title_above();
    // With no result before them, these lines may have been the game's end.
    const auto with_move = std::ranges::find_if(prose_, holds_move, &PdnToken::text);
    if (with_move != prose_.end()) game_.warnings.push_back(move_in_title(*with_move));
    for (PdnToken& token : prose_) {
      if (!game_.unread_result && mentions_result(token.text)) game_.unread_result = token;
      if (!next.unread_result && holds_result_figures(token.text)) next.unread_result = token;
      next.headings.push_back(std::move(token.text));
    }
    if (!has_moves_ && !has_result() && next_token.kind == Kind::kTag && !next_token.after_gap) {
      hand_over_last_tags(next);
    }
    if (depth_ > 0) fault(variation_line_, {msg::kOpenVariation});
    return std::move(game_);
  }

 private:
  static constexpr std::size_t kUsualTokens = 128;

  static bool is_separator(const PdnToken& token) {
    return token.kind == Kind::kHeading && is_separator_line(token.text);
  }

  // Whether the last of the recent moves that names the square starts there.
  bool has_left(std::string_view square) const {
    int depth = 0;
    const std::size_t size = game_.movetext.size();
    for (std::size_t back = 1; back <= std::min(size, kUsualTokens); ++back) {
      const PdnToken& token = game_.movetext[size - back];
      depth += (token.kind == Kind::kClose ? 1 : 0) - (token.kind == Kind::kOpen ? 1 : 0);
      if (depth > 0 || token.kind != Kind::kMove) continue;
      if (token.text.ends_with(square)) return false;
      if (token.text.starts_with(square)) return is_digit(square.back());
    }
    return false;
  }

  // A title may name an opening. But it may also be the first moves, or a whole short game.
  void warn_of_title_above() {
    if (!title_with_move_) return;
    const bool is_whole_game = holds_result_figures(title_with_move_->text);
    if (is_open() && (is_whole_game || (game_.tags.empty() && !starts_at_one_))) {
      game_.warnings.push_back(move_in_title(*title_with_move_));
    } else if (is_whole_game) {
      game_.line = title_with_move_->line;
      fault(game_.line, {msg::kStrayLine, excerpt(title_with_move_->text)});
    }
  }

  // A game with no moves and no result ends only where the next one's tags begin.
  bool starts_tags_again(const PdnToken& token) const {
    const auto same = [&](const PdnToken& tag) { return is_same_tag(tag.text, token.text); };
    if (std::ranges::none_of(game_.tags, same)) return false;
    if (game_.tags.size() > 1 && same(game_.tags.front()) && !same(game_.tags.back())) return true;
    return token.after_gap || std::any_of(game_.tags.begin() + 1, game_.tags.end(),
                                          [](const PdnToken& tag) { return tag.after_gap; });
  }

  void hand_over_last_tags(RawGame& next) {
    for (std::size_t index = game_.tags.size(); index-- > 1;) {
      if (!game_.tags[index].after_gap) continue;
      const auto first = game_.tags.begin() + static_cast<std::ptrdiff_t>(index);
      next.tags.assign(std::make_move_iterator(first), std::make_move_iterator(game_.tags.end()));
      game_.tags.resize(index);
      return;
    }
  }

  // False if the token opens the game.
  bool add_before_game(PdnToken& token) {
    if (token.kind == Kind::kComment) {
      keep(std::move(token));
    } else if (token.kind == Kind::kHeading || token.kind == Kind::kLineComment) {
      add_title(token);
    } else if (token.kind != Kind::kResult) {
      return false;
    } else if (token.text != "*") {
      if (!token.value.empty()) token.text = std::exchange(token.value, {});
      add_title(token);
    }
    return true;
  }

  void add_title(PdnToken& token) {
    if (!has_room_for(token)) return;
    if (token.kind != Kind::kLineComment) {
      if (!title_with_move_ && holds_move(token.text)) title_with_move_ = token;
      if (!game_.unread_result && holds_result_figures(token.text)) game_.unread_result = token;
    }
    game_.headings.push_back(std::move(token.text));
  }

  void flush_prose() {
    for (PdnToken& token : std::exchange(prose_, {})) {
      // Between the tags and the moves it only underlines the tags, or heads the columns.
      if (is_separator(token) || names_columns(token.text)) {
        game_.headings.push_back(std::move(token.text));
        continue;
      }
      token.make_fault({msg::kStrayLine, excerpt(token.text)});
      keep(std::move(token));
    }
  }

  void follow_structure(PdnToken& token) {
    if (token.kind == Kind::kMove) {
      if (!has_moves_ && game_.tag("FEN") == nullptr) first_rank_ = opening_rank(token.text);
      has_moves_ = true;
      plies_ += depth_ == 0 ? 1 : 0;
    } else if (token.kind == Kind::kNumber && depth_ == 0) {
      starts_at_one_ = starts_at_one_ || (plies_ == 0 && is_first_number(token));
      if (!token.text.ends_with("...")) last_number_ply_ = plies_;
    } else if (token.kind == Kind::kLineComment || token.kind == Kind::kResult) {
      if (std::exchange(token.is_tentative, false) && game_.warnings.empty()) {
        game_.warnings.push_back(
            {token.line, fmt::format("{} is read as a comment, since it follows a semicolon",
                                     in_quotes(token.text))});
      }
      if (!token.value.empty()) token.text = std::exchange(token.value, {});
      token.kind = Kind::kComment;
    } else if (token.kind == Kind::kOpen) {
      has_moves_ = true;
      if (depth_++ == 0) variation_line_ = token.line;
      if (depth_ > kMaxVariationDepth)
        exceed_limit(token.line, {msg::kTooDeep, kMaxVariationDepth});
    } else if (token.kind == Kind::kClose && depth_ > 0) {
      --depth_;
    } else if (token.kind == Kind::kClose) {
      token.make_fault({msg::kStrayBracket});
    }
    if (token.kind != Kind::kComment) is_variation_empty_ = token.kind == Kind::kOpen;
    has_unread_text_ |= token.kind == Kind::kFault && !token.text.starts_with('[');
  }

  void keep(PdnToken token) {
    const bool is_tag = token.kind == Kind::kTag;
    if (is_tag && counts_toward_limit(token) && ++counted_tags_ > kMaxTags)
      exceed_limit(token.line, {msg::kTooManyTags, kMaxTags});
    if (has_room_for(token)) (is_tag ? game_.tags : game_.movetext).push_back(std::move(token));
  }

  bool counts_toward_limit(const PdnToken& tag) const {
    const auto is_same = [&](const PdnToken& other) { return is_same_tag(other.text, tag.text); };
    return is_over_limit_ || !is_own_tag(tag.text) || std::ranges::any_of(game_.tags, is_same);
  }

  bool has_room_for(const PdnToken& token) {
    bytes_ += token.text.size() + token.value.size();
    if (++tokens_ > kMaxGameTokens || bytes_ > kMaxGameBytes) {
      exceed_limit(token.line, {msg::kLongGame, kMaxGameTokens, kMaxGameBytes >> 20});
    }
    return !is_over_limit_;
  }

  // Past a limit nothing more is kept, and the game is refused before any of it is replayed.
  void exceed_limit(std::size_t line, Message reason) {
    if (is_over_limit_) return;
    fault(line, std::move(reason));
    std::rotate(game_.movetext.begin(), game_.movetext.end() - 1, game_.movetext.end());
    if (!is_open()) game_.line = line;
    is_over_limit_ = true;
  }

  void fault(std::size_t line, Message reason) {
    if (is_over_limit_) return;
    PdnToken& token = game_.movetext.emplace_back();
    token.line = line;
    token.make_fault(std::move(reason));
  }

  RawGame game_;
  std::vector<PdnToken> prose_;
  std::size_t plies_ = 0;  // of the main line
  std::optional<PdnToken> title_with_move_;
  std::optional<std::size_t> last_number_ply_;  // the plies before the last of White's numbers
  std::size_t counted_tags_ = 0;
  std::size_t tokens_ = 0;
  std::size_t bytes_ = 0;
  std::size_t variation_line_ = 0;
  int depth_ = 0;
  int first_rank_ = 0;  // the opening_rank() of the first move
  bool has_moves_ = false;
  bool starts_at_one_ = false;
  bool is_variation_empty_ = false;  // so far, so its first move may well be numbered 1
  bool has_unread_text_ = false;  // such as a line that is too long, which may have held the moves
  bool is_over_limit_ = false;
};

std::optional<RawGame> PdnSplitter::next() {
  GameBuilder builder(std::exchange(carried_, {}));
  while (!builder.has_result() && !builder.ends_before(peek(!builder.is_open()))) {
    PdnToken token = take();
    if (builder.is_open()) settle_result(token, builder);
    builder.add(std::move(token));
  }
  RawGame game = builder.finish(peek(true), carried_);
  if (game.result) {
    take_second_result(game);
    if (take_trailing_comment(game)) take_second_result(game);
    const PdnToken& below = peek(true);
    if (below.kind == Kind::kHeading && !holds_move(below.text) && mentions_result(below.text) &&
        (is_digit(below.text.front()) || peek(true, 1).kind == Kind::kEnd)) {
      game.unread_result = below;
    }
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
    const bool heads_game = !next.after_gap && next.kind != Kind::kEnd && next.kind != Kind::kTag;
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

// Such as "1-0 {on time}".
bool PdnSplitter::take_trailing_comment(RawGame& game) {
  const PdnToken& token = peek(true);
  const bool is_prose = token.kind == Kind::kHeading || token.kind == Kind::kLineComment;
  if (is_prose ? token.line != game.result->line
               : token.kind != Kind::kComment || token.after_gap) {
    return false;
  }
  if (token.kind == Kind::kHeading && mentions_result(token.text)) game.unread_result = token;
  game.movetext.emplace_back(take()).kind = Kind::kComment;
  return true;
}

}  // namespace orloj
