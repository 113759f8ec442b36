#include "tests/fuzz/targets.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <stdexcept>
#include <string>

#include "protocol/notation/fen.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {

void fuzz(std::string_view target, std::string_view input) {
  static const std::map<std::string_view, void (*)(std::string_view)> kTargets{
      {"board", fuzz_board}, {"book", fuzz_book},       {"fen", fuzz_fen},
      {"moves", fuzz_moves}, {"network", fuzz_network}, {"pdn", fuzz_pdn},
      {"proof", fuzz_proof}, {"samples", fuzz_samples}, {"table", fuzz_tablebase},
      {"uci", fuzz_uci},     {"xboard", fuzz_xboard}};
  [[maybe_unused]] static const int kOnce = setenv("XDG_DATA_HOME", "/nonexistent", 1);
  promise(kTargets.contains(target), "a target has this name", target);
  kTargets.at(target)(input);
}

void promise(bool holds, std::string_view what, std::string_view evidence) {
  if (holds) return;
  throw std::logic_error("broken promise: " + std::string(what) + "\n" + std::string(evidence));
}

void promise_printable(std::string_view text) {
  while (!text.empty()) {
    std::string line(take_line(text));
    std::replace(line.begin(), line.end(), '\t', ' ');
    promise(terminal_safe(line) == line, "text is safe to print", line);
  }
}

void promise_sound(RuleSet rules, const Position& position) {
  const Bitboard men = position.occupied() & ~position.kings;
  bool is_sound = (position.own & position.enemy) == 0 &&
                  (position.kings & ~position.occupied()) == 0 &&
                  (position.occupied() & ~rules.description().squares) == 0;
  for (const Colour side : {Colour::kWhite, Colour::kBlack}) {
    is_sound = is_sound && (position.pieces(side) & men & far_rank(side)) == 0 &&
               count(position.pieces(side)) <= rules.description().pieces_per_side();
  }
  if (!is_sound) promise(false, "a position is sound", fen_text(position));
}

void promise_legal(RuleSet rules, const Position& position, const Move& move) {
  const std::vector<Move> legal = rules.legal_moves(position);
  if (std::count(legal.begin(), legal.end(), move) == 1) return;
  promise(false, "a move is legal", fen_text(position));
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

}  // namespace orloj
