// orloj analyse: searches one position, or each position of a file.
#include <fmt/format.h>

#include <algorithm>

#include "protocol/cli/commands/analyse/analyser.hpp"
#include "protocol/cli/commands/analyse/analysis_output.hpp"
#include "protocol/cli/game_files.hpp"
#include "protocol/cli/output_file.hpp"
#include "protocol/cli/shared_flags.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/notation/move_parser.hpp"
#include "protocol/notation/move_text.hpp"
#include "protocol/notation/names.hpp"
#include "protocol/notation/text_reader.hpp"
#include "protocol/notation/words.hpp"
#include "protocol/pages/diagram.hpp"

namespace orloj {
namespace {

// Nothing at the end of the file. Throws BadInput for a bad line, and can then be called again.
std::optional<Position> next_listed_position(TextReader& file, RuleSet rules) {
  for (std::string line; file.next(line);) {
    const std::string_view fen = trimmed(std::string_view(line).substr(0, line.find('#')));
    if (!fen.empty()) return parse_fen(rules, fen);
  }
  return std::nullopt;
}

int analyse_file(Analyser& analyser, TextReader file) {
  int status = kExitSuccess;
  for (bool any = false;; any = true) {
    try {
      const auto position = next_listed_position(file, analyser.options().rules());
      if (!position && any) return status;
      if (!position) break;
      if (!analyser.analyse({.game = analyser.options().new_game(*position),
                             .line_number = file.line_number()})) {
        print_message(fmt::format("{}, line {}: interrupted", file.name(), file.line_number()));
        return kExitFailure;
      }
    } catch (const BadInput& refusal) {
      print_message(
          fmt::format("{}, line {}: {}", file.name(), file.line_number(), refusal.what()));
      status = kExitFailure;
    }
  }
  throw BadInput(file.name() + " holds no position");
}

AnalysisTarget target_in(const ChosenGame& chosen, const Arguments& arguments,
                         DrawSettings draw_settings) {
  const PdnGame& record = chosen.record;
  AnalysisTarget target{record.played(chosen.plies), record.first_ply() + chosen.plies};
  Game& game = target.game;
  game.set_draw_settings(draw_settings);
  const std::string players = record.players();
  target.source = fmt::format("Game {}{}{}", chosen.number, players.empty() ? "" : ", ", players);
  if (chosen.plies < record.line.moves.size()) {
    target.source +=
        fmt::format(", which went on {} {}", move_number_text(target.ply),
                    move_text(game.rules(), game.position(), record.line.moves[chosen.plies].move,
                              MoveStyle::kPeople));
  }
  target.source += '\n';
  const std::size_t plies = game.moves().size();
  play_moves(game, arguments.text("moves").value_or(""));
  target.ply += game.moves().size() - plies;
  return target;
}

// Alternatives for one move, with spaces or commas between them.
std::vector<Move> moves_named(const Game& game, std::string list) {
  std::replace(list.begin(), list.end(), ',', ' ');
  std::vector<Move> moves;
  MoveParser parser(game.rules(), game.position());
  for (std::string_view word : split_words(list)) {
    word.remove_prefix(word.rfind('.') + 1);
    if (word.empty()) continue;
    try {
      const Move move = parser.parse(word).move;
      if (std::find(moves.begin(), moves.end(), move) == moves.end()) moves.push_back(move);
    } catch (const BadInput& refusal) {
      throw BadInput(fmt::format("--only: {} cannot play {}: {}", side_name(game.position().turn),
                                 in_quotes(word), refusal.what()));
    }
  }
  if (moves.empty()) throw BadUsage("--only needs a move, such as c3-d4");
  return moves;
}

std::string diagram_of(const Game& game, const SearchReport& report) {
  Diagram diagram{game.rules(), game.position()};
  for (const Line& line : report.lines) diagram.moves.push_back(line.moves.front());
  diagram.caption = diagram_caption(game, report);
  return diagram_svg(diagram);
}

int run_analyse(const Arguments& arguments) {
  if (const std::optional<std::string> file = arguments.text("positions")) {
    for (const std::string flag : {"fen", "moves", "pdn", "game", "move", "only", "svg"}) {
      if (arguments.has(flag)) throw BadUsage("--positions cannot be given with --" + flag);
    }
    Analyser analyser(arguments, chosen_rules(arguments));
    return analyse_file(analyser, open_text(arguments, *file));
  }
  const std::optional<ChosenGame> chosen = chosen_pdn_game(arguments);
  Analyser analyser(arguments, chosen ? chosen->record.rules : chosen_rules(arguments));
  const EngineOptions& options = analyser.options();
  AnalysisTarget target =
      chosen ? target_in(*chosen, arguments, options.draw_settings())
             : AnalysisTarget{chosen_game(arguments, options.rules(), options.draw_settings())};
  if (const auto list = arguments.text("only")) target.only = moves_named(target.game, *list);
  std::optional<OutputFile> picture;
  if (const std::optional<std::string> file = arguments.text("svg")) {
    if (*file == "-") throw BadUsage("--svg needs a file: standard output holds the analysis");
    refuse_games_file("--svg", *file);
    refuse_standard_output("--svg", *file);
    if (chosen) refuse_same_file(*arguments.text("pdn"), *file);
    picture.emplace(*file, kDiagramSignature);
  }
  analyser.analyse(target);
  if (picture) picture->write(diagram_of(target.game, analyser.last_report()));
  return kExitSuccess;
}

}  // namespace

Command analyse_command() {
  return {
      .name = "analyse",
      .alias = "analyze",
      .summary = "Search a position, and show the best lines as they deepen",
      .details =
          "Scores are in men, for the side to move. Ctrl-C ends the search with the best move so "
          "far. With no limit, one position on a terminal is searched until then; otherwise each "
          "position gets 3 seconds.",
      .flags = shared_flags(
          {"variant", "fen", "moves", "level", "style", "depth", "movetime", "nodes", "threads",
           "hash", "option", "json"},
          {{"threads", "N", "the number of threads (default: all cores)"},
           {"multipv", "K", "show the K best moves, each with its line"},
           {"positions", "FILE", "analyse each line of FILE, a FEN; - is standard input"},
           pdn_flag("take the position from a game in a PDN file"),
           game_flag(),
           move_flag(),
           encoding_flag(),
           {"only", "MOVES", "search just these moves, and say how good each is"},
           {"svg", "FILE", "draw the position, with the best move, as a picture"}}),
      .examples = {"orloj analyse --variant gothic --threads 2 --movetime 3000",
                   "orloj analyse --moves \"1. c3-d4 f6-g5\" --multipv 3 --depth 20",
                   "orloj analyse --pdn club.pdn --game 3 --move 12b --only f6-g5",
                   "orloj analyse --fen W:Wc3,e3:Bd6,f6 --svg diagram.svg",
                   "orloj analyse --positions problems.txt --nodes 1000000 --json"},
      .run = run_analyse};
}

}  // namespace orloj
