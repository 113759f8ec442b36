// What `tablebase probe` finds out about a position, in words for people and as JSON.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/tablebase/tablebases.hpp"
#include "protocol/cli/output.hpp"

namespace orloj {

struct ProbeReport {
  ProbeResult result;
  std::optional<Wdl> outcome;     // under the draw rules; empty if that is not certain
  std::vector<RankedMove> moves;  // best first
  std::vector<Move> unknown;      // their tablebases are missing
  std::vector<Move> line;         // best play to the end of a win or loss
};

// Empty if the tablebases do not know the position.
std::optional<ProbeReport> probe_game(const Tablebases& tablebases, const Game& game);

std::string probe_text(const Game& game, const ProbeReport& report);
Json probe_json(const Game& game, const ProbeReport& report);

}  // namespace orloj
