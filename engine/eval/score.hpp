// The scale on which positions are judged, always for the side to move.
#pragma once

namespace orloj {

// 100 is about a man. Above evaluations lie two bands: tablebase wins, and mates.
using Score = int;

// No line is searched further than this from the root.
inline constexpr int kMaxPly = 250;

inline constexpr Score kMaxEval = 10000;
// A tablebase win that a draw by counting may yet spoil.
inline constexpr Score kUncertainWin = 5000;
// A win known only from tablebases scores this, less the plies to the position that was probed.
inline constexpr Score kTablebaseWin = 20000;
inline constexpr Score kLeastTablebaseWin = 19000;
// A win that the search sees to the end scores this, less the plies to the opponent's lack of
// moves.
inline constexpr Score kWinAtOnce = 32000;
inline constexpr Score kLeastWin = 31000;
inline constexpr Score kInfinite = kWinAtOnce + 1;

// Their names in release 1.0.
inline constexpr Score kMaxEstimate = kMaxEval;
inline constexpr Score kTableWin = kTablebaseWin;
inline constexpr Score kLeastTableWin = kLeastTablebaseWin;

constexpr Score win_in(int plies) { return kWinAtOnce - plies; }
constexpr Score loss_in(int plies) { return plies - kWinAtOnce; }

// A win or loss with a known distance: `mate` in the protocol.
constexpr bool is_mate(Score score) { return score >= kLeastWin || score <= -kLeastWin; }
// A win or loss of either band.
constexpr bool is_decided(Score score) {
  return score >= kLeastTablebaseWin || score <= -kLeastTablebaseWin;
}

constexpr bool is_uncertain_win(Score score) {
  return score == kUncertainWin || score == -kUncertainWin;
}

// As against what the rules or the tablebases say, which nothing may be added to.
constexpr bool is_evaluation(Score score) { return !is_decided(score) && !is_uncertain_win(score); }

// For a mate score: plies, or the winner's moves, to the end. Negative for a loss, 0 if it is here.
constexpr int mate_plies(Score score) {
  return score > 0 ? kWinAtOnce - score : -kWinAtOnce - score;
}
constexpr int mate_moves(Score score) { return (mate_plies(score) + (score > 0 ? 1 : 0)) / 2; }

// The chances of the side to move, in thousandths that add up to 1000.
struct Chances {
  int win = 0;
  int draw = 0;
  int loss = 0;

  // The expected result, from 0 for a sure loss to 1 for a sure win.
  constexpr double expectation() const { return (win + draw / 2.0) / 1000; }
};

}  // namespace orloj
