#include "protocol/host/leaf_count.hpp"

namespace orloj {

std::optional<LeafCount> count_by_move(const Game& game, int depth, const PerftOptions& options) {
  if (depth == 0) return LeafCount{{}, 1};
  std::vector<RoutedMove> routed = routed_moves(game.rules(), game.position());
  std::vector<Move> moves;
  moves.reserve(routed.size());
  for (const RoutedMove& each : routed) moves.push_back(each.move);
  const auto leaves = perft_divided(game.rules(), game.position(), moves, depth, options);
  if (!leaves) return std::nullopt;
  LeafCount counted;
  for (std::size_t index = 0; index < routed.size(); ++index) {
    counted.branches.push_back({std::move(routed[index]), (*leaves)[index]});
    counted.total += (*leaves)[index];
  }
  return counted;
}

}  // namespace orloj
