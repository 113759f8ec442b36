// The search's tunable constants. Margins are scores, and reductions are in 64ths of a ply.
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
  int aspiration_window = 10;

  // Reverse futility pruning (RFP) and razoring, up to these depths.
  int rfp_depth = 4;
  int rfp_margin = 28;  // for each ply
  int razor_depth = 2;
  int razor_margin = 96;  // for each ply

  // ProbCut and null-move pruning, from these depths.
  int probcut_depth = kNever;
  int probcut_margin = 20;
  int probcut_slope = 4;     // more margin for each ply
  int probcut_percent = 40;  // of the depth
  int null_move_depth = kNever;
  int null_move_reduction = 3;
  int null_move_pieces = 5;  // the fewest with which a side may pass

  // Futility pruning and late move pruning (LMP), up to these depths.
  int futility_depth = 4;
  int futility_margin = 36;
  int futility_slope = 23;
  int lmp_depth = 2;
  int lmp_base = 5;
  int lmp_slope = 6;  // quarters of a move for each ply, squared

  // Late move reductions (LMR) and internal iterative reduction (IIR), from these depths.
  int lmr_depth = 2;
  int lmr_base = 47;
  int lmr_slope = 38;      // times log(depth) times log(moves searched)
  int lmr_pv = 81;         // less at a PV node
  int lmr_cut = 43;        // more at a cut node
  int lmr_waiting = 0;     // more for a move that makes no progress
  int lmr_eval = 70;       // more when the static eval is a man below alpha
  int lmr_history = 52;    // less at a history score of kMaxHistory
  int lmr_sacrifice = 13;  // less for a move that forces a capture
  int lmr_crowning = 28;   // less for one that crowns
  int iir_depth = 4;

  // Singular extension, from this depth.
  int singular_depth = 6;
  int singular_margin = 11;

  // Sacrifice extension, up to this depth: a TT move that forces a capture costs none.
  int sacrifice_depth = 4;

  // The first ply of the quiescence search.
  int threat_extension = 0;    // 1 searches evasions where a capture is threatened
  int sacrifice_margin = 117;  // below alpha, within which sacrifices are searched; 0 for never

  // Tablebases of up to so many pieces are probed everywhere, at the horizon too. Larger ones are
  // read from this depth, and short of it only their cache is asked.
  int horizon_probe_pieces = 3;
  int probe_depth = 4;

  // The percentages of the correction history that are added to the evaluation.
  int correction_men = 0;
  int correction_material = 0;

  int history_bonus = 135;  // for each ply
  int abdada_depth = 5;     // from which threads share out a node's quiet moves

  int expected_moves = 22;     // still to be played, when the clock does not say
  int unstable_percent = 160;  // of the optimum time, when the best move has just changed
  int stable_percent = 70;     // when it has stood for many depths
  int falling_percent = 150;   // and times this, when the score has fallen

  // An evaluation this near to 0 counts as 0. Where both sides wait, equal scores cut off at once,
  // but a tempo worth a hundredth of a man would defeat the null move and swell the tree.
  int level_margin = 0;
  // The share of the evaluation that is gone at the no-progress limit.
  int fade_percent = 50;

  // Pressing (style.hpp). The first three are in 16ths of a score.
  int press_advance = 18;    // for each rank that its men have come
  int press_keep = 112;      // for each of its pieces: what an exchange must gain
  int press_wait = 8;        // less for each ply without progress
  int press_prospects = 50;  // the percentage of the pressing network's forecast that counts
  int press_risk = 150;      // how much worse it will stand for the sake of progress
  int press_caution = 0;     // the percentage more that it counts to stand worse than that
  int press_limit = 1000;    // standing so much worse, it stops pressing and defends
  int press_contempt = 150;
  int press_haste = 1;         // for a root move that makes progress
  int press_haste_slope = 12;  // and 16ths more for each ply without

  // Converting: the same bonus in any style, as a percentage of the lead beyond `convert_lead`.
  int convert_lead = 30;
  int convert_haste = 5;
  int convert_haste_slope = 12;
  int convert_prospects = 35;  // as press_prospects, while it is a piece or two ahead

  int ending_piece = 15;  // for each piece more than the opponent has, in an ending with kings
};

// The values that won their matches in the game that `rules` most resembles.
Parameters parameters_for(const Description& rules);

struct NamedParameter {
  std::string_view name;
  int Parameters::*member;
  int least;
  int most;
  std::string_view released_name = {};  // by which Engine::tune also knows it
};

std::span<const NamedParameter> named_parameters();

}  // namespace orloj
