// orloj puzzles: finds puzzles in games, and prints them or a worksheet of them.
#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>
#include <random>

#include "protocol/cli/engine_crew.hpp"
#include "protocol/cli/game_source.hpp"
#include "protocol/cli/output.hpp"
#include "protocol/cli/output_file.hpp"
#include "protocol/cli/shared_flags.hpp"
#include "protocol/console/progress_bar.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/notation/move_text.hpp"
#include "protocol/notation/names.hpp"
#include "protocol/pages/worksheet.hpp"
#include "protocol/study/puzzle_mining.hpp"

namespace orloj {
namespace {

constexpr std::size_t kPuzzleGamesForAThread = 8;
constexpr std::int64_t kUsualSelfPlayPuzzles = 12;
constexpr std::int64_t kMostPuzzles = std::numeric_limits<int>::max();
// Each seed has so many games of its own.
constexpr std::size_t kGamesOfASeed = 100'000;
constexpr std::int64_t kMostPuzzleSeed = 40'000;

// "3" or "2-4"
std::pair<int, int> chosen_difficulties(const Arguments& arguments) {
  const std::optional<std::string> text = arguments.text("difficulty");
  if (!text) return {1, kHardestPuzzle};
  std::string_view rest = trimmed(*text);
  const std::int64_t least = whole_number(take_digits(rest)).value_or(0);
  const std::int64_t most = rest.empty()      ? least
                            : take_dash(rest) ? whole_number(rest).value_or(0)
                                              : 0;
  if (least < 1 || most < least || most > kHardestPuzzle) {
    throw BadUsage(fmt::format("--difficulty must be from 1 to {}, such as 3 or 2-4, not {}",
                               kHardestPuzzle, in_quotes(*text)));
  }
  return {static_cast<int>(least), static_cast<int>(most)};
}

std::string puzzle_text(const Puzzle& puzzle, std::size_t number) {
  const PuzzleSource& source = puzzle.source;
  const std::string place =
      source.file.empty() ? ""
                          : fmt::format("; {}, game {}{}, at {}", source.file, source.game,
                                        source.players.empty() ? "" : " (" + source.players + ")",
                                        move_number_text(source.ply));
  return fmt::format("{}. {} to {}, difficulty {}{}{}\n   {}\n   {}\n", number,
                     side_name(puzzle.position.turn), puzzle.wins ? "win" : "save the game",
                     puzzle.difficulty, puzzle.is_proved ? ", proved" : "", place,
                     fen_text(puzzle.position),
                     numbered_line(puzzle.rules, puzzle.position, puzzle.whole_line()));
}

class PuzzleRun {
 public:
  explicit PuzzleRun(const Arguments& arguments)
      : arguments_(arguments),
        difficulties_(chosen_difficulties(arguments)),
        language_(chosen_language(arguments)),
        most_(arguments.number("count", 1, kMostPuzzles)
                  .value_or(arguments.has("self-play") ? kUsualSelfPlayPuzzles : kMostPuzzles)),
        miner_(chosen_limits(arguments).nodes.value_or(kDefaultPuzzleNodes), interrupt_.flag()) {
    if (arguments.has("self-play") && !arguments.operands.empty()) {
      throw BadUsage("--self-play cannot be given with a file");
    }
    if (arguments.has("game") && arguments.operands.empty()) throw BadUsage("--game needs a file");
    if (const std::optional<std::string> page = arguments.text("html")) {
      refuse_games_file("--html", *page);
      for (const std::string& file : arguments.operands) refuse_same_file(file, *page);
      if (arguments.has("json"))
        refuse_standard_output("--html", *page == "-" ? "/dev/stdout" : *page);
      page_.emplace(*page, kWorksheetSignature);
      most_ = std::min(most_, kMaxWorksheetPuzzles);
    }
  }

  int run() {
    if (!arguments_.operands.empty()) {
      mine_files();
    } else if (arguments_.has("self-play")) {
      mine_self_play();
    } else {
      take_built_in();
    }
    std::ranges::stable_sort(kept_, {}, &Puzzle::difficulty);
    const bool writes = page_ && !kept_.empty();
    if (writes)
      page_->write(worksheet_page(kept_, language_, arguments_.text("title").value_or("")));
    print_message(
        fmt::format("{}{}{}{}", interrupt_.caught() ? "interrupted: " : "",
                    counted(kept_.size(), "puzzle"), writes ? " written to " + page_->name() : "",
                    faulty_ == 0 ? "" : "; " + counted(faulty_, "faulty game") + " skipped"));
    return interrupt_.caught() || (page_ && !writes) ? kExitFailure : kExitSuccess;
  }

 private:
  bool goes_on() const { return kept_.size() < most_ && !interrupt_.caught(); }

