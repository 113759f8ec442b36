// Carries out XBoard's commands on a game and a player, each at its proper time.
#pragma once

#include <deque>
#include <functional>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "protocol/host/engine_options.hpp"
#include "protocol/xboard/hand.hpp"
#include "protocol/xboard/player.hpp"

namespace orloj::xboard {

// One thread calls it. `on_search_end` is called on another, and must lead to collect_search().
class Session {
 public:
  Session(std::ostream& output, std::function<void()> on_search_end)
      : output_(output, options_.log()), player_(engine_, output_, std::move(on_search_end)) {}

  void receive(HostLine line);
  void collect_search();
  bool owes_move() const { return player_.owes_move(); }

 private:
  // What becomes of a command that arrives during a search.
  enum class Timing {
    kAtOnce,      // the search goes on
    kAfterMove,   // it waits for the engine's move; analysis and pondering go on
    kBetween,     // it waits for the engine's move; analysis and pondering start afresh
    kInterrupts,  // the search ends, with no move
  };
  struct Handler {
    std::string_view name;
    Timing timing;
    void (*act)(Session& session, std::string_view arguments);
  };
  static const Handler& handler_of(std::string_view line);

  void carry_out(const HostLine& line);
  void carry_on();
  void end_search();
  void show_warnings();
  void give_up(const std::exception& failure);

  void new_game();
  void set_variant(std::string_view name);
  void set_board(std::string_view text);
  void start_from(const Position& position);
  void lose_position(std::string_view reason);
  void enter_move(std::string_view text);
  void take_back(std::size_t plies);

  void sit_out();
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

  Orders& orders() { return player_.orders(); }
  void send(std::string lines) { output_.send(std::move(lines)); }

  Engine engine_;
  EngineOptions options_{engine_};
  HostOutput output_;
  std::optional<ShownGame> game_{options_.new_game()};  // none while XBoard's board is not known
  std::string why_no_game_;
  Hand hand_;
  std::deque<HostLine> waiting_;   // for the engine's move
  std::string_view last_command_;  // before the one being carried out
  std::string hash_megabytes_;
  bool setup_may_hide_position_ = false;
  bool has_unknown_past_ = false;  // XBoard has moves from before the start of game_
  Player player_;
};

}  // namespace orloj::xboard
