// The target for PDN files, in any encoding.
#include "protocol/notation/words.hpp"
#include "protocol/pdn/writer.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/read_pdn.hpp"

namespace orloj {
namespace {

// Checks each move, and returns the positions that they lead to, variations included.
std::vector<Position> checked_positions(RuleSet rules, const PdnLine& line, Position position) {
  std::vector<Position> all;
  const auto add_variations = [&](const PdnAnnotations& remarks) {
    for (const PdnLine& variation : remarks.variations) {
      for (const Position& each : checked_positions(rules, variation, position))
        all.push_back(each);
    }
  };
  add_variations(line);
  for (const PdnMove& move : line.moves) {
    position = move.played_in(position);
    promise_sound(rules, position);
    promise_legal(rules, position, move.move);
    add_variations(move);
    position = position.after(move.move);
    all.push_back(position);
    // A set-up command is written without it.
    all.back().quiet_plies = 0;
  }
  return all;
}

void promise_game_reads_back(const PdnGame& game) {
  const std::vector<Position> positions = checked_positions(game.rules, game.line, game.start);
  const std::string text = pdn_text(game);
  promise_printable(text);
  const std::vector<PdnEntry> again = read_pdn(text);
  promise(again.size() == 1 && !again[0].fault, "what is written is one sound game", text);
  const PdnGame& copy = again[0].game;
  promise(copy.rules == game.rules && copy.start == game.start && copy.result() == game.result() &&
              checked_positions(copy.rules, copy.line, copy.start) == positions,
          "a game reads back", text);
}

void promise_next_game_is_found(const PdnEntry& faulty) {
  const std::string text = "[Event \"last\"]\n\n1. c3-d4 *\n\n" + faulty.original_text +
                           "[Event \"next\"]\n\n1. c3-d4 *\n";
  const std::vector<PdnEntry> again = read_pdn(text, {.rules = RuleSet()});
  promise(!again.back().fault && again.back().game.tag("Event") == "next",
          "a faulty game that is written back hides no other", text);
}

}  // namespace

void fuzz_pdn(std::string_view input) {
  std::vector<PdnEntry> entries;
  try {
    entries = read_pdn(input);
  } catch (const BadInput& refusal) {
    return promise_printable(refusal.what());
  }
  for (const PdnEntry& entry : entries) {
    promise_printable(place_text("file", entry, entry.line));
    for (const PdnWarning& warning : entry.warnings) promise_printable(warning.text);
    if (entry.fault) {
      promise_printable(fault_text(*entry.fault));
      promise_printable(entry.original_text);
      checked_positions(entry.game.rules, entry.game.line, entry.game.start);
      promise_next_game_is_found(entry);
    } else {
      promise_game_reads_back(entry.game);
    }
  }
}

}  // namespace orloj
