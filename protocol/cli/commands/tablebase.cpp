// orloj tablebase: builds, verifies, counts and probes endgame tablebases.
#include <fmt/format.h>

#include <chrono>
#include <csignal>
#include <memory>
#include <nlohmann/json.hpp>
#include <utility>

#include "engine/platform/threads.hpp"
#include "protocol/cli/commands/tablebase/probe_output.hpp"
#include "protocol/cli/commands/tablebase/tablebase_output.hpp"
#include "protocol/cli/shared_flags.hpp"
#include "protocol/console/progress_bar.hpp"
#include "protocol/console/terminal.hpp"
#include "protocol/notation/board_text.hpp"
#include "protocol/notation/tablebase_text.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

constexpr int kUsualTablebasePieces = 4;
constexpr std::uint64_t kBarSteps = 100'000;
constexpr std::int64_t kLargestSample = 1'000'000'000;

// A bar on a terminal, which is wiped when the last copy goes. In a log, a line for each tablebase.
TablebaseProgress progress_display(std::string_view doing) {
  return [doing, bar = std::make_shared<ProgressBar>(doing, kBarSteps), last = Material()](
             const Material& material, double share) mutable {
    if (std::exchange(last, material) != material && !is_terminal(Stream::kErrors)) {
      print_message(fmt::format("{:3.0f}% {} {}", 100 * share, doing, material_text(material)));
    }
    bar->show(static_cast<std::uint64_t>(share * kBarSteps), material_text(material));
  };
}

TablebaseJob chosen_tablebase_job(const Arguments& arguments) {
  const std::optional<std::string> path = arguments.text("path");
  TablebaseJob job{
      path ? std::filesystem::path(*path) : default_tablebase_folder(), chosen_rules(arguments),
      static_cast<int>(arguments.number("pieces", kMinTablebasePieces, kMaxTablebasePieces)
                           .value_or(kUsualTablebasePieces)),
      chosen_threads(arguments, core_count())};
  if (job.folder.empty()) {
    throw BadUsage(path ? "--path is empty" : "HOME is not set, so name a folder with --path");
  }
  return job;
}

[[noreturn]] void refuse_without_tablebases(const TablebaseJob& job, std::string_view which) {
  throw BadInput(fmt::format("there are no {} tables{} in {}; build them with: {}",
                             job.rules.name(), which, job.folder.string(), build_hint(job)));
}

// For the commands that read a whole set, which is by default all that the folder has.
TablebaseJob built_tablebase_job(const Arguments& arguments) {
  TablebaseJob job = chosen_tablebase_job(arguments);
  const int largest = largest_tablebase(job.folder, job.rules);
  if (largest == 0) refuse_without_tablebases(job, "");
  if (!arguments.has("pieces")) job.pieces = largest;
  if (job.pieces > largest)
    refuse_without_tablebases(job, fmt::format(" of over {} pieces", largest));
  return job;
}

int report_tablebase_faults(const TablebaseJob& job, const std::vector<TablebaseFault>& faults) {
  if (faults.empty()) return kExitSuccess;
  bool has_wrong_values = false;
  for (const TablebaseFault& fault : faults) {
    print_message(fault_text(fault));
    has_wrong_values |= fault.kind == TablebaseFault::Kind::kWrongValue;
  }
  // A build judges files by their checksums alone.
  print_message(fmt::format("to mend the set, {}run: {}",
                            has_wrong_values ? "delete those files and " : "", build_hint(job)));
  return kExitFailure;
}

BuildJob chosen_build_job(const Arguments& arguments) {
  BuildJob job{chosen_tablebase_job(arguments)};
  try {
    if (const auto name = arguments.text("distances")) job.distances = parse_distances(*name);
    if (const auto name = arguments.text("material")) job.only = parse_material(*name);
  } catch (const BadInput& bad) {
    throw BadUsage(bad.what());
  }
  if (job.only && arguments.has("pieces")) throw BadUsage("give --pieces or --material, not both");
  if (job.only) job.pieces = job.only->pieces();
  return job;
}

