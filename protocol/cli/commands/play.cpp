// orloj play: a game in the terminal, against the engine or between two people.
#include <fmt/format.h>

#include <utility>

#include "protocol/cli/commands/play/terminal_game.hpp"
#include "protocol/cli/game_files.hpp"
#include "protocol/cli/output.hpp"
#include "protocol/cli/shared_flags.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

constexpr Milliseconds kThinkingTime{1000};

// Nothing if people play both.
std::optional<Colour> engine_side_for(const std::string& own_side) {
  const std::string side = lower_case(own_side);
  if (side == "white" || side == "w") return Colour::kBlack;
  if (side == "black" || side == "b") return Colour::kWhite;
  if (side == "both") return std::nullopt;
  throw BadUsage(fmt::format("--side must be white, black or both, not {}", in_quotes(own_side)));
}

void say_how_it_ended(const PdnGame& record, DrawSettings draw_settings) {
  Game game = record.played();
  game.set_draw_settings(draw_settings);
  const bool is_over = game.outcome().is_over();
  game.set_draw_settings({.rules = DrawRules::kPlain});
  if (record.result() != "*" && !is_over) {
    print_line(fmt::format("The game ended {} here, but you can play on.", record.result()));
  } else if (is_over && draw_settings == DrawSettings() && !game.outcome().is_over()) {
    print_line("To play on past this draw, add --option DrawRules=plain.");
  }
}

PlayedGame resumed_game(ChosenGame chosen, const Arguments& arguments, DrawSettings draw_settings) {
  if (arguments.has("moves")) throw BadUsage("--pdn cannot be given with --moves");
  PdnLine& line = chosen.record.line;
  const bool is_own_file =
      chosen.is_whole_file && chosen.plies == line.moves.size() && saved_players(chosen.record);
  if (chosen.plies < line.moves.size()) {
    line.last_setup = line.moves[chosen.plies].setup;
    line.moves.resize(chosen.plies);
  } else {
    say_how_it_ended(chosen.record, draw_settings);
  }
  return {std::move(chosen.record), draw_settings, is_own_file ? *arguments.text("pdn") : ""};
}

int run_play(const Arguments& arguments) {
  if (arguments.text("pdn") == "-") throw BadUsage("--pdn needs a file: your moves are the input");
  std::optional<ChosenGame> chosen = chosen_pdn_game(arguments);
  const std::optional<Players> saved = chosen ? saved_players(chosen->record) : std::nullopt;
  Engine engine;
  EngineOptions options(engine);
  engine.settings().opponent_is_human = true;
  engine.settings().own_book = !arguments.has("no-book");
  if (saved) engine.settings().level = saved->level;
  configure(options, arguments, chosen ? chosen->record.rules : chosen_rules(arguments), 1);

  const DrawSettings draw_settings = options.draw_settings();
  PlayedGame played =
      chosen ? resumed_game(std::move(*chosen), arguments, draw_settings)
             : PlayedGame(pdn_game_of(chosen_game(arguments, options.rules())), draw_settings);
  Players players{saved ? saved->engine_side : opponent(played.game().position().turn),
                  engine.settings().level};
  if (const auto side = arguments.text("side")) players.engine_side = engine_side_for(*side);
  if (const auto clock = arguments.text("clock")) {
    played.start_clock(reading<BadUsage>("--clock", [&] { return GameClock::parse(*clock); }));
  }
  Limits limits = chosen_limits(arguments);
  if (!limits.has_limit() && !played.clock()) limits.movetime = kThinkingTime;
  play_in_terminal(engine, options, std::move(played), players, limits);
  return kExitSuccess;
}

}  // namespace

Command play_command() {
  return {
      .name = "play",
      .summary = "Play a game in the terminal",
      .details =
          "Type your moves, or one of moves, hint, undo, flip, board, level, save, draw, resign, "
          "help and quit. The engine thinks for a second unless a limit or a clock is given, and "
          "Ctrl-C makes it move at once. A saved game keeps your side, the level and the clocks.",
      .flags = shared_flags(
          {"variant", "fen", "moves", "level", "style", "depth", "movetime", "nodes", "threads",
           "hash", "option"},
          {{"side", "SIDE", "the side you play: white, black or both (default: the one to move)"},
           {"clock", "M+S", "M minutes for each side, and S seconds more for each move"},
           no_book_flag(),
           pdn_flag("go on from a saved game, or any game in a PDN file"),
           game_flag(),
           move_flag(),
           encoding_flag()}),
      .examples = {"orloj play --level 1", "orloj play --variant gothic --side black --level 4",
                   "orloj play --clock 5+3", "orloj play --pdn orloj-game.pdn"},
      .run = run_play};
}

}  // namespace orloj
