#include "engine/tablebase/files/version1_index.hpp"

namespace orloj {

Version1Index::Version1Index(const Description& rules, const Material& material)
    : material_(material),
      folded_(rules.mirror_symmetric()),
      white_men_(rules.squares & ~far_rank(Colour::kWhite), material.white_men,
                 folded_ && material.white_men > 0),
      black_men_(rules.squares & ~far_rank(Colour::kBlack), material.black_men,
                 folded_ && material.white_men == 0),
      white_kings_(rules.squares, material.white_kings),
      black_kings_(rules.squares, material.black_kings),
      side_size_(std::size_t{white_men_.size()} * black_men_.size() * white_kings_.size() *
                 black_kings_.size()) {
  assert(material.is_stored());
}

std::size_t Version1Index::index(const Position& position) const {
  const bool as_white = Material::of_mover(position) == material_;
  Position seen =
      as_white == (position.turn == Colour::kWhite) ? position : position.with_colours_swapped();
  const Colour leader = material_.white_men > 0 ? Colour::kWhite : Colour::kBlack;
  if (folded_ && needs_mirroring(seen.pieces(leader) & ~seen.kings)) seen = seen.mirror_image();
  const Bitboard white = seen.pieces(Colour::kWhite);
  const Bitboard black = seen.pieces(Colour::kBlack);
  std::size_t index = white_men_.index(white & ~seen.kings);
  index = index * black_men_.size() + black_men_.index(black & ~seen.kings);
  index = index * white_kings_.size() + white_kings_.index(white & seen.kings);
  index = index * black_kings_.size() + black_kings_.index(black & seen.kings);
  return (as_white ? 0 : side_size_) + index;
}

}  // namespace orloj
