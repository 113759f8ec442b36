// Gathers one game while its tokens come in, and knows which token would start the next.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "protocol/pdn/raw_game.hpp"

namespace orloj {

class GameBuilder {
 public:
  explicit GameBuilder(RawGame begun);
  bool is_open() const { return game_.line != 0; }
  bool has_result() const { return game_.result.has_value(); }
  bool is_in_variation() const { return depth_ > 0; }
  bool awaits_result() const { return depth_ == 0 && prose_.empty(); }
  const RawGame& game() const { return game_; }

  // Whether `next`, after a tentative result, belongs to this game and could not start another.
  bool goes_on_with(const PdnToken& next, const PdnToken& result);
  bool ends_before(const PdnToken& token) const;
  void add(PdnToken&& token);
  // What turns out to belong to the game that starts with `next_token` is left in `next`.
  RawGame finish(const PdnToken& next_token, RawGame& next);

 private:
  using Kind = PdnToken::Kind;

  static constexpr std::size_t kUsualTokens = 128;

  static bool is_separator(const PdnToken& token);
  // Whether the last of the recent moves that names the square starts there.
  bool has_left(std::string_view square) const;
  // A title may name an opening. But it may also be the first moves, or a whole short game.
  void warn_of_title_above();
  // A game with no moves and no result ends only where the next one's tags begin.
  bool starts_tags_again(const PdnToken& token) const;
  void hand_over_last_tags(RawGame& next);
  // False if the token opens the game.
  bool add_before_game(PdnToken& token);
  void add_title(PdnToken& token);
  void flush_prose();
  void follow_structure(PdnToken& token);
  void keep(PdnToken&& token);
  bool counts_toward_limit(const PdnToken& tag) const;
  bool has_room_for(const PdnToken& token);
  // Past a limit nothing more is kept, and the game is refused before any of it is replayed.
  void exceed_limit(std::size_t line, Message reason);
  void fault(std::size_t line, Message reason);

  RawGame game_;
  std::vector<PdnToken> prose_;
  std::size_t plies_ = 0;  // of the main line
  std::optional<PdnToken> title_with_move_;
  std::optional<PdnToken> sign_of_default_;     // a +/- or -/+ that no move has followed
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

}  // namespace orloj
