// Turns a position that is known to be won into a strategy that is free of cycles.
#pragma once

#include "engine/game/game.hpp"
#include "engine/solver/closure.hpp"

namespace orloj {

class WinningStrategy {
 public:
  WinningStrategy(Prover& prover, Colour attacker) : prover_(prover), attacker_(attacker) {}

  // Adds all that play can reach from it. What was added before stays as it is, so the winner makes
  // headway even if it asks again after each move.
  void extend(const Position& root);
  // A move to try first, from another strategy without a cycle.
  void suggest(const Position& position, Choice choice);

  // The winner's move, or the loser's longest resistance. kNoChoice at a leaf.
  Choice choice(const Position& position) const {
    const Mark* mark = marks_.find(position);
    return mark == nullptr || mark->state != State::kDone ? kNoChoice : mark->choice;
  }

  // Whether the strategy wins before any draw by rule in this game, which must be at a root.
  bool is_in_time(const Game& game) const;

 private:
  enum class State : std::uint8_t { kNew, kOnPath, kDone };

  struct Mark {
    Choice choice = kNoChoice;
    std::uint32_t plies : 24 = 0;  // to the furthest leaf
    State state : 8 = State::kNew;
  };

  struct Step {
    Position position;
    std::vector<Move> moves;
    Choice next;  // up to `end`, those that the strategy follows
    Choice end;
  };

  void enter(const Position& position);
  Choice winning_choice(const Position& position, const std::vector<Move>& moves);
  std::optional<Choice> known_win(const Position& position, const std::vector<Move>& moves) const;
  void leave();
  void undo_cycle(const Position& repeated);

  Prover& prover_;
  Colour attacker_;
  PositionMap<Mark> marks_;
  std::vector<Step> path_;
};

}  // namespace orloj
