// The tablebase command and the engine with tablebases, as users run them.
#include <fmt/format.h>

#include "protocol/notation/move_parser.hpp"
#include "protocol/notation/move_text.hpp"
#include "tests/support/program.hpp"
#include "tests/tablebase/small_tablebases.hpp"

namespace orloj {
namespace {

Finished run_on_small_tablebases(const std::string& command, const Lines& flags) {
  Lines arguments{"tablebase", command, "--path", small_tablebases(RuleSet()).folder.string()};
  arguments.insert(arguments.end(), flags.begin(), flags.end());
  return run_orloj(arguments);
}

TEST(TablebaseCommand, TablebasesBuiltOnceAreFoundByEveryCommand) {
  const ScratchFolder data;
  const Lines environment{"XDG_DATA_HOME=" + data.path().string()};
  const auto run = [&](const Lines& arguments) { return run_orloj(arguments, {}, environment); };
  const Finished before = run({"tablebase", "stats"});
  EXPECT_EQ(before.status, 1);
  EXPECT_TRUE(mentions(before.errors, "orloj tablebase build --variant czech")) << before.errors;

  const Finished build = run({"tablebase", "build", "--pieces", "3"});
  EXPECT_EQ(build.status, 0);
  EXPECT_TRUE(mentions(build.output, "9 tables to build. Expect"));
  EXPECT_TRUE(mentions(build.errors, "% building 2 men v 1 man"));
  EXPECT_TRUE(mentions(run({"tablebase", "build", "--pieces", "3"}).output, "Nothing to build"));
  EXPECT_TRUE(mentions(run({"tablebase", "verify", "--json"}).output, R"("ok":true,"sound":9)"));
  EXPECT_TRUE(mentions(run({"tablebase", "stats", "--json"}).output,
                       R"("white_men":1,"white_kings":0,"black_men":1,"black_kings":0,)"
                       R"("wins":223,"draws":419,"losses":118,"longest_win_plies":13)"));
  EXPECT_TRUE(mentions(run({"analyse", "--fen", "W:Wb4:Bf8", "--depth", "1"}).output, "exact"));
  const Finished host = run_orloj({}, "position fen W:Wb4:Bf8\ngo depth 1\n", environment);
  EXPECT_TRUE(mentions(host.output, "score mate 7"));
}

TEST(TablebaseCommand, NoScoreOutlivesTheTablebasesThatItCameFrom) {
  const std::string path = "setoption name TablebasePath value ";
  const std::string search = "position fen W:WKa1,Kc1,Ke1,c3:BKh6,d6\ngo depth 7\n";
  const auto last_nodes = [](const std::string& script) {
    return word_after(starting_with(run_orloj({}, script).output, "info depth").back(), "nodes");
  };
  const std::string without = path + "<empty>\n" + search;
  EXPECT_EQ(
      last_nodes(path + small_tablebases(RuleSet()).folder.string() + "\n" + search + without),
      last_nodes(without));
}

TEST(TablebaseCommand, ProbeListsEveryMoveAndSaysWhenARuleSpoilsTheWin) {
  const std::string fen = "W:WKa1,Kc1,Ke1:BKh6:H77";
  const std::string json = run_on_small_tablebases("probe", {"--fen", fen, "--json"}).output.at(0);
  EXPECT_TRUE(mentions(json, R"(H77","value":"win","outcome":"draw","plies_to_end":7)")) << json;
  const Game game(RuleSet(), parse_fen(RuleSet(), fen));
  for (const Move& move : game.legal_moves()) {
    const std::string text = move_text(game.rules(), game.position(), move, MoveStyle::kWire);
    EXPECT_TRUE(mentions(json, fmt::format(R"("move":"{}","value":")", text))) << text;
  }
  EXPECT_TRUE(mentions(run_on_small_tablebases("probe", {"--fen", fen}).output, "a draw by rule"));
  EXPECT_TRUE(
      mentions(run_on_small_tablebases("probe", {"--fen", fen, "--option", "DrawPlies=0"}).output,
               "A win for White in 7 plies."));
}

TEST(TablebaseCommand, ProbeAnswersWithACapturePending) {
  const Finished probe_wdl = run_on_small_tablebases("probe", {"--fen", "B:Wc3:Bd4", "--json"});
  EXPECT_TRUE(mentions(probe_wdl.output, R"("value":"win","outcome":"win","plies_to_end":1)"));
}

TEST(TablebaseCommand, RefusalsNameTheirCause) {
  const auto expect_refusal = [](const Finished& run, int status, const char* cause) {
    EXPECT_EQ(run.status, status);
    EXPECT_TRUE(mentions(run.errors, cause)) << run.errors;
  };
  expect_refusal(run_on_small_tablebases("build", {"--pieces", "9"}), 2, "--pieces");
  expect_refusal(run_on_small_tablebases("build", {"--variant", "gothic", "--pieces", "8"}), 1,
                 "cannot fit");
  expect_refusal(run_on_small_tablebases("build", {"--distances", "some"}), 2,
                 "none, progress or all");
  expect_refusal(run_on_small_tablebases("probe", {}), 2, "--fen");
  expect_refusal(
      run_on_small_tablebases("probe", {"--fen", "W:Wa1:Bb8", "--option", "TablebasePath=."}), 2,
      "--path");
  expect_refusal(run_on_small_tablebases("probe", {"--fen", "W:Wa1,c1,e1:Bb8,d8"}), 1,
                 "of 5 pieces");
  expect_refusal(run_on_small_tablebases("stats", {"--pieces", "5"}), 1, "of over 4 pieces");
}

TEST(TablebaseCommand, LeanTablebasesAreWholeAndCanGainTheirDistancesLater) {
  const ScratchFolder scratch;
  const auto run = [&](Lines arguments) {
    arguments.insert(arguments.begin(), "tablebase");
    arguments.insert(arguments.end(), {"--path", scratch.path().string(), "--json"});
    const Finished done = run_orloj(arguments);
    EXPECT_FALSE(mentions(done.errors, "is missing")) << done.errors;
    EXPECT_EQ(done.status, 0) << done.errors;
    return done.output;
  };
  for (const auto& [distances, fields] : {std::pair("none", R"(:null,"plies_to_progress":null)"),
                                          {"progress", R"(:null,"plies_to_progress":7)"},
                                          {"all", R"(:7,"plies_to_progress":7)"}}) {
    EXPECT_TRUE(
        mentions(run({"build", "--pieces", "3", "--distances", distances}), R"("built":9)"));
    EXPECT_TRUE(mentions(run({"verify"}), R"("ok":true,"sound":9)"));
    EXPECT_TRUE(mentions(run({"verify", "--sample", "10"}), R"("positions":90)"));
    const Lines probe = run({"probe", "--fen", "W:WKe1,Kg1:BKa7"});
    EXPECT_TRUE(mentions(
        probe, std::string(R"(a7","value":"win","outcome":"win","plies_to_end")") + fields))
        << distances;
  }
  EXPECT_TRUE(mentions(run({"build", "--pieces", "3", "--distances", "none"}), R"("built":0)"));
}

TEST(TablebaseCommand, TheHintToMendALeanSetKeepsItLean) {
  const ScratchFolder scratch;
  build_tablebases({{scratch.path(), RuleSet(), 2, 1}, Distances::kNone});
  scratch.write("czech-1m0k-1m0k.wdl", "ORLOJ");
  const std::string other = scratch.write("czech-2m0k-2m0k.wdl.77.part", "of a living builder");
  EXPECT_TRUE(mentions(run_orloj({"tablebase", "verify", "--path", scratch.path().string()}).errors,
                       "--pieces 2 --distances none"));
  EXPECT_EQ(build_tablebases({{scratch.path(), RuleSet(), 2, 1}, Distances::kNone}).to_build.size(),
            1);
  EXPECT_TRUE(std::filesystem::exists(other));
}

TEST(TablebaseCommand, OneMaterialIsBuiltOnlyAfterThoseThatItNeeds) {
  const ScratchFolder scratch;
  const auto build = [&](const std::string& material) {
    return run_orloj(
        {"tablebase", "build", "--material", material, "--path", scratch.path().string()});
  };
  EXPECT_TRUE(mentions(build("1m0k-0m1k").errors, "0m1k-0m1k must be built first"));
  EXPECT_EQ(build("0m1k-0m1k").status, 0);
  EXPECT_EQ(build("1m0k-0m1k").status, 0);
  EXPECT_TRUE(exists(scratch.path() / "czech-0m1k-1m0k.wdl"));
  EXPECT_TRUE(mentions(build("KvK").errors, "is no material"));
}

TEST(TablebaseCommand, ThePathTakesSeveralFoldersUnlessItNamesOne) {
  const ScratchFolder scratch;
  const std::filesystem::path first = scratch.path() / "a:b";
  const std::filesystem::path second = scratch.path() / "c";
  const std::filesystem::path third = scratch.path() / "d";
  for (const auto& folder : {first, second}) build_tablebases({{folder, RuleSet(), 2, 1}});
  create_directory(third);
  rename(second / "czech-1m0k-1m0k.wdl", third / "czech-1m0k-1m0k.wdl");
  const auto search = [](const std::string& path) {
    return run_orloj({},
                     "setoption name TablebaseCache value 1\nsetoption name TablebasePath value " +
                         path + "\nposition fen W:Wb4:Bf8\ngo depth 1\n")
        .output;
  };
  EXPECT_TRUE(mentions(search(first.string()), "score mate 7"));
  EXPECT_TRUE(mentions(search(second.string() + ":" + third.string() + ":"), "score mate 7"));
  EXPECT_FALSE(mentions(search(second.string()), "score mate 7"));
  EXPECT_TRUE(mentions(search(second.string() + ":/nowhere"), "\"/nowhere\" is not a folder"));
}

TEST(TablebaseCommand, ARefusedBuildLeavesNoFolder) {
  const ScratchFolder scratch;
  const Finished run = run_orloj({"tablebase", "build", "--variant", "gothic", "--pieces", "8",
                                  "--path", (scratch.path() / "new" / "tables").string()});
  EXPECT_TRUE(mentions(run.errors, "cannot fit")) << run.errors;
  EXPECT_TRUE(std::filesystem::is_empty(scratch.path()));
}

TEST(TablebaseCommand, ADamagedFileIsNamedOnceAndTheEnginePlaysOn) {
  const ScratchFolder scratch;
  build_tablebases({{scratch.path(), RuleSet(), 2, 1}});
  const std::string file = scratch.write("czech-1m0k-1m0k.wdl", "ORLOJ");
  const Finished verify = run_orloj({"tablebase", "verify", "--path", scratch.path().string()});
  EXPECT_EQ(verify.status, 1);
  EXPECT_TRUE(mentions(verify.errors, file + " is cut short")) << verify.errors;

  const Finished host =
      run_orloj({}, "setoption name TablebasePath value " + scratch.path().string() +
                        "\nposition fen W:Wb4:Bf8\ngo depth 4\ngo depth 4\n");
  const Lines warnings = starting_with(host.output, "info string");
  ASSERT_EQ(warnings.size(), 1);
  EXPECT_TRUE(mentions(warnings[0], file));
  EXPECT_EQ(starting_with(host.output, "bestmove b4").size(), 2);
}

// The engine plays both sides, so the game is as long as the tablebases say only if both play best.
TEST(TablebaseCommand, AtDepthOneTheEngineWinsTheLongestEndgamesAndResistsToTheLast) {
  for (const RuleSet rules : RuleSet::all()) {
    const TablebaseJob& job = small_tablebases(rules);
    Program engine;
    engine.send(fmt::format("setoption name UCI_Variant value {}", rules.name()));
    engine.send("setoption name DrawRules value plain");
    engine.send("setoption name TablebasePath value " + job.folder.string());
    for (const MaterialCounts& counts : tablebase_statistics(job).materials) {
      Game game = plain_game(rules, counts.summary.dtm.position());
      std::string position = "position fen " + fen_text(game.position()) + " moves";
      while (!game.outcome().is_over()) {
        const std::string move =
            word_after(engine.ask(position + "\ngo depth 1 wtime 600000 btime 600000", "bestmove"),
                       "bestmove");
        play_moves(game, move);
        position += " " + move;
      }
      EXPECT_EQ(game.outcome().result, Result::kWhiteWins) << position;
      EXPECT_EQ(game.moves().size(), counts.summary.dtm.plies) << position;
    }
  }
}

}  // namespace
}  // namespace orloj
