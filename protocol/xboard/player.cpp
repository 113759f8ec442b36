#include "protocol/xboard/player.hpp"

#include <fmt/format.h>

#include "protocol/notation/names.hpp"
#include "protocol/xboard/answers.hpp"

namespace orloj::xboard {
namespace {

constexpr Milliseconds kHintTime{200};
// A draw is taken when the chance of a win is under this many thousandths.
constexpr int kFaintHope = 50;

Limits until_stopped() {
  Limits limits;
  limits.infinite = true;
  return limits;
}

// A search starts before the capture that is under way, and may only finish it.
Limits within_capture(const ShownGame& game, Limits limits) {
  if (game.is_in_capture()) limits.only = game.moves_left();
  return limits;
}

}  // namespace

void Player::carry_on(ShownGame& game) {
  if (orders_.is_paused || thinker_.is_busy()) return;
  is_on_move_ = false;
  if (orders_.analyses) return think(game, until_stopped());
  if (!orders_.side || game.outcome().is_over()) return;
  if (orders_.side != game.shown().turn) return ponder(game);
  if (game.is_pass_due()) return pass(game);
  if (plan_ && game.is_in_capture() && plan_->position == game.game().position()) {
    return play(game, plan_->moves.front());
  }
  is_on_move_ = true;
  think(game, orders_.time.limits(game.plies(), engine_.settings().move_overhead));
}

void Player::think(const ShownGame& game, Limits limits) {
  if (game.game().outcome().reason == Reason::kNoMoves) {
    return output_.send(thinking_lines(game, {}));
  }
  thinker_.start(game.game(), within_capture(game, std::move(limits)),
                 [this, game](const SearchReport& report) {
                   if (orders_.analyses || orders_.posts) {
                     output_.send(thinking_lines(game, report));
                   }
                 });
}

// Fills the hash table for the reply that the engine expects. It would undo a handicap.
void Player::ponder(const ShownGame& game) {
  const bool is_held_back = orders_.time.limits_depth() || engine_.settings().level < kFullStrength;
  if (!orders_.ponders || is_held_back || !plan_ || plan_->moves.size() < 2) return;
  if (game.game().position() != plan_->position.after(plan_->moves[0])) return;
  Game expected = game.game();
  expected.play(plan_->moves[1]);
  if (!expected.outcome().is_over()) thinker_.start(std::move(expected), until_stopped(), {});
}

void Player::use_result(ShownGame& game) {
  const SearchReport report = thinker_.take_result();
  if (!is_on_move_) return;
  const Line& best = report.lines.front();
  would_take_draw_ = best.chances.win < kFaintHope;
  orders_.time.spend(std::chrono::ceil<Milliseconds>(report.time), game.plies());
  plan_ = {game.game().position(), best.moves};
  play(game, best.moves.front());
}

void Player::play(ShownGame& game, const Move& move) {
  std::string lines;
  for (const Part& part : game.parts_left(move)) {
    if (game.is_pass_due()) {
      if (orders_.against_engine) break;
      // A person cannot pass in a game, but XBoard takes a move for either side from the engine.
      game.pass();
      lines += "move @@@@\n";
    }
    game.play(part);
    lines += "move " + part_text(part) + '\n';
  }
  output_.send(lines + result_line(game));
}

void Player::pass(ShownGame& game) {
  game.pass();
  output_.send("move @@@@");
}

void Player::move_now() {
  if (owes_move()) thinker_.hurry();
}

void Player::forget_plans() {
  plan_.reset();
  would_take_draw_ = false;
}

// XBoard shows only a start and an end, and would remember the pieces taken for its next move.
void Player::give_hint(const ShownGame& game) {
  if (game.is_pass_due() || game.game().outcome().reason == Reason::kNoMoves) return;
  Limits limits;
  limits.movetime = kHintTime;
  const SearchReport report = engine_.search(game.game(), within_capture(game, limits));
  const Part part = game.parts_left(report.lines.front().moves.front()).front();
  output_.send(fmt::format("Hint: {}{}", square_text(part.from), square_text(part.to)));
}

}  // namespace orloj::xboard
