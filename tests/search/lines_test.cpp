// What a search reports, and how its limits and threads end it.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <thread>
#include <utility>

#include "engine/training/starts.hpp"
#include "tests/search/searching.hpp"

namespace orloj {
namespace {

bool is_legal_line(Game game, const std::vector<Move>& line) {
  for (const Move& move : line) {
    const std::vector<Move> legal = game.legal_moves();
    if (std::find(legal.begin(), legal.end(), move) == legal.end()) return false;
    game.play(move);
  }
  return !line.empty();
}

void expect_sound_lines(int threads, int multi_pv) {
  Random random(3);
  Engine engine(1);
  engine.settings().threads = threads;
  engine.settings().multi_pv = multi_pv;
  for (const RuleSet rules : RuleSet::all()) {
    for (int round = 0; round < 12; ++round) {
      const Game game(rules, random_start(rules, random));
      SearchControl control;
      engine.search(game, to_nodes((threads > 1 ? 8000 : 500) << round % (threads > 1 ? 2 : 6)),
                    control, [&](const SearchReport& report) {
                      EXPECT_EQ(report.lines.size(),
                                std::min<std::size_t>(multi_pv, game.legal_moves().size()));
                      Score previous = kInfinite;
                      for (const Line& line : report.lines) {
                        EXPECT_TRUE(is_legal_line(game, line.moves)) << fen_text(game.position());
                        EXPECT_LE(line.score, std::exchange(previous, line.score));
                        EXPECT_EQ(line.chances.win + line.chances.draw + line.chances.loss, 1000);
                        EXPECT_EQ(std::count_if(report.lines.begin(), report.lines.end(),
                                                [&](const Line& other) {
                                                  return other.moves[0] == line.moves[0];
                                                }),
                                  1);
                      }
                    });
    }
  }
}

TEST(SearchLines, AreLegal) { expect_sound_lines(1, 1); }
TEST(SearchLines, AreDistinctAndInOrderUnderMultiPv) { expect_sound_lines(1, 4); }
TEST(SearchThreads, GiveLegalLines) { expect_sound_lines(3, 2); }

TEST(SearchLines, RepeatExactlyOnOneThread) {
  for (const RuleSet rules : RuleSet::all()) {
    Engine engine(1);
    const SearchReport first = engine.search(Game(rules), to_depth(8));
    engine.search(Game(rules), to_depth(9));
    engine.clear();
    const SearchReport again = engine.search(Game(rules), to_depth(8));
    EXPECT_EQ(again.nodes, first.nodes);
    EXPECT_EQ(again.lines.at(0).moves, first.lines.at(0).moves);
    EXPECT_EQ(again.lines.at(0).score, first.lines.at(0).score);
  }
}

TEST(SearchLines, KeepToTheMovesAskedFor) {
  const Game game;
  for (const Move& move : game.legal_moves()) {
    Limits limits = to_depth(4);
    limits.only = {move};
    EXPECT_EQ(Engine(1).search(game, limits).lines.at(0).moves[0], move);
  }
}

TEST(SearchLimits, NodesAreKeptTo) {
  const std::uint64_t nodes = Engine(1).search(Game(), to_nodes(20'000)).nodes;
  EXPECT_GE(nodes, 20'000U);
  EXPECT_LT(nodes, 20'100U);
}

TEST(SearchLimits, ZeroOrLessMeansMoveNow) {
  std::vector<Limits> cases{to_depth(0), to_depth(-3), to_nodes(0), to_nodes(-1), {}, {}, {}};
  cases[4].movetime = Milliseconds(0);
  cases[5].clock = Clock{Milliseconds(-5), Milliseconds(1000), {}};
  cases[6].mate = 0;
  for (const Limits& limits : cases) {
    const SearchReport report = Engine(1).search(Game(), limits);
    EXPECT_EQ(report.depth, 1);
    EXPECT_TRUE(is_legal_line(Game(), report.lines.at(0).moves));
  }
}

TEST(SearchLimits, AForcedMoveIsPlayedAtOnceOnAClockOnly) {
  const Game game = game_from("czech", "W:Wc3,a1,e1:Bd4,b8,h8");
  ASSERT_EQ(game.legal_moves().size(), 1U);
  Limits limits = to_depth(6);
  EXPECT_EQ(Engine(1).search(game, limits).depth, 6);
  limits.clock = Clock{Milliseconds(600'000), {}, {}};
  EXPECT_EQ(Engine(1).search(game, limits).depth, 1);
}

TEST(SearchThreads, AFinishedPonderSearchWaitsForItsRelease) {
  Engine engine(1);
  engine.settings().threads = 2;
  // Deep enough for the second thread to start.
  SearchControl control;
  control.ponder();
  std::atomic<Depth> depth = 0;
  std::atomic<bool> returned = false;
  std::thread searching([&] {
    engine.search(Game(), to_depth(12), control,
                  [&](const SearchReport& report) { depth = report.depth; });
    returned = true;
  });
  while (depth < 12) std::this_thread::yield();
  std::this_thread::sleep_for(Milliseconds(20));
  EXPECT_FALSE(returned);
  control.ponderhit();
  searching.join();
}

TEST(SearchThreads, ManyDoNotStarveTheFirstDepths) {
  Engine engine(1);
  engine.settings().threads = 64;
  EXPECT_GE(engine.search(Game(), to_nodes(5000)).depth, 5);
}

TEST(SearchLimits, AForcedMoveIsPlayedAtOnceOnPonderhit) {
  Limits limits;
  limits.clock = Clock{Milliseconds(600'000), {}, {}};
  SearchControl control;
  control.ponder();
  std::uint64_t nodes_at_hit = 0;
  const SearchReport result =
      Engine(1).search(game_from("czech", "W:Wc3,a1,e1,g1,h2:Bd4,b8,d8,f8,h8,a7"), limits, control,
                       [&](const SearchReport& report) {
                         if (!control.is_pondering() || report.nodes < 20'000) return;
                         nodes_at_hit = report.nodes;
                         control.ponderhit();
                       });
  EXPECT_LT(result.nodes, nodes_at_hit + 1100);
}

TEST(SearchLevels, LowOnesVaryTheirGames) {
  Engine engine(1);
  engine.settings().level = 2;
  std::set<std::pair<int, int>> first_moves;
  for (int game = 0; game < 60; ++game) {
    engine.clear();
    const Move move = engine.search(Game(), to_depth(20)).lines.at(0).moves[0];
    first_moves.emplace(move.from, move.to);
  }
  EXPECT_GE(first_moves.size(), 3U);
}

TEST(SearchLevels, AMiddleOneOverlooksACombinationInSomeGames) {
  const Game shot = game_from("czech", "W:Wc1,g1,d2,h2,c3,e3,a5:Be5,f6,h6,a7,e7,b8,h8");
  const auto finds_in = [&](int games, int level) {
    Engine engine(1);
    engine.settings().level = level;
    int found = 0;
    for (int game = 0; game < games; ++game) {
      engine.clear();
      found += engine.search(shot, to_nodes(20000)).lines.at(0).score > 150 ? 1 : 0;
    }
    return found;
  };
  const int found = finds_in(200, 7);
  EXPECT_GT(found, 100);
  EXPECT_LT(found, 200);
  EXPECT_EQ(finds_in(10, kFullStrength), 10);
}

}  // namespace
}  // namespace orloj
