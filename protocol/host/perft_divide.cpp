#include "protocol/host/perft_divide.hpp"

#include <fmt/format.h>

namespace orloj {

std::optional<PerftDivide> perft_divide(const Game& game, int depth, const PerftOptions& options) {
  if (depth == 0) return PerftDivide{{}, 1};
  std::vector<RoutedMove> routed = routed_moves(game.rules(), game.position());
  std::vector<Move> moves;
  moves.reserve(routed.size());
  for (const RoutedMove& each : routed) moves.push_back(each.move);
  const auto leaves = perft_divided(game.rules(), game.position(), moves, depth, options);
  if (!leaves) return std::nullopt;
  PerftDivide counted;
  for (std::size_t index = 0; index < routed.size(); ++index) {
    counted.branches.push_back({std::move(routed[index]), (*leaves)[index]});
    counted.total += (*leaves)[index];
  }
  return counted;
}

std::string divide_lines(const PerftDivide& divide, MoveStyle style) {
  std::string text;
  for (const PerftDivide::Branch& branch : divide.branches) {
    text += fmt::format("{}: {}\n", move_text(branch.move, style), branch.leaves);
  }
  return text;
}

}  // namespace orloj
