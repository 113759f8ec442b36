// Solves an ending under the draws by counting, by trying every move. It shares only the move
// generator with the engine: no index, no file, and no code for the draws.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/tablebase/values/wdl.hpp"
#include "engine/variants/rule_set.hpp"

namespace orloj {

class NaiveSolver {
 public:
  // There must be a no-progress limit: it is what ends the search.
  NaiveSolver(RuleSet rules, DrawLimits limits) : rules_(rules), limits_(limits) {}

  // With the position's own no-progress count, and this count of few pieces.
  Wdl outcome(const Position& position, int few_pieces = 0);

 private:
  // A side that can force a win at one count can at every lower one.
  struct Known {
    std::uint64_t name = 0;
    std::int8_t won_up_to = -1;
    std::int8_t not_won_from = 127;
  };

  bool is_won(const Position& position, int few_pieces, bool by_mover);
  Known& known(std::uint64_t name);

  RuleSet rules_;
  DrawLimits limits_;
  std::vector<Known> known_{1024};
  std::size_t used_ = 0;
};

}  // namespace orloj
