// orloj explore: what was played from a position in the user's games, and by one player.
#include <fmt/format.h>

#include <limits>
#include <nlohmann/json.hpp>

#include "engine/platform/threads.hpp"
#include "protocol/cli/commands/explore/exploration_output.hpp"
#include "protocol/cli/output.hpp"
#include "protocol/cli/shared_flags.hpp"
#include "protocol/console/progress_bar.hpp"
#include "protocol/notation/board_text.hpp"
#include "protocol/notation/words.hpp"
#include "protocol/study/explorer_json.hpp"

namespace orloj {
namespace {

constexpr std::size_t kMostFaultsNamed = 100;

// Returns how many games were faulty.
std::size_t read_files(Collection& collection, const Arguments& arguments) {
  ProgressBar bar("Reading games", 0);
  std::size_t faulty = 0;
  for (const std::string& file : arguments.operands) {
    PdnReader reader(open_text(arguments, file), chosen_pdn_options(arguments, file));
    const auto name_fault = [&](const PdnEntry& entry) {
      bar.wipe();
      if (++faulty <= kMostFaultsNamed) print_message(fault_text(reader.name(), entry));
    };
    collection.read(reader, chosen_threads(arguments, core_count()), name_fault,
                    [&](std::size_t games) { bar.show(collection.games().size() + games); });
  }
  bar.wipe();
  if (faulty == 0) return 0;
  print_message(counted(faulty, "faulty game") + " skipped" +
                (faulty > kMostFaultsNamed ? "; orloj check names them all" : ""));
  return faulty;
}

std::optional<Colour> chosen_side(const Arguments& arguments) {
  const std::optional<std::string> side = arguments.text("side");
  if (!side) return std::nullopt;
  if (!arguments.has("player")) throw BadUsage("--side is that of a player, so it needs --player");
  return static_cast<Colour>(reading<BadUsage>("--side", [&] {
    return choice_among("it", *side, {"white", "black"});
  }));
}

int run_explore(const Arguments& arguments) {
  const std::optional<Colour> only_side = chosen_side(arguments);
  const std::size_t listed =
      arguments.number("games", 0, kMaxCollectedGames).value_or(kListedGames);
  Collection collection;
  const std::size_t faulty = read_files(collection, arguments);
  if (collection.games().empty()) throw BadInput("there is no sound game to explore");
  const RuleSet rules = asked_rules(arguments).value_or(collection.games().front().rules);
  if (const std::size_t others = collection.games().size() - collection.select(rules).size()) {
    print_message(fmt::format("{} left out, being of another game than {}", counted(others, "game"),
                              rules.name()));
  }
  if (collection.repeated() > 0) {
    print_message(counted(collection.repeated(), "game") + " given twice, and counted each time");
  }
  ConfiguredEngine own;
  configure(own.options, arguments, rules, 1);
  own.engine.settings().threads = 1;
  const AnalysisTarget target = chosen_target({}, arguments, own.options);
  const Position& position = target.game.position();
  People::Person person;
  if (arguments.has("player"))
    person = collection.people().find(joined(arguments.texts("player"), ";"));

  const Exploration found =
      explore(collection.select(rules, person, only_side), rules, position, own.engine.book(rules));
  Json json = exploration_json(collection, rules, position, found, listed);
  json["skipped"] = faulty;
  std::string text = position_heading(target.game, wants_colour(Stream::kOutput));
  if (!person.empty()) {
    json["player"] = person_json(collection.people(), person);
    text += person_text(collection.people(), person);
  }
  text += exploration_text(collection, target, found, listed);
  for (const Colour side : {Colour::kWhite, Colour::kBlack}) {
    if (person.empty() || only_side == opponent(side)) continue;
    const Repertoire repertoire = repertoire_of(collection.select(rules, person, side), side, rules,
                                                position, own.engine, nullptr);
    json["player"][side == Colour::kWhite ? "white" : "black"] =
        repertoire_json(collection, rules, position, target.ply, repertoire);
    text += repertoire_text(target, side, repertoire);
  }
  arguments.has("json") ? print_json(json) : print(text);
  print_warnings(own.options);
  return kExitSuccess;
}

}  // namespace

Command explore_command() {
  return {
      .name = "explore",
      .summary = "Show what was played from a position in your games, and how it turned out",
      .details =
          "A game counts by whatever order of moves it reached the position. The book's scores are "
          "in men, for the side to move. A faulty game is named and skipped.",
      .operands = {"FILE...", 1, std::numeric_limits<std::size_t>::max()},
      .flags = shared_flags(
          {"variant", "fen", "moves", "threads", "option", "json"},
          {pdn_variant_flag(),
           {"threads", "N", "that read the files (default: up to three)"},
           encoding_flag(),
           {"player", "NAME",
            "one player's games and repertoire, and where it leaves sound play; give it again for "
            "another form of the name",
            true},
           {"side", "SIDE", "only that player's games as white, or as black"},
           {"games", "N",
            fmt::format("list so many of the latest games (default: {})", kListedGames)}}),
      .examples = {"orloj explore club.pdn --moves \"1. c3-d4\"",
                   "orloj explore club.pdn league.pdn --player \"Jan Novák\" --side black"},
      .run = run_explore};
}

}  // namespace orloj
