// The parameters of `go`, and the limits that they set to a search of one position.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game/game.hpp"
#include "engine/search/limits.hpp"

namespace orloj::uci {

// Which clock counts, and what the moves mean, depends on the position.
struct GoParameters {
  std::optional<std::int64_t> wtime, btime, winc, binc, movestogo;
  std::optional<std::int64_t> movetime, depth, nodes, mate, perft;
  bool is_perft = false;  // even if with no usable depth
  bool infinite = false;
  bool ponder = false;
  std::vector<std::string> searchmoves;
  std::vector<std::string> errors;  // one for each word that cannot be used

  bool has_limit() const {
    return is_perft || (!infinite && (wtime || btime || movetime || depth || nodes || mate));
  }
};

GoParameters parse_go(std::string_view text);

// Adds to `errors` a line for each word that is of no use in this position.
Limits limits_of(const GoParameters& go, const Game& game, std::vector<std::string>& errors);

// Whether the time has gone that may be spent before the search begins.
bool is_overdue(const Limits& limits);

// Adds to `errors` likewise. A huge list is read only until `is_late`.
std::vector<Move> moves_to_search(const GoParameters& go, const Game& game,
                                  const std::function<bool()>& is_late,
                                  std::vector<std::string>& errors);

}  // namespace orloj::uci
