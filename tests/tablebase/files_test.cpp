// Building again, building badly, and files that are not what they should be.
#include <sys/resource.h>

#include <csignal>
#include <fstream>
#include <functional>
#include <future>
#include <map>
#include <sstream>

#include "engine/platform/folders.hpp"
#include "engine/tablebase/building/recording.hpp"
#include "engine/tablebase/building/solver.hpp"
#include "engine/tablebase/building/verifier.hpp"
#include "engine/tablebase/files/version2_file.hpp"
#include "tests/tablebase/small_tablebases.hpp"

namespace orloj {
namespace {

namespace fs = std::filesystem;
using FaultKind = TablebaseFault::Kind;
using Faults = std::vector<TablebaseFault>;

std::string bytes_of(const fs::path& file) {
  std::ostringstream bytes;
  bytes << std::ifstream(file, std::ios::binary).rdbuf();
  return bytes.str();
}

std::map<fs::path, std::string> files_in(const fs::path& folder) {
  std::map<fs::path, std::string> files;
  for (const auto& entry : fs::directory_iterator(folder)) {
    files[entry.path().filename()] = bytes_of(entry.path());
  }
  return files;
}

void overwrite(const fs::path& file, const std::string& bytes) {
  std::ofstream(file, std::ios::binary) << bytes;
}

void flip_a_bit(const fs::path& file, std::size_t at) {
  std::fstream stream(file, std::ios::binary | std::ios::in | std::ios::out);
  const auto flipped = static_cast<char>(stream.seekg(static_cast<std::streamoff>(at)).peek() ^ 4);
  stream.seekp(static_cast<std::streamoff>(at)).put(flipped);
}

class TablebaseFiles : public testing::Test {
 protected:
  TablebaseFiles() {
    build_tablebases(job_);
    sound_files_ = files_in(job_.folder);
  }

