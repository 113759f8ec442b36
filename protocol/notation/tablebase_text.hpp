// Words for tablebases: material, results, and what is wrong with a file.
#pragma once

#include <string>
#include <string_view>

#include "engine/tablebase/fault.hpp"
#include "engine/tablebase/material.hpp"
#include "engine/tablebase/wdl.hpp"

namespace orloj {

// "2 men + 1 king v 1 king", White first.
std::string material_text(const Material& material);
// "win", "draw" or "loss"
std::string_view wdl_name(Wdl wdl);
// "the table FILE is cut short"
std::string fault_text(const TablebaseFault& fault);

}  // namespace orloj
