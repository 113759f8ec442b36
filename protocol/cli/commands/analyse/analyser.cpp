#include "protocol/cli/commands/analyse/analyser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "engine/platform/threads.hpp"
#include "protocol/cli/commands/analyse/analysis_output.hpp"
#include "protocol/cli/shared_flags.hpp"
#include "protocol/notation/board_text.hpp"
#include "protocol/notation/fen.hpp"

namespace orloj {
namespace {

// Without a limit, only a person watching one position can be relied on to end the search.
constexpr Milliseconds kDefaultMoveTime{3000};

}  // namespace

Analyser::Analyser(const Arguments& arguments, RuleSet rules)
    : limits_(chosen_limits(arguments)), json_(arguments.has("json")) {
  limits_.analysis = true;
  limits_.finds_progress = true;
  const auto lines = arguments.number("multipv", 1, kMaxMultiPv);
  configure(options_, arguments, rules, core_count());
  if (lines) {
    engine_.settings().multi_pv = static_cast<int>(*lines);
  } else if (arguments.has("only")) {
    engine_.settings().multi_pv = kMaxMultiPv;
  }
  const bool watched = !json_ && !arguments.has("positions") && !arguments.has("only") &&
                       !arguments.has("svg") && is_terminal(Stream::kOutput);
  if (!limits_.has_limit() && !watched) limits_.movetime = kDefaultMoveTime;
}

bool Analyser::analyse(const AnalysisTarget& target) {
  const InterruptCatcher interrupt;
  SearchControl control(interrupt.flag());
  // So that a position's result does not depend on those before it.
  if (std::exchange(has_searched_, true)) engine_.clear();
  limits_.only = target.only;
  if (json_) {
    search_with_json(target, control);
  } else {
    search_with_text(target, control);
    print(target.only.empty() || interrupt.caught()
              ? analysis_conclusion(target.game, target.ply, report_)
              : comparison_text(target.game, report_, best_of_all(target.game, interrupt)));
    if (target.line_number != 0) print("\n");
  }
  options_.log().note(fmt::format("analysed {} to depth {} in {} nodes",
                                  fen_text(target.game.position()), report_.depth, report_.nodes));
  print_warnings(options_);
  return !interrupt.caught();
}

void Analyser::search_with_json(const AnalysisTarget& target, SearchControl& control) {
  report_ = engine_.search(target.game, limits_, control);
  Json object = analysis_json(target.game, report_);
  if (target.line_number != 0) object["line"] = target.line_number;
  print_json(object);
}

void Analyser::search_with_text(const AnalysisTarget& target, SearchControl& control) {
  const Game& game = target.game;
  if (target.line_number != 0) print(fmt::format("Line {}: ", target.line_number));
  print(position_heading(game, wants_colour(Stream::kOutput)) + target.source);
  if (game.rules().has_move(game.position())) {
    if (!limits_.has_limit()) print_line("Ctrl-C ends the search.");
    print(analysis_columns(game));
  }
  report_ = engine_.search(game, limits_, control, [&](const SearchReport& so_far) {
    const int width = terminal_width(Stream::kOutput);
    // The return writes over the ^C that a terminal shows.
    print((width != 0 ? "\r" : "") + analysis_rows(game, target.ply, so_far, width));
  });
}

// What --only's moves are measured against. A move that they share keeps its first score.
Line Analyser::best_of_all(const Game& game, const InterruptCatcher& interrupt) {
  Limits limits = limits_;
  limits.only.clear();
  limits.finds_progress = false;
  engine_.settings().multi_pv = 1;
  SearchControl control(interrupt.flag());
  const Line best = engine_.search(game, limits, control).lines.front();
  const bool is_chosen =
      std::find(limits_.only.begin(), limits_.only.end(), best.moves[0]) != limits_.only.end();
  return is_chosen || best.score <= report_.lines.front().score ? report_.lines.front() : best;
}

}  // namespace orloj
