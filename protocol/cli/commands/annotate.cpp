// orloj annotate: writes games back with scores, marks and better lines, as PDN and as a page.
#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <filesystem>
#include <limits>
#include <set>
#include <utility>

#include "engine/platform/threads.hpp"
#include "protocol/cli/game_files.hpp"
#include "protocol/cli/output.hpp"
#include "protocol/cli/output_file.hpp"
#include "protocol/cli/shared_flags.hpp"
#include "protocol/console/progress_bar.hpp"
#include "protocol/console/terminal.hpp"
#include "protocol/notation/names.hpp"
#include "protocol/notation/words.hpp"
#include "protocol/pdn/writer.hpp"
#include "protocol/review/annotation.hpp"
#include "protocol/review/page.hpp"

namespace orloj {
namespace {

// About as many as one game's doubtful moves keep busy. More threads take several games at once.
constexpr std::size_t kThreadsPerGame = 4;
constexpr double kPercent = 100;

// An engine for each thread, each searching positions of its own.
class Reviewers {
 public:
  explicit Reviewers(const Arguments& arguments) : arguments_(arguments) {
    const int threads = chosen_threads(arguments, core_count());
    for (int index = 0; index < threads; ++index) engines_.push_back(&seats_.emplace_back().engine);
  }

  std::size_t games_at_once() const { return (seats_.size() - 1) / kThreadsPerGame + 1; }

  // The games must be of one rule set.
  std::optional<std::vector<GameReview>> review(const std::vector<const PdnGame*>& games,
                                                ReviewOptions options) {
    if (!games.empty() && games.front()->rules != rules_) prepare(games.front()->rules);
    options.draw_plies = seats_.front().options.draw_plies();
    auto reviews = review_games(engines_, games, options);
    for (Seat& seat : seats_) {
      for (const std::string& warning : seat.options.take_warnings()) {
        if (warnings_.insert(warning).second) print_message(warning);
      }
    }
    return reviews;
  }

 private:
  struct Seat {
    Engine engine;
    EngineOptions options{engine};
  };

  void prepare(RuleSet rules) {
    for (Seat& seat : seats_) {
      configure(seat.options, arguments_, rules, 1);
      seat.engine.settings().threads = 1;
    }
    rules_ = rules;
  }

  const Arguments& arguments_;
  std::deque<Seat> seats_;
  std::vector<Engine*> engines_;
  std::optional<RuleSet> rules_;
  std::set<std::string> warnings_;
};

// Where the finished games go. Each is complete on disk before the next is begun.
class Destinations {
 public:
  Destinations(const Arguments& arguments, const std::string& input) {
    const std::optional<std::string> page = arguments.text("html");
    std::optional<std::string> games = arguments.text("output");
    // Someone who asked for a page has no use for the PDN scrolling past.
    if (!games && (!page || (*page != "-" && !is_terminal(Stream::kOutput)))) games = "-";
    if (page) {
      refuse_games_file("--html", *page);
      refuse_same_file(input, *page);
      if (games && (*games == *page || place_of(*games) == place_of(*page))) {
        throw BadUsage("--html and --output name the same file");
      }
    }
    if (games) refuse_same_file(input, *games);
    if (page) page_.emplace(*page);
    if (games) games_.emplace(*games);
    title_ = input == "-" ? "Games" : std::filesystem::path(input).filename().string();
  }

  // `review` is null for a game with a fault, which goes out as it came in.
  void write(PdnEntry& entry, const GameReview* review) {
    if (review != nullptr) remove_annotations(entry.game);
    if (page_) page_->write((written_ == 0 ? page_opening(title_) : "") + page_game(entry, review));
    if (review != nullptr) annotate(entry.game, *review);
    if (games_) games_->write(review != nullptr ? pdn_text(entry.game) : entry.unchanged_text);
    ++written_;
  }

  void write_closing_text(const std::vector<std::string>& lines) {
    if (games_) games_->write(pdn_line_comments(lines));
  }

  // "3 games written to out.pdn and out.html"
  std::string summary() const {
    std::vector<std::string> names;
    for (const std::optional<OutputFile>* file : {&games_, &page_}) {
      if (*file && (*file)->name() != "-") names.push_back((*file)->name());
    }
    return fmt::format("{} written{}{}", counted(written_, "game"), names.empty() ? "" : " to ",
                       joined(names, " and "));
  }

 private:
  static std::filesystem::path place_of(const std::string& file) {
    return std::filesystem::absolute(file).lexically_normal();
  }

