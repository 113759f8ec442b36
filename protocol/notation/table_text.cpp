#include "protocol/notation/table_text.hpp"

#include <fmt/core.h>

#include <array>

#include "protocol/notation/words.hpp"

namespace orloj {

std::string fault_text(const TableFault& fault) {
  constexpr std::array kCauses{"is missing",
                               "cannot be read",
                               "is cut short",
                               "is damaged: a checksum does not match",
                               "is not the table that its name says",
                               "was written by a later release",
                               "holds a wrong value"};
  return fmt::format("the table {} {}", terminal_safe(fault.file.string()),
                     kCauses[static_cast<std::size_t>(fault.kind)]);
}

}  // namespace orloj
