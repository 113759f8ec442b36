#include "engine/tablebase/material.hpp"

namespace orloj {
namespace {

void add_materials(int white, int black, std::vector<Material>& materials) {
  for (int men = 0; men <= white + black; ++men) {
    for (int white_men = 0; white_men <= white; ++white_men) {
      const int black_men = men - white_men;
      const Material material{white_men, white - white_men, black_men, black - black_men};
      if (black_men >= 0 && black_men <= black && material.is_stored()) {
        materials.push_back(material);
      }
    }
  }
}

}  // namespace

bool Material::can_become(const Material& other) const {
  const auto reaches = [&](const Material& end) {
    return end.white_men <= white_men && end.white_pieces() <= white_pieces() &&
           end.black_men <= black_men && end.black_pieces() <= black_pieces();
  };
  return reaches(other) || reaches(other.swapped());
}

bool Material::crowns_into(const Material& other) const {
  return Material{white_men - 1, white_kings + 1, black_men, black_kings}.stored() == other ||
         Material{white_men, white_kings, black_men - 1, black_kings + 1}.stored() == other;
}

std::vector<Material> tablebase_materials(int pieces) {
  std::vector<Material> materials;
  for (int all = kMinTablebasePieces; all <= pieces; ++all) {
    // Even contests come first: games reach them most, so an unfinished set is the more useful.
    for (int black = all / 2; black >= 1; --black) add_materials(all - black, black, materials);
  }
  return materials;
}

}  // namespace orloj
