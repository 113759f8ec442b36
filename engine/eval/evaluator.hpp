// One thread's static evaluation: the NNUE with its accumulators, or else material.
#pragma once

#include "engine/eval/eval_cache.hpp"
#include "engine/eval/nnue_forward.hpp"

namespace orloj {

// What training starts from when there is no network yet: material, and how far the men have come.
constexpr Score material_score(const Position& position) {
  const auto worth = [&](Colour side) {
    const Bitboard men = position.pieces(side) & ~position.kings;
    const Bitboard seen = side == Colour::kWhite ? men : flipped(men);
    const Bitboard far_half = kAllSquares << 32;
    return 100 * count(men) + 220 * count(position.pieces(side) & position.kings) +
           4 * count(seen & far_half) + 8 * count(seen & far_half << 8) +
           8 * count(seen & rank_squares(0)) + 2 * count(seen & kInnerFiles);
  };
  return worth(position.turn) - worth(opponent(position.turn));
}

// The last position evaluated with the same side to move is nearly always a close relative of the
// next, so one accumulator for each side serves the whole tree, and nothing is done for a position
// that is never evaluated.
class Evaluator {
 public:
  // Null for none. The network must outlive its use.
  void use(const Network* network) {
    network_ = network;
    if (network == nullptr) return;
    cache_.clear();
    accumulators_[0].reset(*network, Colour::kWhite);
    accumulators_[1].reset(*network, Colour::kBlack);
  }

  Score evaluate(const Position& position) {
    if (network_ == nullptr) return material_score(position);
    return cache_.get(key_of(position), [&] {
      return forward_pass_(*network_, accumulators_[static_cast<int>(position.turn)], position);
    });
  }

 private:
  const Network* network_ = nullptr;
  ForwardPass forward_pass_ = vector_paths().front().forward_pass;
  std::array<Accumulator, 2> accumulators_;
  EvalCache cache_;
};

}  // namespace orloj
