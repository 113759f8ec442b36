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
#include "tests/tablebase/small_tables.hpp"

namespace orloj {
namespace {

namespace fs = std::filesystem;
using FaultKind = TableFault::Kind;
using Faults = std::vector<TableFault>;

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

class TableFiles : public testing::Test {
 protected:
  TableFiles() {
    build_tables(job_);
    sound_files_ = files_in(job_.folder);
  }

  ScratchFolder scratch_;
  TableJob job_{scratch_.path(), RuleSet(), 3, 1};
  std::map<fs::path, std::string> sound_files_;
  Material material_{1, 1, 1, 0};
  fs::path file_ = job_.folder / "czech-1m1k-1m0k.wdl";
  Position position_ = parse_fen(job_.rules, "W:WKa1,c1:Bb8");
};

TEST(TableBuild, OneThreadAndSeveralWriteTheSameBytes) {
  for (const char* name : {"czech", "gothic"}) {
    const TableJob& several = small_tables(parse_rule_set(name));
    const ScratchFolder scratch;
    build_tables({scratch.path(), several.rules, several.pieces, 1});
    const auto files = files_in(scratch.path());
    EXPECT_EQ(files.size(), 3 * table_materials(several.pieces).size());
    for (const auto& file : files) {
      EXPECT_TRUE(file.second == bytes_of(several.folder / file.first)) << file.first;
    }
  }
}

TEST(TableBuild, RefusesWhatCannotFit) {
  const ScratchFolder scratch;
  const BuildPlan plan = build_tables({scratch.path(), parse_rule_set("gothic"), 8, 2});
  EXPECT_FALSE(plan.fits_memory());
  EXPECT_TRUE(fs::is_empty(scratch.path()));
}

TEST(TableBuild, AFullDiskLeavesOnlyWholeFiles) {
  const ScratchFolder scratch;
  const TableJob job{scratch.path(), RuleSet(), 3, 1};
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit tight{1000, usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &tight);
  EXPECT_THROW(build_tables(job), std::system_error);
  setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, handler);
  for (const auto& file : files_in(job.folder)) EXPECT_NE(file.first.extension(), ".part");
  const BuildPlan plan = plan_build(job);
  EXPECT_GT(plan.finished, 0);
  EXPECT_EQ(plan.damaged, Faults{});
}

TEST_F(TableFiles, AFolderThatCannotBeMadeIsAnError) {
  job_.folder = file_ / "below";
  EXPECT_THROW(build_tables(job_), std::system_error);
}

TEST_F(TableFiles, BuildingAgainMakesOnlyWhatIsLackingAndClearsWhatAKillLeft) {
  fs::rename(file_, file_.string() + ".4242.part");
  const fs::path damaged = job_.folder / "czech-0m1k-1m0k.dtz";
  flip_a_bit(damaged, file_size(damaged) - 1);
  const BuildPlan plan = build_tables(job_);
  EXPECT_EQ(plan.to_build, (std::vector<Material>{{0, 1, 1, 0}, material_}));
  EXPECT_EQ(plan.damaged, (Faults{{damaged, FaultKind::kCorrupt}}));
  EXPECT_TRUE(files_in(job_.folder) == sound_files_);
  EXPECT_TRUE(build_tables(job_).to_build.empty());
}

TEST_F(TableFiles, ASecondBuilderWaitsForTheFirst) {
  fs::remove(file_);
  std::promise<void> waits;
  std::future<BuildPlan> second;
  {
    const FolderLock first(job_.folder, [] {});
    second = std::async(std::launch::async, [&] {
      return build_tables(job_, {[&] { waits.set_value(); }, {}, {}});
    });
    waits.get_future().wait();
    overwrite(file_, sound_files_[file_.filename()]);
  }
  EXPECT_TRUE(second.get().to_build.empty());
}

TEST_F(TableFiles, ABadFileIsNamedOnceAndLeftOut) {
  const std::string sound = bytes_of(file_);
  const TableJob& other_rules = small_tables(parse_rule_set("czech-federation"));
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
    const Tablebases tables(job_.folder, job_.rules);
    for (const Faults& named : {Faults{{file_, harm.first}}, Faults{}}) {
      EXPECT_EQ(tables.probe(position_), std::nullopt);
      EXPECT_EQ(tables.take_faults(), named);
    }
    EXPECT_EQ(tables.probe(parse_fen(job_.rules, "W:WKa1,Kc1:Bb8")), Verdict::kWin);
    EXPECT_EQ(verify_tables(job_).faults, (Faults{{file_, harm.first}}));
  }
}

TEST_F(TableFiles, NoFlippedBitGoesUnnoticed) {
  const std::string sound = bytes_of(file_);
  for (std::size_t at = 0; at < sound.size(); ++at) {
    flip_a_bit(file_, at);
    ASSERT_EQ(table_faults(job_, material_).size(), 1) << at;
    overwrite(file_, sound);
  }
}

TEST_F(TableFiles, AFileCutShortWhileInUseIsLeftOut) {
  const Tablebases tables(job_.folder, job_.rules);
  ASSERT_TRUE(tables.probe_ending(position_)->plies_to_end);
  const fs::path distances = job_.folder / "czech-1m1k-1m0k.dtm";
  fs::resize_file(distances, 0);
  EXPECT_EQ(tables.probe_ending(position_), (Ending{Verdict::kWin, std::nullopt, 1}));
  EXPECT_EQ(tables.take_faults(), (Faults{{distances, FaultKind::kTruncated}}));
}

TEST_F(TableFiles, AnIncompleteSetGivesRightAnswersOrNone) {
  fs::remove(job_.folder / "czech-0m1k-1m0k.wdl");
  const Tablebases partial(job_.folder, job_.rules);
  const Tablebases whole(small_tables(job_.rules).folder, job_.rules);
  std::mt19937_64 random(9);
  int answered = 0;
  for (int trial = 0; trial < 1000; ++trial) {
    const Game game(job_.rules, random_ending(job_.rules, 3, random));
    const std::vector<RankedMove> moves = partial.rank_moves(game);
    if (moves.empty()) continue;
    ++answered;
    ASSERT_EQ(moves[0].outcome, whole.probe(game.position())) << fen_text(game.position());
  }
  EXPECT_GT(answered, 700);
  EXPECT_LT(answered, 1000);
}

TEST_F(TableFiles, VerificationFindsOneWrongValueBehindSoundChecksums) {
  const std::vector<std::pair<const char*, std::function<void(Worth&, int&)>>> lies{
      {".wdl", [](Worth& worth, int&) { worth = kDrawn; }},
      {".dtm", [](Worth& worth, int&) { worth -= 2; }},
      {".dtz", [](Worth&, int& plies_to_progress) { ++plies_to_progress; }}};
  for (const auto& lie : lies) {
    TableSet tables;
    for (const Material& material : table_materials(3)) {
      Table& table = tables.add(std::make_unique<Table>(job_.rules.description(), material));
      load_table(small_tables(job_.rules).folder, job_.rules, tables, table, 1);
      if (material != material_) continue;
      const std::size_t slot = table.layout().slot(position_);
      Worth worth = table.worth(slot);
      int plies_to_progress = table.plies_to_progress(slot);
      lie.second(worth, plies_to_progress);
      table.set_quiet(slot, worth, plies_to_progress);
      save_table(job_.folder, job_.rules, table, 1);
    }
    const Verification result = verify_tables(job_);
    EXPECT_EQ(result.faults,
              (Faults{{file_.replace_extension(lie.first), FaultKind::kWrongValue}}));
    EXPECT_EQ(result.unproven_tables, 1);
  }
}

}  // namespace
}  // namespace orloj
