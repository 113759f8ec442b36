// Sets of squares, one bit for each.
#pragma once

#include <bit>
#include <cassert>
#include <cstdint>

#include "engine/board/square.hpp"

namespace orloj {

using Bitboard = std::uint64_t;

inline constexpr Bitboard kAllSquares = ~Bitboard{0};
inline constexpr Bitboard kDarkSquares = 0xAA55AA55AA55AA55;

constexpr Bitboard bit(Square square) { return Bitboard{1} << square; }
constexpr Bitboard file_squares(int file) { return Bitboard{0x0101010101010101} << file; }
constexpr Bitboard rank_squares(int rank) { return Bitboard{0xFF} << (8 * rank); }

// The rank on which the men of `side` are crowned.
constexpr Bitboard far_rank(Colour side) { return rank_squares(7 - 7 * static_cast<int>(side)); }

inline constexpr Bitboard kInnerFiles = ~(file_squares(0) | file_squares(7));
inline constexpr Bitboard kInnerRanks = ~(rank_squares(0) | rank_squares(7));
inline constexpr Bitboard kInnerSquares = kInnerFiles & kInnerRanks;

constexpr bool contains(Bitboard set, Square square) { return (set >> square & 1) != 0; }
constexpr int count(Bitboard set) { return std::popcount(set); }

constexpr Square first_square(Bitboard set) {
  assert(set != 0);
  return std::countr_zero(set);
}

// Moves every square one step. It wraps round the edges: the caller masks away what would.
constexpr Bitboard shifted(Bitboard set, Direction direction) {
  const auto places = static_cast<unsigned>(direction);
  return set << (places & 63) | set >> (-places & 63);
}

// Rank 1 becomes rank 8.
constexpr Bitboard flipped(Bitboard set) { return __builtin_bswap64(set); }

// File a becomes file h.
constexpr Bitboard mirrored(Bitboard set) {
  set = (set >> 1 & 0x5555555555555555) | (set & 0x5555555555555555) << 1;
  set = (set >> 2 & 0x3333333333333333) | (set & 0x3333333333333333) << 2;
  return (set >> 4 & 0x0F0F0F0F0F0F0F0F) | (set & 0x0F0F0F0F0F0F0F0F) << 4;
}

// The board as the other player sees it: a1 becomes h8.
constexpr Bitboard rotated(Bitboard set) { return flipped(mirrored(set)); }

// The squares of a set from a1 up, for a range-for.
class Squares {
 public:
  constexpr explicit Squares(Bitboard set) : left_(set) {}

  constexpr Squares begin() const { return *this; }
  static constexpr Squares end() { return Squares(0); }
  constexpr Square operator*() const { return first_square(left_); }
  constexpr void operator++() { left_ &= left_ - 1; }
  constexpr bool operator==(const Squares&) const = default;

 private:
  Bitboard left_;
};

}  // namespace orloj
