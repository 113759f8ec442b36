#include "engine/tablebase/index.hpp"

namespace orloj {
namespace {

// What a PieceGroup is made from.
struct GroupShape {
  Bitboard squares;
  int pieces;
  bool folded;

  PieceGroup group() const { return {squares, pieces, folded}; }
};

// In the order of an index's digits.
std::array<GroupShape, 4> group_shapes(const Description& rules, const Material& material) {
  const bool fold_white = rules.mirror_symmetric() && material.white_men > 0;
  const bool fold_black = rules.mirror_symmetric() && !fold_white;
  return {{{rules.squares & ~far_rank(Colour::kWhite), material.white_men, fold_white},
           {rules.squares & ~far_rank(Colour::kBlack), material.black_men, fold_black},
           {rules.squares, material.white_kings, false},
           {rules.squares, material.black_kings, false}}};
}

}  // namespace

Indexer::Indexer(const Description& rules, const Material& material)
    : material_(material),
      folded_(rules.mirror_symmetric()),
      white_men_(group_shapes(rules, material)[0].group()),
      black_men_(group_shapes(rules, material)[1].group()),
      white_kings_(group_shapes(rules, material)[2].group()),
      black_kings_(group_shapes(rules, material)[3].group()),
      row_size_(std::size_t{white_kings_.size()} * black_kings_.size()),
      side_size_(row_size_ * white_men_.size() * black_men_.size()) {
  assert(material.is_stored());
}

std::size_t Indexer::size_of(const Description& rules, const Material& material) {
  std::size_t size = material.is_even() ? 1 : 2;
  for (const GroupShape& shape : group_shapes(rules, material)) {
    size *= PieceGroup::size_of(shape.squares, shape.pieces, shape.folded);
  }
  return size;
}

std::size_t Indexer::index(const Position& position) const {
  const bool as_white = count(position.own) == material_.white_pieces() &&
                        count(position.own_kings()) == material_.white_kings;
  Bitboard white = as_white ? position.own : position.enemy;
  Bitboard black = as_white ? position.enemy : position.own;
  Bitboard kings = position.kings;
  if (as_white != (position.turn == Colour::kWhite)) {
    white = rotated(white), black = rotated(black), kings = rotated(kings);
  }
  if (folded_ && needs_mirroring(leading_men(white & ~kings, black & ~kings))) {
    white = mirrored(white), black = mirrored(black), kings = mirrored(kings);
  }
  return (as_white ? 0 : side_size_) + row_start(white & ~kings, black & ~kings) +
         place_in_row(white & kings, black & kings);
}

Placements::Placements(const Indexer& indexer)
    : sets_{indexer.white_men().sets(), indexer.black_men().sets(), indexer.white_kings().sets(),
            indexer.black_kings().sets()},
      pieces_(indexer.material().pieces()) {}

}  // namespace orloj
