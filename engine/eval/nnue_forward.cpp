// Highway compiles this file once for each instruction set. Only its headers are used: loading its
// shared library, for the choice of path, takes longer than all the rest of start-up.
#include "engine/eval/nnue_forward.hpp"

#include <cstring>

#define HWY_COMPILE_ALL_ATTAINABLE
#define HWY_DISABLE_PCLMUL_AES
#define HWY_DISABLE_F16C
// Sizeless vectors (SVE, RVV) cannot be held in arrays.
#define HWY_DISABLED_TARGETS                                                             \
  (HWY_SSSE3 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV | \
   HWY_WASM_EMU256)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/eval/nnue_forward.cpp"
#include <hwy/foreach_target.h>
// It must follow foreach_target.h.
#include <hwy/highway.h>

#if HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128
HWY_BEFORE_NAMESPACE();
namespace orloj::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Shorts = hn::ScalableTag<std::int16_t>;
using Longs = hn::ScalableTag<std::int32_t>;
using Narrowed = hn::Rebind<std::int16_t, Longs>;

constexpr int kShorts = hn::MaxLanes(Shorts());
constexpr int kLongs = hn::MaxLanes(Longs());

// The row of the first of `squares`, or one of zeros if there is none. Written without a branch.
HWY_INLINE int first_feature(const Position& position, Bitboard squares) {
  const int row = Network::feature_index(position, std::countr_zero(squares) & 63);
  return row & -static_cast<int>(squares != 0);
}

// Adds the pieces that have come and takes off those that have gone, a pair at a time, on as many
// values at once as registers hold.
template <int kWidth>
HWY_INLINE void update_accumulator(const Network& network, Accumulator& accumulator,
                                   const Position& position) {
  constexpr int kVectors = std::min(8, kWidth / kShorts);
  const Position before = accumulator.position;
  const Bitboard changed = (before.own ^ position.own) | (before.enemy ^ position.enemy) |
                           (before.kings ^ position.kings);
  for (int first = 0; first < kWidth; first += kVectors * kShorts) {
    std::int16_t* values = accumulator.values.data() + first;
    hn::Vec<Shorts> tile[kVectors];
#pragma GCC unroll 8
    for (int at = 0; at < kVectors; ++at) tile[at] = hn::Load(Shorts(), values + at * kShorts);
    Bitboard added = changed & position.occupied();
    Bitboard removed = changed & before.occupied();
    for (; (added | removed) != 0; added &= added - 1, removed &= removed - 1) {
      const std::int16_t* add_row =
          network.rows() + first_feature(position, added) * kWidth + first;
      const std::int16_t* remove_row =
          network.rows() + first_feature(before, removed) * kWidth + first;
#pragma GCC unroll 8
      for (int at = 0; at < kVectors; ++at) {
        tile[at] += hn::Load(Shorts(), add_row + at * kShorts) -
                    hn::Load(Shorts(), remove_row + at * kShorts);
      }
    }
#pragma GCC unroll 8
    for (int at = 0; at < kVectors; ++at) hn::Store(tile[at], Shorts(), values + at * kShorts);
  }
  accumulator.position = position;
}

// Scaled so that the high half of the product of two is their product shifted by kProductShift.
HWY_INLINE hn::Vec<Shorts> clipped_relu(const std::int16_t* values) {
  const auto positive = hn::Max(hn::Load(Shorts(), values), hn::Zero(Shorts()));
  return hn::ShiftLeft<(16 - kProductShift) / 2>(
      hn::Min(positive, hn::Set(Shorts(), kAccumulatorOne)));
}

// Packs two vectors of partial sums into one for `kUnits` units, by adding their lanes in pairs.
template <int kUnits>
HWY_INLINE hn::Vec<Longs> packed_sums(hn::Vec<Longs> low, hn::Vec<Longs> high) {
#if HWY_TARGET == HWY_AVX2
  // Crossing between the halves of a vector is slow here, so only the last round does it.
  if constexpr (kUnits == 2) {
    return hn::InterleaveLower(Longs(), low, high) + hn::InterleaveUpper(Longs(), low, high);
  } else if constexpr (kUnits == 4) {
    const hn::ScalableTag<std::int64_t> pairs;
    const auto one = hn::BitCast(pairs, low);
    const auto other = hn::BitCast(pairs, high);
    return hn::BitCast(Longs(), hn::InterleaveLower(pairs, one, other)) +
           hn::BitCast(Longs(), hn::InterleaveUpper(pairs, one, other));
  } else {
    return hn::ConcatUpperLower(Longs(), high, low) + hn::ConcatLowerUpper(Longs(), high, low);
  }
#else
  return hn::ConcatEven(Longs(), high, low) + hn::ConcatOdd(Longs(), high, low);
#endif
}

// A vector in which each of `kUnits` units from `first` has an equal share of the lanes, which add
// up to its weighted sum. With as many units as lanes, those are the sums themselves, in order.
template <int kUnits, int kInputs>
HWY_INLINE hn::Vec<Longs> l1_sums(const L1Layer& layer, const hn::Vec<Shorts>* inputs, int first) {
  if constexpr (kUnits > 1) {
    const auto low = l1_sums<kUnits / 2, kInputs>(layer, inputs, first);
    const auto high = l1_sums<kUnits / 2, kInputs>(layer, inputs, first + kUnits / 2);
    return packed_sums<kUnits>(low, high);
  } else {
    auto some = hn::Zero(Longs());
    auto others = hn::Zero(Longs());
#pragma GCC unroll 8
    for (int at = 0; at < kInputs / kShorts; ++at) {
      const auto row = hn::Load(Shorts(), &layer.weights[L1Layer::index(at * kShorts, first)]);
      some = hn::ReorderWidenMulAccumulate(Longs(), inputs[at], row, some, others);
    }
    return some + others;
  }
}

