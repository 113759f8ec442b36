#include "engine/book/book_choice.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace orloj {
namespace {

constexpr Score kPressingBookMargin = 10;
constexpr std::size_t kPliesOfTension = 6;
// A move's weight is multiplied by these for each ply that the book goes on, up to a limit, and for
// each piece that its line takes off.
constexpr double kWeightOfAPly = 2.5;
constexpr int kMostPliesWeighed = 8;
constexpr double kWeightOfACapture = 0.5;

bool comes_back(const Game& game, const Position& next) {
  const auto earlier = std::span(game.positions()).subspan(game.first_repeatable());
  return std::ranges::any_of(earlier, [&](const Position& old) { return old.repeats(next); });
}

}  // namespace

std::optional<BookMove> chosen_book_move(const Book& book, const Game& game, bool presses,
                                         std::mt19937_64& random) {
  const Position& position = game.position();
  std::vector<BookMove> moves = book.moves(position);
  if (moves.empty()) return std::nullopt;
  const Score least = moves[0].score - (presses ? kPressingBookMargin : kEqualBookMargin);
  std::erase_if(moves, [&](const BookMove& each) {
    const Position next = position.after(each.move);
    return each.score < least || (next.quiet_plies != 0 && (presses || comes_back(game, next)));
  });
  if (moves.empty()) return std::nullopt;
  std::vector<double> weights;
  for (const BookMove& each : moves) {
    double weight = std::pow(kWeightOfAPly, std::min(each.plies, kMostPliesWeighed));
    if (presses) {
      for (const Move& later : book.line(position, each.move, kPliesOfTension)) {
        weight *= std::pow(kWeightOfACapture, count(later.captured));
      }
    }
    weights.push_back(weight);
  }
  return moves[std::discrete_distribution<std::size_t>(weights.begin(), weights.end())(random)];
}

}  // namespace orloj
