// How far a flying king sees along the diagonals.
#pragma once

#include <array>
#include <bit>

#include "engine/board/bitboard.hpp"

namespace orloj {

inline constexpr Direction kNorthEast = kNorth + kEast;
inline constexpr Direction kNorthWest = kNorth + kWest;
inline constexpr Direction kSouthEast = kSouth + kEast;
inline constexpr Direction kSouthWest = kSouth + kWest;

// For each square, all those from it to the edge in one diagonal direction.
template <Direction kWay>
inline constexpr auto kRays = [] {
  constexpr Bitboard kEdge = file_squares(kWay == kNorthEast || kWay == kSouthEast ? 7 : 0) |
                             rank_squares(kWay > 0 ? 7 : 0);
  std::array<Bitboard, kSquareCount> rays{};
  for (Square from = 0; from < kSquareCount; ++from) {
    for (Square square = from; !contains(kEdge, square); square += kWay) {
      rays[from] |= bit(square + kWay);
    }
  }
  return rays;
}();

// The squares from `from` up to and including the first piece.
template <Direction kWay>
constexpr Bitboard sight(Square from, Bitboard occupied) {
  const Bitboard ray = kRays<kWay>[from];
  const Bitboard pieces = ray & occupied;
  if constexpr (kWay > 0) return ray & (pieces ^ (pieces - 1));
  return ray & (kAllSquares << (63 - std::countl_zero(pieces | 1)));
}

constexpr Bitboard sight_all_ways(Square from, Bitboard occupied) {
  return sight<kNorthEast>(from, occupied) | sight<kNorthWest>(from, occupied) |
         sight<kSouthEast>(from, occupied) | sight<kSouthWest>(from, occupied);
}

// The squares directly behind each of `victims` that one of `kings` could fly up to and jump. Only
// inner squares lie between the two ends of a diagonal, so masking by them also prevents wrapping.
template <Direction kWay>
constexpr Bitboard flying_jumps(Bitboard kings, Bitboard victims, Bitboard vacant) {
  Bitboard open = vacant & kInnerSquares;
  kings |= open & shifted(kings, kWay);
  open &= shifted(open, kWay);
  kings |= open & shifted(kings, 2 * kWay);
  kings |= open & shifted(kings, 2 * kWay);
  return shifted(shifted(kings, kWay) & victims & kInnerSquares, kWay) & vacant;
}

constexpr bool can_fly_and_jump(Bitboard kings, Bitboard victims, Bitboard vacant) {
  return (flying_jumps<kNorthEast>(kings, victims, vacant) |
          flying_jumps<kNorthWest>(kings, victims, vacant) |
          flying_jumps<kSouthEast>(kings, victims, vacant) |
          flying_jumps<kSouthWest>(kings, victims, vacant)) != 0;
}

}  // namespace orloj
