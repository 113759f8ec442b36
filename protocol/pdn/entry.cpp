#include "protocol/pdn/entry.hpp"

#include <fmt/format.h>

#include "protocol/notation/message_codes.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {

std::string place_text(std::string_view file, const PdnEntry& entry, std::size_t line) {
  const std::string players = entry.game.players();
  return fmt::format("{}, line {}, game {}{}", file, line, entry.number,
                     players.empty() ? "" : fmt::format(" ({})", players));
}

std::string warning_text(std::string_view file, const PdnEntry& entry, const PdnWarning& warning) {
  return fmt::format("{}: warning: {}", place_text(file, entry, warning.line), warning.text);
}

Message fault_message(const PdnFault& fault) {
  if (fault.move.empty()) return fault.reason;
  if (fault.in_variation) return {msg::kAtVariation, fault.move, fault.reason};
  return {msg::kAtMove, fault.move, fault.reason};
}

std::string fault_text(const PdnFault& fault) {
  std::string text = fault_message(fault).english();
  if (!fault.legal_moves.empty()) text += "; legal moves: " + joined(fault.legal_moves, " ");
  if (fault.legal_under) {
    const std::string_view name = fault.legal_under->name();
    text = fmt::format("{} (--variant {})", Message(msg::kLegalUnder, text, name).english(), name);
  }
  return text;
}

std::string fault_text(std::string_view file, const PdnEntry& entry) {
  return place_text(file, entry, entry.fault->line) + ": " + fault_text(*entry.fault);
}

}  // namespace orloj
