// The list of XBoard's commands: what each does, and when. A new command is a line here.
#include <algorithm>
#include <vector>

#include "protocol/notation/words.hpp"
#include "protocol/xboard/output.hpp"
#include "protocol/xboard/session.hpp"

namespace orloj::xboard {

const Session::Handler& Session::handler_of(std::string_view line) {
  using enum Timing;
  using Text = std::string_view;
  constexpr auto kIgnore = [](Session&, Text) {};
  static const std::vector<Handler> kHandlers{
      {"new", kInterrupts, [](Session& s, Text) { s.new_game(); }},
      {"variant", kInterrupts, [](Session& s, Text name) { s.set_variant(name); }},
      {"setboard", kInterrupts, [](Session& s, Text fen) { s.set_board(fen); }},
      {"undo", kInterrupts, [](Session& s, Text) { s.take_back(1); }},
      {"remove", kInterrupts, [](Session& s, Text) { s.take_back(2); }},
      {"force", kInterrupts, [](Session& s, Text) { s.enter_force_mode(); }},
      {"result", kInterrupts, [](Session& s, Text) { s.enter_force_mode(); }},
      {"exit", kInterrupts, [](Session& s, Text) { s.enter_force_mode(); }},
      {"analyze", kInterrupts, [](Session& s, Text) { s.analyse(); }},
      {"playother", kInterrupts, [](Session& s, Text) { s.go(false); }},
      {"pause", kInterrupts, [](Session& s, Text) { s.player_.pause(); }},

      {"go", kRestarts, [](Session& s, Text) { s.go(true); }},
      {"usermove", kRestarts, [](Session& s, Text move) { s.enter_move(move); }},
      {"hint", kRestarts, [](Session& s, Text) { s.give_hint(); }},
      {"hard", kRestarts, [](Session& s, Text) { s.mode().ponders = true; }},
      {"easy", kRestarts, [](Session& s, Text) { s.mode().ponders = false; }},
      {"option", kRestarts, [](Session& s, Text setting) { s.set_option(setting); }},
      {"memory", kRestarts, [](Session& s, Text size) { s.set_memory(size); }},
      {"cores", kRestarts, [](Session& s, Text cores) { s.configure("Threads", cores); }},

      {"ping", kAfterMove, [](Session& s, Text n) { s.send("pong " + terminal_safe(n)); }},
      {"level", kAfterMove, [](Session& s, Text level) { s.set_level(level); }},
      {"st", kAfterMove, [](Session& s, Text n) { s.mode().time.set_seconds_per_move(n); }},
      {"sd", kAfterMove, [](Session& s, Text n) { s.mode().time.set_depth(n); }},
      {"time", kAfterMove, [](Session& s, Text n) { s.mode().time.set_time_left(n); }},
      {"draw", kAfterMove, [](Session& s, Text) { s.answer_draw_offer(); }},

      {"?", kAtOnce, [](Session& s, Text) { s.move_now(); }},
      {"resume", kAtOnce, [](Session& s, Text) { s.mode().is_paused = false; }},
      {"post", kAtOnce, [](Session& s, Text) { s.mode().posts = true; }},
      {"nopost", kAtOnce, [](Session& s, Text) { s.mode().posts = false; }},
      {"computer", kAtOnce, [](Session& s, Text) { s.mode().against_engine = true; }},
      {"lift", kAtOnce, [](Session& s, Text square) { s.lift(square); }},
      {"put", kAtOnce, [](Session& s, Text square) { s.put(square); }},
      {"protover", kAtOnce, [](Session& s, Text) { s.send(feature_lines(s.options_)); }},
      {"bk", kAtOnce, [](Session& s, Text) { s.send(" Orloj has no opening book.\n\n"); }},

      {"xboard", kAtOnce, kIgnore},
      {"accepted", kAtOnce, kIgnore},
      {"rejected", kAtOnce, kIgnore},
      {"random", kAtOnce, kIgnore},
      {"otim", kAtOnce, kIgnore},
      {"name", kAtOnce, kIgnore},
      {"rating", kAtOnce, kIgnore},
      {"ics", kAtOnce, kIgnore},
      {"hover", kAtOnce, kIgnore},
      {".", kAtOnce, kIgnore},
  };
  static const Handler kUnknown{"", kAtOnce,
                                [](Session&, Text) { throw BadInput("unknown command"); }};

  const Text name = take_word(line);
  const auto found = std::ranges::find(kHandlers, name, &Handler::name);
  return found == kHandlers.end() ? kUnknown : *found;
}

}  // namespace orloj::xboard
