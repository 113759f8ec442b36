#include "tests/support/random_play.hpp"

#include <array>

namespace orloj {

Position random_position(RuleSet rules, std::mt19937_64& random) {
  const Description& game = rules.description();
  const auto king_quarters = random() % 5;
  std::array<Bitboard, 2> pieces{};
  Bitboard kings = 0;
  for (const Colour side : {Colour::kWhite, Colour::kBlack}) {
    for (auto left = 1 + random() % game.pieces_per_side(); left > 0;) {
      const Bitboard square = bit(static_cast<Square>(random() % kSquareCount));
      if ((square & game.squares & ~pieces[0] & ~pieces[1]) == 0) continue;
      pieces[static_cast<int>(side)] |= square;
      if (random() % 4 < king_quarters || (square & far_rank(side)) != 0) kings |= square;
      --left;
    }
  }
  return Position::of(pieces[0], pieces[1], kings, static_cast<Colour>(random() % 2));
}

Game random_game(RuleSet rules, std::mt19937_64& random, int most_plies) {
  Game game(rules);
  for (int ply = 0; ply < most_plies; ++ply) {
    const std::vector<Move> moves = game.legal_moves();
    if (moves.empty()) break;
    game.play(moves[random() % moves.size()]);
  }
  return game;
}

std::vector<Position> sample_positions(RuleSet rules, std::size_t size) {
  std::mt19937_64 random(rules.index());
  std::vector<Position> positions;
  while (positions.size() < size / 2) {
    const Game game = random_game(rules, random);
    positions.insert(positions.end(), game.positions().begin(), game.positions().end());
  }
  while (positions.size() < size) positions.push_back(random_position(rules, random));
  return positions;
}

}  // namespace orloj
