// Says what is wrong with an endgame table.
#pragma once

#include <string>

#include "engine/tablebase/fault.hpp"

namespace orloj {

std::string fault_text(const TableFault& fault);

}  // namespace orloj
