// Words for tablebases: material, results, and what is wrong with a file.
#pragma once

#include <string>
#include <string_view>

#include "engine/tablebase/values/fault.hpp"
#include "engine/tablebase/values/material.hpp"
#include "engine/tablebase/values/summary.hpp"
#include "engine/tablebase/values/wdl.hpp"

namespace orloj {

// "2 men + 1 king v 1 king", White first.
std::string material_text(const Material& material);
// As in a file's name, for either colour: 2m1k-0m1k. Both throw BadInput.
Material parse_material(std::string_view name);
Distances parse_distances(std::string_view name);
// "none", "progress" or "all"
std::string distances_name(Distances distances);
// "win", "draw" or "loss"
std::string_view wdl_name(Wdl wdl);
// "the table FILE is cut short"
std::string fault_text(const TablebaseFault& fault);

}  // namespace orloj
