// Decides which rule set a game of a file is played by.
#pragma once

#include <deque>
#include <optional>
#include <string>

#include "engine/variants/rule_set.hpp"
#include "protocol/pdn/splitter.hpp"

namespace orloj {

// A rule set, or else the name of a game that Orloj does not play.
struct RuleChoice {
  RuleSet rules;
  std::optional<Message> other_game = {};
};

// Null if there is none, or if it names no game, as "From Position" does.
const PdnToken* variant_tag(const RawGame& raw);
// By the Variant tag, or else the GameType tag.
std::optional<RuleChoice> tagged_rules(const RawGame& raw);

struct RuleGuess {
  RuleChoice choice;
  std::string note = {};  // says what was guessed and why; empty for another game
  // Another game was known by its notation, which a Czech game among its games would not share.
  bool rests_on_notation = false;

  RuleChoice choice_for(const RawGame& raw) const;
};

// The rule set under which the most of the untagged games replay. A tie goes to `preferred`, and
// then to the rules that are played over the board.
RuleGuess guess_rules(const std::deque<RawGame>& games, std::optional<RuleSet> preferred);

}  // namespace orloj
