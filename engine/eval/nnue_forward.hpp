// The NNUE forward pass: a scalar reference, and one for each of the processor's SIMD paths.
#pragma once

#include <string_view>
#include <vector>

#include "engine/eval/nnue.hpp"

namespace orloj {

// The feature transformer's output for one position. Its values wrap, so the order of updates
// cannot matter.
struct Accumulator {
  alignas(64) std::array<std::int16_t, kMaxWidth> values;
  Position position;

  // Back to an empty board, as `side` sees it.
  void reset(const Network& network, Colour side) {
    std::copy_n(network.biases(), network.width, values.begin());
    position = {.turn = side};
  }
};

// Brings the accumulator to a position with the same side to move, and gives its score.
using ForwardPass = Score (*)(const Network&, Accumulator&, const Position&);

struct VectorPath {
  std::string_view name;
  ForwardPass forward_pass;
};

// Those that this processor can run, the fastest first. The last is the reference.
const std::vector<VectorPath>& vector_paths();

// From nothing and without vectors. Every path gives exactly this score.
Score reference_forward_pass(const Network& network, const Position& position);

}  // namespace orloj
