// Words for proofs: what is claimed, and what is wrong with one.
#pragma once

#include <string>
#include <string_view>

#include "engine/proof/proof_check.hpp"

namespace orloj {

// "wins" or "does-not-lose"; empty for no claim.
std::string_view claim_name(Claim claim);
// "White wins", "a draw", "White does not lose", or "nothing".
std::string claims_text(const Claims& claims);
// "White's strategy fails at FEN: ..."
std::string flaw_text(const ProofFlaw& flaw);

}  // namespace orloj