// The weighted sums of a vector of units from `first`. The inputs are too few to fill a vector, so
// each pair of them is broadcast.
HWY_INLINE hn::Vec<Longs> l2_sums(const L2Layer& layer, const std::int16_t* inputs, int first) {
  auto some = hn::Zero(Longs());
  auto others = hn::Zero(Longs());
#pragma GCC unroll 8
  for (int input = 0; input < kL1Units; input += 2) {
    std::int32_t both = 0;
    std::memcpy(&both, inputs + input, sizeof both);
    const auto pair = hn::BitCast(Shorts(), hn::Set(Longs(), both));
    const auto weights = hn::Load(Shorts(), &layer.weights[L2Layer::index(input, first)]);
    some = hn::ReorderWidenMulAccumulate(Longs(), pair, weights, some, others);
  }
  return hn::RearrangeToOddPlusEven(some, others);
}

// Gives a vector of units from `first`, and adds their share to `output`.
template <typename Layer>
HWY_INLINE hn::Vec<Longs> activate(const Layer& layer, hn::Vec<Longs> sums, int first,
                                   hn::Vec<Longs>& output) {
  auto units = hn::ShiftRight<kHiddenShift>(sums + hn::Load(Longs(), &layer.biases[first]));
  units = hn::Min(hn::Max(units, hn::Zero(Longs())), hn::Set(Longs(), kHiddenCeiling));
  output += units * hn::Load(Longs(), &layer.output_weights[first]);
  return units;
}

template <int kWidth>
Score forward_at_width(const Network& network, Accumulator& accumulator, const Position& position) {
  constexpr int kHalf = kWidth / 2;
  update_accumulator<kWidth>(network, accumulator, position);

  hn::Vec<Shorts> products[kHalf / kShorts];
#pragma GCC unroll 8
  for (int at = 0; at < kHalf / kShorts; ++at) {
    const std::int16_t* values = accumulator.values.data() + at * kShorts;
    products[at] = hn::MulHigh(clipped_relu(values), clipped_relu(values + kHalf));
  }

  const OutputBucket& bucket = network.bucket_of(position);
  auto output = hn::Zero(Longs());
  alignas(64) std::int16_t l1_units[kL1Units];
#pragma GCC unroll 2
  for (int first = 0; first < kL1Units; first += kLongs) {
    const auto sums = l1_sums<kLongs, kHalf>(bucket.l1, products, first);
    const auto units = activate(bucket.l1, sums, first, output);
    hn::Store(hn::DemoteTo(Narrowed(), units), Narrowed(), l1_units + first);
  }
  if (network.has_l2) {
#pragma GCC unroll 8
    for (int first = 0; first < kL2Units; first += kLongs) {
      activate(bucket.l2, l2_sums(bucket.l2, l1_units, first), first, output);
    }
  }
  return final_score(bucket, position, hn::GetLane(hn::SumOfLanes(Longs(), output)));
}

Score forward_pass(const Network& network, Accumulator& accumulator, const Position& position) {
  static_assert(kNetworkWidths[0] == 128 && kNetworkWidths[1] == 256 && kMaxWidth == 512);
  if (network.width == 128) return forward_at_width<128>(network, accumulator, position);
  if (network.width == 256) return forward_at_width<256>(network, accumulator, position);
  return forward_at_width<512>(network, accumulator, position);
}

}  // namespace orloj::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace orloj {
namespace {

std::vector<VectorPath> usable_paths() {
  std::vector<VectorPath> paths;
#if HWY_ARCH_X86
  const bool has_avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                        __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
  const bool has_avx512 = __builtin_cpu_supports("avx512vl") &&
                          __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw");
  if (has_avx2 && has_avx512) paths.push_back({"AVX-512", HWY_CHOOSE_AVX3(forward_pass)});
  if (has_avx2) paths.push_back({"AVX2", HWY_CHOOSE_AVX2(forward_pass)});
  if (__builtin_cpu_supports("sse4.2")) paths.push_back({"SSE4", HWY_CHOOSE_SSE4(forward_pass)});
#elif HWY_ARCH_ARM_A64
  paths.push_back({"NEON", HWY_CHOOSE_NEON(forward_pass)});
#elif HWY_ARCH_WASM
  paths.push_back({"WebAssembly SIMD", HWY_CHOOSE_WASM(forward_pass)});
#endif
  std::erase_if(paths, [](const VectorPath& path) { return path.forward_pass == nullptr; });
  paths.push_back({"scalar", [](const Network& network, Accumulator&, const Position& position) {
                     return reference_forward_pass(network, position);
                   }});
  return paths;
}

}  // namespace

const std::vector<VectorPath>& vector_paths() {
  static const std::vector<VectorPath> paths = usable_paths();
  return paths;
}

}  // namespace orloj
#endif
