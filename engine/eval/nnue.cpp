#include "engine/eval/nnue.hpp"

#include <cmath>

namespace orloj {

Chances chances_of(const Network* network, const Position& position, Score score) {
  constexpr WinCurve kRoughCurve{100, 60};
  const WinCurve curve =
      network != nullptr ? network->curve_by_pieces[count(position.occupied())] : kRoughCurve;
  const auto chance_of_win = [&](double lead) {
    return static_cast<int>(
        std::lround(1000 / (1 + std::exp((curve.midpoint - lead) / curve.spread))));
  };
  const int win = chance_of_win(score);
  const int loss = std::min(chance_of_win(-score), 1000 - win);
  return {win, 1000 - win - loss, loss};
}

}  // namespace orloj
