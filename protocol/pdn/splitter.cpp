#include "protocol/pdn/splitter.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "protocol/notation/message_codes.hpp"
#include "protocol/notation/words.hpp"
#include "protocol/pdn/pdn_game.hpp"
#include "protocol/pdn/syntax.hpp"

namespace orloj {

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
    game_.movetext.reserve(kUsualTokens);
  }

  bool is_open() const { return game_.line != 0; }
  bool has_result() const { return game_.result.has_value(); }

  bool ends_before(const PdnToken& token) const {
    if (is_separator(token)) return has_moves_;
    if (token.kind == Kind::kTag) {
      return has_moves_ || (has_unread_text_ && token.after_gap) ||
             std::ranges::any_of(prose_, is_separator) || starts_tags_again(token);
    }
    if (token.kind == Kind::kNumber && (token.text == "1." || token.text == "01.")) {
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
      game_.result = std::move(token);
      return;
    }
    follow_structure(token);
    keep(std::move(token));
  }

  // What turns out to belong to the game that starts with `next_token` is left in `next`.
  RawGame finish(const PdnToken& next_token, RawGame& next) {
    for (PdnToken& token : prose_) next.headings.push_back(std::move(token.text));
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
      if (has_room_for(token)) game_.headings.push_back(std::move(token.text));
    } else {
      return token.kind == Kind::kResult;
    }
    return true;
  }

  void flush_prose() {
    for (PdnToken& token : std::exchange(prose_, {})) {
      // Between the tags and the moves it only underlines the tags.
      if (is_separator(token)) {
        game_.headings.push_back(std::move(token.text));
        continue;
      }
      token.make_fault({msg::kStrayLine, excerpt(token.text)});
      keep(std::move(token));
    }
  }

  void follow_structure(PdnToken& token) {
    if (token.kind == Kind::kMove) {
      has_moves_ = true;
      plies_ += depth_ == 0 ? 1 : 0;
    } else if (token.kind == Kind::kLineComment || token.kind == Kind::kResult) {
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
    has_unread_text_ |= token.kind == Kind::kFault && !token.text.starts_with('[');
  }

  void keep(PdnToken token) {
    const bool is_tag = token.kind == Kind::kTag;
    if (is_tag && game_.tags.size() == kMaxTags)
      exceed_limit(token.line, {msg::kTooManyTags, kMaxTags});
    if (has_room_for(token)) (is_tag ? game_.tags : game_.movetext).push_back(std::move(token));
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
  std::size_t tokens_ = 0;
  std::size_t bytes_ = 0;
  std::size_t variation_line_ = 0;
  int depth_ = 0;
  bool has_moves_ = false;
  bool has_unread_text_ = false;  // such as a line that is too long, which may have held the moves
  bool is_over_limit_ = false;
};

std::optional<RawGame> PdnSplitter::next() {
  GameBuilder builder(std::exchange(carried_, {}));
  while (!builder.has_result() && !builder.ends_before(peek(!builder.is_open()))) {
    builder.add(take());
  }
  RawGame game = builder.finish(peek(true), carried_);
  if (game.result) take_trailing_comment(game);
  if (game.line != 0) return game;
  closing_text_.insert(closing_text_.end(), game.headings.begin(), game.headings.end());
  for (PdnToken& comment : game.movetext) closing_text_.push_back(std::move(comment.text));
  return std::nullopt;
}

const PdnToken& PdnSplitter::peek(bool between_games) {
  if (!ahead_) ahead_ = lexer_.next(between_games);
  return *ahead_;
}

PdnToken PdnSplitter::take() { return *std::exchange(ahead_, std::nullopt); }

// Such as "1-0 {on time}".
void PdnSplitter::take_trailing_comment(RawGame& game) {
  const PdnToken& token = peek(true);
  const bool is_prose = token.kind == Kind::kHeading || token.kind == Kind::kLineComment;
  if (is_prose ? token.line == game.result->line
               : token.kind == Kind::kComment && !token.after_gap) {
    game.movetext.emplace_back(take()).kind = Kind::kComment;
  }
}

}  // namespace orloj
