#include "protocol/pdn/game_builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "protocol/notation/message_codes.hpp"
#include "protocol/pdn/syntax.hpp"

namespace orloj {
namespace {

bool is_first_number(const PdnToken& token) {
  const std::string_view text = token.text;
  return token.kind == PdnToken::Kind::kNumber && text.size() <= 3 &&
         (text == "1." || text == "01.");
}

}  // namespace

GameBuilder::GameBuilder(RawGame begun) : game_(std::move(begun)) {
  if (!game_.tags.empty()) game_.line = game_.tags.front().line;
  for (const PdnToken& tag : game_.tags) counted_tags_ += is_own_tag(tag.text) ? 0 : 1;
  game_.movetext.reserve(kUsualTokens);
}

bool GameBuilder::goes_on_with(const PdnToken& next, const PdnToken& result) {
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
         fmt::format("{} could go on with this game or start another, and the * before it is read "
                     "as {}; move numbers would settle it",
                     next.text, is_on_same_line ? "a forced move" : "the game's end")});
  }
  return is_on_same_line;
}

bool GameBuilder::ends_before(const PdnToken& token) const {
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

void GameBuilder::add(PdnToken&& token) {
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

RawGame GameBuilder::finish(const PdnToken& next_token, RawGame& next) {
  warn_of_title_above();
  // With no result before them, these lines may have been the game's end.
  const auto with_move = std::ranges::find_if(prose_, may_hold_move, &PdnToken::text);
  if (with_move != prose_.end()) game_.warnings.push_back(move_in_title(*with_move));
  const bool is_last = next_token.kind == Kind::kEnd;
  for (PdnToken& token : prose_) {
    if (!game_.unread_result && may_tell_result(token, game_, is_last)) game_.unread_result = token;
    if (!next.unread_result && holds_result_figures(token.text)) next.unread_result = token;
    next.headings.push_back(std::move(token.text));
  }
  if (!game_.unread_result) game_.unread_result = std::move(sign_of_default_);
  if (!has_moves_ && !has_result() && next_token.kind == Kind::kTag && !next_token.after_gap) {
    hand_over_last_tags(next);
  }
  if (depth_ > 0) fault(variation_line_, {msg::kOpenVariation});
  return std::move(game_);
}

bool GameBuilder::is_separator(const PdnToken& token) {
  return token.kind == Kind::kHeading && is_separator_line(token.text);
}

bool GameBuilder::has_left(std::string_view square) const {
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

void GameBuilder::warn_of_title_above() {
  if (!title_with_move_) return;
  const bool is_whole_game = holds_result_figures(title_with_move_->text);
  if (is_open() && (is_whole_game || (game_.tags.empty() && !starts_at_one_))) {
    game_.warnings.push_back(move_in_title(*title_with_move_));
  } else if (is_whole_game) {
    game_.line = title_with_move_->line;
    fault(game_.line, {msg::kStrayLine, excerpt(title_with_move_->text)});
  }
}

bool GameBuilder::starts_tags_again(const PdnToken& token) const {
  const auto same = [&](const PdnToken& tag) { return is_same_tag(tag.text, token.text); };
  if (std::ranges::none_of(game_.tags, same)) return false;
  if (game_.tags.size() > 1 && same(game_.tags.front()) && !same(game_.tags.back())) return true;
  return token.after_gap || std::any_of(game_.tags.begin() + 1, game_.tags.end(),
                                        [](const PdnToken& tag) { return tag.after_gap; });
}

void GameBuilder::hand_over_last_tags(RawGame& next) {
  for (std::size_t index = game_.tags.size(); index-- > 1;) {
    if (!game_.tags[index].after_gap) continue;
    const auto first = game_.tags.begin() + static_cast<std::ptrdiff_t>(index);
    next.tags.assign(std::make_move_iterator(first), std::make_move_iterator(game_.tags.end()));
    game_.tags.resize(index);
    return;
  }
}

bool GameBuilder::add_before_game(PdnToken& token) {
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

void GameBuilder::add_title(PdnToken& token) {
  if (!has_room_for(token)) return;
  if (token.kind != Kind::kLineComment) {
    if (!title_with_move_ && holds_move(token.text)) title_with_move_ = token;
    if (!game_.unread_result && holds_result_figures(token.text)) game_.unread_result = token;
  }
  game_.headings.push_back(std::move(token.text));
}

void GameBuilder::flush_prose() {
  if (prose_.empty()) return;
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

void GameBuilder::follow_structure(PdnToken& token) {
  if (depth_ == 0 && token.kind == Kind::kNag && token.is_tentative) sign_of_default_ = token;
  if (token.kind == Kind::kMove) {
    if (depth_ == 0) sign_of_default_.reset();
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
    if (depth_ > kMaxVariationDepth) exceed_limit(token.line, {msg::kTooDeep, kMaxVariationDepth});
  } else if (token.kind == Kind::kClose && depth_ > 0) {
    --depth_;
  } else if (token.kind == Kind::kClose) {
    token.make_fault({msg::kStrayBracket});
  }
  if (token.kind != Kind::kComment) is_variation_empty_ = token.kind == Kind::kOpen;
  has_unread_text_ |= token.kind == Kind::kFault && !token.text.starts_with('[');
}

void GameBuilder::keep(PdnToken&& token) {
  const bool is_tag = token.kind == Kind::kTag;
  if (is_tag && counts_toward_limit(token) && ++counted_tags_ > kMaxTags)
    exceed_limit(token.line, {msg::kTooManyTags, kMaxTags});
  if (has_room_for(token)) (is_tag ? game_.tags : game_.movetext).push_back(std::move(token));
}

bool GameBuilder::counts_toward_limit(const PdnToken& tag) const {
  const auto is_same = [&](const PdnToken& other) { return is_same_tag(other.text, tag.text); };
  return is_over_limit_ || !is_own_tag(tag.text) || std::ranges::any_of(game_.tags, is_same);
}

bool GameBuilder::has_room_for(const PdnToken& token) {
  bytes_ += token.text.size() + token.value.size();
  if (++tokens_ > kMaxGameTokens || bytes_ > kMaxGameBytes) {
    exceed_limit(token.line, {msg::kLongGame, kMaxGameTokens, kMaxGameBytes >> 20});
  }
  return !is_over_limit_;
}

void GameBuilder::exceed_limit(std::size_t line, Message reason) {
  if (is_over_limit_) return;
  fault(line, std::move(reason));
  std::rotate(game_.movetext.begin(), game_.movetext.end() - 1, game_.movetext.end());
  if (!is_open()) game_.line = line;
  is_over_limit_ = true;
}

void GameBuilder::fault(std::size_t line, Message reason) {
  if (is_over_limit_) return;
  PdnToken& token = game_.movetext.emplace_back();
  token.line = line;
  token.make_fault(std::move(reason));
}

}  // namespace orloj
