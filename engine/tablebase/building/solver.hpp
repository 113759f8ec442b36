// Works out every position of one table.
#pragma once

#include <functional>

#include "engine/tablebase/building/table.hpp"
#include "engine/variants/rule_set.hpp"

namespace orloj {

// Told, from any thread, what further share of a table has been dealt with.
using Advance = std::function<void(double share)>;

// Bytes that solving takes for each position of a slice in hand.
inline constexpr std::size_t kSliceBytes = 16;

// `tables` holds `table` itself and all that its moves lead to.
void solve_table(RuleSet rules, const TableSet& tables, Table& table, int threads,
                 const Advance& advance);

}  // namespace orloj
