// The engine's seat at XBoard's table: which side it plays, what it thinks about, and its moves.
#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <utility>

#include "protocol/console/host_lines.hpp"
#include "protocol/xboard/shown_game.hpp"
#include "protocol/xboard/thinker.hpp"
#include "protocol/xboard/time_control.hpp"

namespace orloj::xboard {

// What the host's commands have asked of the engine.
struct Orders {
  std::optional<Colour> side = Colour::kBlack;  // none in force mode and in analysis
  bool analyses = false;
  bool ponders = false;
  bool is_paused = false;
  bool against_engine = false;  // which makes its own passes
  std::atomic<bool> posts = false;
  TimeControl time;
};

class Player {
 public:
  Player(Engine& engine, HostOutput& output, std::function<void()> on_search_end)
      : engine_(engine), output_(output), thinker_(engine, std::move(on_search_end)) {}

  Orders& orders() { return orders_; }
  // Whether it is searching for a move to make, as against analysing or pondering.
  bool owes_move() const { return thinker_.is_busy() && is_on_move_; }
  bool is_searching() const { return thinker_.is_busy(); }
  bool would_take_draw() const { return would_take_draw_; }

  // Starts whatever the orders and the game call for, unless a search is on.
  void carry_on(ShownGame& game);
  bool has_result() const { return thinker_.has_result(); }
  // Once it has a result: makes the move, if that is what the search was for.
  void use_result(ShownGame& game);
  void move_now();
  // Ends any search, with no move.
  void stop() { thinker_.cancel(); }
  // Call when the game has changed other than by going on.
  void forget_plans();

  // Enters a pass that is due.
  void pass(ShownGame& game);
  // No search may be on.
  void give_hint(const ShownGame& game);

 private:
  void think(const ShownGame& game, Limits limits);
  void ponder(const ShownGame& game);
  void play(ShownGame& game, const Move& move);

  // The line of play behind the engine's last move, and where it starts.
  struct Plan {
    Position position;
    std::vector<Move> moves;
  };

  Engine& engine_;
  HostOutput& output_;
  Orders orders_;
  std::optional<Plan> plan_;
  bool is_on_move_ = false;
  bool would_take_draw_ = false;
  Thinker thinker_;  // last, because its thread uses the others
};

}  // namespace orloj::xboard
