// Numbers the ways to place like pieces, such as two black kings, on an otherwise empty board.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/board/bitboard.hpp"
#include "engine/tablebase/values/material.hpp"

namespace orloj {

// Of a set and its mirror image, a folded group numbers only the lesser.
constexpr bool needs_mirroring(Bitboard set) { return mirrored(set) < set; }

std::uint32_t binomial(int all, int chosen);

class PieceGroup {
 public:
  PieceGroup(Bitboard squares, int pieces, bool folded = false);

  std::uint32_t size() const { return size_; }

  // Sets are numbered in the order of their bitboards' values.
  std::uint32_t index(Bitboard set) const {
    const std::uint32_t plain = unfolded_index(set);
    return folded_indices_.empty() ? plain : folded_indices_[plain];
  }

  std::uint32_t unfolded_index(Bitboard set) const {
    std::uint32_t sum = 0;
    for (const auto* terms = terms_.data(); set != 0; set &= set - 1, ++terms) {
      sum += (*terms)[first_square(set)];
    }
    return sum;
  }

  // Each set, at the place of its number.
  std::vector<Bitboard> sets() const;

 private:
  Bitboard squares_;
  int pieces_;
  std::uint32_t size_;
  // The combinatorial number system: what the n-th lowest piece adds when it stands on a square.
  std::array<std::array<std::uint32_t, kSquareCount>, kMaxTablebasePieces> terms_{};
  std::vector<std::uint32_t> folded_indices_;
};

}  // namespace orloj
