// orloj analyse: searches one position, or each position of a file.
#include <fmt/format.h>

#include <algorithm>

#include "protocol/cli/commands/analyse/analyser.hpp"
#include "protocol/cli/commands/analyse/analysis_output.hpp"
#include "protocol/cli/game_files.hpp"
#include "protocol/cli/output.hpp"
#include "protocol/cli/picture_file.hpp"
#include "protocol/cli/shared_flags.hpp"
#include "protocol/notation/move_parser.hpp"
#include "protocol/notation/names.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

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

Diagram diagram_of(const Game& game, const SearchReport& report) {
  Diagram diagram{game.rules(), game.position()};
  for (const Line& line : report.lines) diagram.moves.push_back(line.moves.front());
  diagram.caption = diagram_caption(game, report);
  diagram.names_rules = true;
  return diagram;
}

int run_analyse(const Arguments& arguments) {
  if (arguments.has("positions")) {
    refuse_beside_positions(arguments, {"only", "svg"});
    Analyser analyser(arguments, chosen_rules(arguments));
    return for_each_listed_target(arguments, analyser.options(),
                                  [&](const auto& target) { return analyser.analyse(target); });
  }
  const std::optional<ChosenGame> chosen = chosen_pdn_game(arguments);
  Analyser analyser(arguments, chosen ? chosen->record.rules : chosen_rules(arguments));
  AnalysisTarget target = chosen_target(chosen, arguments, analyser.options());
  if (const auto list = arguments.text("only")) target.only = moves_named(target.game, *list);
  std::optional<PictureFile> picture;
  if (const std::optional<std::string> file = arguments.text("svg")) {
    if (*file == "-") throw BadUsage("--svg needs a file: standard output holds the analysis");
    refuse_standard_output("--svg", *file);
    if (chosen) refuse_same_file(*arguments.text("pdn"), *file);
    picture.emplace("--svg", *file);
    if (is_png_name(*file)) print_message(*file + " is written as a PNG, by its ending");
    if (!is_png_name(*file) && !is_svg_name(*file) &&
        std::filesystem::path(*file).has_extension()) {
      print_message(*file + " is written as SVG, whatever its ending");
    }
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
           {"svg", "FILE", "draw the position, with the best move, as an .svg or .png file"}}),
      .examples = {"orloj analyse --variant gothic --threads 2 --movetime 3000",
                   "orloj analyse --moves \"1. c3-d4 f6-g5\" --multipv 3 --depth 20",
                   "orloj analyse --pdn club.pdn --game 3 --move 12b --only f6-g5",
                   "orloj analyse --fen W:Wc3,e3:Bd6,f6 --svg diagram.svg",
                   "orloj analyse --positions problems.txt --nodes 1000000 --json"},
      .run = run_analyse};
}

}  // namespace orloj
