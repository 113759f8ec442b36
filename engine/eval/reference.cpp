#include "engine/eval/inference.hpp"

namespace orloj {

Score reference_score(const Network& network, const Position& position) {
  std::array<std::int16_t, kMaxWidth> sums{};
  std::copy_n(network.biases(), network.width, sums.begin());
  for (const Square square : Squares(position.occupied())) {
    const std::int16_t* row = network.rows() + Network::row_of(position, square) * network.width;
    for (int index = 0; index < network.width; ++index) {
      sums[index] = static_cast<std::int16_t>(sums[index] + row[index]);
    }
  }

  const int half = network.width / 2;
  const auto clipped = [&](int index) { return std::clamp<int>(sums[index], 0, kSumOne); };
  const Stage& stage = network.stage_of(position);
  std::array<std::int32_t, kHiddenUnits> hidden = stage.hidden_biases;
  for (int index = 0; index < half; ++index) {
    const int product = clipped(index) * clipped(half + index) >> kProductShift;
    for (int unit = 0; unit < kHiddenUnits; ++unit) {
      hidden[unit] += product * stage.hidden_weights[unit * half + index];
    }
  }

  std::int32_t output = 0;
  for (int unit = 0; unit < kHiddenUnits; ++unit) {
    output +=
        std::clamp(hidden[unit] >> kHiddenShift, 0, kHiddenCeiling) * stage.output_weights[unit];
  }
  return finished_score(stage, position, output);
}

}  // namespace orloj
