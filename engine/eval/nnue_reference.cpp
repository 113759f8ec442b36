#include "engine/eval/nnue_forward.hpp"

namespace orloj {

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
  const OutputBucket& bucket = network.bucket_of(position);
  std::array<std::int32_t, kHiddenUnits> hidden = bucket.hidden_biases;
  for (int index = 0; index < half; ++index) {
    const int product = clipped_relu(index) * clipped_relu(half + index) >> kProductShift;
    for (int unit = 0; unit < kHiddenUnits; ++unit) {
      hidden[unit] += product * bucket.hidden_weights[unit * half + index];
    }
  }

  std::int32_t output = 0;
  for (int unit = 0; unit < kHiddenUnits; ++unit) {
    output +=
        std::clamp(hidden[unit] >> kHiddenShift, 0, kHiddenCeiling) * bucket.output_weights[unit];
  }
  return final_score(bucket, position, output);
}

}  // namespace orloj
