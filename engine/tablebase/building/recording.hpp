// Turns solved sections into what files hold: symbols, and the facts of the header.
#pragma once

#include "engine/tablebase/building/slice.hpp"

namespace orloj {

// The section must come from the pass that finds the metric. Throws std::overflow_error for a DTZ
// that a symbol cannot hold.
Symbols symbols_of(const SolvedSection& solved, Metric metric);

// Adds what the pass knows of a section to the counts and the longest wins.
void add_to_facts(const SolvedSection& solved, Pass pass, TablebaseFacts& facts);

}  // namespace orloj
