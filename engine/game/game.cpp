#include "engine/game/game.hpp"

#include <algorithm>
#include <cassert>

namespace orloj {
namespace {

auto placement_of(const Position& position) {
  return std::tuple(position.own, position.enemy, position.kings, position.turn);
}

}  // namespace

void Game::play(const Move& move) {
  const Position left = position();
  positions_.push_back(left.after(move));
  moves_.push_back(move);
  few_pieces_.push_back(few_pieces().after(position()));
  if (position().quiet_plies == 0 || ++times_stood_[placement_of(left)] != 2) return;
  twofold_keys_.insert(std::ranges::lower_bound(twofold_keys_, key_of(left)), key_of(left));
}

void Game::undo() {
  assert(!moves_.empty());
  const bool was_counted = position().quiet_plies != 0;
  positions_.pop_back();
  moves_.pop_back();
  few_pieces_.pop_back();
  if (!was_counted || --times_stood_[placement_of(position())] != 1) return;
  twofold_keys_.erase(std::ranges::lower_bound(twofold_keys_, key_of(position())));
}

Game Game::continuation() const {
  Game game(rules_, position());
  game.few_pieces_ = {few_pieces()};
  game.draw_settings_ = draw_settings_;
  game.past_ = this;
  return game;
}

int Game::times_stood_before(const Position& position) const {
  const auto found = times_stood_.find(placement_of(position));
  return (found == times_stood_.end() ? 0 : found->second) +
         (past_ == nullptr ? 0 : past_->times_stood_before(position));
}

DrawLimits Game::draw_limits_ahead() const {
  DrawLimits limits = draw_limits();
  if (is_no_progress(position(), limits.no_progress)) limits.no_progress = 0;
  if (few_pieces().has_reached(limits.few_pieces)) limits.few_pieces = 0;
  return limits;
}

Outcome Game::outcome() const {
  const Position& now = position();
  if (!rules_.has_move(now)) {
    return {now.turn == Colour::kWhite ? Result::kBlackWins : Result::kWhiteWins, Reason::kNoMoves};
  }
  if (times_stood_before(now) >= 2) return {Result::kDraw, Reason::kRepetition};
  const DrawLimits limits = draw_limits();
  if (is_no_progress(now, limits.no_progress)) return {Result::kDraw, Reason::kNoProgress};
  if (few_pieces().has_reached(limits.few_pieces)) return {Result::kDraw, Reason::kFewPieces};
  return {};
}

std::size_t Game::first_repeatable() const {
  // A set-up position may bring a longer count than the game has moves.
  return moves_.size() - std::min<std::size_t>(position().quiet_plies, moves_.size());
}

}  // namespace orloj