BuildPlan build_and_show(const BuildJob& job, const Arguments& arguments) {
  const auto show_plan = [&](const BuildPlan& plan) {
    for (const TablebaseFault& fault : plan.damaged) print_message(fault_text(fault));
    if (arguments.has("json")) return print_json(plan_json(job, plan));
    print_line(job_heading(job) + "\n" + plan_text(job, plan));
  };
  if (arguments.has("dry-run")) {
    BuildPlan plan = plan_build(job);
    show_plan(plan);
    return plan;
  }
  const auto waiting = [] { print_message("waiting for another build in this folder to end"); };
  try {
    return build_tablebases(job, {waiting, show_plan, progress_display("building")});
  } catch (const BadTablebaseFile& bad) {
    throw BadInput(fault_text(bad.fault()) + "; build again to replace it");
  }
}

int run_tablebase_build(const Arguments& arguments) {
#ifdef SIGXFSZ
  // A limit on file sizes is then an error with a message, like a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
#endif
  const BuildJob job = chosen_build_job(arguments);
  const auto start = std::chrono::steady_clock::now();
  const BuildPlan plan = build_and_show(job, arguments);
  const auto time = std::chrono::steady_clock::now() - start;
  if (!plan.can_start()) throw BadInput(refusal_text(plan));
  if (arguments.has("dry-run")) return kExitSuccess;
  const TablebaseStatistics built =
      job.only ? tablebase_statistics(job, {*job.only}) : tablebase_statistics(job);
  if (arguments.has("json")) {
    print_json({{"built", plan.to_build.size()},
                {"time", std::chrono::duration_cast<Milliseconds>(time).count()},
                {"verdict_bytes", built.wdl_bytes},
                {"distance_bytes", built.distance_bytes}});
  } else if (!plan.to_build.empty()) {
    print_line(fmt::format("Built in {}. {}", duration_text(time), disk_text(built)));
  }
  return report_tablebase_faults(job, built.faults);
}

int run_tablebase_verify(const Arguments& arguments) {
  const TablebaseJob job = built_tablebase_job(arguments);
  const bool json = arguments.has("json");
  const std::optional<std::uint64_t> sample = arguments.number("sample", 1, kLargestSample);
  if (!json) print_line(job_heading(job));
  const Verification result = verify_tablebases(job, progress_display("verifying"), sample);
  json ? print_json(verification_json(job, result))
       : print_line(verification_text(result, sample.has_value()));
  return report_tablebase_faults(job, result.faults);
}

int run_tablebase_stats(const Arguments& arguments) {
  const TablebaseJob job = built_tablebase_job(arguments);
  const TablebaseStatistics statistics = tablebase_statistics(job);
  if (arguments.has("json")) {
    for (const MaterialCounts& counts : statistics.materials) {
      print_json(counts_json(job.rules, counts));
    }
  } else {
    print_line(job_heading(job) + "\n" + statistics_text(job.rules, statistics));
  }
  return report_tablebase_faults(job, statistics.faults);
}

DrawSettings chosen_draw_settings(const Arguments& arguments, RuleSet rules) {
  Engine engine(1);
  EngineOptions options(engine);
  options.set_rules(rules);
  const auto usual_tablebases = options.tablebases();
  configure(options, arguments, rules, 1);
  if (options.tablebases() != usual_tablebases)
    throw BadUsage("name the tables' folder with --path");
  return options.draw_settings();
}

