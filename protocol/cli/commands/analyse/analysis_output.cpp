#include "protocol/cli/commands/analyse/analysis_output.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <nlohmann/json.hpp>

#include "protocol/console/progress_bar.hpp"
#include "protocol/host/shown_line.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/notation/move_text.hpp"
#include "protocol/notation/names.hpp"
#include "protocol/notation/outcome_text.hpp"
#include "protocol/notation/score_text.hpp"
#include "protocol/notation/words.hpp"
#include "protocol/review/annotation.hpp"

namespace orloj {
namespace {

std::string analysis_row(std::string_view depth, std::string_view score, std::string_view chances,
                         std::string_view time, std::string_view speed) {
  return fmt::format("{:>5} {:>10} {:>14} {:>8} {:>7}  ", depth, score, chances, time, speed);
}

std::string short_count(std::uint64_t number) {
  const auto real = static_cast<double>(number);
  if (real >= 1e9) return fmt::format("{:.1f}G", real / 1e9);
  if (real >= 1e6) return fmt::format("{:.1f}M", real / 1e6);
  return real >= 1e3 ? fmt::format("{:.0f}k", real / 1e3) : std::to_string(number);
}

std::string line_of_play(const Game& game, std::size_t ply, const Line& line) {
  return numbered_line(game.rules(), game.position(), without_shuffling(game.position(), line),
                       ply / 2 + 1);
}

// Drops whole moves from the end, but never the first.
std::string line_within(std::string line, int columns) {
  const std::size_t first_move_end = line.find(' ', line.find(' ') + 1);
  while (line.size() > first_move_end &&
         (static_cast<int>(line.size()) > columns || line.back() == '.')) {
    line.erase(line.rfind(' '));
  }
  return line;
}

bool is_exact(const Line& line) { return line.from_tables || is_decided(line.score); }

std::string verdict_in_words(const Game& game, const Line& line) {
  const Colour side = game.position().turn;
  const std::string_view winner = side_name(line.score > 0 ? side : opponent(side));
  const std::string_view proof = line.from_tables || !is_mate(line.score)
                                     ? "exact, from the endgame tables"
                                     : "exact, searched to the end";
  const bool is_drawn = game.outcome().result == Result::kDraw;
  const std::string_view unless = is_drawn ? " if the draw is not claimed" : "";
  if (is_mate(line.score)) {
    return fmt::format("{} wins in {}{}; {}", winner,
                       counted(std::abs(mate_moves(line.score)), "move"), unless, proof);
  }
  if (is_decided(line.score)) return fmt::format("{} wins{}; {}", winner, unless, proof);
  if (is_uncertain_win(line.score)) {
    return fmt::format(
        "a win for {} in the endgame tables, but not certain: a draw by rule may come first",
        winner);
  }
  if (line.is_spoiled) return "a draw: the tables hold a win, but a draw by rule comes first";
  if (line.from_tables) return fmt::format("a draw; {}", proof);
  return fmt::format("{} for {}", score_text(line.score), side_name(side));
}

std::string progress_text(const Game& game, std::size_t ply, const SearchReport& report) {
  if (!report.progress) return {};
  const Line& best = report.lines.front();
  const Line& progress = *report.progress;
  std::string cost = verdict_in_words(game, progress);
  if (!is_exact(best) && !is_exact(progress)) {
    cost += progress.score == best.score
                ? ", as good as waiting"
                : fmt::format(", {:.2f} less than waiting", (best.score - progress.score) / 100.0);
  }
  return fmt::format("Best way forward: {} ({})\n", line_of_play(game, ply, progress), cost);
}

Json line_json(const Game& game, const Line& line) {
  const Chances& chances = line.chances;
  return {{"score", score_json(line.score)},
          {"wdl", {chances.win, chances.draw, chances.loss}},
          {"exact", is_exact(line)},
          {"spoiled", line.is_spoiled},
          {"pv", move_texts(game.rules(), game.position(), line.moves, MoveStyle::kWire)}};
}

}  // namespace

std::string analysis_columns(const Game& game) {
  return fmt::format("\n{}best line\n",
                     analysis_row("depth", fmt::format("for {}", side_name(game.position().turn)),
                                  " win draw loss", "time", "nodes/s"));
}

std::string analysis_rows(const Game& game, std::size_t ply, const SearchReport& report,
                          int width) {
  std::string text;
  const auto add_row = [&](const Line& line, std::string_view label) {
    const std::string score = score_text(line.score);
    const std::string chances = chances_text(line.chances);
    const std::string figures = text.empty() ? analysis_row(std::to_string(report.depth), score,
                                                            chances, duration_text(report.time),
                                                            short_count(report.nodes_per_second()))
                                             : analysis_row("", score, chances, "", label);
    const std::string moves = line_of_play(game, ply, line);
    const int columns = width - static_cast<int>(figures.size());
    text += figures + (width == 0 ? moves : line_within(moves, columns)) + '\n';
  };
  for (const Line& line : report.lines) add_row(line, "");
  if (shows_progress_apart(report)) add_row(*report.progress, "forward");
  return text;
}

std::string analysis_conclusion(const Game& game, std::size_t ply, const SearchReport& report) {
  if (report.lines.empty()) return "There is no move to search.\n";
  const Line& best = report.lines.front();
  return fmt::format(
      "\nSearched {} in {}.\n{}Best line: {}\nBest move: {} ({})\n",
      counted(report.nodes, "position"), duration_text(report.time),
      progress_text(game, ply, report), line_of_play(game, ply, best),
      move_text(game.rules(), game.position(), best.moves.front(), MoveStyle::kPeople),
      verdict_in_words(game, best));
}

std::string comparison_text(const Game& game, const SearchReport& chosen, const Line& best) {
  const auto percent = [](const Line& line) {
    return Assessment{.chances = line.chances}.percent(Colour::kWhite);
  };
  const auto name = [&](const Line& line) {
    return move_text(game.rules(), game.position(), line.moves.front(), MoveStyle::kPeople);
  };
  std::string text = fmt::format("\nSearched {} in {}.\nBest of all moves: {} ({})\n",
                                 counted(chosen.nodes, "position"), duration_text(chosen.time),
                                 name(best), verdict_in_words(game, best));
  for (const Line& line : chosen.lines) {
    const Judgement judgement = judgement_of(percent(best) - percent(line));
    std::string verdict = "a sound move";
    if (line.moves.front() == best.moves.front()) {
      verdict = "the best move";
    } else if (judgement != Judgement::kSound) {
      verdict = fmt::format("{}, the expected result falls from {}% to {}%",
                            lower_case(judgement_name(judgement)), percent(best), percent(line));
    }
    text += fmt::format("{}: {} ({})\n", name(line), verdict, verdict_in_words(game, line));
  }
  return text;
}

std::string diagram_caption(const Game& game, const SearchReport& report) {
  if (report.lines.empty()) return outcome_text(game);
  const Line& best = report.lines.front();
  const std::string verdict = verdict_in_words(game, best);
  return fmt::format(
      "{}: {} ({})", outcome_text(game),
      move_text(game.rules(), game.position(), best.moves.front(), MoveStyle::kPeople),
      verdict.substr(0, verdict.find_first_of(";:")));
}

Json analysis_json(const Game& game, const SearchReport& report) {
  Json lines = Json::array();
  for (const Line& line : report.lines) lines.push_back(line_json(game, line));
  if (lines.empty()) lines.push_back(line_json(game, {{}, loss_in(0), {.loss = 1000}}));
  Json progress;
  if (report.progress) {
    progress = line_json(game, *report.progress);
    progress["move"] = Json(progress["pv"][0]);
  }
  const Outcome outcome = game.outcome();
  return {{"variant", game.rules().name()},
          {"fen", fen_text(game.position())},
          {"result", result_text(outcome.result)},
          {"reason", reason_name(outcome.reason)},
          {"bestmove", report.lines.empty() ? Json() : lines[0]["pv"][0]},
          {"depth", report.depth},
          {"seldepth", report.selective_depth},
          {"nodes", report.nodes},
          {"time", std::chrono::duration_cast<Milliseconds>(report.time).count()},
          {"nps", report.nodes_per_second()},
          {"tbhits", report.table_hits},
          {"lines", lines},
          {"progress", progress}};
}

}  // namespace orloj
