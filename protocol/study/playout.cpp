#include "protocol/study/playout.hpp"

#include <algorithm>
#include <cstdlib>

namespace orloj {
namespace {

// A playout ends when either side has the first, or `side` has lacked the second for some plies.
constexpr Score kDecisiveAdvantage = 250;
constexpr Score kLeastAdvantage = 5;
constexpr int kPliesWithoutAdvantage = 3;
constexpr int kMostPlayoutPlies = 80;

}  // namespace

double playout_result(Engine& engine, Game game, Colour side, std::int64_t nodes,
                      const std::atomic<bool>* cancel) {
  Limits limits;
  limits.analysis = true;
  limits.nodes = std::max<std::int64_t>(nodes, 1);
  engine.clear();
  for (int ply = 1, without = 0; !game.outcome().is_over(); ++ply) {
    SearchControl control(cancel);
    const Line best = engine.search(game, limits, control).lines.at(0);
    const bool is_to_move = game.position().turn == side;
    const Score score = is_to_move ? best.score : -best.score;
    without = score < kLeastAdvantage ? without + 1 : 0;
    if (std::abs(score) >= kDecisiveAdvantage || without == kPliesWithoutAdvantage ||
        ply == kMostPlayoutPlies) {
      return is_to_move ? best.chances.expectation() : 1 - best.chances.expectation();
    }
    game.play(best.moves[0]);
  }
  if (game.outcome().result == Result::kDraw) return 0.5;
  return game.position().turn == side ? 0 : 1;
}

}  // namespace orloj
