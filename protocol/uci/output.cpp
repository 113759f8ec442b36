#include "protocol/uci/output.hpp"

#include <fmt/format.h>

#include "protocol/host/version.hpp"
#include "protocol/notation/board_text.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/notation/move_text.hpp"
#include "protocol/notation/names.hpp"
#include "protocol/notation/outcome_text.hpp"
#include "protocol/notation/words.hpp"

namespace orloj::uci {
namespace {

std::string option_type(const Option& option) {
  switch (option.kind) {
    case OptionKind::kCheck:
      return "check default " + option.default_value;
    case OptionKind::kSpin:
      return fmt::format("spin default {} min {} max {}", option.default_value, option.least,
                         option.most);
    case OptionKind::kCombo:
      return fmt::format("combo default {} var {}", option.default_value,
                         joined(option.choices, " var "));
    case OptionKind::kButton:
      return "button";
    case OptionKind::kString:
    case OptionKind::kFile:
    case OptionKind::kFolder:
      break;
  }
  return "string default " + option.default_value;
}

std::string score_field(Dialect dialect, const Line& line, bool with_wdl) {
  const int distance = dialect == Dialect::kUgi ? mate_plies(line.score) : mate_moves(line.score);
  std::string text =
      is_mate(line.score) ? fmt::format("mate {}", distance) : fmt::format("cp {}", line.score);
  if (with_wdl) {
    text += fmt::format(" wdl {} {} {}", line.chances.win, line.chances.draw, line.chances.loss);
  }
  return text;
}

}  // namespace

std::string error_line(std::string_view cause) {
  return fmt::format("info string error: {}\n", terminal_safe(cause));
}

std::string handshake_lines(Dialect dialect, const EngineOptions& options) {
  std::string text = fmt::format("id name {}\nid author the Orloj developers\n", kNameAndVersion);
  for (const Option& option : options.all()) {
    text += fmt::format("option name {} type {}\n", option.name, option_type(option));
  }
  return text + (dialect == Dialect::kUgi ? "ugiok\n" : "uciok\n");
}

std::string board_lines(const Game& game) {
  return fmt::format("{}Rules: {}\nFEN: {}\n{}\n", board_text(game.rules(), game.position()),
                     rules_heading(game.rules()), fen_text(game.position()), outcome_text(game));
}

std::string info_lines(Dialect dialect, const Game& game, const SearchReport& report,
                       bool with_wdl) {
  if (report.lines.empty()) {
    const Line lost{{}, loss_in(0), {.loss = 1000}};
    return fmt::format("info depth 0 score {}\n", score_field(dialect, lost, with_wdl));
  }
  std::string text = report.from_book ? "info string book move\n" : "";
  int rank = 0;
  for (const Line& line : report.lines) {
    text += fmt::format(
        "info depth {} seldepth {} multipv {} score {} nodes {} nps {} hashfull {} tbhits {} "
        "time {} pv {}\n",
        report.depth, report.selective_depth, ++rank, score_field(dialect, line, with_wdl),
        report.nodes, report.nodes_per_second(), report.hash_permille, report.table_hits,
        std::chrono::duration_cast<Milliseconds>(report.time).count(),
        joined(move_texts(game.rules(), game.position(), line.moves, MoveStyle::kWire), " "));
  }
  return text;
}

std::string bestmove_line(Dialect dialect, const Game& game, const SearchReport& report) {
  if (report.lines.empty()) return "bestmove (none)\n";
  std::vector<Move> moves = report.lines.front().moves;
  // UGI hosts take all that follows `bestmove` for the move.
  moves.resize(std::min<std::size_t>(moves.size(), dialect == Dialect::kUgi ? 1 : 2));
  return fmt::format(
      "bestmove {}\n",
      joined(move_texts(game.rules(), game.position(), moves, MoveStyle::kWire), " ponder "));
}

}  // namespace orloj::uci
