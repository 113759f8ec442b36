// What a tablebase probe returns, always for the side to move: WDL, DTM and DTZ.
#pragma once

#include <cstdint>
#include <optional>

namespace orloj {

// Win, draw or loss.
enum class Wdl : std::int8_t { kLoss = -1, kDraw, kWin };

constexpr Wdl reversed(Wdl wdl) { return static_cast<Wdl>(-static_cast<int>(wdl)); }

// With best play and no draw by rule. The winner hurries and the loser delays, separately for each
// distance. A distance is in plies, and empty for a draw and where its file is missing.
struct ProbeResult {
  Wdl wdl = Wdl::kDraw;
  // Distance to mate: until the loser has no move.
  std::optional<int> dtm;
  // Distance to zeroing the no-progress count: up to and including the next capture or change of
  // rank by a man, or to mate if that is first.
  std::optional<int> dtz;

  bool operator==(const ProbeResult&) const = default;
};

}  // namespace orloj
