// Correction history: by how much searches have lately overruled the static evaluation of positions
// with the same men on one side, or with the same material.
#pragma once

#include <utility>

#include "engine/board/key.hpp"
#include "engine/eval/score.hpp"
#include "engine/search/history.hpp"
#include "engine/search/limits.hpp"
#include "engine/search/parameters.hpp"

namespace orloj {

class CorrectionHistory {
 public:
  // Forgets what was learnt under another salt, that is under settings which change the scores.
  void begin_search(Key salt) {
    if (std::exchange(salt_, salt) != salt) sides_ = {};
  }

  // To be added to the evaluation.
  Score of(const Position& position, const Parameters& parameters) const {
    const Side& side = sides_[static_cast<int>(position.turn)];
    const int men =
        side.own_men[index_of(position.own_men())] + side.enemy_men[index_of(position.enemy_men())];
    return (parameters.correction_men * men +
            parameters.correction_material * side.material[material_index(position)]) /
           (100 * kOneScore);
  }

  // `error` is what a search found, less the corrected evaluation.
  void update(const Position& position, Score error, Depth depth) {
    Side& side = sides_[static_cast<int>(position.turn)];
    const int bonus = std::clamp(error * depth, -kMaxHistory / 16, kMaxHistory / 16);
    add_with_gravity(side.own_men[index_of(position.own_men())], bonus);
    add_with_gravity(side.enemy_men[index_of(position.enemy_men())], bonus);
    add_with_gravity(side.material[material_index(position)], bonus);
  }

 private:
  static constexpr int kOneScore = 64;
  static constexpr int kIndexBits = 11;

  using Table = std::array<std::int16_t, 1 << kIndexBits>;
  struct Side {
    Table own_men;
    Table enemy_men;
    Table material;
  };

  static Key index_of(Bitboard men) { return men * 0x9E3779B97F4A7C15 >> (64 - kIndexBits); }
  static int material_index(const Position& position) {
    return count(position.own) % 16 << 7 | count(position.enemy) % 16 << 3 |
           count(position.kings) % 8;
  }

  std::array<Side, 2> sides_;
  Key salt_;
};

}  // namespace orloj
