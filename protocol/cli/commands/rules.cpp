// orloj rules: a rule set in one screenful.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "protocol/cli/output.hpp"
#include "protocol/cli/shared_flags.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/notation/names.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

constexpr std::size_t kTopicColumns = 10;

struct Rule {
  std::string topic;
  std::string text;  // a star follows what is Orloj's choice
};

std::string board_rule(const Description& game) {
  return fmt::format(
      "8x8, a1 dark and at White's left. Each side has {} men on {}. White moves first.",
      game.pieces_per_side(),
      game.squares == kAllSquares ? "all the squares of its first two ranks"
                                  : "the dark squares of its first three ranks");
}

std::string man_rule(const Description& game) {
  return fmt::format(
      "A man steps one square {}. It captures in the same directions, by jumping an adjacent piece "
      "and landing right behind it; never backward.",
      game.orthogonal_moves ? "forward, diagonally forward or sideways" : "diagonally forward");
}

std::string king_rule(const Description& game) {
  if (!game.flying_kings) {
    return fmt::format(
        "A king steps one square, and jumps an adjacent piece, in all {} directions.",
        game.orthogonal_moves ? "eight" : "four diagonal");
  }
  return fmt::format(
      "A king moves any distance along a free diagonal. It jumps one piece at any distance and "
      "lands on any free square behind it, {}.",
      game.must_land_to_go_on ? "but where it can go on capturing if there is such a square"
                              : "even one from which it cannot go on");
}

std::string capture_rule(const Description& game) {
  return fmt::format(
      "You must capture if you can. {} A piece that can jump again must, and may turn.* Jumped "
      "pieces stay until the move ends: they block, and cannot be jumped twice. The starting "
      "square counts as empty.*",
      game.king_priority
          ? "If a king can, a king must; otherwise choose freely, however few you take.*"
          : "Choose freely, however few you take.");
}

std::string crowning_rule(const Description& game) {
  if (game.crowned_man_goes_on) {
    return "A man that reaches the far rank becomes a king at once, and must go on capturing as "
           "one if it can.";
  }
  return fmt::format("A man that reaches the far rank becomes a king, and stops there.{}",
                     game.pdn_game_type == 0 ? "*" : "");
}

std::string draw_rule(const Description& game) {
  const DrawLimits limits = DrawSettings().limits(game);
  std::string text = fmt::format(
      "The same position for the third time, or {} moves each without a capture or a man "
      "advancing.*",
      limits.no_progress / 2);
  if (limits.few_pieces == 0) return text;
  return fmt::format(
      "{} Or a lone king lasts {} moves against 1 or 2 kings or a king and a man, or on a1-h8 "
      "against 3 kings.",
      text, limits.few_pieces / 2);
}

std::vector<Rule> rules_in_words(const Description& game) {
  return {{"Board", board_rule(game)},
          {"Men", man_rule(game)},
          {"Kings", king_rule(game)},
          {"Captures", capture_rule(game)},
          {"Crowning", crowning_rule(game)},
          {"Winning", "A side with no move, blocked or out of pieces, has lost."},
          {"Draws", draw_rule(game)}};
}

Json rules_json(RuleSet rules) {
  const Description& game = rules.description();
  Json texts = Json::object();
  for (const Rule& rule : rules_in_words(game)) texts[lower_case(rule.topic)] = rule.text;
  return {{"variant", game.name},
          {"title", game.title},
          {"family", game.family},
          {"fen", fen_text(rules.start())},
          {"rules", texts}};
}

int run_rules(Arguments arguments) {
  if (!arguments.operands.empty()) {
    if (arguments.has("variant")) throw BadUsage("name the rule set only once");
    arguments.flags["variant"] = arguments.operands;
  }
  const RuleSet rules = chosen_rules(arguments);
  if (arguments.has("json")) {
    print_json(rules_json(rules));
    return kExitSuccess;
  }
  std::string text = rules_heading(rules) + "\n\n";
  for (const Rule& rule : rules_in_words(rules.description())) {
    text += wrapped(rule.topic, rule.text, kTopicColumns);
  }
  std::vector<std::string> others = rule_set_names();
  std::erase(others, rules.name());
  print(fmt::format("{}\n* Orloj's choice where the game's source is silent.\nSee also: {}\n", text,
                    "orloj rules " + joined(others, ", orloj rules ")));
  return kExitSuccess;
}

}  // namespace

Command rules_command() {
  return {.name = "rules",
          .summary = "Print a rule set in one screenful",
          .operands = {"[NAME]", 0, 1},
          .flags = shared_flags({"variant", "json"}),
          .examples = {"orloj rules gothic", "orloj rules --variant czech-federation"},
          .run = [](const Arguments& arguments) { return run_rules(arguments); }};
}

}  // namespace orloj
