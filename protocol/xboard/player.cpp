#include "protocol/xboard/player.hpp"

#include <fmt/format.h>

#include "protocol/notation/names.hpp"
#include "protocol/xboard/output.hpp"

namespace orloj::xboard {
namespace {

constexpr Milliseconds kHintTime{200};
// A draw is taken when the chance of a win is under this many thousandths.
constexpr int kTakeDrawBelowWinPermille = 50;
// When it presses, it must also stand worse, or know from tablebases that there is nothing to win.
constexpr Score kStandsWorse = -20;

Limits until_stopped() {
  Limits limits;
  limits.infinite = true;
  return limits;
}

// A search starts before the capture that is under way, and may only finish it.
Limits within_capture(const GuiGame& game, Limits limits) {
  if (game.is_in_capture()) limits.only = game.moves_left();
  return limits;
}

}  // namespace

void Player::update(GuiGame& game) {
  if (mode_.is_paused || background_.is_busy()) return;
  is_on_move_ = false;
  if (mode_.analyses) return start_search(game, until_stopped());
  if (!mode_.side || game.outcome().is_over()) return;
  if (mode_.side != game.gui_position().turn) return ponder(game);
  if (game.is_pass_due()) return pass(game);
  if (last_pv_ && game.is_in_capture() && last_pv_->position == game.game().position()) {
    return play(game, last_pv_->moves.front());
  }
  is_on_move_ = true;
  Limits limits = mode_.time.limits(game.plies(), engine_.settings().move_overhead);
  limits.start = move_began_ = std::chrono::steady_clock::now() - mode_.time.take_paused_time();
  start_search(game, std::move(limits));
}

void Player::pause() {
  if (!std::exchange(mode_.is_paused, true) && is_on_move_) {
    mode_.time.pause_after(
        std::chrono::ceil<Milliseconds>(std::chrono::steady_clock::now() - move_began_));
  }
}

void Player::start_search(const GuiGame& game, Limits limits) {
  if (game.game().outcome().reason == Reason::kNoMoves) {
    return output_.send(thinking_lines(game, {}));
  }
  launch(game.game(), within_capture(game, std::move(limits)),
         [this, &game](const SearchReport& report) {
           if (mode_.analyses || mode_.posts) {
             output_.send(thinking_lines(game, report));
           }
         });
}

// The game must stay as it is until the search has ended or been cancelled.
void Player::launch(const Game& game, Limits limits, Reporter reporter, bool ponders) {
  engine_.settings().opponent_is_human = !mode_.against_engine;
  auto search = [this, ponders, &game, limits = std::move(limits),
                 reporter = std::move(reporter)](BackgroundSearch::Control& control) {
    if (ponders) control.search.ponder();
    return engine_.search(game, limits, control.search, reporter);
  };
  background_.start(std::move(search), on_search_end_);
}

// Fills the transposition table for the reply that the engine expects. It would undo a handicap.
void Player::ponder(const GuiGame& game) {
  const bool is_handicapped = mode_.time.limits_depth() || engine_.settings().level < kFullStrength;
  if (!mode_.ponders || is_handicapped || !last_pv_ || last_pv_->moves.size() < 2) return;
  if (game.game().position() != last_pv_->position.after(last_pv_->moves[0])) return;
  pondered_ = game.game();
  pondered_.play(last_pv_->moves[1]);
  if (!pondered_.outcome().is_over()) launch(pondered_, {}, {}, true);
}

void Player::use_result(GuiGame& game, const SearchReport& report) {
  if (!is_on_move_) return;
  const Line& best = report.lines.front();
  would_take_draw_ =
      best.chances.win < kTakeDrawBelowWinPermille &&
      (!engine_.settings().presses({}) || best.score <= kStandsWorse || best.from_tables);
  mode_.time.spend(std::chrono::ceil<Milliseconds>(report.time), game.plies());
  last_pv_ = {game.game().position(), best.moves};
  play(game, best.moves.front());
}

void Player::play(GuiGame& game, const Move& move) {
  std::string lines;
  for (const GuiMove& gui_move : game.gui_moves_left(move)) {
    if (game.is_pass_due()) {
      if (mode_.against_engine) break;
      // A person cannot pass in a game, but XBoard takes a move for either side from the engine.
      game.pass();
      lines += "move @@@@\n";
    }
    game.play(gui_move);
    lines += "move " + gui_move_text(gui_move) + '\n';
  }
  output_.send(lines + result_line(game));
}

void Player::pass(GuiGame& game) {
  game.pass();
  output_.send("move @@@@");
}

void Player::forget_last_search() {
  last_pv_.reset();
  mode_.time.take_paused_time();
  would_take_draw_ = false;
}

// XBoard shows only a start and an end, and would remember the pieces taken for its next move.
void Player::give_hint(const GuiGame& game) {
  if (game.is_pass_due() || game.game().outcome().reason == Reason::kNoMoves) return;
  Limits limits;
  limits.movetime = kHintTime;
  limits.analysis = true;
  const SearchReport report = engine_.search(game.game(), within_capture(game, limits));
  const GuiMove gui_move = game.gui_moves_left(report.lines.front().moves.front()).front();
  output_.send(fmt::format("Hint: {}{}", square_text(gui_move.from), square_text(gui_move.to)));
}

}  // namespace orloj::xboard
