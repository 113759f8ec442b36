// How many men and kings each side has: what one tablebase covers.
#pragma once

#include <cstddef>
#include <string>
#include <tuple>
#include <vector>

#include "engine/board/position.hpp"

namespace orloj {

inline constexpr int kMinTablebasePieces = 2;
inline constexpr int kMaxTablebasePieces = 8;

struct Material {
  int white_men = 0;
  int white_kings = 0;
  int black_men = 0;
  int black_kings = 0;

  // As if the side to move were White.
  static constexpr Material of_mover(const Position& position) {
    return {count(position.own_men()), count(position.own_kings()), count(position.enemy_men()),
            count(position.enemy_kings())};
  }

  constexpr int white_pieces() const { return white_men + white_kings; }
  constexpr int black_pieces() const { return black_men + black_kings; }
  constexpr int pieces() const { return white_pieces() + black_pieces(); }
  constexpr Material swapped() const { return {black_men, black_kings, white_men, white_kings}; }
  constexpr bool is_even() const { return *this == swapped(); }

  // A tablebase serves both colours. It gives White the side with more pieces, or else more kings.
  constexpr bool is_stored() const {
    return std::tuple(white_pieces(), white_kings) >= std::tuple(black_pieces(), black_kings);
  }
  constexpr Material stored() const { return is_stored() ? *this : swapped(); }

  // Distinct for all that tablebases can cover: each side has a piece, so no count is above 7.
  static constexpr std::size_t kKeyCount = 4096;
  constexpr std::size_t key() const {
    return ((white_men * 8 + white_kings) * 8 + black_men) * 8 + black_kings;
  }

  // As in 2m1k-0m1k.
  std::string name() const;

  // Whether play can lead from this tablebase to `other`.
  bool can_become(const Material& other) const;

  constexpr bool operator==(const Material&) const = default;
};

// The material of each tablebase with up to `pieces`. No move leads from one to a later one.
std::vector<Material> tablebase_materials(int pieces);

}  // namespace orloj
