// orloj selfplay: plays the engine against itself, and stores samples to train a network on.
#include <fmt/format.h>

#include <mutex>
#include <nlohmann/json.hpp>
#include <optional>
#include <set>

#include "engine/platform/atomic_file.hpp"
#include "engine/platform/folders.hpp"
#include "engine/platform/threads.hpp"
#include "engine/training/self_play.hpp"
#include "protocol/cli/output.hpp"
#include "protocol/cli/shared_flags.hpp"
#include "protocol/console/progress_bar.hpp"
#include "protocol/console/terminal.hpp"
#include "protocol/notation/names.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

// Some seconds of play, which is the most that a kill can lose on each thread.
// scripts/orloj/training/samples.py knows it too.
constexpr std::int64_t kSamplesInFile = 20'000;
constexpr std::int64_t kMostSamples = 10'000'000'000;
constexpr std::int64_t kMostSelfPlayNodes = 1'000'000'000;
constexpr std::int64_t kMostSelfPlaySeed = 0xFFFF'FFFF;
// Such short searches gain more from a table that stays in the processor's cache.
constexpr std::size_t kSelfPlayHashMegabytes = 1;

class SelfPlayRun {
 public:
  explicit SelfPlayRun(const Arguments& arguments)
      : arguments_(arguments),
        rules_(chosen_rules(arguments)),
        folder_(arguments.text("out").value_or("")),
        samples_(arguments.number("samples", 1, kMostSamples).value_or(1'000'000)),
        nodes_(arguments.number("nodes", 1, kMostSelfPlayNodes).value_or(500)),
        seed_(arguments.number("seed", 0, kMostSelfPlaySeed).value_or(1)),
        first_file_(arguments.number("first-file", 0, kMostSamples / kSamplesInFile).value_or(0)),
        bar_("Self-play", samples_) {
    if (folder_.empty()) throw BadUsage("name the folder for the samples with --out DIR");
  }

  int run() {
    const int threads = chosen_threads(arguments_, core_count());
    // A bad option is refused before anything is written.
    with_engine([](Engine&, const Tablebases*) {});
    make_folder(folder_);
    const FolderLock lock(folder_,
                          [&] { print_message("waiting for another run in this folder"); });
    // Only now, so that Ctrl-C ends the wait for the lock.
    interrupt_.emplace();
    const auto files = (samples_ + kSamplesInFile - 1) / kSamplesInFile;
    remove_own_parts(files);
    for_each_index(files, threads,
                   [&](std::size_t index) { fill(static_cast<std::int64_t>(index)); });
    bar_.wipe();
    if (interrupt_->caught()) {
      print_message("interrupted; the same command goes on from here");
      return kExitFailure;
    }
    if (!arguments_.has("json")) {
      print_line(fmt::format("{}: {} samples in {}", rules_heading(rules_), grouped_digits(done_),
                             terminal_safe(folder_.string())));
    }
    return kExitSuccess;
  }

 private:
  template <typename Use>
  void with_engine(const Use& use) {
    Engine engine(kSelfPlayHashMegabytes);
    EngineOptions options(engine);
    options.set("TablebasePath", "<empty>");
    configure(options, arguments_, rules_, 1);
    engine.settings().threads = 1;
    use(engine, options.tablebases().get());
    // Each file has an engine of its own, which finds the same faults again.
    const std::lock_guard lock(mutex_);
    for (const std::string& warning : options.take_warnings()) {
      if (warnings_given_.insert(warning).second) print_message(warning);
    }
  }

  std::string file_name(std::int64_t index) const {
    return fmt::format("{}-{:06}.samples", seed_, first_file_ + index);
  }

  // Other machines may be writing other files here, if the file system has no locks.
  void remove_own_parts(std::int64_t files) const {
    remove_stale_parts(folder_, [&](std::string_view name) {
      std::string_view rest = name.substr(name.find('-') + 1);
      const std::int64_t index = whole_number(take_digits(rest)).value_or(0) - first_file_;
      return index >= 0 && index < files && name == file_name(index);
    });
  }

  void fill(std::int64_t index) {
    if (interrupt_->caught()) return;
    const std::filesystem::path file = folder_ / file_name(index);
    const std::int64_t wanted = std::min(kSamplesInFile, samples_ - index * kSamplesInFile);
    std::int64_t held = samples_in(file, rules_);
    if (held < wanted) {
      {
        // A folder that cannot be written is found now, and not after the work.
        AtomicFile trial(file);
      }
      std::optional<SampleBatch> batch;
      with_engine([&](Engine& engine, const Tablebases* tablebases) {
        const SelfPlayPlan plan{rules_,
                                nodes_,
                                static_cast<std::size_t>(wanted),
                                seed_ << 32 | (first_file_ + index),
                                tablebases,
                                arguments_.has("sparring")};
        batch = play_batch(engine, plan, *interrupt_->flag());
      });
      if (!batch) return;
      write_samples(file, rules_, *batch);
      held = static_cast<std::int64_t>(batch->samples.size());
    }
    report(file, held);
  }

  void report(const std::filesystem::path& file, std::int64_t held) {
    const std::lock_guard lock(mutex_);
    done_ += held;
    if (arguments_.has("json")) {
      print_json(
          {{"variant", rules_.name()}, {"file", file.filename().string()}, {"samples", held}});
    } else {
      bar_.show(std::min(done_, samples_));
    }
  }

  const Arguments& arguments_;
  RuleSet rules_;
  std::filesystem::path folder_;
  std::int64_t samples_;
  std::uint64_t nodes_;
  std::uint64_t seed_;
  std::int64_t first_file_;
  ProgressBar bar_;
  std::optional<InterruptCatcher> interrupt_;
  std::set<std::string> warnings_given_;
  std::mutex mutex_;
  std::int64_t done_ = 0;
};

}  // namespace

Command selfplay_command() {
  return {
      .name = "selfplay",
      .summary = "Play the engine against itself, and store samples for training",
      .details =
          "A sample is a position with its score and the result of its game. The same command "
          "again goes on where it stopped, and a larger --samples adds to the folder. "
          "Endgame tables are used only if --option TablebasePath=DIR names them. scripts/train "
          "runs it for you.",
      .flags = shared_flags(
          {"variant", "option", "json"},
          {{"out", "DIR", "the folder for the sample files"},
           {"samples", "N", "how many to store, at least (default: 1000000)"},
           {"nodes", "N", "for each move; the depth that reaches them is finished (default: 500)"},
           {"seed", "N", "another seed plays other games (default: 1)"},
           {"sparring", "", "press against weak and cautious partners, for a pressing network"},
           {"first-file", "N", "the number of the first file, to share out a run (default: 0)"},
           {"threads", "N", "how many games to play at once (default: all cores)"}}),
      .examples = {"orloj selfplay --variant gothic --samples 200000 --out runs/samples"},
      .run = [](const Arguments& arguments) { return SelfPlayRun(arguments).run(); }};
}

}  // namespace orloj
