// orloj annotate: writes games back with scores, marks and better lines, as PDN and as a page.
#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <filesystem>
#include <limits>
#include <set>
#include <system_error>
#include <utility>

#include "engine/platform/memory.hpp"
#include "engine/platform/threads.hpp"
#include "protocol/cli/commands/annotate/annotation_output.hpp"
#include "protocol/cli/game_files.hpp"
#include "protocol/cli/output.hpp"
#include "protocol/cli/shared_flags.hpp"
#include "protocol/console/progress_bar.hpp"
#include "protocol/console/terminal.hpp"
#include "protocol/notation/names.hpp"
#include "protocol/notation/words.hpp"
#include "protocol/review/annotation.hpp"

namespace orloj {
namespace {

constexpr double kPercent = 100;
// About as many as one game's doubtful moves keep busy.
constexpr std::size_t kThreadsPerGame = 4;

// "White 1?! 2?, Black no marks"
std::string mark_counts_text(const GameReview& review) {
  std::vector<std::string> sides;
  for (const Colour side : {Colour::kWhite, Colour::kBlack}) {
    std::string marks;
    for (const Judgement judgement : kMarkedJudgements) {
      const auto found = std::ranges::count_if(review.moves, [&](const auto& move) {
        return move.before.turn == side && move.judgement == judgement;
      });
      if (found > 0) marks += fmt::format(" {}{}", found, judgement_mark(judgement));
    }
    sides.push_back(fmt::format("{}{}", side_name(side), marks.empty() ? " no marks" : marks));
  }
  return joined(sides, ", ");
}

// 0 if the input cannot be read twice. Throws BadInput if it holds nothing but another game.
std::size_t count_games(const Arguments& arguments, const std::string& file) {
  std::error_code unknown;
  if (file == "-" || !std::filesystem::is_regular_file(file, unknown)) return 0;
  PdnOptions options = chosen_pdn_options(arguments, file);
  options.on_guess = {};
  TextReader text = open_text(arguments, file);
  text.on_legacy_line({});
  PdnReader reader(std::move(text), std::move(options));
  std::size_t games = 0;
  bool has_ours = false;
  std::string refusal;
  while (const std::optional<PdnEntry> entry = reader.next()) {
    ++games;
    has_ours = has_ours || !entry->fault || !entry->fault->is_other_game;
    if (!has_ours) refusal = entry->fault->reason.english();
  }
  if (!has_ours) throw BadInput(fmt::format("{}: {}", reader.name(), refusal));
  return games;
}

PdnOptions options_keeping_text(const Arguments& arguments, const std::string& file) {
  PdnOptions options = chosen_pdn_options(arguments, file);
  options.keeps_text = true;
  return options;
}

// Each has a hash table of its own, which costs nothing until the work begins.
int threads_that_fit(const Arguments& arguments) {
  const std::size_t each = chosen_hash_megabytes(arguments);
  const std::size_t spare = available_memory() / kMegabyte;
  const auto fitting = static_cast<int>(std::clamp<std::size_t>(spare / each, 1, core_count()));
  const int threads = chosen_threads(arguments, fitting);
  if (threads * each <= spare) return threads;
  throw OutOfMemory(fmt::format(
      "there is not enough memory for {} with a hash table of {} MB each: {} MB is free",
      counted(threads, "thread"), grouped_digits(each), grouped_digits(spare)));
}

class AnnotationRun {
 public:
  AnnotationRun(const Arguments& arguments, const std::string& file)
      : arguments_(arguments),
        limits_(chosen_limits(arguments)),
        only_game_(arguments.number("game", 1, std::numeric_limits<int>::max())),
        reader_(open_text(arguments, file), options_keeping_text(arguments, file)),
        output_(arguments, file),
        total_(only_game_ ? 1 : count_games(arguments, file)),
        workers_(threads_that_fit(arguments)) {}

  int run() {
    try {
      return annotate_all();
    } catch (const std::system_error& failure) {
      bar_.wipe();
      print_message(failure.what());
      if (done_ > 0) print_message("stopped: " + output_.summary());
      return kExitFailure;
    }
  }

 private:
  int annotate_all() {
    for (std::vector<PdnEntry> batch = next_batch(); !batch.empty(); batch = next_batch()) {
      if (review_and_write(batch)) continue;
      bar_.wipe();
      print_message("interrupted: " + output_.summary());
      return kExitFailure;
    }
    if (done_ == 0) {
      throw BadInput(fmt::format("{} has no game {}", reader_.name(), only_game_.value_or(1)));
    }
    if (!only_game_) output_.write_closing_text(reader_.closing_text());
    bar_.wipe();
    print_message(output_.summary() +
                  (faulty_ == 0 ? "" : fmt::format(", {} unchanged because of a fault", faulty_)));
    return faulty_ == 0 ? kExitSuccess : kExitFailure;
  }

