#include "protocol/cli/targets.hpp"

#include <fmt/format.h>

#include "protocol/cli/output.hpp"
#include "protocol/cli/shared_flags.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/notation/move_parser.hpp"
#include "protocol/notation/move_text.hpp"
#include "protocol/notation/words.hpp"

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

}  // namespace

AnalysisTarget chosen_target(const std::optional<ChosenGame>& chosen, const Arguments& arguments,
                             const EngineOptions& options) {
  if (chosen) return target_in(*chosen, arguments, options.draw_settings());
  return {chosen_game(arguments, options.rules(), options.draw_settings())};
}

void refuse_beside_positions(const Arguments& arguments, std::initializer_list<const char*> flags) {
  for (const auto& list : {{"fen", "moves", "pdn", "game", "move"}, flags}) {
    for (const std::string flag : list) {
      if (arguments.has(flag)) throw BadUsage("--positions cannot be given with --" + flag);
    }
  }
}

int for_each_listed_target(const Arguments& arguments, const EngineOptions& options,
                           const std::function<bool(const AnalysisTarget&)>& use) {
  TextReader file = open_text(arguments, arguments.text("positions").value_or(""));
  int status = kExitSuccess;
  for (bool any = false;; any = true) {
    try {
      const auto position = next_listed_position(file, options.rules());
      if (!position && any) return status;
      if (!position) break;
      if (!use({.game = options.new_game(*position), .line_number = file.line_number()})) {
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

}  // namespace orloj
