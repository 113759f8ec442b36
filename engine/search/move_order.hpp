// The order in which a node tries its moves.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/search/history.hpp"
#include "engine/search/move_code.hpp"
#include "engine/variants/variant.hpp"

namespace orloj {

// Swaps the most promising of the captures from `first` on into that place: the table's move, then
// by what it takes. A cut-off usually comes before a sort would have paid.
inline void bring_best_capture(MoveList& captures, std::size_t first, const Position& position,
                               MoveCode table_move) {
  const auto promise = [&](const Move& capture) {
    return count(capture.captured) + 2 * count(capture.captured & position.kings) +
           static_cast<int>(capture.crowns) + 64 * static_cast<int>(code_of(capture) == table_move);
  };
  std::size_t best = 0;
  for (std::size_t index = first; index < captures.size(); ++index) {
    best = std::max(best, static_cast<std::size_t>(promise(captures[index])) << 32 |
                              static_cast<std::uint32_t>(~index));
  }
  std::swap(captures[first], captures[static_cast<std::uint32_t>(~best)]);
}

// Gives the table's step before generating any, then the others by their history.
template <Variant V>
class StepPicker {
 public:
  StepPicker(const Position& position, const StepHistory& history, MoveCode table_move)
      : position_(position),
        history_(history),
        first_(is_step(table_move) ? table_move : kNoMove) {}

  // kNoMove once all have been given.
  MoveCode next() {
    if (stage_ != Stage::kOthers) {
      if (stage_ == Stage::kTable && first_ != kNoMove) {
        stage_ = Stage::kGenerate;
        return first_;
      }
      generate();
    }
    return best_below_last() & ((1U << kStepCodeBits) - 1);
  }

  // Gives the last step again after all the others. False if it has been put off once already.
  bool put_off() {
    const Rank merit = last_ >> kStepCodeBits;
    if (stage_ != Stage::kOthers || merit < 2 * kMaxMerit) return false;
    *std::find(ranks_.begin(), ranks_.begin() + size_, last_) -= (merit - merit / 4)
                                                                 << kStepCodeBits;
    return true;
  }

 private:
  enum class Stage { kTable, kGenerate, kOthers };
  // A step's merit above its code, so that no two are equal. Zero stands for none.
  using Rank = std::uint32_t;

  static constexpr int kBlock = 8;
  // No piece has more than 13 steps: a flying king in the centre.
  static constexpr int kCapacity = 13 * V::kDescription.pieces_per_side() + kBlock;

  bool is_step(MoveCode code) const {
    return code != kNoMove && code >> kStepCodeBits == 0 &&
           contains(position_.own, start_of(code)) &&
           contains(V::step_targets(position_, start_of(code)), end_of(code));
  }

  void generate() {
    int size = 0;
    V::for_each_step(position_, [&](Square from, Square to) {
      const MoveCode code = step_code(from, to);
      const Rank merit = history_.merit(slot_of(from, to)) + 4 * kMaxMerit;
      ranks_[size] = merit << kStepCodeBits | code;
      size += static_cast<int>(code != first_);
    });
    std::fill_n(ranks_.begin() + size, kBlock, 0);
    size_ = size;
    stage_ = Stage::kOthers;
  }

  // Nothing is moved or marked: ranks already given wrap round to huge gaps. Whole blocks let the
  // compiler use vectors.
  Rank best_below_last() {
    const Rank ceiling = last_ - 1;
    Rank gap = ceiling;
    for (int block = 0; block < size_; block += kBlock) {
      for (int lane = 0; lane < kBlock; ++lane) gap = std::min(gap, ceiling - ranks_[block + lane]);
    }
    return last_ = ceiling - gap;
  }

  const Position& position_;
  const StepHistory& history_;
  MoveCode first_;
  Stage stage_ = Stage::kTable;
  int size_ = 0;
  Rank last_ = ~Rank{0};
  std::array<Rank, kCapacity> ranks_;
};

}  // namespace orloj
