// The tables against independent counts, and against searches that do not use them.
#include <algorithm>

#include "engine/engine.hpp"
#include "engine/platform/threads.hpp"
#include "engine/tablebase/building/verifier.hpp"
#include "engine/tablebase/layout.hpp"
#include "protocol/notation/table_text.hpp"
#include "tests/support/cases.hpp"
#include "tests/tablebase/small_tables.hpp"

namespace orloj {
namespace {

// endgames.tsv comes from two other solvers, which agree.
TEST(TableValues, CountsAndLongestWinsEqualTheReference) {
  const auto rows = read_cases("endgames.tsv");
  ASSERT_EQ(rows.size(), 67);
  for (const auto& row : rows) {
    const auto number = [&](const char* column) { return std::stoi(row.at(column)); };
    const Material material{number("white_men"), number("white_kings"), number("black_men"),
                            number("black_kings")};
    SCOPED_TRACE(row.at("variant") + ", " + material_text(material));
    const auto all = table_statistics(small_tables(parse_rule_set(row.at("variant")))).materials;
    const auto found = std::find_if(all.begin(), all.end(),
                                    [&](const auto& each) { return each.material == material; });
    ASSERT_NE(found, all.end());
    EXPECT_EQ(found->summary.wins, number("wins"));
    EXPECT_EQ(found->summary.draws, number("draws"));
    EXPECT_EQ(found->summary.losses, number("losses"));
    EXPECT_EQ(found->summary.to_end.plies, number("longest_win_plies"));
  }
}

TEST(TableValues, VerificationAcceptsWhatWasBuilt) {
  for (const char* name : {"czech-federation", "gothic"}) {
    const TableJob& job = small_tables(parse_rule_set(name));
    const Verification result = verify_tables(job);
    EXPECT_TRUE(result.faults.empty());
    EXPECT_EQ(result.sound_tables, table_materials(job.pieces).size());
  }
}

TEST(TableValues, TheLongestWinsHaveTheDistancesThatTheSummariesClaim) {
  for (const RuleSet rules : RuleSet::all()) {
    const Tablebases tables(small_tables(rules).folder, rules);
    for (const MaterialCounts& counts : table_statistics(small_tables(rules)).materials) {
      const Position longest = counts.summary.to_end.position();
      EXPECT_EQ(Material::of_mover(longest), counts.material);
      EXPECT_EQ(tables.probe_ending(longest)->plies_to_end, counts.summary.to_end.plies);
      EXPECT_EQ(tables.probe_ending(counts.summary.to_progress.position())->plies_to_progress,
                counts.summary.to_progress.plies);
    }
  }
}

TEST(TableValues, ImagesOfAPositionAreWorthTheSame) {
  std::mt19937_64 random(2);
  for (const RuleSet rules : RuleSet::all()) {
    const Tablebases tables(small_tables(rules).folder, rules);
    for (int trial = 0; trial < 1000; ++trial) {
      const Position position = random_ending(rules, tables.max_pieces(), random);
      const auto ending = tables.probe_ending(position);
      ASSERT_TRUE(ending) << fen_text(position);
      ASSERT_EQ(tables.probe(position), ending->verdict) << fen_text(position);
      ASSERT_EQ(tables.probe_ending(position.with_colours_swapped()), ending) << fen_text(position);
      if (!rules.description().mirror_symmetric()) continue;
      ASSERT_EQ(tables.probe_ending(mirror_image(position)), ending) << fen_text(position);
    }
  }
}

// Whether the side to move can end the game within `plies`, by trying everything.
bool forces_the_end(RuleSet rules, const Position& position, int plies) {
  if (plies < 1) return false;
  for (const Move& move : rules.legal_moves(position)) {
    const Position next = position.after(move);
    const std::vector<Move> replies = rules.legal_moves(next);
    const auto still_loses = [&](const Move& reply) {
      return forces_the_end(rules, next.after(reply), plies - 2);
    };
    if (std::all_of(replies.begin(), replies.end(), still_loses)) return true;
  }
  return false;
}

TEST(TableValues, ShortWinsAreExactlyThoseThatPlainSearchFinds) {
  std::mt19937_64 random(3);
  for (const RuleSet rules : RuleSet::all()) {
    const Tablebases tables(small_tables(rules).folder, rules);
    for (int trial = 0; trial < 200; ++trial) {
      const Position position = random_ending(rules, tables.max_pieces(), random);
      const Ending ending = tables.probe_ending(position).value();
      for (const int plies : {1, 3, 5}) {
        ASSERT_EQ(forces_the_end(rules, position, plies),
                  ending.verdict == Verdict::kWin && ending.plies_to_end <= plies)
            << fen_text(position);
      }
    }
  }
}

TEST(TableValues, DeepSearchNeverContradictsThem) {
  std::mt19937_64 random(4);
  for (const RuleSet rules : RuleSet::all()) {
    const Tablebases tables(small_tables(rules).folder, rules);
    Engine engine(1);
    Limits limits;
    limits.nodes = 20'000;
    int ends_seen = 0;
    for (int trial = 0; trial < 60; ++trial) {
      const Position position = random_ending(rules, tables.max_pieces(), random);
      const SearchReport report = engine.search(Game(rules, position), limits);
      if (report.lines.empty() || !is_mate(report.lines[0].score)) continue;
      ++ends_seen;
      const int plies = mate_plies(report.lines[0].score);
      const Ending ending = tables.probe_ending(position).value();
      ASSERT_EQ(ending.verdict, plies > 0 ? Verdict::kWin : Verdict::kLoss) << fen_text(position);
      ASSERT_LE(ending.plies_to_end, std::abs(plies)) << fen_text(position);
    }
    EXPECT_GT(ends_seen, 5);
  }
}

TEST(TableValues, ThreadsThatProbeAtOnceGetTheAnswersOfOne) {
  const TableJob& job = small_tables(RuleSet());
  std::mt19937_64 random(5);
  std::vector<Position> positions(20'000);
  for (Position& position : positions) position = random_ending(job.rules, job.pieces, random);
  const Tablebases shared(job.folder, job.rules);
  std::vector<std::optional<Verdict>> verdicts(positions.size());
  for_each_index(positions.size(), 4,
                 [&](std::size_t index) { verdicts[index] = shared.probe(positions[index]); });
  const Tablebases alone(job.folder, job.rules);
  for (std::size_t index = 0; index < positions.size(); ++index) {
    ASSERT_EQ(verdicts[index], alone.probe(positions[index]).value());
  }
}

TEST(TableValues, TheyEndAtTheirNumberOfPieces) {
  const RuleSet rules;
  const Tablebases tables(small_tables(rules).folder, rules);
  EXPECT_EQ(tables.max_pieces(), 4);
  EXPECT_EQ(tables.probe(parse_fen(rules, "W:Wa1,c1,e1:Bb8,d8")), std::nullopt);
  EXPECT_EQ(tables.probe_ending(parse_fen(rules, "B:Wa3:B")), (Ending{Verdict::kLoss, 0, 0}));
  EXPECT_TRUE(tables.rank_moves(Game(rules)).empty());
  EXPECT_TRUE(tables.take_faults().empty());
}

}  // namespace
}  // namespace orloj
