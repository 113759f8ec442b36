// The search's named constants. Margins are scores, and reductions are in 64ths of a ply.
#pragma once

#include <span>
#include <string_view>

#include "engine/variants/description.hpp"

namespace orloj {

inline constexpr int kPlyFraction = 64;
// As a least depth, it switches a technique off.
inline constexpr int kNever = 255;

// The defaults are those of Czech Draughts.
struct Parameters {
  int aspiration_window = 16;

  // A node far above beta is cut off, and one far below alpha is searched less deep.
  int cutoff_depth = 4;
  int cutoff_margin = 25;  // for each ply
  int razor_depth = 2;
  int razor_margin = 100;  // for each ply

  // ProbCut: a shallow search that beats beta by a margin stands for the deep one.
  int probcut_depth = kNever;
  int probcut_margin = 20;
  int probcut_slope = 4;     // more margin for each ply
  int probcut_percent = 40;  // of the depth
  int null_move_depth = kNever;
  int null_move_reduction = 3;

  // Near the leaves, late steps are skipped.
  int futility_depth = 3;
  int futility_margin = 30;
  int futility_slope = 30;
  int move_count_depth = 3;
  int move_count_base = 4;
  int move_count_slope = 4;  // quarters of a step for each ply, squared

  int reduction_depth = 2;
  int reduction_base = 50;
  int reduction_slope = 28;    // times log(depth) times log(moves searched)
  int reduction_pv = 64;       // less on the principal variation
  int reduction_cut = 32;      // more where a cut-off is expected
  int unknown_node_depth = 4;  // from which a node with no move in the table loses a ply

  // A step that beats all the others by the margin is searched one ply deeper.
  int singular_depth = 6;
  int singular_margin = 20;
  int answers_threats = 0;  // 1 searches one more ply at a leaf where a capture is threatened

  int history_bonus = 160;  // for each ply
  int sharing_depth = 5;    // from which threads share out a node's steps

  int expected_moves = 22;     // still to be played, when the clock does not say
  int unstable_percent = 160;  // of the planned time, when the best move has just changed
  int stable_percent = 70;     // when it has stood for many depths
};

// The values that won their matches in the game that `rules` most resembles.
Parameters parameters_for(const Description& rules);

struct NamedParameter {
  std::string_view name;
  int Parameters::*member;
  int least;
  int most;
};

std::span<const NamedParameter> named_parameters();

}  // namespace orloj
