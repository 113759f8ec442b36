#include "protocol/study/puzzle.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/platform/embedded_file.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/notation/message_codes.hpp"
#include "protocol/notation/move_parser.hpp"
#include "protocol/notation/move_text.hpp"
#include "protocol/notation/names.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {

std::span<const EmbeddedFile> embedded_puzzles();

nlohmann::ordered_json puzzle_json(const Puzzle& puzzle) {
  const auto line =
      move_texts(puzzle.rules, puzzle.position, puzzle.whole_line(), MoveStyle::kWire);
  const auto end = line.begin() + std::ssize(puzzle.solution);
  nlohmann::ordered_json object{{"variant", puzzle.rules.name()},
                                {"fen", fen_text(puzzle.position)},
                                {"solution", std::vector(line.begin(), end)},
                                {"continuation", std::vector(end, line.end())},
                                {"goal", puzzle.wins ? "win" : "save"},
                                {"proved", puzzle.is_proved},
                                {"difficulty", puzzle.difficulty},
                                {"game", puzzle.source.game},
                                {"ply", puzzle.source.ply}};
  if (!puzzle.source.file.empty()) {
    object.update({{"file", puzzle.source.file}, {"players", puzzle.source.players}});
  }
  return object;
}

Puzzle puzzle_of_json(const nlohmann::json& object) try {
  constexpr std::size_t kLongestSolution = 99;
  const RuleSet rules = parse_rule_set(object.at("variant").get<std::string>());
  Game game(rules, parse_fen(rules, object.at("fen").get<std::string>()));
  const auto played = [&](const char* name) {
    const auto texts = object.value(name, std::vector<std::string>());
    if (texts.size() > kLongestSolution) throw BadInput(msg::kBadPuzzle);
    for (const std::string& move : texts) game.play(parse_move(rules, game.position(), move).move);
    return std::vector(game.moves().end() - std::ssize(texts), game.moves().end());
  };
  const std::vector<Move> solution = played("solution");
  const std::vector<Move> continuation = played("continuation");
  if (solution.empty()) throw BadInput(msg::kBadPuzzle);
  return {rules,
          game.positions().front(),
          solution,
          continuation,
          object.value("goal", "win") == "win",
          object.value("proved", false),
          std::clamp(object.value("difficulty", 1), 1, kHardestPuzzle),
          {object.value("game", 0U), object.value("file", ""), object.value("players", ""),
           object.value("ply", 0U)}};
} catch (const nlohmann::json::exception&) {
  throw BadInput(msg::kBadPuzzle);
}

std::vector<Puzzle> built_in_puzzles(RuleSet rules) {
  std::vector<Puzzle> puzzles;
  const std::string name = std::string(rules.name()) + ".jsonl";
  for (std::string_view text = find_file(embedded_puzzles(), name).value_or(""); !text.empty();) {
    puzzles.push_back(puzzle_of_json(nlohmann::json::parse(take_until(text, '\n'))));
  }
  std::ranges::stable_sort(puzzles, {}, &Puzzle::difficulty);
  return puzzles;
}

}  // namespace orloj
