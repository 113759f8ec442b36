// Solves endings with kings, where repetitions abound, against tablebases that the solver lacks.
#pragma once

#include <string>
#include <vector>

#include "engine/solver/solver.hpp"

namespace orloj {

struct KingEndings {
  int wins = 0;  // for either side
  int draws = 0;
  int unproved = 0;
  std::vector<std::string> wrong;  // in value or outcome, or with a proof that does not verify
};

// Random endings beyond the engine's tablebases and within `truth`, with no capture pending.
KingEndings solve_king_endings(Engine& engine, const Tablebases& truth, int endings,
                               std::uint64_t nodes, std::size_t hash_megabytes);

}  // namespace orloj
