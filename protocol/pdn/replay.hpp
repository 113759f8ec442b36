// Replays a raw game under one rule set, and builds its tree of moves.
#pragma once

#include "protocol/pdn/entry.hpp"
#include "protocol/pdn/splitter.hpp"

namespace orloj {

// The tags and the result alone.
PdnEntry read_header(const RawGame& raw, RuleSet rules);
// With the moves, the first fault and the warnings.
PdnEntry replay(const RawGame& raw, RuleSet rules);

}  // namespace orloj
