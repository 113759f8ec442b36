#include "protocol/pdn/rule_choice.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "protocol/notation/message_codes.hpp"
#include "protocol/notation/words.hpp"
#include "protocol/pdn/other_games.hpp"
#include "protocol/pdn/replay.hpp"

namespace orloj {
namespace {

// How the games fare under one rule set.
struct ReplayCounts {
  RuleSet rules;
  std::size_t games = 0;
  std::size_t plies = 0;
  std::size_t backward_captures = 0;  // games that fail on one
  std::vector<Message> other_games = {};

  // Within a family only whole games count, so that a faulty game cannot tip the choice.
  bool beats(const ReplayCounts& other) const {
    if (games != other.games) return games > other.games;
    return rules.description().family != other.rules.description().family && plies > other.plies;
  }
};

ReplayCounts replay_all(const std::vector<const RawGame*>& games, RuleSet rules) {
  ReplayCounts counts{rules};
  for (const RawGame* raw : games) {
    const PdnEntry entry = replay(*raw, rules);
    counts.plies += entry.game.line.moves.size();
    if (!entry.fault && (!entry.game.line.moves.empty() || !is_english_problem(*raw))) {
      ++counts.games;
    } else if (const std::optional<Message> name = other_game_in(*raw)) {
      counts.other_games.push_back(*name);
    } else if (entry.fault->reason.is(msg::kCaptureBackward)) {
      ++counts.backward_captures;
    }
  }
  return counts;
}

std::vector<RuleSet> in_order_of_preference(std::optional<RuleSet> preferred) {
  std::vector<RuleSet> all = RuleSet::all();
  std::stable_partition(all.begin(), all.end(),
                        [](RuleSet rules) { return rules.description().pdn_game_type != 0; });
  std::stable_partition(all.begin(), all.end(), [&](RuleSet rules) { return rules == preferred; });
  return all;
}

// A club's file has such a slip now and then. Russian games have one in about every third.
bool men_capture_backward(const ReplayCounts& counts, std::size_t games) {
  return counts.backward_captures >= 5 && 5 * counts.backward_captures >= games;
}

// What tells one rule set's name from another's, in English or Czech, with or without accents.
std::string name_key(std::string_view name) {
  std::string key = without_accents(trimmed(name));
  const auto replace = [&](std::initializer_list<std::string_view> spellings,
                           std::string_view plain) {
    for (const std::string_view spelling : spellings) replace_all(key, spelling, plain);
  };
  replace({" ", "-", "_", ","}, "");
  replace({"ceska"}, "czech");
  replace({"goticka"}, "gothic");
  replace({"dama", "draughts", "checkers", "rules"}, "");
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
  return {{}, game_type_name(number, game_type)};
}

}  // namespace

const PdnToken* variant_tag(const RawGame& raw) {
  const PdnToken* tag = raw.tag("Variant");
  if (tag == nullptr || RuleSet::named(tag->value)) return tag;
  const std::string key = name_key(tag->value);
  return key == "fromposition" || key == "standard" || key == "normal" ? nullptr : tag;
}

std::optional<RuleChoice> tagged_rules(const RawGame& raw) {
  const PdnToken* variant = variant_tag(raw);
  if (variant != nullptr) {
    if (const std::optional<RuleSet> rules = rules_called(variant->value)) return {{*rules}};
  }
  if (const PdnToken* type = raw.tag("GameType")) {
    RuleChoice choice = rules_of_type(type->value);
    if (variant == nullptr || choice.other_game) return choice;
  }
  if (variant == nullptr) return std::nullopt;
  return RuleChoice{
      {}, other_game_in(raw).value_or(Message(msg::kUnknownVariant, excerpt(variant->value)))};
}

RuleChoice RuleGuess::choice_for(const RawGame& raw) const {
  const auto is_lettered_move = [](const PdnToken& token) {
    return token.kind == PdnToken::Kind::kMove && !is_digit(token.text.front());
  };
  const bool is_lettered = rests_on_notation && std::ranges::any_of(raw.movetext, is_lettered_move);
  return is_lettered ? RuleChoice{choice.rules} : choice;
}

RuleGuess guess_rules(const std::deque<RawGame>& games, std::optional<RuleSet> preferred) {
  std::vector<const RawGame*> untagged;
  for (const RawGame& raw : games) {
    if (!tagged_rules(raw)) untagged.push_back(&raw);
  }
  std::optional<ReplayCounts> best;
  for (const RuleSet rules : in_order_of_preference(preferred)) {
    ReplayCounts counts = replay_all(untagged, rules);
    if (!best || counts.beats(*best)) best = std::move(counts);
  }
  if (men_capture_backward(*best, untagged.size())) {
    return {{best->rules, Message(msg::kLikeRussian)}};
  }
  for (const Message& name : best->other_games) {
    const auto is_same = [&](const Message& other) { return other.code() == name.code(); };
    const std::size_t count = std::ranges::count_if(best->other_games, is_same);
    if (2 * count > untagged.size()) return {{best->rules, name}, {}, true};
  }
  return {{best->rules},
          fmt::format("no tag names the rule set, so it is read as {} (legal: {} of {} tried)",
                      best->rules.name(), best->games, counted(untagged.size(), "game"))};
}

}  // namespace orloj