  ScratchFolder scratch_;
  BuildJob job_{{scratch_.path(), RuleSet(), 3, 1}};
  std::map<fs::path, std::string> sound_files_;
  Material material_{1, 1, 1, 0};
  fs::path file_ = job_.folder / "czech-1m1k-1m0k.wdl";
  Position position_ = parse_fen(job_.rules, "W:WKa1,c1:Bb8");
};

TEST(TablebaseBuild, OneThreadAndSeveralWriteTheSameBytes) {
  for (const char* name : {"czech", "gothic"}) {
    const TablebaseJob& several = small_tablebases(parse_rule_set(name));
    const ScratchFolder scratch;
    build_tablebases({{scratch.path(), several.rules, several.pieces, 1}});
    const auto files = files_in(scratch.path());
    EXPECT_EQ(files.size(), 3 * tablebase_materials(several.pieces).size());
    for (const auto& file : files) {
      EXPECT_TRUE(file.second == bytes_of(several.folder / file.first)) << file.first;
    }
  }
}

TEST(TablebaseBuild, RefusesWhatCannotFit) {
  const ScratchFolder scratch;
  const BuildPlan plan = build_tablebases({{scratch.path(), parse_rule_set("gothic"), 8, 2}});
  EXPECT_FALSE(plan.fits_memory());
  EXPECT_TRUE(fs::is_empty(scratch.path()));
}

TEST(TablebaseBuild, AFullDiskLeavesOnlyWholeFiles) {
  const ScratchFolder scratch;
  const BuildJob job{{scratch.path(), RuleSet(), 3, 1}};
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit tight{4000, usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &tight);
  EXPECT_THROW(build_tablebases(job), std::system_error);
  setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, handler);
  for (const auto& file : files_in(job.folder)) EXPECT_NE(file.first.extension(), ".part");
  const BuildPlan plan = plan_build(job);
  EXPECT_GT(plan.finished, 0);
  EXPECT_EQ(plan.damaged, Faults{});
}

TEST_F(TablebaseFiles, AFolderThatCannotBeMadeIsAnError) {
  job_.folder = file_ / "below";
  EXPECT_THROW(build_tablebases(job_), std::system_error);
}

TEST_F(TablebaseFiles, BuildingAgainMakesOnlyWhatIsLackingAndClearsWhatAKillLeft) {
  fs::rename(file_, file_.string() + ".4242.part");
  const fs::path damaged = job_.folder / "czech-0m1k-1m0k.dtz";
  flip_a_bit(damaged, file_size(damaged) - 1);
  const BuildPlan plan = build_tablebases(job_);
  ASSERT_EQ(plan.to_build.size(), 2);
  EXPECT_EQ(plan.to_build[0].material, (Material{0, 1, 1, 0}));
  EXPECT_EQ(plan.to_build[1].material, material_);
  EXPECT_EQ(plan.damaged, (Faults{{damaged, FaultKind::kCorrupt}}));
  EXPECT_TRUE(files_in(job_.folder) == sound_files_);
  EXPECT_TRUE(build_tablebases(job_).to_build.empty());
}

TEST_F(TablebaseFiles, ASecondBuilderWaitsForTheFirst) {
  fs::remove(file_);
  std::promise<void> waits;
  std::future<BuildPlan> second;
  {
    const FolderLock first(job_.folder, [] {});
    second = std::async(std::launch::async, [&] {
      return build_tablebases(job_, {[&] { waits.set_value(); }, {}, {}});
    });
    waits.get_future().wait();
    overwrite(file_, sound_files_[file_.filename()]);
  }
  EXPECT_TRUE(second.get().to_build.empty());
}

TEST_F(TablebaseFiles, ABadFileIsNamedOnceAndLeftOut) {
  const std::string sound = bytes_of(file_);
  const TablebaseJob& other_rules = small_tablebases(parse_rule_set("czech-federation"));
  const std::vector<std::pair<FaultKind, std::function<void()>>> harms{
      {FaultKind::kMissing, [&] { fs::remove(file_); }},
      {FaultKind::kTruncated, [&] { overwrite(file_, ""); }},
      {FaultKind::kTruncated, [&] { overwrite(file_, sound.substr(0, 100)); }},
      {FaultKind::kTruncated, [&] { overwrite(file_, sound.substr(0, sound.size() - 1)); }},
      {FaultKind::kCorrupt, [&] { overwrite(file_, sound + "\n"); }},
      {FaultKind::kCorrupt, [&] { flip_a_bit(file_, sound.size() - 9); }},
      {FaultKind::kNewer, [&] { flip_a_bit(file_, 8); }},
      {FaultKind::kForeign, [&] { overwrite(file_, "<html>Not found</html>"); }},
      {FaultKind::kForeign, [&] { overwrite(file_, sound_files_["czech-1m1k-0m1k.wdl"]); }},
      {FaultKind::kForeign, [&] { overwrite(file_, sound_files_["czech-1m1k-1m0k.dtm"]); }},
      {FaultKind::kForeign,
       [&] { overwrite(file_, bytes_of(other_rules.folder / "czech-federation-1m1k-1m0k.wdl")); }},
      {FaultKind::kUnreadable, [&] { fs::remove(file_), fs::create_directory(file_); }}};
  for (const auto& harm : harms) {
    overwrite(file_, sound);
    harm.second();
    const Tablebases tablebases(job_.folder, job_.rules);
    for (const Faults& named : {Faults{{file_, harm.first}}, Faults{}}) {
      EXPECT_EQ(tablebases.probe_wdl(position_), std::nullopt);
      EXPECT_EQ(tablebases.take_faults(), named);
    }
    EXPECT_EQ(tablebases.probe_wdl(parse_fen(job_.rules, "W:WKa1,Kc1:Bb8")), Wdl::kWin);
    EXPECT_EQ(verify_tablebases(job_).faults, (Faults{{file_, harm.first}}));
  }
}

TEST_F(TablebaseFiles, NoFlippedBitGoesUnnoticed) {
  for (const Metric metric : {Metric::kWdl, Metric::kDtz}) {
    const FileId id{job_.rules, {0, 1, 1, 0}, metric};
    for (std::size_t at = 0; at < file_size(job_.folder / id.name()); ++at) {
      flip_a_bit(job_.folder / id.name(), at);
      ASSERT_EQ(tablebase_state(job_, id.material).faults.size(), 1) << at;
      flip_a_bit(job_.folder / id.name(), at);
    }
  }
}

TEST_F(TablebaseFiles, AFileCutShortWhileInUseIsLeftOut) {
  const Tablebases tablebases(job_.folder, job_.rules);
  ASSERT_TRUE(tablebases.probe_distances(position_)->dtm);
  const fs::path distances = job_.folder / "czech-1m1k-1m0k.dtm";
  fs::resize_file(distances, 0);
  EXPECT_EQ(tablebases.probe_distances(position_), (ProbeResult{Wdl::kWin, std::nullopt, 1}));
  EXPECT_EQ(tablebases.take_faults(), (Faults{{distances, FaultKind::kTruncated}}));
}

TEST_F(TablebaseFiles, AnIncompleteSetGivesRightAnswersOrNone) {
  fs::remove(job_.folder / "czech-0m1k-1m0k.wdl");
  const Tablebases partial(job_.folder, job_.rules);
  const Tablebases whole(small_tablebases(job_.rules).folder, job_.rules);
  std::mt19937_64 random(9);
  int answered = 0;
  for (int trial = 0; trial < 1000; ++trial) {
    const Game game(job_.rules, random_endgame(job_.rules, 3, random));
    const std::vector<RankedMove> moves = partial.rank_moves(game);
    if (moves.empty()) continue;
    ++answered;
    ASSERT_EQ(moves[0].outcome, whole.probe_wdl(game.position())) << fen_text(game.position());
  }
  EXPECT_GT(answered, 700);
  EXPECT_LT(answered, 1000);
}

TEST_F(TablebaseFiles, VerificationFindsOneWrongValueBehindSoundChecksums) {
  const TablebaseFacts facts = tablebase_state(job_, material_).facts.value();
  const Cell cell = Cell::of(job_.rules, position_);
  for (const Metric metric : kMetrics) {
    const FileId id{job_.rules, material_, metric};
    Version2Writer liar(job_.folder, id, job_.limit);
    const auto record = [&](const SolvedPair& pair, const Successors&) {
      for (const SolvedSection& solved : pair) {
        Symbols symbols = symbols_of(solved, metric);
        if (solved.section == cell.section) --symbols[cell.offset()];
        liar.add(solved.section, symbols, 1);
      }
    };
    solve_tablebase(job_, material_, passes_for(facts).at(metric == Metric::kDtm ? 1 : 0),
                    {record, [](double) {}});
    liar.commit(facts);
    const Verification result = verify_tablebases(job_);
    EXPECT_EQ(result.faults, (Faults{{job_.folder / id.name(), FaultKind::kWrongValue}}));
    EXPECT_EQ(result.unproven, 1);
    overwrite(job_.folder / id.name(), sound_files_[id.name()]);
  }
}

TEST_F(TablebaseFiles, ASampleFindsValuesThatDoNotFitTheirMoves) {
  const TablebaseFacts facts = tablebase_state(job_, material_).facts.value();
  Version2Writer liar(job_.folder, {job_.rules, material_, Metric::kWdl}, job_.limit);
  const auto record = [&](const SolvedPair& pair, const Successors&) {
    for (const SolvedSection& solved : pair) {
      liar.add(solved.section, Symbols(solved.section.size(), 1), 1);
    }
  };
  solve_tablebase(job_, material_, {}, {record, [](double) {}});
  liar.commit(facts);
  EXPECT_EQ(verify_tablebases(job_, {}, 100).faults, (Faults{{file_, FaultKind::kWrongValue}}));
}

TEST(TablebaseBuild, GoesOnFromVersion1AndRenewsOnlyWhatTheLimitMaySpoil) {
  const ScratchFolder scratch;
  fs::copy(ORLOJ_TESTS_FOLDER "/released/fixtures/tables", scratch.path());
  for (const char* name : {"czech", "gothic"}) {
    const TablebaseJob& fresh = small_tablebases(parse_rule_set(name));
    const BuildPlan plan = build_tablebases({{scratch.path(), fresh.rules, fresh.pieces, 2}});
    EXPECT_EQ(plan.finished, tablebase_materials(fresh.pieces - 1).size());
    for (const PlannedTablebase& built : plan.to_build) {
      for (const Metric metric : kMetrics) {
        const std::string file = FileId{fresh.rules, built.material, metric}.name();
        ASSERT_TRUE(bytes_of(scratch.path() / file) == bytes_of(fresh.folder / file)) << file;
      }
    }
  }
  const BuildPlan plan = plan_build({{scratch.path(), RuleSet(), 3, 1}, Distances::kNone, {}, 7});
  EXPECT_GT(plan.finished, 0);
  ASSERT_FALSE(plan.to_build.empty());
  EXPECT_EQ(plan.to_build[0].material, (Material{0, 2, 0, 1}));
  EXPECT_EQ(plan.to_build[0].distances, Distances::kAll);
}

}  // namespace
}  // namespace orloj
