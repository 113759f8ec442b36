#include "protocol/host/draw_offers.hpp"

#include <cstdlib>
#include <utility>

namespace orloj {
namespace {

constexpr std::int64_t kDrawOfferNodes = 300'000;
constexpr Score kWorseForADraw = -40;
constexpr Score kLevelForADraw = 15;
constexpr int kFewPiecesForADraw = 8;
constexpr int kLongWaitForADraw = 20;
// Without pressing, a level game will do once the opening is over, or after a long wait.
constexpr std::size_t kPliesBeforeALevelDraw = 30;

}  // namespace

bool accepts_draw(Engine& engine, const Game& game, Colour own_side,
                  const std::atomic<bool>* cancel) {
  Limits limits;
  const bool presses = engine.settings().presses(limits);
  limits.analysis = true;
  limits.nodes = kDrawOfferNodes;
  SearchControl control(cancel);
  const Position& position = game.position();
  const int level = std::exchange(engine.settings().level, kFullStrength);
  engine.clear();
  const SearchReport report = engine.search(game, limits, control);
  engine.settings().level = level;
  engine.clear();
  if (report.lines.empty()) return position.turn == own_side;
  const Line& best = report.lines[0];
  const Score score = position.turn == own_side ? best.score : -best.score;
  const bool has_tried =
      position.quiet_plies >= kLongWaitForADraw || game.moves().size() >= kPliesBeforeALevelDraw;
  const bool is_played_out = best.from_tables || count(position.occupied()) <= kFewPiecesForADraw ||
                             (!presses && has_tried);
  return score <= (is_played_out ? kLevelForADraw : kWorseForADraw);
}

bool offers_draw(const Position& position, const Line& chosen) {
  return std::abs(chosen.score) <= kLevelForADraw &&
         (chosen.from_tables || position.quiet_plies >= kLongWaitForADraw) &&
         count(position.occupied()) <= kFewPiecesForADraw;
}

}  // namespace orloj
