// Carries out XBoard's commands on a game and a player, each at its proper time. They are listed
// in commands.cpp.
#pragma once

#include <deque>
#include <future>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "protocol/host/engine_options.hpp"
#include "protocol/xboard/highlighter.hpp"
#include "protocol/xboard/player.hpp"

namespace orloj::xboard {

class Session {
 public:
  explicit Session(std::ostream& output) : output_(output, options_.log()) {}

  // Returns after `quit`, or at the end of input once the engine has made the move that it owes.
  void run(HostInput& input);
  void receive(HostLine line);
  // Returns once the engine owes no move.
  void wait_for_move();

 private:
  // What becomes of a command that arrives during a search.
  enum class Timing {
    kAtOnce,      // the search goes on
    kAfterMove,   // it waits for the engine's move; analysis and pondering go on
    kRestarts,    // it waits for the engine's move; analysis and pondering start afresh
    kInterrupts,  // the search ends, with no move
  };
  struct Handler {
    std::string_view name;
    Timing timing;
    void (*run)(Session& session, std::string_view arguments);
  };
  static const Handler& handler_of(std::string_view line);

  void execute(const HostLine& line);
  void update();
  void move_now();
  void on_search_end(std::future<SearchReport> result);
  void cancel_search();
  void show_warnings();
  void report_search_failure(const std::exception& failure);

  void new_game();
  void set_variant(std::string_view name);
  void set_board(std::string_view text);
  void start_from(const Position& position);
  void invalidate_position(std::string_view reason);
  void enter_move(std::string_view text);
  void take_back(std::size_t plies);

  void enter_force_mode();
  void analyse();
  void go(bool on_move);
  void set_level(std::string_view arguments);
  void give_hint();
  void answer_draw_offer();
  void lift(std::string_view text);
  void put(std::string_view text);

  void set_option(std::string_view setting);
  void set_memory(std::string_view megabytes);
  bool configure(std::string_view name, std::string_view value);

  Mode& mode() { return player_.mode(); }
  void send(std::string lines) { output_.send(std::move(lines)); }

  Engine engine_;
  EngineOptions options_{engine_};
  HostOutput output_;
  std::optional<GuiGame> game_{options_.new_game()};  // none while XBoard's board is not known
  std::string why_no_game_;
  Highlighter highlighter_;
  std::deque<HostLine> queued_;    // for the engine's move
  std::string_view last_command_;  // before the one being carried out
  std::string hash_megabytes_;
  bool setup_may_hide_position_ = false;
  bool has_unknown_past_ = false;  // XBoard has moves from before the start of game_
  Player player_{engine_, output_, background_,
                 [this](std::future<SearchReport> result) { on_search_end(std::move(result)); }};
  BackgroundSearch background_;  // its mutex guards the others; last, because its thread uses them
};

}  // namespace orloj::xboard
