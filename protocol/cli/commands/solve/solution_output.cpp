#include "protocol/cli/commands/solve/solution_output.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "protocol/console/progress_bar.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/notation/move_text.hpp"
#include "protocol/notation/proof_text.hpp"
#include "protocol/notation/tablebase_text.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

Json wdl_json(std::optional<Wdl> wdl) { return wdl ? Json(wdl_name(*wdl)) : Json(); }

Position position_at(const Game& game, const std::vector<Move>& line, std::size_t ply) {
  Position position = game.position();
  for (std::size_t at = 0; at < ply; ++at) position = position.after(line[at]);
  return position;
}

std::string proved_text(const Solution& solution) {
  const std::string claims = claims_text(solution.claims);
  if (!solution.value) return fmt::format("Proved so far: {}.\n", claims);
  if (solution.outcome == solution.value) return fmt::format("Proved: {}.\n", claims);
  return fmt::format("Proved: {}, but a draw by rule {} first.\n", claims,
                     solution.outcome ? "comes" : "may come");
}

std::string duals_text(const AnalysisTarget& target, const Solution& solution) {
  if (solution.duals->empty()) return "The winner has only one way to win, all along that line.\n";
  std::string text;
  for (auto dual = solution.duals->begin(); dual != solution.duals->end();) {
    const std::size_t ply = dual->ply;
    const Position position = position_at(target.game, solution.line, ply);
    const auto named = [&](const Move& move) {
      return move_text(target.game.rules(), position, move, MoveStyle::kPeople);
    };
    std::vector<std::string> others;
    for (; dual != solution.duals->end() && dual->ply == ply; ++dual)
      others.push_back(named(dual->move));
    text += fmt::format("Beside {} {}, {} wins too.\n", move_number_text(target.ply + ply),
                        named(solution.line[ply]), alternatives(others));
  }
  return text;
}

std::string moves_text(const AnalysisTarget& target, const Solution& solution) {
  std::string text = "\n";
  for (const auto& [move, value] : solution.moves) {
    text += fmt::format("{:15} {}\n", move_text(target.game, move),
                        value ? wdl_name(*value) : "not proved");
  }
  if (solution.is_unique == true && solution.moves.size() > 1) {
    text += fmt::format("\nOnly {} {}.\n", move_text(target.game, solution.moves[0].move),
                        solution.value == Wdl::kWin ? "wins" : "draws");
  } else {
    text += "\n";
  }
  return solution.duals ? text + duals_text(target, solution) : text;
}

}  // namespace

void add_claims(Json& object, const Claims& claims, Colour turn) {
  const auto claim = [&](Colour side) {
    const std::string_view name = claim_name(claims[index_of(side)]);
    return name.empty() ? Json() : Json(name);
  };
  object["value"] = wdl_json(value_of(claims, turn));
  object["claims"] = {{"white", claim(Colour::kWhite)}, {"black", claim(Colour::kBlack)}};
}

std::string solution_text(const AnalysisTarget& target, const Solution& solution) {
  const Game& game = target.game;
  std::string text = fmt::format("\nSearched {} in {}.\n", counted(solution.nodes, "position"),
                                 duration_text(solution.time));
  text += proved_text(solution);
  if (!solution.line.empty()) {
    const bool is_decisive = solution.value && solution.value != Wdl::kDraw;
    text += fmt::format(
        "{}: {}\n", is_decisive ? "Main line" : "A move that holds",
        numbered_line(game.rules(), game.position(), solution.line, target.ply / 2 + 1));
  }
  return solution.moves.empty() ? text : text + moves_text(target, solution);
}

Json solution_json(const AnalysisTarget& target, const Solution& solution, bool with_moves) {
  const Game& game = target.game;
  Json object{{"variant", game.rules().name()}, {"fen", fen_text(game.position())}};
  add_claims(object, solution.claims, game.position().turn);
  const auto line = move_texts(game.rules(), game.position(), solution.line, MoveStyle::kWire);
  object["outcome"] = wdl_json(solution.outcome);
  object["bestmove"] = line.empty() ? Json() : Json(line[0]);
  object["pv"] = line;
  object["nodes"] = solution.nodes;
  object["time"] = std::chrono::duration_cast<Milliseconds>(solution.time).count();
  if (target.line_number != 0) object["line"] = target.line_number;
  if (!with_moves) return object;
  Json& moves = object["moves"] = Json::array();
  for (const auto& [move, value] : solution.moves) {
    moves.push_back(
        {{"move", move_text(game, move, MoveStyle::kWire)}, {"value", wdl_json(value)}});
  }
  object["unique"] = solution.is_unique ? Json(*solution.is_unique) : Json();
  Json& duals = object["duals"] = solution.duals ? Json::array() : Json();
  for (const auto& [ply, move] : solution.duals.value_or(std::vector<Dual>())) {
    const Position position = position_at(game, solution.line, ply);
    duals.push_back(
        {{"ply", ply}, {"move", move_text(game.rules(), position, move, MoveStyle::kWire)}});
  }
  return object;
}

}  // namespace orloj