int run_tablebase_probe(const Arguments& arguments) {
  TablebaseJob job = chosen_tablebase_job(arguments);
  if (!arguments.has("fen") && !arguments.has("moves"))
    throw BadUsage("give a position with --fen");
  const Game game = chosen_game(arguments, job.rules, chosen_draw_settings(arguments, job.rules));
  const int pieces = count(game.position().occupied());
  const int most = arguments.has("pieces") ? job.pieces : kMaxTablebasePieces;
  if (pieces > most) {
    throw BadInput(fmt::format("the position has {} pieces, and tables end at {}", pieces, most));
  }
  job.pieces = std::max(pieces, kMinTablebasePieces);
  const Tablebases tablebases(job.folder, job.rules);
  if (job.pieces > tablebases.max_pieces()) {
    refuse_without_tablebases(job, fmt::format(" of {} pieces", job.pieces));
  }
  const std::optional<ProbeReport> report = probe_game(tablebases, game);
  job.pieces = tablebases.max_pieces();
  report_tablebase_faults(job, tablebases.take_faults());
  if (!report) return kExitFailure;
  if (arguments.has("json")) {
    print_json(probe_json(game, *report));
  } else {
    print(position_heading(game, wants_colour(Stream::kOutput)) + probe_text(game, *report));
  }
  return kExitSuccess;
}

std::vector<Flag> tablebase_flags(std::initializer_list<std::string_view> shared,
                                  std::string_view usual_pieces, std::vector<Flag> own = {}) {
  own.insert(
      own.begin(),
      {{"pieces", "N", fmt::format("N or fewer, both sides together (default: {})", usual_pieces)},
       {"path", "DIR",
        "the tables' folder (default: orloj/tablebases in the user's data "
        "folder, where every command looks)"}});
  return shared_flags(shared, own);
}

std::vector<Command> tablebase_subcommands() {
  const Flag threads{"threads", "N", "the number of threads (default: all cores)"};
  return {
      {.name = "build",
       .summary = "Work out every ending with a few pieces",
       .details = "It first says what time, memory and disk it expects, and refuses what cannot "
                  "fit. Run again, it keeps the finished tables and replaces damaged ones.",
       .flags = tablebase_flags(
           {"variant", "json"}, std::to_string(kUsualTablebasePieces),
           {{"distances", "WHICH",
             "all (default), progress (smaller; wins take longer) or none (smallest; the search "
             "must find the way)"},
            {"material", "NAME", "only this table, such as 2m1k-0m1k, beside other builders"},
            threads,
            {"dry-run", "", "only say what it would take"}}),
       .examples = {"orloj tablebase build --variant czech --pieces 5",
                    "orloj tablebase build --variant czech-federation --pieces 6 --distances none"},
       .run = run_tablebase_build},
      {.name = "verify",
       .summary = "Check every checksum, and every position against its successors",
       .flags = tablebase_flags(
           {"variant", "json"}, "all that are built",
           {{"sample", "N", "check only N random positions of each table"}, threads}),
       .examples = {"orloj tablebase verify --variant gothic"},
       .run = run_tablebase_verify},
      {.name = "stats",
       .summary = "Count the wins, draws and losses of each material",
       .details = "It counts every placement with White to move, captures pending or not. "
                  "Cursed wins are those of the wins that the no-progress limit draws.",
       .flags = tablebase_flags({"variant", "json"}, "all that are built", {threads}),
       .examples = {"orloj tablebase stats --pieces 4"},
       .run = run_tablebase_stats},
      {.name = "probe",
       .summary = "Give the exact value of a position and of each of its moves",
       .details = "Values ignore the draw rules; where one of those comes first, it says so. "
                  "Progress is a capture, or a man changing rank.",
       .flags = tablebase_flags(
           {"variant", "moves", "json"}, "all that are built",
           {{"fen", "FEN", "the position, such as W:Wa1,Kc3:BKd8"},
            {"option", "NAME=VALUE", "DrawPlies or DrawRules, for other draws", true}}),
       .examples = {"orloj tablebase probe --fen W:WKa1,Kc1,Ke1:BKh6"},
       .run = run_tablebase_probe}};
}

}  // namespace

Command tablebase_command() {
  return {.name = "tablebase",
          .summary = "Build, verify and look up endgame tables",
          .examples = {"orloj tablebase build --variant czech --pieces 5"},
          .subcommands = tablebase_subcommands()};
}

}  // namespace orloj
