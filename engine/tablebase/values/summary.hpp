// What one material holds with White to move: how often it wins, and its longest wins.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/board/position.hpp"

namespace orloj {

// Files hold these as they are, so their members have fixed sizes and no padding.
struct LongestWin {
  std::uint64_t plies = 0;  // 0 if White never wins
  Bitboard white = 0;
  Bitboard black = 0;
  Bitboard kings = 0;

  Position position() const { return Position::of(white, black, kings, Colour::kWhite); }
  bool operator==(const LongestWin&) const = default;
};

// It counts every placement, mirror images and those with a capture pending among them.
struct Summary {
  std::uint64_t wins = 0;
  std::uint64_t draws = 0;
  std::uint64_t losses = 0;
  LongestWin dtm;
  LongestWin dtz;

  bool operator==(const Summary&) const = default;
};

// Of a summary's wins and losses, those that the no-progress limit turns into draws.
struct Spoiled {
  std::uint64_t cursed_wins = 0;
  std::uint64_t blessed_losses = 0;

  bool operator==(const Spoiled&) const = default;
};

// Which distances a tablebase has beside its WDL values: none, DTZ, or DTZ and DTM.
enum class Distances : std::uint32_t { kNone, kProgress, kAll };

// What a tablebase's files say about it. The arrays are for White to move, and for Black.
struct TablebaseFacts {
  std::array<Summary, 2> summaries;
  std::array<Spoiled, 2> spoiled;
  std::uint32_t limit = 0;  // under which wins are marked as cursed; 0 if none are
  Distances distances = Distances::kAll;

  // The greatest DTZ of a win.
  int longest_wait() const {
    return static_cast<int>(std::max(summaries[0].dtz.plies, summaries[1].dtz.plies));
  }
};

}  // namespace orloj
