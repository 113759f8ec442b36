#include "engine/training/starts.hpp"

namespace orloj {
namespace {

constexpr int kEndingPercent = 6;
constexpr int kThinnedPercent = 25;
constexpr int kOddsPercent = 20;
constexpr int kMostEndingPieces = 6;  // for each side

bool happens(int percent, Random& random) { return below(100, random) < percent; }

Bitboard one_of(Bitboard squares, Random& random) {
  for (int skipped = below(count(squares), random); skipped > 0; --skipped) squares &= squares - 1;
  return bit(first_square(squares));
}

Position random_ending(const Description& rules, Random& random) {
  Position position;
  const int pieces = 2 + below(kMostEndingPieces - 1, random);
  const int king_percent = below(60, random);
  for (int side = 0; side < 2; ++side) {
    for (int left = pieces - below(2, random); left > 0; --left) {
      const Bitboard square = one_of(rules.squares & position.vacant(), random);
      position.own |= square;
      if (happens(king_percent, random) || (square & far_rank(position.turn)) != 0) {
        position.kings |= square;
      }
    }
    position = position.after_pass();
  }
  return position;
}

Position random_opening(RuleSet rules, Random& random) {
  const int men = rules.description().pieces_per_side();
  Position position = rules.start();
  for (int left = happens(kThinnedPercent, random) ? 1 + below(men / 2, random) : 0; left > 0;
       --left) {
    position.own ^= one_of(position.own, random);
    position.enemy ^= one_of(position.enemy, random);
  }
  if (happens(kOddsPercent, random)) position.own ^= one_of(position.own, random);

  // The further apart the sides begin, the longer random moves leave the game open.
  const int gap = count(rules.description().squares & rules.start().vacant());
  return after_random_moves(rules, position, 4 + below(8 + gap / 2, random), random);
}

}  // namespace

Random seeded_random(std::uint64_t seed) {
  std::seed_seq seeds{seed, seed >> 32};
  return Random(seeds);
}

Position after_random_moves(RuleSet rules, Position position, int plies, Random& random) {
  for (; plies > 0 && rules.has_move(position); --plies) {
    const std::vector<Move> moves = rules.legal_moves(position);
    position = position.after(moves[below(static_cast<int>(moves.size()), random)]);
  }
  return position;
}

Position random_start(RuleSet rules, Random& random) {
  while (true) {
    const Position start = happens(kEndingPercent, random)
                               ? random_ending(rules.description(), random)
                               : random_opening(rules, random);
    if (rules.has_move(start)) return start;
  }
}

}  // namespace orloj
