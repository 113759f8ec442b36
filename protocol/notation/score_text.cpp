#include "protocol/notation/score_text.hpp"

#include <fmt/format.h>

#include <cstdlib>

namespace orloj {

std::string score_text(Score score) {
  const char* result = score > 0 ? "win" : "loss";
  if (score == loss_in(0)) return "lost";
  if (is_mate(score)) return fmt::format("{} in {}", result, std::abs(mate_moves(score)));
  if (is_decided(score)) return fmt::format("table {}", result);
  return score == 0 ? "0.00" : fmt::format("{:+.2f}", score / 100.0);
}

std::string chances_text(const Chances& chances) {
  const int win = (chances.win + 5) / 10;
  const int win_or_draw = (chances.win + chances.draw + 5) / 10;
  return fmt::format("{:3}% {:3}% {:3}%", win, win_or_draw - win, 100 - win_or_draw);
}

}  // namespace orloj
