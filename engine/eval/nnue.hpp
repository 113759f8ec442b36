// NNUE: a quantised network that evaluates a position with no capture due, for the side to move.
//
//   pieces -> accumulator of `width` -> pairwise products -> 16 units -> 32 units -> score
//
// The score sums the units of both hidden layers, and material. All that follows the accumulator
// comes in several output buckets, chosen by the number of pieces on the board.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "engine/board/position.hpp"
#include "engine/eval/score.hpp"

namespace orloj {

inline constexpr std::array kNetworkWidths{128, 256, 512};
inline constexpr int kMaxWidth = kNetworkWidths.back();
inline constexpr int kL1Units = 16;
inline constexpr int kL2Units = 32;
inline constexpr int kMaxPieces = 32;
// The feature transformer has a row of zeros, a row of biases, and then one for each square of an
// own man, an enemy man, an own king and an enemy king.
inline constexpr int kBiasRow = 1;
inline constexpr int kRows = 2 + 4 * kSquareCount;

// Fixed point. An accumulator value is clipped to 0..1 in 512ths, and the product of two comes out
// in 1024ths.
inline constexpr int kAccumulatorOne = 512;
inline constexpr int kProductShift = 8;
// Hidden weights are in 1024ths, as are the units, which are clipped to 0..4.
inline constexpr int kHiddenShift = 10;
inline constexpr int kHiddenCeiling = 4096;
// Output weights are in 16ths of a score.
inline constexpr int kOutputShift = 14;
// Within these limits no 32-bit sum can overflow.
inline constexpr int kMaxHiddenWeight = 4096;
inline constexpr int kMaxL1OutputWeight = 16384;
inline constexpr int kMaxL2OutputWeight = 4096;
inline constexpr int kMaxBias = 1 << 28;

// One cache line of weights, so that a vector of them is aligned for any vector path.
struct alignas(64) WeightBlock {
  std::array<std::int16_t, 32> weights;
};

// The weights lie as vectors want them: each unit's for the first `kRun` inputs, then each unit's
// for the next.
template <int kMostInputs, int kUnits, int kRun>
struct HiddenLayer {
  alignas(64) std::array<std::int16_t, kMostInputs * kUnits> weights;
  alignas(64) std::array<std::int32_t, kUnits> biases;
  alignas(64) std::array<std::int32_t, kUnits> output_weights;

  static constexpr int index(int input, int unit) {
    return (input / kRun * kUnits + unit) * kRun + input % kRun;
  }
};

using L1Layer = HiddenLayer<kMaxWidth / 2, kL1Units, 32>;
using L2Layer = HiddenLayer<kL1Units, kL2Units, 2>;

struct OutputBucket {
  L1Layer l1;
  L2Layer l2;
  std::int32_t output_bias;
  std::int16_t man;  // scores
  std::int16_t king;
};

// The chance of a win is a logistic curve of the score, and that of a loss its mirror image.
struct WinCurve {
  std::int16_t midpoint;  // the score that wins half of its games
  std::int16_t spread;
};

class Network {
 public:
  std::string family;
  int width = 0;
  bool has_l2 = true;
  std::vector<WeightBlock> feature_weights;  // kRows of `width` weights
  std::vector<OutputBucket> buckets;
  std::array<std::uint8_t, kMaxPieces + 1> bucket_by_pieces{};
  std::array<WinCurve, kMaxPieces + 1> curve_by_pieces{};

  const std::int16_t* rows() const {
    return reinterpret_cast<const std::int16_t*>(feature_weights.data());
  }
  const std::int16_t* biases() const { return rows() + kBiasRow * width; }

  // The row of the piece on a square. Black sees the board turned round.
  static constexpr int feature_index(const Position& position, Square square) {
    const Bitboard kind = (position.enemy >> square & 1) + 2 * (position.kings >> square & 1);
    const Square seen = square ^ 63 * static_cast<int>(position.turn);
    return kBiasRow + 1 + static_cast<int>(kind) * kSquareCount + seen;
  }

  const OutputBucket& bucket_of(const Position& position) const {
    return buckets[bucket_by_pieces[count(position.occupied())]];
  }
};

// The score, given the sum over the hidden units.
inline Score final_score(const OutputBucket& bucket, const Position& position,
                         std::int32_t output) {
  const int men = count(position.own_men()) - count(position.enemy_men());
  const int kings = count(position.own_kings()) - count(position.enemy_kings());
  return std::clamp(
      ((output + bucket.output_bias) >> kOutputShift) + men * bucket.man + kings * bucket.king,
      -kMaxEval, kMaxEval);
}

// What a score is worth in results. With no network, a rough curve stands in.
Chances chances_of(const Network* network, const Position& position, Score score);

}  // namespace orloj