  std::optional<OutputFile> games_;
  std::optional<OutputFile> page_;
  std::string title_;
  std::size_t written_ = 0;
};

// "White 1?! 2?, Black none"
std::string tally_text(const GameReview& review) {
  std::vector<std::string> sides;
  for (const Colour side : {Colour::kWhite, Colour::kBlack}) {
    std::string marks;
    for (const Judgement judgement : kFaultJudgements) {
      const auto found =
          std::count_if(review.moves.begin(), review.moves.end(), [&](const auto& move) {
            return move.before.turn == side && move.judgement == judgement;
          });
      if (found > 0) marks += fmt::format(" {}{}", found, judgement_mark(judgement));
    }
    sides.push_back(fmt::format("{}{}", side_name(side), marks.empty() ? " no marks" : marks));
  }
  return joined(sides, ", ");
}

// 0 if the input cannot be read twice. Throws BadInput if it holds nothing but another game.
std::size_t count_games(const std::string& file, PdnOptions options) {
  std::error_code unknown;
  if (file == "-" || !std::filesystem::is_regular_file(file, unknown)) return 0;
  options.on_guess = {};
  PdnReader reader(TextReader::open(file), std::move(options));
  std::size_t games = 0;
  bool has_ours = false;
  std::string refusal;
  while (const std::optional<PdnEntry> entry = reader.next()) {
    ++games;
    has_ours = has_ours || !entry->fault || !entry->fault->is_other_game;
    if (!has_ours) refusal = entry->fault->reason;
  }
  if (!has_ours) throw BadInput(fmt::format("{}: {}", reader.name(), refusal));
  return games;
}

class AnnotationRun {
 public:
  AnnotationRun(const Arguments& arguments, const std::string& file)
      : limits_(chosen_limits(arguments)),
        only_game_(arguments.number("game", 1, std::numeric_limits<int>::max())),
        reader_(TextReader::open(file), chosen_pdn_options(arguments, file)),
        destinations_(arguments, file),
        total_(only_game_ ? 1 : count_games(file, chosen_pdn_options(arguments, file))),
        reviewers_(arguments) {}

  int run() {
    for (std::vector<PdnEntry> batch = next_batch(); !batch.empty(); batch = next_batch()) {
      if (review_and_write(batch)) continue;
      bar_.wipe();
      print_message("interrupted: " + destinations_.summary());
      return kExitFailure;
    }
    if (done_ == 0) {
      throw BadInput(fmt::format("{} has no game {}", reader_.name(), only_game_.value_or(1)));
    }
    if (!only_game_) destinations_.write_closing_text(reader_.closing_text());
    bar_.wipe();
    print_message(destinations_.summary() +
                  (faulty_ == 0 ? "" : fmt::format(", {} unchanged because of a fault", faulty_)));
    return faulty_ == 0 ? kExitSuccess : kExitFailure;
  }

 private:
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
    while (batch.size() < reviewers_.games_at_once() && (waiting_ = next_entry())) {
      if (!batch.empty() && waiting_->game.rules != batch.front().game.rules) break;
      batch.push_back(*std::exchange(waiting_, std::nullopt));
    }
    return batch;
  }

  // False if Ctrl-C ended it.
  bool review_and_write(std::vector<PdnEntry>& batch) {
    std::vector<const PdnGame*> games;
    for (const PdnEntry& entry : batch) {
      if (!entry.fault) games.push_back(&entry.game);
    }
    const InterruptCatcher interrupt;
    const auto progress = [&](double share) {
      const double done = static_cast<double>(done_) + share * static_cast<double>(batch.size());
      bar_.show(total_ == 0 ? done_ : static_cast<std::uint64_t>(done * kPercent),
                fmt::format("game {}{}", batch.front().number,
                            total_ > 1 ? fmt::format(" of {}", total_) : ""));
    };
    const auto reviews = reviewers_.review(games, {limits_, interrupt.flag(), progress});
    if (!reviews) return false;
    bar_.wipe();
    auto review = reviews->begin();
    for (PdnEntry& entry : batch) finish_game(entry, entry.fault ? nullptr : &*review++);
    return !interrupt.caught();
  }

  void finish_game(PdnEntry& entry, const GameReview* review) {
    destinations_.write(entry, review);
    ++done_;
    if (review == nullptr) {
      ++faulty_;
      print_message(fmt::format("{}: {}", place_text(reader_.name(), entry, entry.fault->line),
                                fault_text(*entry.fault)));
      return;
    }
    const std::string players = entry.game.players();
    print_message(fmt::format("game {} ({}{}{}): {}", entry.number, players,
                              players.empty() ? "" : ", ", entry.game.rules.name(),
                              tally_text(*review)));
  }

  Limits limits_;
  std::optional<std::int64_t> only_game_;
  PdnReader reader_;
  Destinations destinations_;
  std::size_t total_;
  Reviewers reviewers_;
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
              grouped_digits(kUsualReviewNodes)),
          .operands = {"FILE", 1, 1},
          .flags = shared_flags(
              {"variant", "depth", "movetime", "nodes", "threads", "hash", "option"},
              {pdn_variant_flag(),
               {"threads", "N", "the number of threads (default: all cores)"},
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
