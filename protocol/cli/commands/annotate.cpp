// orloj annotate: writes games back with scores, marks and better lines, as PDN and as a page.
#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <system_error>

#include "protocol/cli/commands/annotate/annotation_output.hpp"
#include "protocol/cli/engine_crew.hpp"
#include "protocol/cli/game_source.hpp"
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

// "White 1?! 2? (accuracy 81%), Black no marks (accuracy 97%)"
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
    const std::optional<double> accuracy = review.accuracy(side);
    sides.push_back(fmt::format("{}{}{}", side_name(side), marks.empty() ? " no marks" : marks,
                                accuracy ? fmt::format(" (accuracy {:.0f}%)", *accuracy) : ""));
  }
  return joined(sides, ", ");
}

class AnnotationRun {
 public:
  explicit AnnotationRun(const Arguments& arguments)
      : limits_(chosen_limits(arguments)),
        names_files_(arguments.operands.size() > 1),
        source_(arguments, true),
        output_(arguments),
        total_(source_.count()),
        crew_(arguments) {
    source_.on_closing_text = [this](const auto& lines) { output_.write_closing_text(lines); };
  }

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
    const std::size_t size = (crew_.size() + kThreadsPerGame - 1) / kThreadsPerGame;
    for (auto batch = source_.next_batch(size); !batch.empty(); batch = source_.next_batch(size)) {
      if (review_and_write(batch)) continue;
      bar_.wipe();
      print_message("interrupted: " + output_.summary());
      return kExitFailure;
    }
    bar_.wipe();
    print_message(output_.summary() +
                  (faulty_ == 0 ? "" : fmt::format(", {} unchanged because of a fault", faulty_)));
    return faulty_ == 0 ? kExitSuccess : kExitFailure;
  }

  // False if Ctrl-C ended it.
  bool review_and_write(std::vector<PdnEntry>& batch) {
    std::vector<const PdnGame*> games;
    for (const PdnEntry& entry : batch) {
      if (!entry.fault) games.push_back(&entry.game);
    }
    const InterruptCatcher interrupt;
    const auto engines =
        games.empty() ? std::span<Engine* const>() : crew_.engines_for(games[0]->rules);
    const auto progress = [&](double share) {
      const double done = static_cast<double>(done_) + share * static_cast<double>(batch.size());
      bar_.show(
          total_ == 0 ? done_ : static_cast<std::uint64_t>(done * kPercent),
          fmt::format("game {}{}", done_ + 1, total_ > 1 ? fmt::format(" of {}", total_) : ""));
    };
    const auto reviews =
        review_games(engines, games, {limits_, interrupt.flag(), progress, crew_.draw_settings()});
    crew_.print_warnings();
    if (!reviews) return false;
    bar_.wipe();
    auto review = reviews->begin();
    for (PdnEntry& entry : batch) finish_game(entry, entry.fault ? nullptr : &*review++);
    return !interrupt.caught();
  }

  void finish_game(PdnEntry& entry, const GameReview* review) {
    const std::string& file = source_.file_name();
    output_.write(file, entry, review);
    ++done_;
    print_game_warnings(file, entry);
    if (entry.fault) {
      ++faulty_;
      return print_message(fault_text(file, entry));
    }
    const std::string players = entry.game.players();
    print_message(fmt::format("{}game {} ({}{}{}): {}", names_files_ ? file + ", " : "",
                              entry.number, players, players.empty() ? "" : ", ",
                              entry.game.rules.name(), mark_counts_text(*review)));
  }

  Limits limits_;
  bool names_files_;
  GameSource source_;
  AnnotationOutput output_;
  std::size_t total_;
  EngineCrew crew_;
  ProgressBar bar_{"Annotating",
                   static_cast<std::uint64_t>(static_cast<double>(total_) * kPercent)};
  std::size_t done_ = 0;
  std::size_t faulty_ = 0;
};

}  // namespace

Command annotate_command() {
  return {
      .name = "annotate",
      .summary = "Write games back with scores, marks and better lines, as PDN or as a page",
      .details = fmt::format(
          "Moves get ?!, ? or ?? by the expected result that they lose, and ! for an only move "
          "that is hard to find. Scores are in men, for White. The limits are for each position "
          "(default: {} nodes); where a verdict is close it searches longer. A game with a "
          "fault is written back unchanged. Ctrl-C keeps the games that are finished.",
          grouped_digits(kDefaultReviewNodes)),
      .operands = {"FILE...", 1, std::numeric_limits<std::size_t>::max()},
      .flags = shared_flags(
          {"variant", "depth", "movetime", "nodes", "threads", "hash", "option", "json"},
          with_crew_flags(
              {pdn_variant_flag(),
               encoding_flag(),
               {"output", "FILE", "write the PDN here (default: standard output)"},
               {"html", "FILE", "write a page with a board and the score graph, fit to print"},
               language_flag(),
               game_ranges_flag()})),
      .examples = {"orloj annotate club.pdn --html club.html",
                   "orloj annotate club.pdn --game 3-7,9 --output annotated.pdn"},
      .run = [](const Arguments& arguments) { return AnnotationRun(arguments).run(); }};
}

}  // namespace orloj
