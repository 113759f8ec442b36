// One game of a file as it was read: the game, and what is wrong with it.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/notation/message.hpp"
#include "protocol/pdn/pdn_game.hpp"

namespace orloj {

// Its texts are safe to print.
struct PdnFault {
  std::size_t line = 0;
  Message reason;
  std::string move = {};                      // "12... f6-g5", if a move is at fault
  std::vector<std::string> legal_moves = {};  // in its place
  std::optional<Position> position = {};      // that it was played in
  bool in_variation = false;
  bool is_other_game = false;               // not one of the rule sets, but chess or the like
  std::optional<RuleSet> legal_under = {};  // another rule set that allows the whole game
};

struct PdnWarning {
  std::size_t line = 0;
  std::string text;
};

struct PdnEntry {
  std::size_t number = 0;  // in the file, from 1
  std::size_t line = 0;
  PdnGame game;                   // a line with a fault holds the moves before it
  std::optional<PdnFault> fault;  // the first
  std::vector<PdnWarning> warnings;
  std::string original_text;  // for a game with a fault: all of it, to write back
};

// "club.pdn, line 14, game 2 (White - Black)"
std::string place_text(std::string_view file, const PdnEntry& entry, std::size_t line);
// The place, the word "warning" and the text.
std::string warning_text(std::string_view file, const PdnEntry& entry, const PdnWarning& warning);
// The move and the reason.
Message fault_message(const PdnFault& fault);
// On one line: the move, the reason, the legal moves, and a rule set that would allow the game.
std::string fault_text(const PdnFault& fault);
// That of the entry, after its place.
std::string fault_text(std::string_view file, const PdnEntry& entry);

}  // namespace orloj
