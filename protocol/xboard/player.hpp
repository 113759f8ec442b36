// The engine as a player in XBoard: which side it plays, what it searches, and its moves.
#pragma once

#include <atomic>
#include <functional>
#include <future>
#include <optional>
#include <utility>

#include "engine/engine.hpp"
#include "protocol/host/background_search.hpp"
#include "protocol/host/host_lines.hpp"
#include "protocol/xboard/gui_game.hpp"
#include "protocol/xboard/time_control.hpp"

namespace orloj::xboard {

// What the host's commands have asked of the engine.
struct Mode {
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
  using OnSearchEnd = std::function<void(std::future<SearchReport>)>;

  Player(Engine& engine, HostOutput& output, BackgroundSearch& background,
         OnSearchEnd on_search_end)
      : engine_(engine),
        output_(output),
        background_(background),
        on_search_end_(std::move(on_search_end)) {}

  Mode& mode() { return mode_; }
  // Whether it is searching for a move to make, as against analysing or pondering.
  bool owes_move() const { return background_.is_busy() && is_on_move_; }
  bool would_take_draw() const { return would_take_draw_; }

  // Starts whatever the mode and the game call for, unless a search is on.
  void update(GuiGame& game);
  // No search may be on. The time that a move has had so far still counts when it goes on.
  void pause();
  // Makes the move, if that is what the search was for.
  void use_result(GuiGame& game, const SearchReport& report);
  // Call when the game has changed other than by going on.
  void forget_last_search();

  // Enters a pass that is due.
  void pass(GuiGame& game);
  // No search may be on.
  void give_hint(const GuiGame& game);

 private:
  void start_search(const GuiGame& game, Limits limits);
  void launch(const Game& game, Limits limits, Reporter reporter, bool ponders = false);
  void ponder(const GuiGame& game);
  void play(GuiGame& game, const Move& move);

  // The line of play behind the engine's last move, and where it starts.
  struct LastPv {
    Position position;
    std::vector<Move> moves;
  };

  Engine& engine_;
  HostOutput& output_;
  BackgroundSearch& background_;
  OnSearchEnd on_search_end_;
  Mode mode_;
  std::optional<LastPv> last_pv_;
  Game pondered_;
  Instant move_began_;  // less any pauses
  bool is_on_move_ = false;
  bool would_take_draw_ = false;
};

}  // namespace orloj::xboard
