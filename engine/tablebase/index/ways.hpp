// The directions in which pieces go, for a side whose men go north.
#pragma once

#include <array>
#include <span>

#include "engine/variants/description.hpp"
#include "engine/variants/diagonals.hpp"

namespace orloj {

// The squares that a piece can leave by one step that way.
constexpr Bitboard room_toward(Direction way) {
  const int file_step = (way + 9) % 8 - 1;
  const int rank_step = (way - file_step) / 8;
  Bitboard room = kAllSquares;
  if (file_step != 0) room &= ~file_squares(file_step > 0 ? 7 : 0);
  if (rank_step != 0) room &= ~rank_squares(rank_step > 0 ? 7 : 0);
  return room;
}

struct Way {
  Direction direction;
  Bitboard room = room_toward(direction);
};

// In such an order that the ways of each kind of piece stand together.
inline constexpr std::array<Way, 8> kWays{
    {{kEast}, {kWest}, {kNorth}, {kNorthEast}, {kNorthWest}, {kSouthEast}, {kSouthWest}, {kSouth}}};

constexpr std::span<const Way> ways_of(const Description& rules, bool is_king) {
  if (rules.orthogonal_moves) return std::span(kWays).first(is_king ? 8 : 5);
  return std::span(kWays).subspan(3, is_king ? 4 : 2);
}

}  // namespace orloj
