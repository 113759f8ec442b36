// Checks a proof with the move generator and the tablebases alone.
#pragma once

#include <functional>

#include "engine/proof/proof.hpp"
#include "engine/tablebase/tablebases.hpp"

namespace orloj {

struct ProofFlaw {
  enum class Kind {
    kClaimantLoses,  // it has no move
    kWrongLeaf,      // the tablebases give less than the claim
    kUnknownLeaf,    // its tablebase is missing or damaged
    kNoSuchMove,
    kCycle,  // a win comes back to a position
    kTooShort,
    kTooLong,
  };

  Kind kind;
  Colour claimant;
  Position position;
};

struct ProofCheck {
  std::optional<ProofFlaw> flaw;  // the first
  std::uint64_t positions = 0;    // leaves included
};

// Told each choice that a strategy makes, by its place in RuleSet::sorted_moves().
using ChoiceListener = std::function<void(const Position& position, std::uint32_t choice)>;

// `tablebases` may be null.
ProofCheck check_proof(const Proof& proof, const Tablebases* tablebases,
                       const ChoiceListener& on_choice = {});

}  // namespace orloj
