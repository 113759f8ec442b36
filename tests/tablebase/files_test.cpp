// Building again, building badly, and files that are not what they should be.
#include <sys/resource.h>

#include <csignal>
#include <fstream>
#include <functional>
#include <future>
#include <map>
#include <sstream>

#include "engine/platform/folders.hpp"
#include "engine/tablebase/building/storage.hpp"
#include "engine/tablebase/building/verifier.hpp"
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
  std::string bytes = bytes_of(file);
  bytes.at(at) ^= 4;
  overwrite(file, bytes);
}

class TablebaseFiles : public testing::Test {
 protected:
  TablebaseFiles() {
    build_tablebases(job_);
    sound_files_ = files_in(job_.folder);
  }

  ScratchFolder scratch_;
  TablebaseJob job_{scratch_.path(), RuleSet(), 3, 1};
  std::map<fs::path, std::string> sound_files_;
  Material material_{1, 1, 1, 0};
  fs::path file_ = job_.folder / "czech-1m1k-1m0k.wdl";
  Position position_ = parse_fen(job_.rules, "W:WKa1,c1:Bb8");
};

TEST(TablebaseBuild, OneThreadAndSeveralWriteTheSameBytes) {
  for (const char* name : {"czech", "gothic"}) {
    const TablebaseJob& several = small_tablebases(parse_rule_set(name));
    const ScratchFolder scratch;
    build_tablebases({scratch.path(), several.rules, several.pieces, 1});
    const auto files = files_in(scratch.path());
    EXPECT_EQ(files.size(), 3 * tablebase_materials(several.pieces).size());
    for (const auto& file : files) {
      EXPECT_TRUE(file.second == bytes_of(several.folder / file.first)) << file.first;
    }
  }
}

TEST(TablebaseBuild, RefusesWhatCannotFit) {
  const ScratchFolder scratch;
  const BuildPlan plan = build_tablebases({scratch.path(), parse_rule_set("gothic"), 8, 2});
  EXPECT_FALSE(plan.fits_memory());
  EXPECT_TRUE(fs::is_empty(scratch.path()));
}

TEST(TablebaseBuild, AFullDiskLeavesOnlyWholeFiles) {
  const ScratchFolder scratch;
  const TablebaseJob job{scratch.path(), RuleSet(), 3, 1};
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit tight{1000, usual.rlim_max};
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
  EXPECT_EQ(plan.to_build, (std::vector<Material>{{0, 1, 1, 0}, material_}));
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
  const std::string sound = bytes_of(file_);
  for (std::size_t at = 0; at < sound.size(); ++at) {
    flip_a_bit(file_, at);
    ASSERT_EQ(tablebase_faults(job_, material_).size(), 1) << at;
    overwrite(file_, sound);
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
  const std::vector<std::pair<const char*, std::function<void(WdlDistance&, int&)>>> lies{
      {".wdl", [](WdlDistance& value, int&) { value = kDrawn; }},
      {".dtm", [](WdlDistance& value, int&) { value -= 2; }},
      {".dtz", [](WdlDistance&, int& dtz) { ++dtz; }}};
  for (const auto& lie : lies) {
    UnpackedSet tablebases;
    for (const Material& material : tablebase_materials(3)) {
      UnpackedTablebase& tablebase =
          tablebases.add(std::make_unique<UnpackedTablebase>(job_.rules.description(), material));
      load_tablebase(small_tablebases(job_.rules).folder, job_.rules, tablebases, tablebase, 1);
      if (material != material_) continue;
      const std::size_t index = tablebase.indexer().index(position_);
      WdlDistance value = tablebase.value(index);
      int dtz = tablebase.dtz(index);
      lie.second(value, dtz);
      tablebase.set_quiet(index, value, dtz);
      save_tablebase(job_.folder, job_.rules, tablebase, 1);
    }
    const Verification result = verify_tablebases(job_);
    EXPECT_EQ(result.faults,
              (Faults{{file_.replace_extension(lie.first), FaultKind::kWrongValue}}));
    EXPECT_EQ(result.unproven, 1);
  }
}

}  // namespace
}  // namespace orloj
