// First guesses at the proof numbers of a position, from the network and a short alpha-beta search.
#pragma once

#include <algorithm>
#include <cmath>

#include "engine/eval/evaluator.hpp"
#include "engine/solver/finding.hpp"
#include "engine/solver/tuning.hpp"
#include "engine/tablebase/tablebases.hpp"
#include "engine/variants/variant.hpp"

namespace orloj {

template <Variant V>
class Guide {
 public:
  // Either may be null.
  Guide(const Network* network, const Tablebases* tablebases)
      : tablebases_(tablebases), table_pieces_(most_pieces_in(tablebases)) {
    evaluator_.use(network);
  }

  Costs costs_of(const Position& position, Colour attacker) {
    Position end = position;
    const Score score = search(position, -kInfinite, kInfinite, end);
    const Score lead = position.turn == attacker ? score : -score;
    const double for_defender =
        std::clamp((lead - kEvenCostScore) / kScoreForACost, -kMostCostByScore, kMostCostByScore);
    const auto cost = [&](Colour side, double by_score) {
      return std::exp(by_material(end, side) + (by_score > 0 ? by_score : by_score * kEasierShare));
    };
    Costs costs{cost(attacker, -for_defender), cost(opponent(attacker), for_defender)};
    // The side that is not to move must answer every move.
    costs[position.turn == attacker ? kDefender : kAttacker] *= std::sqrt(V::count_moves(position));
    return costs;
  }

 private:
  double by_material(const Position& position, Colour side) const {
    const int beyond = count(position.occupied()) - table_pieces_;
    if (beyond <= 0) return -1;
    const Bitboard own = position.pieces(side);
    const Bitboard enemy = position.pieces(opponent(side));
    return kCostOfAPiece * beyond + kCostOfAnEnemyKing * count(enemy & position.kings) -
           kSavingOfAKing * count(own & position.kings) -
           kSavingOfASparePiece * (count(own) - count(enemy));
  }

  // Through the captures alone: looking deeper costs more time than it saves nodes. `end` is where
  // the best line ends.
  Score search(const Position& position, Score alpha, Score beta, Position& end) {
    end = position;
    if (!V::can_capture(position)) {
      if (!V::can_step(position)) return -kMaxEval;
      const auto wdl = count(position.occupied()) <= table_pieces_
                           ? tablebases_->probe_wdl(position)
                           : std::nullopt;
      return wdl ? static_cast<int>(*wdl) * kMaxEval : evaluator_.evaluate(position);
    }
    Score best = -kInfinite;
    for_each_move<V>(position, [&](const Move& move) {
      if (best >= beta) return;
      Position reached;
      const Score score = -search(position.after(move), -beta, -std::max(alpha, best), reached);
      if (score > best) best = score, end = reached;
    });
    return best;
  }

  Evaluator evaluator_;
  const Tablebases* tablebases_;
  int table_pieces_;
};

}  // namespace orloj
