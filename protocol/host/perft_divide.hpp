// Perft move by move, as `go perft` and the perft command list it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine/game/game.hpp"
#include "engine/variants/perft.hpp"
#include "protocol/notation/move_text.hpp"

namespace orloj {

struct PerftDivide {
  // Each move's text and its leaves, in the order of the texts; none at depth 0.
  std::vector<std::pair<std::string, std::uint64_t>> branches;
  std::uint64_t total = 0;
};

// Nothing if it was stopped.
std::optional<PerftDivide> perft_divide(const Game& game, int depth, MoveStyle style,
                                        const PerftOptions& options);

// "MOVE: COUNT" for each move, in whole lines.
std::string divide_lines(const PerftDivide& divide);

}  // namespace orloj
