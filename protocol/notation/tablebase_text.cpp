#include "protocol/notation/tablebase_text.hpp"

#include <fmt/format.h>

#include <array>

#include "protocol/notation/message_codes.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

std::string pieces_text(int men, int kings) {
  std::vector<std::string> parts;
  if (men > 0) parts.push_back(counted(men, "man", "men"));
  if (kings > 0) parts.push_back(counted(kings, "king"));
  return parts.empty() ? "nothing" : joined(parts, " + ");
}

std::vector<std::string> distances_names() { return {"none", "progress", "all"}; }

}  // namespace

std::string material_text(const Material& material) {
  return pieces_text(material.white_men, material.white_kings) + " v " +
         pieces_text(material.black_men, material.black_kings);
}

Material parse_material(std::string_view name) {
  const std::string wanted = lower_case(trimmed(name));
  for (const Material& material : tablebase_materials(kMaxTablebasePieces)) {
    if (material.name() == wanted || material.swapped().name() == wanted) return material;
  }
  throw BadInput(msg::kNoSuchMaterial, excerpt(name), kMaxTablebasePieces);
}

Distances parse_distances(std::string_view name) {
  return static_cast<Distances>(choice_among("distances", name, distances_names()));
}

std::string distances_name(Distances distances) {
  return distances_names()[static_cast<std::size_t>(distances)];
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
