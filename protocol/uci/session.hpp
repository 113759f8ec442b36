// Carries out a host's commands, one after the other, on an engine and a game.
#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

#include "engine/engine.hpp"
#include "protocol/host/engine_options.hpp"
#include "protocol/host/host_lines.hpp"
#include "protocol/uci/output.hpp"
#include "protocol/uci/request.hpp"

namespace orloj::uci {

class Session {
 public:
  explicit Session(std::ostream& output) : output_(output, options_.log()) {}

  // One thread at a time. Sends what a search finds as it goes, and returns the last lines unsent.
  std::string execute(const Request& request);

  // Any thread may call these two at any time.
  void send(std::string lines) { output_.send(std::move(lines)); }
  DebugLog& log() { return options_.log(); }

 private:
  std::string dispatch(const Request& request);
  std::string refuse_line(const Request& request);
  std::string handshake(Dialect dialect);
  void set_debug(std::string_view arguments);
  void set_option(std::string_view arguments);
  void set_start();
  void set_position(std::string_view arguments);
  void add_moves(std::string_view list);
  const Game& game() const;
  std::string static_eval() const;
  std::string warning_lines();

  std::string go(SearchTask& task);
  std::string search(SearchTask& task);
  std::string perft(SearchTask& task);
  std::string bench(SearchTask& task);

  Engine engine_;
  EngineOptions options_{engine_};
  HostOutput output_;
  Dialect dialect_ = Dialect::kUci;
  std::optional<Game> game_ = options_.new_game();  // none after a refused position
  // The arguments of the `position` that made game_, if it had moves. Hosts send the whole game
  // again before each move, and only what is new needs to be played.
  std::string game_text_;
};

}  // namespace orloj::uci
