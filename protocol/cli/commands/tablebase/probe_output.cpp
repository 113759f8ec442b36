#include "protocol/cli/commands/tablebase/probe_output.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "protocol/notation/fen.hpp"
#include "protocol/notation/move_text.hpp"
#include "protocol/notation/names.hpp"
#include "protocol/notation/tablebase_text.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

std::vector<Move> best_tablebase_line(const Tablebases& tablebases, Game game) {
  std::vector<Move> line;
  for (;;) {
    const std::vector<RankedMove> moves = tablebases.rank_moves(game);
    if (moves.empty() || moves[0].outcome == Wdl::kDraw) return line;
    // Without DTZ, nothing says that the line would ever end.
    if (!moves[0].result.dtz) return line;
    line.push_back(moves[0].move);
    game.play(moves[0].move);
  }
}

std::string plies_cell(std::optional<int> plies) { return plies ? std::to_string(*plies) : "-"; }

std::string move_row(std::string_view move, std::string_view value, std::string_view dtm,
                     std::string_view dtz, std::string_view remark = {}) {
  return fmt::format("{:15} {:7} {:>12} {:>17}{}\n", move, value, dtm, dtz, remark);
}

std::string_view move_remark(const RankedMove& ranked) {
  if (ranked.is_spoiled()) return "  drawn by rule";
  return ranked.is_certain ? "" : "  not certain";
}

std::string probe_conclusion(const Game& game, const ProbeReport& report) {
  const ProbeResult& result = report.result;
  if (result.wdl == Wdl::kDraw) return "A draw with best play.\n";
  const Colour mover = game.position().turn;
  const std::string text =
      fmt::format("A {} for {}{}", wdl_name(result.wdl), side_name(mover),
                  result.dtm.value_or(0) > 0 ? " in " + counted(*result.dtm, "ply", "plies") : "");
  if (report.outcome == result.wdl) return text + ".\n";
  if (!report.outcome) {
    return text + ", but not certain: these tables cannot tell if a draw by rule comes first.\n";
  }
  const bool counts_pieces = game.draw_limits_ahead().few_pieces != 0;
  return fmt::format("{}, but a draw by rule comes first: no progress, {}or a third repetition.\n",
                     text, counts_pieces ? "few pieces, " : "");
}

void add_result_fields(Json& object, const ProbeResult& result, std::optional<Wdl> outcome) {
  const auto plies = [](std::optional<int> known) { return known ? Json(*known) : Json(); };
  object["value"] = wdl_name(result.wdl);
  object["outcome"] = outcome ? Json(wdl_name(*outcome)) : Json();
  object["plies_to_end"] = plies(result.dtm);
  object["plies_to_progress"] = plies(result.dtz);
}

}  // namespace

std::optional<ProbeReport> probe_game(const Tablebases& tablebases, const Game& game) {
  const std::optional<ProbeResult> result = tablebases.probe_distances(game.position());
  if (!result) return std::nullopt;
  ProbeReport report{*result, result->wdl, tablebases.rank_moves(game), game.legal_moves(),
                     best_tablebase_line(tablebases, game)};
  report.outcome = tablebases.outcome_of(game, report.moves);
  for (const RankedMove& ranked : report.moves) std::erase(report.unknown, ranked.move);
  return report;
}

std::string probe_text(const Game& game, const ProbeReport& report) {
  std::string text = probe_conclusion(game, report);
  if (report.moves.empty() && report.unknown.empty()) return text;
  text += "\n" + move_row("move", "value", "plies to end", "plies to progress");
  for (const RankedMove& ranked : report.moves) {
    text +=
        move_row(move_text(game, ranked.move), wdl_name(ranked.result.wdl),
                 plies_cell(ranked.result.dtm), plies_cell(ranked.result.dtz), move_remark(ranked));
  }
  for (const Move& move : report.unknown)
    text += move_row(move_text(game, move), "unknown", "-", "-");
  if (report.line.empty()) return text;
  return fmt::format("{}\nBest play: {}\n", text,
                     numbered_line(game.rules(), game.position(), report.line));
}

Json probe_json(const Game& game, const ProbeReport& report) {
  const auto named = [&](const Move& move) {
    return Json{{"move", move_text(game, move, MoveStyle::kWire)}};
  };
  Json object{{"variant", game.rules().name()}, {"fen", fen_text(game.position())}};
  add_result_fields(object, report.result, report.outcome);
  Json moves = Json::array();
  for (const RankedMove& ranked : report.moves) {
    add_result_fields(moves.emplace_back(named(ranked.move)), ranked.result,
                      ranked.is_certain ? std::optional(ranked.outcome) : std::nullopt);
  }
  for (const Move& move : report.unknown) moves.emplace_back(named(move))["value"] = nullptr;
  object["moves"] = moves;
  object["pv"] = move_texts(game.rules(), game.position(), report.line, MoveStyle::kWire);
  return object;
}

}  // namespace orloj
