#include "protocol/cli/commands/explore/exploration_output.hpp"

#include <fmt/format.h>

#include <ranges>

#include "protocol/notation/move_text.hpp"
#include "protocol/notation/names.hpp"
#include "protocol/notation/outcome_text.hpp"
#include "protocol/notation/score_text.hpp"
#include "protocol/notation/words.hpp"
#include "protocol/study/explorer_json.hpp"

namespace orloj {
namespace {

constexpr std::size_t kMostUnplayedMoves = 5;

// "+3 =5 -1", for that side.
std::string record_text(const ResultCounts& counts, Colour side) {
  const bool is_white = side == Colour::kWhite;
  return fmt::format("+{} ={} -{}", is_white ? counts.white_wins : counts.black_wins, counts.draws,
                     is_white ? counts.black_wins : counts.white_wins);
}

std::string explorer_row(std::string_view move, const std::array<std::string, 6>& cells) {
  const std::string row = fmt::format("{:<12}{:>8}{:>8}{:>8}{:>8}{:>7}  {}", move, cells[0],
                                      cells[1], cells[2], cells[3], cells[4], cells[5]);
  return row.substr(0, row.find_last_not_of(' ') + 1) + '\n';
}

std::string counts_row(std::string_view name, const ResultCounts& counts, const std::string& book,
                       std::size_t transposed) {
  const auto cell = [&](std::size_t number) {
    return counts.games == 0 ? "" : grouped_digits(number);
  };
  return explorer_row(
      name,
      {cell(counts.games), cell(counts.white_wins), cell(counts.draws), cell(counts.black_wins),
       book, transposed == 0 ? "" : "transposes into " + counted(transposed, "game")});
}

std::string visit_row(const Collection& collection, const GameVisit& visit) {
  const CollectedGame& game = *visit.game;
  const auto name = [&](std::size_t side) {
    return game.names[side].empty() ? "?" : game.names[side];
  };
  std::vector<std::string> parts{fmt::format("{} - {}", name(0), name(1)), game.event, game.date};
  std::erase(parts, "");
  return fmt::format("  {:<8}{} ({}, game {})\n", result_text(game.result), joined(parts, ", "),
                     collection.files()[game.file], game.number);
}

}  // namespace

std::string person_text(const People& people, const People::Person& person) {
  std::string text = fmt::format("\nPlayer: {}\n", people.name(person));
  std::vector<std::string> names;
  for (const People::Spelling& spelling : people.spellings(person)) {
    names.push_back(fmt::format("\"{}\" ({})", spelling.name, counted(spelling.games, "game")));
  }
  if (names.size() > 1) text += fmt::format("Merged as one person: {}.\n", joined(names, ", "));
  names.clear();
  for (const std::string& other : people.namesakes(person)) names.push_back(in_quotes(other));
  if (!names.empty())
    text += fmt::format("Not merged, though alike: {}. A second --player merges one.\n",
                        joined(names, ", "));
  return text;
}

std::string exploration_text(const Collection& collection, const AnalysisTarget& target,
                             const Exploration& exploration, std::size_t games_listed) {
  std::string text = exploration.counts.games == 0 ? "\nNo game reached this position.\n" : "";
  if (!exploration.moves.empty() || exploration.counts.games > 0) {
    text += '\n' + explorer_row("move", {"games", "1-0", "draw", "0-1", "book", ""});
  }
  std::size_t unplayed = 0;
  for (const ExploredMove& each : exploration.moves) {
    if (each.played.games + each.transposed == 0 && ++unplayed > kMostUnplayedMoves) continue;
    text += counts_row(move_text(target.game, each.move), each.played,
                       each.book ? score_text(*each.book) : "", each.transposed);
  }
  if (exploration.counts.games > 0) text += counts_row("all", exploration.counts, "", 0);
  if (exploration.orders.size() > 1) {
    text += fmt::format("\nIt was reached by {} orders of moves:\n",
                        grouped_digits(exploration.orders.size()));
    for (const MoveOrder& order : exploration.orders | std::views::take(kListedOrders)) {
      text += fmt::format("{:>8}  {}\n", grouped_digits(order.games),
                          order.example.ply == 0 ? "(set up)" : line_to(order.example));
    }
  }
  if (games_listed > 0 && !exploration.visits.empty()) text += "\nThe latest games:\n";
  for (const GameVisit& visit : latest_visits(exploration.visits, games_listed)) {
    text += visit_row(collection, visit);
  }
  return text;
}

std::string repertoire_text(const AnalysisTarget& target, Colour side,
                            const Repertoire& repertoire) {
  const RuleSet rules = target.game.rules();
  std::string text =
      fmt::format("\nAs {}: {}", side_name(side), counted(repertoire.counts.games, "game"));
  if (repertoire.counts.games == 0) return text + ".\n";
  text += fmt::format(", {}\n", record_text(repertoire.counts, side));
  std::vector<std::size_t> branches;
  for (const RepertoireLine& line : repertoire.lines) {
    while (!branches.empty() && branches.back() >= line.shared) branches.pop_back();
    Position position = target.game.position();
    for (const Move& move : std::span(line.moves).first(line.shared))
      position = position.after(move);
    const auto own = std::span(line.moves).subspan(line.shared);
    text += fmt::format("{:>8}  {:<16}{}{}\n", grouped_digits(line.counts.games),
                        record_text(line.counts, side), std::string(2 * branches.size(), ' '),
                        numbered_line(rules, position, {own.begin(), own.end()},
                                      (target.ply + line.shared) / 2 + 1));
    branches.push_back(line.shared);
  }
  text += repertoire.departures.empty() ? "No unsound opening move was found.\n"
                                        : "Where it leaves sound play:\n";
  for (const Departure& each : repertoire.departures | std::views::take(kListedDepartures)) {
    text += fmt::format("{:>8}  {:<16}{}?\n{:26}{} is better by {:.2f}, says {}\n",
                        grouped_digits(each.counts.games), record_text(each.counts, side),
                        line_to(each.example, 1), "",
                        move_text(rules, each.position, each.better, MoveStyle::kPeople),
                        each.cost / 100.0, each.is_by_book ? "the book" : "a short search");
  }
  return text;
}

}  // namespace orloj
