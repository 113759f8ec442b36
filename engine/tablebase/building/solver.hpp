// Generates one tablebase by retrograde analysis, slice by slice.
#pragma once

#include <functional>

#include "engine/tablebase/building/unpacked_tablebase.hpp"
#include "engine/variants/rule_set.hpp"

namespace orloj {

// Told, from any thread, what further share of a tablebase has been dealt with.
using AddProgress = std::function<void(double share)>;

// Bytes that solving takes for each position of a slice being solved.
inline constexpr std::size_t kSliceBytes = 16;

// `tablebases` holds `tablebase` itself and all that its moves lead to.
void solve_tablebase(RuleSet rules, const UnpackedSet& tablebases, UnpackedTablebase& tablebase,
                     int threads, const AddProgress& add_progress);

}  // namespace orloj
