// orloj check: replays the games of PDN files, and says what is wrong and where.
#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>

#include "protocol/cli/game_files.hpp"
#include "protocol/cli/output.hpp"
#include "protocol/cli/shared_flags.hpp"
#include "protocol/console/terminal.hpp"
#include "protocol/notation/board_text.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/notation/move_text.hpp"
#include "protocol/notation/names.hpp"
#include "protocol/notation/outcome_text.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

Json entry_json(const std::string& file, const PdnEntry& entry) {
  const PdnGame& record = entry.game;
  const Game game = record.played();
  const Outcome outcome = game.outcome();
  const bool is_ours = !entry.fault || !entry.fault->is_other_game;
  const bool board_decides = record.result() == "*" && outcome.reason == Reason::kNoMoves;
  Json warnings = Json::array();
  for (const PdnWarning& warning : entry.warnings) {
    warnings.push_back(fmt::format("line {}: {}", warning.line, warning.text));
  }
  return {{"file", file},
          {"game", entry.number},
          {"line", entry.line},
          {"white", record.tag("White")},
          {"black", record.tag("Black")},
          {"variant", is_ours ? Json(record.rules.name()) : Json()},
          {"plies", record.line.moves.size()},
          {"fen", is_ours ? Json(fen_text(game.position())) : Json()},
          {"result", board_decides ? result_text(outcome.result) : record.result()},
          {"reason", reason_name(outcome.reason)},
          {"error", entry.fault ? Json(fault_text(file, entry)) : Json()},
          {"warnings", warnings}};
}

// From the last set-up command, if there is one.
void add_moves(Json& object, const PdnEntry& entry) {
  const Game game = entry.game.played();
  const Position& start = game.positions().front();
  object["start"] = object["fen"].is_null() ? Json() : Json(fen_text(start));
  object["moves"] = move_texts(game.rules(), start, game.moves(), MoveStyle::kWire);
}

// Tells a person about one file: each fault and warning, and then a summary.
class FileReport {
 public:
  explicit FileReport(std::string file) : file_(std::move(file)) {}

  void add(const PdnEntry& entry) {
    ++games_;
    if (entry.fault && entry.fault->is_other_game) return add_other_game(entry);
    if (std::ranges::find(rule_sets_, entry.game.rules) == rule_sets_.end()) {
      rule_sets_.push_back(entry.game.rules);
    }
    for (const PdnWarning& warning : entry.warnings) {
      ++warnings_;
      print_line(warning_text(file_, entry, warning));
    }
    if (entry.fault) add_fault(entry, *entry.fault);
  }

  void finish() const {
    std::vector<std::string> parts{counted(games_, "game")};
    for (const RuleSet rules : rule_sets_) {
      parts[0] += (rules == rule_sets_.front() ? " of " : " and ") + rules_heading(rules);
    }
    if (faults_ > 0) parts.push_back(grouped_digits(faults_) + " with a fault");
    if (other_games_ > 0) parts.push_back(grouped_digits(other_games_) + " of another game");
    if (faults_ + other_games_ == 0) parts.emplace_back("no faults");
    if (warnings_ > 0) parts.push_back(counted(warnings_, "warning"));
    print_line(fmt::format("{}: {}", file_, joined(parts, ", ")));
  }

 private:
  // A whole file of chess needs saying only once.
  void add_other_game(const PdnEntry& entry) {
    ++other_games_;
    const std::string reason = entry.fault->reason.english();
    if (std::exchange(other_game_, reason) == reason) return;
    print_line(fmt::format("{}: {}", place_text(file_, entry, entry.line), other_game_));
  }

  void add_fault(const PdnEntry& entry, const PdnFault& fault) {
    ++faults_;
    print_line(fault_text(file_, entry));
    if (!fault.position || !is_terminal(Stream::kOutput)) return;
    print_line("\n" + board_text(entry.game.rules, *fault.position,
                                 {.coloured = wants_colour(Stream::kOutput)}));
  }

  std::string file_;
  std::vector<RuleSet> rule_sets_;
  std::string other_game_;  // the last one named
  std::size_t games_ = 0;
  std::size_t faults_ = 0;
  std::size_t other_games_ = 0;
  std::size_t warnings_ = 0;
};

// Whether all its games replay.
bool check_file(const std::string& file, const Arguments& arguments) {
  PdnReader reader(open_text(arguments, file), chosen_pdn_options(arguments, file));
  const bool json = arguments.has("json");
  FileReport report(reader.name());
  bool is_valid = true;
  while (const std::optional<PdnEntry> entry = reader.next()) {
    is_valid = is_valid && !entry->fault;
    if (!json) {
      report.add(*entry);
      continue;
    }
    Json object = entry_json(reader.name(), *entry);
    if (arguments.has("with-moves")) add_moves(object, *entry);
    print_json(object);
  }
  if (!json) report.finish();
  return is_valid;
}

int run_check(const Arguments& arguments) {
  if (arguments.has("with-moves") && !arguments.has("json"))
    throw BadUsage("--with-moves needs --json");
  int status = kExitSuccess;
  for (const std::string& file : arguments.operands) {
    try {
      if (!check_file(file, arguments)) status = kExitFailure;
    } catch (const BadInput& error) {
      print_message(error.what());
      status = kExitFailure;
    }
  }
  return status;
}

}  // namespace

Command check_command() {
  return {
      .name = "check",
      .summary = "Replay the games of PDN files, and report what is wrong and where",
      .details =
          "Each fault is given with its line, game and move, the reason and the legal moves. "
          "The exit status is 1 if any game has one. A tag that disagrees with the moves is "
          "only a warning. The file - is standard input.",
      .operands = {"FILE...", 1, std::numeric_limits<std::size_t>::max()},
      .flags = shared_flags({"variant", "json"},
                            {pdn_variant_flag(),
                             encoding_flag(),
                             {"with-moves", "", "add each game's start and moves to the JSON"}}),
      .examples = {"orloj check club.pdn", "orloj check --variant gothic --json *.pdn"},
      .run = run_check};
}

}  // namespace orloj
