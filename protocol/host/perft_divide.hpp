// Perft move by move, as `go perft` and the perft command list it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/game/game.hpp"
#include "engine/variants/perft.hpp"
#include "engine/variants/routes.hpp"
#include "protocol/notation/move_text.hpp"

namespace orloj {

struct PerftDivide {
  struct Branch {
    RoutedMove move;
    std::uint64_t leaves;
  };

  std::vector<Branch> branches;  // in the order of their text; none at depth 0
  std::uint64_t total = 0;
};

// Nothing if it was stopped.
std::optional<PerftDivide> perft_divide(const Game& game, int depth, const PerftOptions& options);

// "MOVE: COUNT" for each move, in whole lines.
std::string divide_lines(const PerftDivide& divide, MoveStyle style);

}  // namespace orloj
