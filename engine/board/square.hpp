// The two sides, the 64 squares and the directions between them.
#pragma once

#include <cstdint>

namespace orloj {

enum class Colour : std::uint8_t { kWhite, kBlack };

constexpr Colour opponent(Colour side) { return static_cast<Colour>(static_cast<int>(side) ^ 1); }

// 0 is a1, 1 is b1, 8 is a2 and 63 is h8. Files and ranks count from 0.
using Square = int;

inline constexpr int kSquareCount = 64;

constexpr Square square_at(int file, int rank) { return rank * 8 + file; }
constexpr int file_of(Square square) { return square & 7; }
constexpr int rank_of(Square square) { return square >> 3; }

// What one step adds to a square. North is toward Black's home rank.
using Direction = int;

inline constexpr Direction kNorth = 8;
inline constexpr Direction kSouth = -8;
inline constexpr Direction kEast = 1;
inline constexpr Direction kWest = -1;

constexpr Direction forward(Colour side) { return kNorth - 2 * kNorth * static_cast<int>(side); }

}  // namespace orloj
