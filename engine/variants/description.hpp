// The facts about a rule set that code outside its generator needs.
#pragma once

#include <string_view>

#include "engine/board/position.hpp"

namespace orloj {

// In plies, and 0 where there is no such draw.
struct DrawLimits {
  int no_progress = 0;
  int few_pieces = 0;

  constexpr bool operator==(const DrawLimits&) const = default;
};

struct Description {
  std::string_view name;    // as in --variant and UCI_Variant
  std::string_view title;   // for people
  std::string_view family;  // rule sets of one family share a network
  Bitboard squares;         // those that pieces may stand on
  Bitboard white_start;     // Black's men stand on the same squares, seen from the other side
  // Pieces move along files and ranks as well as diagonals, so a man can wait by stepping sideways.
  bool orthogonal_moves = false;
  bool flying_kings = false;
  // If a king can capture, a king must.
  bool king_priority = false;
  // A man that reaches the far rank in a capture goes on capturing as a king.
  bool crowned_man_goes_on = false;
  // A flying king must land where it can go on capturing, if there is such a square.
  bool must_land_to_go_on = false;
  int pdn_game_type = 0;      // 0 where the PDN standard has no number for it
  DrawLimits own_draws = {};  // in place of the plain no-progress limit, if it has any

  constexpr Position start() const {
    return Position::of(white_start, rotated(white_start), 0, Colour::kWhite);
  }
  constexpr int pieces_per_side() const { return count(white_start); }
  // Whether a position and its left-right mirror image are worth the same.
  constexpr bool mirror_symmetric() const { return mirrored(squares) == squares; }
};

}  // namespace orloj
