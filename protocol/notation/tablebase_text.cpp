#include "protocol/notation/tablebase_text.hpp"

#include <fmt/format.h>

#include <array>

#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

std::string pieces_text(int men, int kings) {
  std::vector<std::string> parts;
  if (men > 0) parts.push_back(counted(men, "man", "men"));
  if (kings > 0) parts.push_back(counted(kings, "king"));
  return parts.empty() ? "nothing" : joined(parts, " + ");
}

}  // namespace

std::string material_text(const Material& material) {
  return pieces_text(material.white_men, material.white_kings) + " v " +
         pieces_text(material.black_men, material.black_kings);
}

std::string_view wdl_name(Wdl wdl) {
  if (wdl == Wdl::kDraw) return "draw";
  return wdl == Wdl::kWin ? "win" : "loss";
}

std::string fault_text(const TablebaseFault& fault) {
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
