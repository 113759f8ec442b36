// orloj analyse: searches one position, or each position of a file.
#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "engine/platform/threads.hpp"
#include "protocol/cli/analysis_output.hpp"
#include "protocol/cli/shared_flags.hpp"
#include "protocol/console/terminal.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/notation/text_reader.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

// Without a limit, only a person watching one position can be relied on to end the search.
constexpr Milliseconds kUnwatchedTime{3000};

class Analyser {
 public:
  explicit Analyser(const Arguments& arguments)
      : limits_(chosen_limits(arguments)), json_(arguments.has("json")) {
    const auto lines = arguments.number("multipv", 1, kMaxMultiPv);
    configure(options_, arguments, chosen_rules(arguments), core_count());
    if (lines) engine_.settings().multi_pv = static_cast<int>(*lines);
    const bool watched = !json_ && !arguments.has("positions") && is_terminal(Stream::kOutput);
    if (!limits_.has_limit() && !watched) limits_.movetime = kUnwatchedTime;
  }

  const EngineOptions& options() const { return options_; }

  // `line_number` is that of the position in its file, or 0. Returns false if Ctrl-C ended it.
  bool analyse(const Game& game, std::size_t line_number = 0) {
    const InterruptCatcher interrupt;
    SearchControl control(interrupt.flag());
    // So that a position's result does not depend on those before it.
    if (std::exchange(has_searched_, true)) engine_.clear();
    const SearchReport report = json_ ? search_for_program(game, control, line_number)
                                      : search_for_person(game, control, line_number);
    options_.log().note(fmt::format("analysed {} to depth {} in {} nodes",
                                    fen_text(game.position()), report.depth, report.nodes));
    print_warnings(options_);
    return !interrupt.caught();
  }

 private:
  SearchReport search_for_program(const Game& game, SearchControl& control,
                                  std::size_t line_number) {
    SearchReport report = engine_.search(game, limits_, control);
    Json object = analysis_json(game, report);
    if (line_number != 0) object["line"] = line_number;
    print_json(object);
    return report;
  }

  SearchReport search_for_person(const Game& game, SearchControl& control,
                                 std::size_t line_number) {
    if (line_number != 0) print(fmt::format("Line {}: ", line_number));
    print(position_heading(game, wants_colour(Stream::kOutput)));
    if (game.rules().has_move(game.position())) {
      if (!limits_.has_limit()) print_line("Ctrl-C ends the search.");
      print(analysis_columns(game));
    }
    SearchReport report = engine_.search(game, limits_, control, [&](const SearchReport& so_far) {
      const int width = terminal_width(Stream::kOutput);
      // The return writes over the ^C that a terminal shows.
      print((width != 0 ? "\r" : "") + analysis_rows(game, so_far, width));
    });
    print(analysis_conclusion(game, report) + (line_number != 0 ? "\n" : ""));
    return report;
  }

  Limits limits_;
  bool json_;
  bool has_searched_ = false;
  Engine engine_;
  EngineOptions options_{engine_};
};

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
      if (!analyser.analyse(analyser.options().new_game(*position), file.line_number())) {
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

int run_analyse(const Arguments& arguments) {
  const std::optional<std::string> file = arguments.text("positions");
  if (file && (arguments.has("fen") || arguments.has("moves"))) {
    throw BadUsage("--positions cannot be given with --fen or --moves");
  }
  Analyser analyser(arguments);
  if (file) return analyse_file(analyser, TextReader::open(*file));
  const EngineOptions& options = analyser.options();
  analyser.analyse(chosen_game(arguments, options.rules(), options.draw_plies()));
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
          {"variant", "fen", "moves", "depth", "movetime", "nodes", "threads", "hash", "option",
           "json"},
          {{"threads", "N", "the number of threads (default: all cores)"},
           {"multipv", "K", "show the K best moves, each with its line"},
           {"positions", "FILE", "analyse each line of FILE, a FEN; - is standard input"}}),
      .examples = {"orloj analyse --variant gothic --threads 2 --movetime 3000",
                   "orloj analyse --moves \"1. c3-d4 f6-g5\" --multipv 3 --depth 20",
                   "orloj analyse --positions problems.txt --nodes 1000000 --json"},
      .run = run_analyse};
}

}  // namespace orloj
