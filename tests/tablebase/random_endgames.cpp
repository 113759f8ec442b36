#include "tests/tablebase/random_endgames.hpp"

namespace orloj {

Position random_position(RuleSet rules, const Material& material, std::mt19937_64& random) {
  Bitboard vacant = rules.description().squares;
  const auto place = [&](int pieces, Bitboard allowed) {
    Bitboard placed = 0;
    while (count(placed) < pieces) placed |= bit(random() % kSquareCount) & vacant & allowed;
    vacant ^= placed;
    return placed;
  };
  const Bitboard white_men = place(material.white_men, ~far_rank(Colour::kWhite));
  const Bitboard black_men = place(material.black_men, ~far_rank(Colour::kBlack));
  const Bitboard white_kings = place(material.white_kings, kAllSquares);
  const Bitboard black_kings = place(material.black_kings, kAllSquares);
  return Position::of(white_men | white_kings, black_men | black_kings, white_kings | black_kings,
                      static_cast<Colour>(random() % 2));
}

Position random_endgame(RuleSet rules, int pieces, std::mt19937_64& random) {
  const std::vector<Material> materials = tablebase_materials(pieces);
  const Material material = materials[random() % materials.size()];
  return random_position(rules, random() % 2 == 0 ? material : material.swapped(), random);
}

}  // namespace orloj
