// The index function: gives each position of one material its index in a tablebase.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "engine/tablebase/piece_group.hpp"
#include "engine/variants/description.hpp"

namespace orloj {

constexpr Position mirror_image(const Position& position) {
  return {mirrored(position.own), mirrored(position.enemy), mirrored(position.kings),
          position.quiet_plies, position.turn};
}

// An index's digits are the side to move, White's men, Black's men, White's kings and Black's
// kings. Groups are numbered apart, so indices in which two pieces share a square stay unused. In
// return every *row* (one placement of the men) holds the kings in the same order, which compresses
// well.
//
// Even material is stored with White to move only. On a mirror-symmetric board, the leading men
// (White's, or else Black's) are folded.
class Indexer {
 public:
  // The material must be a stored one.
  Indexer(const Description& rules, const Material& material);

  // The same as size(), at no cost even for a tablebase that is far too large to make.
  static std::size_t size_of(const Description& rules, const Material& material);

  const Material& material() const { return material_; }
  std::size_t size() const { return side_size_ * (material_.is_even() ? 1 : 2); }
  std::size_t side_size() const { return side_size_; }
  std::size_t row_size() const { return row_size_; }
  const PieceGroup& white_men() const { return white_men_; }
  const PieceGroup& black_men() const { return black_men_; }
  const PieceGroup& white_kings() const { return white_kings_; }
  const PieceGroup& black_kings() const { return black_kings_; }

  // The men that decide whether a position is stored as it is or mirrored; none if nothing is.
  Bitboard leading_men(Bitboard white_men, Bitboard black_men) const {
    if (!folded_) return 0;
    return white_men != 0 ? white_men : black_men;
  }

  // The first index of a row, with White to move. The men must not need mirroring.
  std::size_t row_start(Bitboard white_men, Bitboard black_men) const {
    return (std::size_t{white_men_.index(white_men)} * black_men_.size() +
            black_men_.index(black_men)) *
           row_size_;
  }

  std::size_t place_in_row(Bitboard white_kings, Bitboard black_kings) const {
    return std::size_t{white_kings_.unfolded_index(white_kings)} * black_kings_.size() +
           black_kings_.unfolded_index(black_kings);
  }

  // The position must have this material, for either colour.
  std::size_t index(const Position& position) const;

 private:
  Material material_;
  bool folded_;
  PieceGroup white_men_;
  PieceGroup black_men_;
  PieceGroup white_kings_;
  PieceGroup black_kings_;
  std::size_t row_size_;
  std::size_t side_size_;
};

// The way back, from indices to positions. It takes memory, and probing has no need of it.
class Placements {
 public:
  explicit Placements(const Indexer& indexer);

  const std::vector<Bitboard>& white_men() const { return sets_[0]; }
  const std::vector<Bitboard>& black_men() const { return sets_[1]; }
  const std::vector<Bitboard>& white_kings() const { return sets_[2]; }
  const std::vector<Bitboard>& black_kings() const { return sets_[3]; }

  // Calls `visit(index, position)` for each used index from `first` up to but not including `last`.
  template <typename Visit>
  void for_each(std::size_t first, std::size_t last, Visit&& visit) const {
    std::array<std::size_t, 4> digits{};
    std::size_t side = first;
    for (int group = 3; group >= 0; --group) {
      digits[group] = side % sets_[group].size();
      side /= sets_[group].size();
    }
    for (std::size_t index = first; index < last; ++index) {
      const Bitboard white = white_men()[digits[0]] | white_kings()[digits[2]];
      const Bitboard black = black_men()[digits[1]] | black_kings()[digits[3]];
      const Bitboard kings = white_kings()[digits[2]] | black_kings()[digits[3]];
      if (count(white | black) == pieces_) {
        visit(index, Position::of(white, black, kings, static_cast<Colour>(side)));
      }
      int group = 3;
      for (; group >= 0 && ++digits[group] == sets_[group].size(); --group) digits[group] = 0;
      if (group < 0) ++side;
    }
  }

 private:
  std::array<std::vector<Bitboard>, 4> sets_;
  int pieces_;
};

}  // namespace orloj
