// Move ordering.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/search/history.hpp"
#include "engine/search/move_code.hpp"
#include "engine/variants/variant.hpp"

namespace orloj {

// Swaps the most promising of the captures from `first` on into that place: the TT move, then
// by what it takes. A cutoff usually comes before a sort would have paid.
inline void pick_best_capture(MoveList& captures, std::size_t first, const Position& position,
                              MoveCode tt_move) {
  const auto capture_score = [&](const Move& capture) {
    return count(capture.captured) + 2 * count(capture.captured & position.kings) +
           static_cast<int>(capture.crowns) + 64 * static_cast<int>(code_of(capture) == tt_move);
  };
  std::uint64_t best = 0;
  for (std::size_t index = first; index < captures.size(); ++index) {
    best = std::max(best, static_cast<std::uint64_t>(capture_score(captures[index])) << 32 |
                              static_cast<std::uint32_t>(~index));
  }
  std::swap(captures[first], captures[static_cast<std::uint32_t>(~best)]);
}

// Staged generation of quiet moves: the TT move, then the others by their history scores.
template <Variant V>
class MovePicker {
 public:
  MovePicker(const Position& position, const QuietHistory& history, MoveCode tt_move)
      : position_(position),
        history_(history),
        first_(is_legal_quiet(tt_move) ? tt_move : kNoMove) {}

  // kNoMove once all have been given.
  MoveCode next() {
    if (stage_ != Stage::kQuiets) {
      if (stage_ == Stage::kTtMove && first_ != kNoMove) {
        stage_ = Stage::kGenerate;
        return first_;
      }
      return code_in(last_ = generate());
    }
    return code_in(last_ = best_below_last());
  }

  // From now on it gives no move outside `steps`. The TT move must have been given.
  void keep_only(StepSet steps) {
    if (steps.from == kAllSquares) return;
    if (stage_ != Stage::kQuiets && !steps.is_empty()) generate();
    int kept = 0;
    for (int index = 0; index < size_ && !steps.is_empty(); ++index) {
      const Rank rank = ranks_[kept] = ranks_[index];
      kept += static_cast<int>(steps.has(from_square(rank), to_square(rank)));
    }
    end_at(kept);
  }

  // Gives the last move again after all the others. False if it has been deferred once already.
  bool defer() {
    const Rank score = last_ >> kQuietCodeBits;
    if (stage_ != Stage::kQuiets || score < 2 * kMaxHistory) return false;
    *std::find(ranks_.begin(), ranks_.begin() + size_, last_) -= (score - score / 4)
                                                                 << kQuietCodeBits;
    return true;
  }

 private:
  enum class Stage { kTtMove, kGenerate, kQuiets };
  // A move's history score above its code, so that no two are equal. Zero stands for none.
  using Rank = std::uint32_t;

  static constexpr int kBlock = 8;
  // No piece has more than 13 steps: a flying king in the centre.
  static constexpr int kCapacity = 13 * V::kDescription.pieces_per_side() + kBlock;

  static MoveCode code_in(Rank rank) { return rank & ((1U << kQuietCodeBits) - 1); }

  bool is_legal_quiet(MoveCode code) const {
    return code != kNoMove && code >> kQuietCodeBits == 0 &&
           contains(position_.own, from_square(code)) &&
           contains(V::step_targets(position_, from_square(code)), to_square(code));
  }

  // Gives the best rank.
  Rank generate() {
    int size = 0;
    Rank best = 0;
    V::for_each_step(position_, [&](Square from, Square to) {
      const MoveCode code = quiet_code(from, to);
      const Rank score = history_.score(move_index(from, to)) + 4 * kMaxHistory;
      const Rank rank = ranks_[size++] = code == first_ ? 0 : score << kQuietCodeBits | code;
      best = std::max(best, rank);
    });
    end_at(size);
    return best;
  }

  void end_at(int size) {
    std::fill_n(ranks_.begin() + size, kBlock, 0);
    size_ = size;
    stage_ = Stage::kQuiets;
  }

  // Nothing is moved or marked: ranks already given wrap round to huge gaps. Whole blocks let the
  // compiler use vectors.
  Rank best_below_last() const {
    const Rank ceiling = last_ - 1;
    std::array<Rank, kBlock> gaps;
    gaps.fill(ceiling);
    for (int block = 0; block < size_; block += kBlock) {
      for (int lane = 0; lane < kBlock; ++lane) {
        gaps[lane] = std::min(gaps[lane], ceiling - ranks_[block + lane]);
      }
    }
    Rank gap = ceiling;
    for (const Rank each : gaps) gap = std::min(gap, each);
    return ceiling - gap;
  }

  const Position& position_;
  const QuietHistory& history_;
  MoveCode first_;
  Stage stage_ = Stage::kTtMove;
  int size_ = 0;
  Rank last_ = ~Rank{0};
  std::array<Rank, kCapacity> ranks_;
};

}  // namespace orloj
