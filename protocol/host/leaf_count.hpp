// Perft move by move, as `go perft` and the perft command list it.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/game/game.hpp"
#include "engine/variants/perft.hpp"
#include "engine/variants/routes.hpp"

namespace orloj {

struct LeafCount {
  struct Branch {
    RoutedMove move;
    std::uint64_t leaves;
  };

  std::vector<Branch> branches;  // in the order of their text; none at depth 0
  std::uint64_t total = 0;
};

// Nothing if it was stopped.
std::optional<LeafCount> count_by_move(const Game& game, int depth, const PerftOptions& options);

}  // namespace orloj
