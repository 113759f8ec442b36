#include "protocol/cli/commands/tablebase/table_probe.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "protocol/notation/fen.hpp"
#include "protocol/notation/move_text.hpp"
#include "protocol/notation/names.hpp"
#include "protocol/notation/table_text.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

std::vector<Move> best_table_line(const Tablebases& tables, Game game) {
  std::vector<Move> line;
  for (;;) {
    const std::vector<RankedMove> moves = tables.rank_moves(game);
    if (moves.empty() || moves[0].outcome == Verdict::kDraw) return line;
    // Without both distances, nothing says that the line would ever end.
    if (!moves[0].ending.plies_to_end || !moves[0].ending.plies_to_progress) return line;
    line.push_back(moves[0].move);
    game.play(moves[0].move);
  }
}

std::string plies_cell(std::optional<int> plies) { return plies ? std::to_string(*plies) : "-"; }

std::string move_row(std::string_view move, std::string_view value, std::string_view to_end,
                     std::string_view to_progress, std::string_view remark = {}) {
  return fmt::format("{:15} {:7} {:>12} {:>17}{}\n", move, value, to_end, to_progress, remark);
}

std::string table_conclusion(const Game& game, const ProbeFindings& findings) {
  const Ending& ending = findings.ending;
  if (ending.verdict == Verdict::kDraw) return "A draw with best play.\n";
  const Colour mover = game.position().turn;
  const std::string text = fmt::format(
      "A {} for {}{}", verdict_name(ending.verdict), side_name(mover),
      ending.plies_to_end.value_or(0) > 0 ? " in " + counted(*ending.plies_to_end, "ply", "plies")
                                          : "");
  if (findings.outcome == ending.verdict) return text + ".\n";
  return text + ", but a draw by rule comes first: no progress, or a third repetition.\n";
}

void add_ending_fields(Json& object, const Ending& ending, Verdict outcome) {
  const auto plies = [](std::optional<int> known) { return known ? Json(*known) : Json(); };
  object["value"] = verdict_name(ending.verdict);
  object["outcome"] = verdict_name(outcome);
  object["plies_to_end"] = plies(ending.plies_to_end);
  object["plies_to_progress"] = plies(ending.plies_to_progress);
}

}  // namespace

std::optional<ProbeFindings> probe_game(const Tablebases& tables, const Game& game) {
  const std::optional<Ending> ending = tables.probe_ending(game.position());
  if (!ending) return std::nullopt;
  ProbeFindings findings{*ending, ending->verdict, tables.rank_moves(game), game.legal_moves(),
                         best_table_line(tables, game)};
  if (!findings.moves.empty()) findings.outcome = findings.moves[0].outcome;
  for (const RankedMove& ranked : findings.moves) std::erase(findings.unknown, ranked.move);
  return findings;
}

std::string findings_text(const Game& game, const ProbeFindings& findings) {
  const auto name = [&](const Move& move) {
    return move_text(game.rules(), game.position(), move, MoveStyle::kPeople);
  };
  std::string text = table_conclusion(game, findings);
  if (findings.moves.empty() && findings.unknown.empty()) return text;
  text += "\n" + move_row("move", "value", "plies to end", "plies to progress");
  for (const RankedMove& ranked : findings.moves) {
    text += move_row(name(ranked.move), verdict_name(ranked.ending.verdict),
                     plies_cell(ranked.ending.plies_to_end),
                     plies_cell(ranked.ending.plies_to_progress),
                     ranked.is_spoiled() ? "  drawn by rule" : "");
  }
  for (const Move& move : findings.unknown) text += move_row(name(move), "unknown", "-", "-");
  if (findings.line.empty()) return text;
  return fmt::format("{}\nBest play: {}\n", text,
                     numbered_line(game.rules(), game.position(), findings.line));
}

Json findings_json(const Game& game, const ProbeFindings& findings) {
  const auto named = [&](const Move& move) {
    return Json{{"move", move_text(game.rules(), game.position(), move, MoveStyle::kWire)}};
  };
  Json object{{"variant", game.rules().name()}, {"fen", fen_text(game.position())}};
  add_ending_fields(object, findings.ending, findings.outcome);
  Json moves = Json::array();
  for (const RankedMove& ranked : findings.moves) {
    add_ending_fields(moves.emplace_back(named(ranked.move)), ranked.ending, ranked.outcome);
  }
  for (const Move& move : findings.unknown) moves.emplace_back(named(move))["value"] = nullptr;
  object["moves"] = moves;
  object["pv"] = move_texts(game.rules(), game.position(), findings.line, MoveStyle::kWire);
  return object;
}

}  // namespace orloj
