// What the tables say of a position, always for the side to move.
#pragma once

#include <cstdint>
#include <optional>

namespace orloj {

enum class Verdict : std::int8_t { kLoss = -1, kDraw, kWin };

constexpr Verdict reversed(Verdict verdict) {
  return static_cast<Verdict>(-static_cast<int>(verdict));
}

// With best play and no draw by rule. The winner hurries and the loser delays, separately for each
// distance. A distance is empty for a draw, and where its file is missing.
struct Ending {
  Verdict verdict = Verdict::kDraw;
  // Until the loser has no move.
  std::optional<int> plies_to_end;
  // Up to and including the next capture or change of rank by a man, or to the end if that is
  // first.
  std::optional<int> plies_to_progress;

  bool operator==(const Ending&) const = default;
};

}  // namespace orloj
