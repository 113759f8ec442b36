// What must hold in every position, tried on seeded random ones.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "engine/board/key.hpp"
#include "engine/variants/perft.hpp"
#include "engine/variants/variants.hpp"
#include "protocol/notation/fen.hpp"
#include "tests/support/cases.hpp"
#include "tests/support/random_play.hpp"
#include "tests/variants/naive_generator.hpp"

namespace orloj {
namespace {

using MoveFacts = std::tuple<Bitboard, Bitboard, Bitboard, bool>;

Bitboard unturned(Bitboard squares) { return squares; }

std::multiset<MoveFacts> facts_of(const std::vector<Move>& moves,
                                  Bitboard (*turn)(Bitboard) = unturned) {
  std::multiset<MoveFacts> facts;
  for (const Move& move : moves) {
    facts.emplace(turn(bit(move.from)), turn(bit(move.to)), turn(move.captured), move.crowns);
  }
  return facts;
}

class EveryRuleSet : public testing::TestWithParam<RuleSet> {
 protected:
  const RuleSet rules_ = GetParam();
  const std::vector<Position> positions_ =
      sample_positions(rules_, slow_tests_wanted() ? 100'000 : 3000);
};

TEST_P(EveryRuleSet, MovesAreThoseOfTheNaiveGenerator) {
  for (const Position& position : positions_) {
    std::vector<Move> expected;
    for (const NaiveMove& naive : naive_routes(rules_.name(), position)) {
      ASSERT_EQ(position.after(naive.move), naive.after) << fen_text(position);
      if (std::count(expected.begin(), expected.end(), naive.move) == 0) {
        expected.push_back(naive.move);
      }
    }
    ASSERT_EQ(facts_of(rules_.legal_moves(position)), facts_of(expected)) << fen_text(position);
  }
}

TEST_P(EveryRuleSet, RoutesAreThoseOfTheNaiveGenerator) {
  for (const Position& position : positions_) {
    std::multiset<Route> expected;
    for (const NaiveMove& naive : naive_routes(rules_.name(), position))
      expected.insert(naive.route);
    std::multiset<Route> listed;
    for (const RoutedMove& routed : all_routes(rules_, position)) listed.insert(routed.route);
    std::multiset<Route> by_move;
    for (const Move& move : rules_.legal_moves(position)) {
      for (const Route& route : routes_of(rules_, position, move)) by_move.insert(route);
    }
    ASSERT_EQ(listed, expected) << fen_text(position);
    ASSERT_EQ(by_move, expected) << fen_text(position);
  }
}

TEST_P(EveryRuleSet, CountingAndDetectingAgreeWithListing) {
  for (const Position& position : positions_) {
    const std::vector<Move> moves = rules_.legal_moves(position);
    ASSERT_EQ(rules_.has_move(position), !moves.empty()) << fen_text(position);
    ASSERT_EQ(rules_.can_capture(position), !moves.empty() && moves[0].is_capture())
        << fen_text(position);
    std::uint64_t replies = 0;
    for (const Move& move : moves) replies += rules_.legal_moves(position.after(move)).size();
    ASSERT_EQ(perft(rules_, position, 2), replies) << fen_text(position);
  }
}

TEST_P(EveryRuleSet, TacticalStepsIncludeAllThatCrownOrOfferACapture) {
  int tactical = 0;
  for (const Position& position : positions_) {
    if (rules_.can_capture(position)) continue;
    const StepSet steps =
        with_variant(rules_, [&]<Variant V>(V) { return V::tactical_steps(position); });
    for (const Move& move : rules_.legal_moves(position)) {
      if (!move.crowns && !rules_.can_capture(position.after(move))) continue;
      ++tactical;
      ASSERT_TRUE(steps.has(move.from, move.to)) << fen_text(position);
    }
  }
  EXPECT_GT(tactical, 500);
}

TEST_P(EveryRuleSet, BothColoursHaveTheSameMoves) {
  for (const Position& position : positions_) {
    ASSERT_EQ(facts_of(rules_.legal_moves(position.with_colours_swapped())),
              facts_of(rules_.legal_moves(position), rotated))
        << fen_text(position);
  }
}

// The mirror image of a Czech position stands on the light squares, so it is no position.
TEST(MirrorImage, HasTheMirroredMoves) {
  const RuleSet rules = RuleSet::named("gothic").value();
  for (const Position& position : sample_positions(rules, 3000)) {
    const Position image{mirrored(position.own), mirrored(position.enemy), mirrored(position.kings),
                         position.quiet_plies, position.turn};
    ASSERT_EQ(facts_of(rules.legal_moves(image)), facts_of(rules.legal_moves(position), mirrored))
        << fen_text(position);
  }
}

struct KeyCensus {
  RuleSet rules;
  std::map<std::string, Key> keys = {};  // by FEN
  int transpositions = 0;

  void visit(const Position& position, int depth) {
    Position uncounted = position;
    uncounted.quiet_plies = 0;
    const auto [known, is_new] = keys.emplace(fen_text(uncounted), key_of(position));
    transpositions += is_new ? 0 : 1;
    ASSERT_EQ(known->second, key_of(position)) << known->first;
    if (is_new) {
      ASSERT_EQ(key_of(parse_fen(rules, known->first)), key_of(position)) << known->first;
    }
    if (depth == 0) return;
    for (const Move& move : rules.legal_moves(position)) visit(position.after(move), depth - 1);
  }
};

TEST_P(EveryRuleSet, KeysAreEqualJustWherePositionsAre) {
  KeyCensus census{rules_};
  census.visit(rules_.start(), 3);
  for (const Position& position : positions_) {
    census.visit(position, 0);
    census.visit(position.after_pass(), 0);
  }
  EXPECT_GT(census.transpositions, 50);
  std::set<Key> distinct;
  for (const auto& entry : census.keys) distinct.insert(entry.second);
  EXPECT_EQ(distinct.size(), census.keys.size());
}

INSTANTIATE_TEST_SUITE_P(Variants, EveryRuleSet, testing::ValuesIn(RuleSet::all()),
                         [](const testing::TestParamInfo<RuleSet>& tested) {
                           std::string name(tested.param.name());
                           std::replace(name.begin(), name.end(), '-', '_');
                           return name;
                         });

}  // namespace
}  // namespace orloj
