#include "engine/game/game.hpp"

#include <algorithm>
#include <cassert>

namespace orloj {

void Game::play(const Move& move) {
  positions_.push_back(position().after(move));
  moves_.push_back(move);
}

void Game::undo() {
  assert(!moves_.empty());
  positions_.pop_back();
  moves_.pop_back();
}

Outcome Game::outcome() const {
  const Position& now = position();
  if (!rules_.has_move(now)) {
    return {now.turn == Colour::kWhite ? Result::kBlackWins : Result::kWhiteWins, Reason::kNoMoves};
  }
  // From the end, so that a game that shuffles on past its draw costs no more with each move.
  int times = 0;
  for (std::size_t ply = positions_.size(), first = first_repeatable(); ply-- > first;) {
    if (positions_[ply].repeats(now) && ++times == 3) return {Result::kDraw, Reason::kRepetition};
  }
  if (is_no_progress(now, draw_plies_)) return {Result::kDraw, Reason::kNoProgress};
  return {};
}

std::size_t Game::first_repeatable() const {
  // A set-up position may bring a longer count than the game has moves.
  return moves_.size() - std::min<std::size_t>(position().quiet_plies, moves_.size());
}

}  // namespace orloj
