// What `tablebase probe` finds out about a position, in words for people and as JSON.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/tablebase/tablebases.hpp"
#include "protocol/cli/output.hpp"

namespace orloj {

struct ProbeFindings {
  Ending ending;
  Verdict outcome;                // under the draw rules
  std::vector<RankedMove> moves;  // best first
  std::vector<Move> unknown;      // their tables are missing
  std::vector<Move> line;         // best play to the end of a win or loss
};

// Empty if the tables do not know the position.
std::optional<ProbeFindings> probe_game(const Tablebases& tables, const Game& game);

std::string findings_text(const Game& game, const ProbeFindings& findings);
Json findings_json(const Game& game, const ProbeFindings& findings);

}  // namespace orloj
