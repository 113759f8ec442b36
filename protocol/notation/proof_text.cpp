#include "protocol/notation/proof_text.hpp"

#include <fmt/format.h>

#include <array>

#include "protocol/notation/fen.hpp"
#include "protocol/notation/names.hpp"

namespace orloj {

std::string_view claim_name(Claim claim) {
  constexpr std::array kNames{"", "does-not-lose", "wins"};
  return kNames[static_cast<std::size_t>(claim)];
}

std::string claims_text(const Claims& claims) {
  if (value_of(claims, Colour::kWhite) == Wdl::kDraw) return "a draw";
  const Colour side = claims[0] >= claims[1] ? Colour::kWhite : Colour::kBlack;
  if (claims[index_of(side)] == Claim::kNothing) return "nothing";
  return fmt::format("{} {}", side_name(side),
                     claims[index_of(side)] == Claim::kWins ? "wins" : "does not lose");
}

std::string flaw_text(const ProofFlaw& flaw) {
  constexpr std::array kCauses{"it has no move there",
                               "the tables give it less than it claims",
                               "the table for it is missing or damaged",
                               "its move does not exist",
                               "it comes back to that position, and so need never win",
                               "it ends before that position",
                               "it goes on after every position has been answered"};
  return fmt::format("{}'s strategy fails at {}: {}", side_name(flaw.claimant),
                     fen_text(flaw.position), kCauses[static_cast<std::size_t>(flaw.kind)]);
}

}  // namespace orloj
