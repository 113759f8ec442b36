// The engine plays itself, and labels the positions that it meets.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "engine/engine.hpp"
#include "engine/training/samples.hpp"

namespace orloj {

struct SelfPlayPlan {
  RuleSet rules;
  std::uint64_t nodes;  // for each move; the depth that reaches them is finished
  std::size_t samples;  // the game that reaches them is finished
  std::uint64_t seed;   // with the same engine, one seed always gives the same samples
  // Null for none. A game that reaches them takes their result, and gives exact samples.
  const Tablebases* tablebases = nullptr;
  bool spars = false;  // presses against weak partners, in place of playing itself

  Limits limits() const;
};

// Nothing if `stop` becomes true first.
std::optional<SampleBatch> play_batch(Engine& engine, const SelfPlayPlan& plan,
                                      const std::atomic<bool>& stop);

}  // namespace orloj
