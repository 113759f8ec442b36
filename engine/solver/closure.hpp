// Decides whether the attacker wins, with no trust in results that rest on a path.
//
// A win never rests on one. A defence may: df-pn counts a repetition as held, and the position that
// was repeated may turn out to be lost (the graph-history interaction, GHI). So a defence is
// accepted only as a *closed* set of positions, which the defender can stay in whatever the
// attacker plays. Where the set has a gap the search goes on, and where it holds a win that is
// passed back.
#pragma once

#include <vector>

#include "engine/board/position_map.hpp"
#include "engine/solver/prover.hpp"

namespace orloj {

// The place of a move in RuleSet::sorted_moves().
using Choice = std::uint32_t;
inline constexpr Choice kNoChoice = ~Choice{0};

Choice choice_of(RuleSet rules, const Position& position, const Move& move);

class Closure {
 public:
  Closure(Prover& prover, Colour attacker) : prover_(prover), attacker_(attacker) {}

  // If not, choice() is right at the root; and with `whole`, in all that the defence can reach.
  bool is_won(const Position& root, bool whole = false);

  Choice choice(const Position& position) const {
    const Mark* mark = marks_.find(position);
    return mark == nullptr ? kNoChoice : mark->choice;
  }
  // A move to try first. It need not be right.
  void suggest(const Position& position, Choice choice) { marks_[position].choice = choice; }

 private:
  struct Mark {
    Choice choice = kNoChoice;
    std::uint32_t round : 31 = 0;  // the last that came here
    std::uint32_t is_won : 1 = 0;
  };

  struct Step {
    Position position;
    std::vector<Move> moves;
    std::size_t next = 0;
  };

  // One walk through the defence. Returns whether the root is won.
  bool walk(const Position& root);
  // Whether it is won; empty if it has become the last step of the path, to be walked through.
  std::optional<bool> enter(const Position& position);
  // The same for the last step, given whether the move tried last from it was won.
  std::optional<bool> go_on(bool was_won);
  // Empty if it is a gap, and kNoChoice if every move loses.
  std::optional<Choice> defence_in(const Step& step) const;
  Finding known(const Position& position) const;
  bool leave(bool is_won);
  void fill_gaps();

  Prover& prover_;
  Colour attacker_;
  PositionMap<Mark> marks_;
  std::uint32_t round_ = 0;
  bool whole_ = false;
  bool has_changed_ = false;  // a position that this round had counted on is won
  std::uint64_t walked_ = 0;
  std::vector<Step> path_;
  std::vector<Position> gaps_;  // in which the defender has no move that is known to hold
};

}  // namespace orloj
