// The generators against the tables of known answers.
#include "tests/support/cases.hpp"

#include <gtest/gtest.h>

#include "engine/variants/perft.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/notation/move_text.hpp"
#include "protocol/notation/names.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

constexpr std::uint64_t kMostQuickLeaves = 5'000'000;

void check_perft_rows(bool deep) {
  int rows = 0;
  for (auto row : read_cases("perft.tsv")) {
    const std::uint64_t leaves = std::stoull(row["nodes"]);
    if ((leaves > kMostQuickLeaves) != deep) continue;
    const RuleSet rules = parse_rule_set(row["variant"]);
    EXPECT_EQ(perft(rules, parse_fen(rules, row["fen"]), std::stoi(row["depth"])), leaves)
        << row["variant"] << " " << row["fen"] << " at depth " << row["depth"];
    ++rows;
  }
  EXPECT_GT(rows, 0);
}

TEST(Cases, EachRuleGivesItsMovesAndRoutes) {
  for (auto row : read_cases("moves.tsv")) {
    SCOPED_TRACE(row["variant"] + ": " + row["shows"]);
    const RuleSet rules = parse_rule_set(row["variant"]);
    const Position position = parse_fen(rules, row["fen"]);
    EXPECT_EQ(rules.legal_moves(position).size(), std::stoul(row["move_count"]));
    EXPECT_EQ(routed_moves(rules, position).size(), std::stoul(row["move_count"]));
    std::vector<std::string> routes;
    for (const RoutedMove& routed : all_routes(rules, position)) {
      routes.push_back(move_text(routed, MoveStyle::kWire));
    }
    EXPECT_EQ(routes.size(), std::stoul(row["route_count"]));
    if (!row["routes"].empty()) {
      EXPECT_EQ(joined(routes, " "), row["routes"]);
    }
  }
}

TEST(Cases, Perft) { check_perft_rows(false); }

TEST(Cases, DeepPerft) {
  if (!slow_tests_wanted()) GTEST_SKIP() << "run scripts/test --slow";
  check_perft_rows(true);
}

TEST(Perft, ThreadsAndHashingChangeNoCount) {
  for (const RuleSet rules : RuleSet::all()) {
    EXPECT_EQ(perft(rules, rules.start(), 5, {.threads = 3, .hash_megabytes = 1}),
              perft(rules, rules.start(), 5));
  }
}

TEST(Perft, GivesNoCountOnceStopped) {
  const std::atomic<bool> stop = true;
  EXPECT_EQ(perft(RuleSet(), RuleSet().start(), 30, {.stop = &stop}), std::nullopt);
}

}  // namespace
}  // namespace orloj
