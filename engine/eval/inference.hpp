// Runs a network: plainly, as the reference, and on each of the processor's vector paths.
#pragma once

#include <string_view>
#include <vector>

#include "engine/eval/network.hpp"

namespace orloj {

// The first layer's sums for one position. They wrap, so the order of updates cannot matter.
struct Accumulator {
  alignas(64) std::array<std::int16_t, kMaxWidth> sums;
  Position position;

  // Back to an empty board, as `side` sees it.
  void reset(const Network& network, Colour side) {
    std::copy_n(network.biases(), network.width, sums.begin());
    position = {.turn = side};
  }
};

// Brings the accumulator to a position with the same side to move, and gives its score.
using Inference = Score (*)(const Network&, Accumulator&, const Position&);

struct VectorPath {
  std::string_view name;
  Inference infer;
};

// Those that this processor can run, the fastest first. The last is the reference.
const std::vector<VectorPath>& vector_paths();

// From nothing and without vectors. Every path gives exactly this score.
Score reference_score(const Network& network, const Position& position);

}  // namespace orloj
