#include "protocol/host/perft_divide.hpp"

#include <fmt/format.h>

namespace orloj {

std::optional<PerftDivide> perft_divide(const Game& game, int depth, MoveStyle style,
                                        const PerftOptions& options) {
  if (depth == 0) return PerftDivide{{}, 1};
  const std::vector<RoutedMove> routed = routed_moves(game.rules(), game.position());
  std::vector<Move> moves;
  moves.reserve(routed.size());
  for (const RoutedMove& each : routed) moves.push_back(each.move);
  const auto leaves = perft_divided(game.rules(), game.position(), moves, depth, options);
  if (!leaves) return std::nullopt;
  PerftDivide counted;
  for (std::size_t index = 0; index < routed.size(); ++index) {
    counted.branches.emplace_back(move_text(routed[index], style), (*leaves)[index]);
    counted.total += (*leaves)[index];
  }
  return counted;
}

std::string divide_lines(const PerftDivide& divide) {
  std::string text;
  for (const auto& [move, leaves] : divide.branches) text += fmt::format("{}: {}\n", move, leaves);
  return text;
}

}  // namespace orloj
