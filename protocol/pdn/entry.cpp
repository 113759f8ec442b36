#include "protocol/pdn/entry.hpp"

#include <fmt/format.h>

#include "protocol/notation/words.hpp"

namespace orloj {

std::string place_text(std::string_view file, const PdnEntry& entry, std::size_t line) {
  const std::string players = entry.game.players();
  return fmt::format("{}, line {}, game {}{}", file, line, entry.number,
                     players.empty() ? "" : fmt::format(" ({})", players));
}

std::string fault_text(const PdnFault& fault) {
  std::string text = fault.reason;
  if (!fault.move.empty()) {
    text = fmt::format("move {}{}: {}", fault.move, fault.in_variation ? " in a variation" : "",
                       fault.reason);
  }
  if (!fault.legal_moves.empty()) text += "; legal moves: " + joined(fault.legal_moves, " ");
  if (fault.legal_under) {
    text += fmt::format("; the game is legal under {0} (--variant {0})", fault.legal_under->name());
  }
  return text;
}

}  // namespace orloj