  std::optional<PdnEntry> next_entry() {
    if (waiting_) return std::exchange(waiting_, std::nullopt);
    if (only_game_ && done_ > 0) return std::nullopt;
    std::optional<PdnEntry> entry = reader_.next();
    while (entry && only_game_ && static_cast<std::int64_t>(entry->number) != *only_game_) {
      entry = reader_.next();
    }
    return entry;
  }

  std::vector<PdnEntry> next_batch() {
    std::vector<PdnEntry> batch;
    while (batch.size() * kThreadsPerGame < workers_.size() && (waiting_ = next_entry())) {
      if (!batch.empty() && waiting_->game.rules != batch.front().game.rules) break;
      batch.push_back(*std::exchange(waiting_, std::nullopt));
    }
    return batch;
  }

  // Each has one thread, and searches positions of its own.
  std::vector<Engine*> engines_for(std::optional<RuleSet> rules) {
    std::vector<Engine*> engines;
    for (ConfiguredEngine& worker : workers_) {
      if (rules != rules_) configure(worker.options, arguments_, *rules, 1);
      engines.emplace_back(&worker.engine)->settings().threads = 1;
    }
    rules_ = rules;
    return engines;
  }

  // False if Ctrl-C ended it.
  bool review_and_write(std::vector<PdnEntry>& batch) {
    std::vector<const PdnGame*> games;
    for (const PdnEntry& entry : batch) {
      if (!entry.fault) games.push_back(&entry.game);
    }
    const InterruptCatcher interrupt;
    const std::vector<Engine*> engines = engines_for(games.empty() ? rules_ : games.front()->rules);
    const auto progress = [&](double share) {
      const double done = static_cast<double>(done_) + share * static_cast<double>(batch.size());
      bar_.show(total_ == 0 ? done_ : static_cast<std::uint64_t>(done * kPercent),
                fmt::format("game {}{}", batch.front().number,
                            total_ > 1 ? fmt::format(" of {}", total_) : ""));
    };
    const auto reviews = review_games(
        engines, games, {limits_, interrupt.flag(), progress, workers_[0].options.draw_settings()});
    for (ConfiguredEngine& worker : workers_) {
      for (const std::string& warning : worker.options.take_warnings()) {
        if (warnings_.insert(warning).second) print_message(warning);
      }
    }
    if (!reviews) return false;
    bar_.wipe();
    auto review = reviews->begin();
    for (PdnEntry& entry : batch) finish_game(entry, entry.fault ? nullptr : &*review++);
    return !interrupt.caught();
  }

  void finish_game(PdnEntry& entry, const GameReview* review) {
    output_.write(entry, review);
    ++done_;
    print_game_warnings(reader_.name(), entry);
    if (entry.fault) {
      ++faulty_;
      return print_message(fault_text(reader_.name(), entry));
    }
    const std::string players = entry.game.players();
    print_message(fmt::format("game {} ({}{}{}): {}", entry.number, players,
                              players.empty() ? "" : ", ", entry.game.rules.name(),
                              mark_counts_text(*review)));
  }

  const Arguments& arguments_;
  Limits limits_;
  std::optional<std::int64_t> only_game_;
  PdnReader reader_;
  AnnotationOutput output_;
  std::size_t total_;
  std::deque<ConfiguredEngine> workers_;
  std::optional<RuleSet> rules_;  // that they are configured for
  std::set<std::string> warnings_;
  ProgressBar bar_{"Annotating",
                   static_cast<std::uint64_t>(static_cast<double>(total_) * kPercent)};
  std::optional<PdnEntry> waiting_;  // read, but of another rule set than the last batch
  std::size_t done_ = 0;
  std::size_t faulty_ = 0;
};

}  // namespace

Command annotate_command() {
  return {.name = "annotate",
          .summary = "Write games back with scores, marks and better lines, as PDN or as a page",
          .details = fmt::format(
              "Moves get ?!, ? or ?? by the expected result that they lose. Scores are in men, for "
              "White. The limits are for each position (default: {} nodes); those round a doubtful "
              "move get a second, longer search. A game with a fault is written back unchanged. "
              "Ctrl-C keeps the games that are finished.",
              grouped_digits(kDefaultReviewNodes)),
          .operands = {"FILE", 1, 1},
          .flags = shared_flags(
              {"variant", "depth", "movetime", "nodes", "threads", "hash", "option"},
              {pdn_variant_flag(),
               encoding_flag(),
               {"threads", "N", "the number of threads (default: all cores, if memory allows)"},
               {"hash", "MB",
                fmt::format("each thread's hash table (default: {})", kDefaultHashMegabytes)},
               {"output", "FILE", "write the PDN here (default: standard output)"},
               {"html", "FILE", "write a page with a board, the score graph and the mistakes"},
               {"game", "N", "only this game of the file"}}),
          .examples = {"orloj annotate club.pdn --html club.html",
                       "orloj annotate club.pdn --movetime 1000 --output annotated.pdn"},
          .run = [](const Arguments& arguments) {
            return AnnotationRun(arguments, arguments.operands.front()).run();
          }};
}

}  // namespace orloj
