// The evaluation cache: one thread's latest static evaluations, by position.
#pragma once

#include <array>
#include <cstdint>

#include "engine/board/key.hpp"
#include "engine/eval/score.hpp"

namespace orloj {

class EvalCache {
 public:
  void clear() { entries_.fill(0); }

  // Calls `evaluate` unless the score is at hand.
  template <typename Evaluate>
  Score get(Key key, Evaluate&& evaluate) {
    std::uint64_t& entry = entries_[key >> (64 - kIndexBits)];
    const std::uint64_t check = key << kScoreBits;
    if ((entry ^ check) >> kScoreBits != 0) entry = check | static_cast<std::uint16_t>(evaluate());
    return static_cast<std::int16_t>(entry);
  }

 private:
  // A larger cache crowds the network out of the processor's, which costs more than it saves.
  static constexpr int kIndexBits = 12;
  static constexpr int kScoreBits = 16;

  std::array<std::uint64_t, 1 << kIndexBits> entries_{};
};

}  // namespace orloj