  bool is_wanted(const Puzzle& puzzle) const {
    return puzzle.difficulty >= difficulties_.first && puzzle.difficulty <= difficulties_.second;
  }

  void take(const std::vector<Puzzle>& puzzles) {
    for (const Puzzle& puzzle : puzzles) {
      if (kept_.size() == most_ || !is_wanted(puzzle)) continue;
      kept_.push_back(puzzle);
      if (arguments_.has("json")) {
        print_json(puzzle_json(puzzle));
      } else if (!page_) {
        print(puzzle_text(puzzle, kept_.size()));
      }
    }
  }

  // They stay in their order, the easiest first.
  void take_built_in() {
    std::vector<Puzzle> all = built_in_puzzles(chosen_rules(arguments_));
    std::erase_if(all, [&](const Puzzle& puzzle) { return !is_wanted(puzzle); });
    std::vector<Puzzle> chosen;
    std::sample(all.begin(), all.end(), std::back_inserter(chosen), most_, std::mt19937_64(seed()));
    take(chosen);
  }

  std::size_t seed() const { return arguments_.number("seed", 0, kMostPuzzleSeed).value_or(0); }

  void mine_files() {
    GameSource source(arguments_, false);
    EngineCrew crew(arguments_);
    ProgressBar bar("Searching", source.count());
    for (std::size_t done = 0; goes_on();) {
      std::vector<PdnEntry> batch = source.next_batch(kPuzzleGamesForAThread * crew.size());
      if (batch.empty()) return;
      done += batch.size();
      bar.wipe();
      faulty_ += std::erase_if(batch, [&](const PdnEntry& entry) {
        if (entry.fault) print_message(fault_text(source.file_name(), entry));
        return entry.fault.has_value();
      });
      if (batch.empty()) continue;
      take(miner_.mine(crew.engines_for(batch[0].game.rules), batch.size(),
                       [&](std::size_t index, Engine&) {
                         return puzzle_game_of(batch[index], source.file_name());
                       }));
      crew.print_warnings();
      bar.show(done, counted(kept_.size(), "puzzle"));
    }
  }

  void mine_self_play() {
    const RuleSet rules = chosen_rules(arguments_);
    EngineCrew crew(arguments_);
    ProgressBar bar("Playing", most_);
    const std::size_t batch = kPuzzleGamesForAThread * crew.size();
    for (std::size_t done = 0; goes_on() && done < kGamesOfASeed; done += batch) {
      const std::size_t first = seed() * kGamesOfASeed + done + 1;
      const std::vector<Puzzle> found =
          miner_.mine(crew.engines_for(rules), batch, [&](std::size_t index, Engine& engine) {
            return self_played_game(engine, rules, first + index);
          });
      bar.wipe();
      take(found);
      crew.print_warnings();
      bar.show(kept_.size());
    }
  }

  const Arguments& arguments_;
  std::pair<int, int> difficulties_;
  Language language_;
  std::size_t most_;
  InterruptCatcher interrupt_;
  PuzzleMiner miner_;
  std::optional<OutputFile> page_;
  std::vector<Puzzle> kept_;
  std::size_t faulty_ = 0;
};

}  // namespace

Command puzzles_command() {
  return {
      .name = "puzzles",
      .summary = "Find positions where one move alone wins or saves the game",
      .details =
          "They come from the files, from new games of the engine's own, or with neither from the "
          "built-in set. A faulty game is named and skipped. Ctrl-C keeps those found so far.",
      .operands = {"[FILE...]", 0, std::numeric_limits<std::size_t>::max()},
      .flags = shared_flags(
          {"variant", "nodes", "threads", "hash", "option", "json"},
          with_crew_flags({pdn_variant_flag(),
                           {"nodes", "N",
                            fmt::format("for the full check of each (default: {})",
                                        grouped_digits(kDefaultPuzzleNodes))},
                           encoding_flag(),
                           game_ranges_flag(),
                           {"self-play", "", "find them in new games"},
                           {"seed", "N", "other new games, or another choice of the built-in ones"},
                           {"count", "N",
                            fmt::format("at most so many (default: all; {} by self-play)",
                                        kUsualSelfPlayPuzzles)},
                           {"difficulty", "RANGE", "only these, from 1 to 5, such as 3 or 1-2"},
                           {"html", "FILE", "write a worksheet, with the solutions on a last page"},
                           {"title", "TEXT", "the worksheet's heading"},
                           language_flag()})),
      .examples = {"orloj puzzles --count 12 --difficulty 1-3 --html sheet.html",
                   "orloj puzzles club.pdn --html club-puzzles.html --language cs"},
      .run = [](const Arguments& arguments) { return PuzzleRun(arguments).run(); }};
}

}  // namespace orloj
