// What a tablebase probe returns, always for the side to move: WDL, DTM and DTZ.
#pragma once

#include <cstdint>
#include <optional>

namespace orloj {

// Win, draw or loss.
enum class Wdl : std::int8_t { kLoss = -1, kDraw, kWin };

constexpr Wdl reversed(Wdl wdl) { return static_cast<Wdl>(-static_cast<int>(wdl)); }

// The same under a no-progress limit, from a count of 0. The limit spoils a cursed win and saves a
// blessed loss. Where the files cannot tell whether it does, the result is only likely.
enum class LimitedWdl : std::int8_t {
  kLoss = -3,
  kLikelyLoss,
  kBlessedLoss,
  kDraw,
  kCursedWin,
  kLikelyWin,
  kWin,
};

constexpr LimitedWdl reversed(LimitedWdl wdl) {
  return static_cast<LimitedWdl>(-static_cast<int>(wdl));
}

constexpr Wdl without_limit(LimitedWdl wdl) {
  return static_cast<Wdl>(static_cast<int>(wdl > LimitedWdl::kDraw) -
                          static_cast<int>(wdl < LimitedWdl::kDraw));
}

// A likely result counts as a sure one.
constexpr Wdl with_limit(LimitedWdl wdl) { return static_cast<Wdl>(static_cast<int>(wdl) / 2); }

constexpr bool is_likely(LimitedWdl wdl) {
  return wdl == LimitedWdl::kLikelyWin || wdl == LimitedWdl::kLikelyLoss;
}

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

// What a no-progress limit makes of a result.
struct LimitedResult : ProbeResult {
  LimitedWdl limited = LimitedWdl::kDraw;
  // The DTZ of a winner who must keep every later stretch inside the limit too. Without `dtz`, it
  // is only the most that this can be.
  int limited_dtz = 0;
};

}  // namespace orloj
