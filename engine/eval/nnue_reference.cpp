#include <span>

#include "engine/eval/nnue_forward.hpp"

namespace orloj {
namespace {

// Gives the layer's units, and adds their share to `output`.
template <int kMostInputs, int kUnits, int kRun>
std::array<int, kUnits> propagate(const HiddenLayer<kMostInputs, kUnits, kRun>& layer,
                                  std::span<const int> inputs, std::int32_t& output) {
  std::array<int, kUnits> units{};
  for (int unit = 0; unit < kUnits; ++unit) {
    std::int32_t sum = layer.biases[unit];
    for (int input = 0; input < std::ssize(inputs); ++input) {
      sum += inputs[input] * layer.weights[layer.index(input, unit)];
    }
    units[unit] = std::clamp(sum >> kHiddenShift, 0, kHiddenCeiling);
    output += units[unit] * layer.output_weights[unit];
  }
  return units;
}

}  // namespace

Score reference_forward_pass(const Network& network, const Position& position) {
  std::array<std::int16_t, kMaxWidth> values{};
  std::copy_n(network.biases(), network.width, values.begin());
  for (const Square square : Squares(position.occupied())) {
    const std::int16_t* row =
        network.rows() + Network::feature_index(position, square) * network.width;
    for (int index = 0; index < network.width; ++index) {
      values[index] = static_cast<std::int16_t>(values[index] + row[index]);
    }
  }

  const int half = network.width / 2;
  const auto clipped_relu = [&](int index) {
    return std::clamp<int>(values[index], 0, kAccumulatorOne);
  };
  std::array<int, kMaxWidth / 2> products{};
  for (int index = 0; index < half; ++index) {
    products[index] = clipped_relu(index) * clipped_relu(half + index) >> kProductShift;
  }

  const OutputBucket& bucket = network.bucket_of(position);
  std::int32_t output = 0;
  const auto units = propagate(bucket.l1, std::span(products).first(half), output);
  if (network.has_l2) propagate(bucket.l2, units, output);
  return final_score(bucket, position, output);
}

}  // namespace orloj
