#include "protocol/pdn/rule_choice.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>
#include <vector>

#include "protocol/notation/words.hpp"
#include "protocol/pdn/other_games.hpp"
#include "protocol/pdn/replay.hpp"

namespace orloj {
namespace {

// How the games fare under one rule set.
struct Trial {
  RuleSet rules;
  std::size_t games = 0;
  std::size_t plies = 0;
  std::size_t backward_captures = 0;  // games that fail on one
  std::map<std::string, std::size_t> other_games = {};

  // Within a family only whole games count, so that a faulty game cannot tip the choice.
  bool beats(const Trial& other) const {
    if (games != other.games) return games > other.games;
    return rules.description().family != other.rules.description().family && plies > other.plies;
  }
};

Trial try_rules(const std::vector<const WrittenGame*>& games, RuleSet rules) {
  Trial trial{rules};
  for (const WrittenGame* written : games) {
    const PdnEntry entry = replay(*written, rules);
    trial.plies += entry.game.line.moves.size();
    if (!entry.fault && (!entry.game.line.moves.empty() || !is_english_problem(*written))) {
      ++trial.games;
    } else if (const std::optional<std::string> name = other_game_in(*written)) {
      ++trial.other_games[*name];
    } else if (entry.fault->reason.find("capture backward") != std::string::npos) {
      ++trial.backward_captures;
    }
  }
  return trial;
}

std::vector<RuleSet> in_order_of_preference(std::optional<RuleSet> preferred) {
  std::vector<RuleSet> all = RuleSet::all();
  std::stable_partition(all.begin(), all.end(),
                        [](RuleSet rules) { return rules.description().pdn_game_type != 0; });
  std::stable_partition(all.begin(), all.end(), [&](RuleSet rules) { return rules == preferred; });
  return all;
}

// A club's file has such a slip now and then. Russian games have one in about every third.
bool men_capture_backward(const Trial& trial, std::size_t games) {
  return trial.backward_captures >= 5 && 5 * trial.backward_captures >= games;
}

// What tells one rule set's name from another's, in English or Czech, with or without accents.
std::string name_key(std::string_view name) {
  static constexpr std::array<std::pair<std::string_view, std::string_view>, 17> kSpellings{{
      {"\u010C", "c"},
      {"\u010D", "c"},
      {"\u00C1", "a"},
      {"\u00E1", "a"},
      {"\u0301", ""},
      {"\u030C", ""},
      {"\u00A0", ""},
      {" ", ""},
      {"-", ""},
      {"_", ""},
      {",", ""},
      {"ceska", "czech"},
      {"goticka", "gothic"},
      {"dama", ""},
      {"draughts", ""},
      {"checkers", ""},
      {"rules", ""},
  }};
  std::string key = lower_case(trimmed(name));
  for (const auto& [written, plain] : kSpellings) {
    for (auto at = key.find(written); at != std::string::npos; at = key.find(written, at)) {
      key.replace(at, written.size(), plain);
    }
  }
  return key;
}

std::optional<RuleSet> rules_called(std::string_view name) {
  for (const RuleSet rules : RuleSet::all()) {
    if (name == rules.name()) return rules;
  }
  const std::string wanted = name_key(name);
  for (const RuleSet rules : RuleSet::all()) {
    if (wanted == name_key(rules.name()) || wanted == name_key(rules.description().title))
      return rules;
  }
  return std::nullopt;
}

RuleChoice rules_of_type(std::string_view game_type) {
  const auto number = whole_number(trimmed(game_type.substr(0, game_type.find(','))));
  for (const RuleSet rules : RuleSet::all()) {
    if (number != 0 && number == rules.description().pdn_game_type) return {rules};
  }
  return {{}, game_type_name(game_type)};
}

}  // namespace

std::optional<RuleChoice> tagged_rules(const WrittenGame& written) {
  const PdnToken* variant = written.tag("Variant");
  if (variant != nullptr) {
    if (const std::optional<RuleSet> rules = rules_called(variant->value)) return {{*rules}};
  }
  if (const PdnToken* type = written.tag("GameType")) {
    RuleChoice choice = rules_of_type(type->value);
    if (variant == nullptr || !choice.other_game.empty()) return choice;
  }
  if (variant == nullptr) return std::nullopt;
  return RuleChoice{{},
                    other_game_in(written).value_or("the variant " + in_quotes(variant->value))};
}

RuleChoice RuleGuess::choice_for(const WrittenGame& written) const {
  const auto is_lettered_move = [](const PdnToken& token) {
    return token.kind == PdnToken::Kind::kMove && !is_digit(token.text.front());
  };
  const bool stands_out =
      rests_on_notation && std::any_of(written.body.begin(), written.body.end(), is_lettered_move);
  return stands_out ? RuleChoice{choice.rules} : choice;
}

RuleGuess guess_rules(const std::deque<WrittenGame>& games, std::optional<RuleSet> preferred) {
  std::vector<const WrittenGame*> untagged;
  for (const WrittenGame& written : games) {
    if (!tagged_rules(written)) untagged.push_back(&written);
  }
  std::optional<Trial> best;
  for (const RuleSet rules : in_order_of_preference(preferred)) {
    Trial trial = try_rules(untagged, rules);
    if (!best || trial.beats(*best)) best = std::move(trial);
  }
  if (men_capture_backward(*best, untagged.size())) {
    return {{best->rules, "Russian draughts or a game like it, in which men capture backward"}};
  }
  for (const auto& [name, count] : best->other_games) {
    if (2 * count > untagged.size()) return {{best->rules, name}, {}, true};
  }
  return {{best->rules},
          fmt::format("no tag names the rule set, so it is read as {} (legal: {} of {} tried)",
                      best->rules.name(), best->games, counted(untagged.size(), "game"))};
}

}  // namespace orloj
