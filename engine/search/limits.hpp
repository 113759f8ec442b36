// What a search is asked to do, and when it must end.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/board/move.hpp"

namespace orloj {

using Milliseconds = std::chrono::milliseconds;
using Instant = std::chrono::steady_clock::time_point;

// In plies.
using Depth = int;
inline constexpr Depth kMaxDepth = 120;

// The clock of the side to move.
struct Clock {
  Milliseconds left{0};
  Milliseconds increment{0};
  std::optional<int> moves_to_go;  // until more time is added; none for sudden death
};

// The first limit to be reached ends the search. Zero or less means "move now". With none, the
// search goes on until it is stopped or has nothing left to find.
struct Limits {
  std::optional<Depth> depth;
  std::optional<std::int64_t> nodes;
  std::optional<std::uint64_t> enough_nodes;  // a soft limit: no new depth is begun after it
  std::optional<Milliseconds> movetime;
  std::optional<Clock> clock;
  std::optional<int> mate;       // ends on finding a win within so many moves
  bool infinite = false;         // ignores the other limits, and returns only when stopped
  std::vector<Move> only;        // searchmoves: legal moves; empty for all
  std::optional<Instant> start;  // when time began to run, if before the call
  // The aim is the truth about the position, and not a move in a game.
  bool analysis = false;
  bool finds_progress = false;  // fills in SearchReport::progress

  bool is_analysis() const { return analysis || infinite || mate; }
  bool has_limit() const {
    return !infinite && (depth || nodes || enough_nodes || movetime || clock || mate);
  }
};

}  // namespace orloj
