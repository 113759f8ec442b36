// The tablebases against independent counts, and against searches that do not use them.
#include <algorithm>

#include "engine/engine.hpp"
#include "engine/platform/threads.hpp"
#include "engine/tablebase/building/verifier.hpp"
#include "protocol/notation/tablebase_text.hpp"
#include "tests/support/cases.hpp"
#include "tests/tablebase/small_tablebases.hpp"

namespace orloj {
namespace {

// endgames.tsv comes from two other solvers, which agree.
TEST(TablebaseValues, CountsAndLongestWinsEqualTheReference) {
  const auto rows = read_cases("endgames.tsv");
  ASSERT_EQ(rows.size(), 67);
  for (const auto& row : rows) {
    const auto number = [&](const char* column) { return std::stoi(row.at(column)); };
    const Material material{number("white_men"), number("white_kings"), number("black_men"),
                            number("black_kings")};
    SCOPED_TRACE(row.at("variant") + ", " + material_text(material));
    const auto all =
        tablebase_statistics(small_tablebases(parse_rule_set(row.at("variant")))).materials;
    const auto found = std::find_if(all.begin(), all.end(),
                                    [&](const auto& each) { return each.material == material; });
    ASSERT_NE(found, all.end());
    EXPECT_EQ(found->summary.wins, number("wins"));
    EXPECT_EQ(found->summary.draws, number("draws"));
    EXPECT_EQ(found->summary.losses, number("losses"));
    EXPECT_EQ(found->summary.dtm.plies, number("longest_win_plies"));
  }
}

TEST(TablebaseValues, VerificationAcceptsWhatWasBuilt) {
  for (const char* name : {"czech-federation", "gothic"}) {
    const TablebaseJob& job = small_tablebases(parse_rule_set(name));
    const Verification result = verify_tablebases(job);
    EXPECT_TRUE(result.faults.empty());
    EXPECT_EQ(result.sound, tablebase_materials(job.pieces).size());
  }
}

TEST(TablebaseValues, TheLongestWinsHaveTheDistancesThatTheSummariesClaim) {
  for (const RuleSet rules : RuleSet::all()) {
    const Tablebases tablebases(small_tablebases(rules).folder, rules);
    for (const MaterialCounts& counts : tablebase_statistics(small_tablebases(rules)).materials) {
      const Position longest = counts.summary.dtm.position();
      EXPECT_EQ(Material::of_mover(longest), counts.material);
      EXPECT_EQ(tablebases.probe_distances(longest)->dtm, counts.summary.dtm.plies);
      EXPECT_EQ(tablebases.probe_distances(counts.summary.dtz.position())->dtz,
                counts.summary.dtz.plies);
    }
  }
}

TEST(TablebaseValues, ImagesOfAPositionHaveTheSameValue) {
  std::mt19937_64 random(2);
  for (const RuleSet rules : RuleSet::all()) {
    const Tablebases tablebases(small_tablebases(rules).folder, rules);
    for (int trial = 0; trial < 1000; ++trial) {
      const Position position = random_endgame(rules, tablebases.max_pieces(), random);
      const auto result = tablebases.probe_distances(position);
      ASSERT_TRUE(result) << fen_text(position);
      ASSERT_EQ(tablebases.probe_wdl(position), result->wdl) << fen_text(position);
      ASSERT_EQ(tablebases.probe_distances(position.with_colours_swapped()), result)
          << fen_text(position);
      if (!rules.description().mirror_symmetric()) continue;
      ASSERT_EQ(tablebases.probe_distances(position.mirror_image()), result) << fen_text(position);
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

TEST(TablebaseValues, ShortWinsAreExactlyThoseThatPlainSearchFinds) {
  std::mt19937_64 random(3);
  for (const RuleSet rules : RuleSet::all()) {
    const Tablebases tablebases(small_tablebases(rules).folder, rules);
    for (int trial = 0; trial < 200; ++trial) {
      const Position position = random_endgame(rules, tablebases.max_pieces(), random);
      const ProbeResult result = tablebases.probe_distances(position).value();
      for (const int plies : {1, 3, 5}) {
        ASSERT_EQ(forces_the_end(rules, position, plies),
                  result.wdl == Wdl::kWin && result.dtm <= plies)
            << fen_text(position);
      }
    }
  }
}

TEST(TablebaseValues, DeepSearchNeverContradictsThem) {
  std::mt19937_64 random(4);
  for (const RuleSet rules : RuleSet::all()) {
    const Tablebases tablebases(small_tablebases(rules).folder, rules);
    Engine engine(1);
    Limits limits;
    limits.nodes = 20'000;
    int ends_seen = 0;
    for (int trial = 0; trial < 120; ++trial) {
      const Position position = random_endgame(rules, tablebases.max_pieces(), random);
      const SearchReport report = engine.search(Game(rules, position), limits);
      if (report.lines.empty() || !is_mate(report.lines[0].score)) continue;
      ++ends_seen;
      const int plies = mate_plies(report.lines[0].score);
      const ProbeResult result = tablebases.probe_distances(position).value();
      ASSERT_EQ(result.wdl, plies > 0 ? Wdl::kWin : Wdl::kLoss) << fen_text(position);
      ASSERT_LE(result.dtm, std::abs(plies)) << fen_text(position);
    }
    EXPECT_GT(ends_seen, 5);
  }
}

TEST(TablebaseValues, ThreadsThatProbeAtOnceGetTheAnswersOfOne) {
  const TablebaseJob& job = small_tablebases(RuleSet());
  std::mt19937_64 random(5);
  std::vector<Position> positions(20'000);
  for (Position& position : positions) position = random_endgame(job.rules, job.pieces, random);
  const Tablebases shared(job.folder, job.rules);
  std::vector<std::optional<Wdl>> wdls(positions.size());
  for_each_index(positions.size(), 4,
                 [&](std::size_t index) { wdls[index] = shared.probe_wdl(positions[index]); });
  const Tablebases alone(job.folder, job.rules);
  for (std::size_t index = 0; index < positions.size(); ++index) {
    ASSERT_EQ(wdls[index], alone.probe_wdl(positions[index]).value());
  }
}

TEST(TablebaseValues, TheyEndAtTheirNumberOfPieces) {
  const RuleSet rules;
  const Tablebases tablebases(small_tablebases(rules).folder, rules);
  EXPECT_EQ(tablebases.max_pieces(), 4);
  EXPECT_EQ(tablebases.probe_wdl(parse_fen(rules, "W:Wa1,c1,e1:Bb8,d8")), std::nullopt);
  EXPECT_EQ(tablebases.probe_distances(parse_fen(rules, "B:Wa3:B")),
            (ProbeResult{Wdl::kLoss, 0, 0}));
  EXPECT_TRUE(tablebases.rank_moves(Game(rules)).empty());
  EXPECT_TRUE(tablebases.take_faults().empty());
}

}  // namespace
}  // namespace orloj
