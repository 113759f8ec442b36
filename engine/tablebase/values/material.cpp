#include "engine/tablebase/values/material.hpp"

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

std::string Material::name() const {
  const auto side = [](int men, int kings) {
    return std::to_string(men) + "m" + std::to_string(kings) + "k";
  };
  return side(white_men, white_kings) + "-" + side(black_men, black_kings);
}

bool Material::can_become(const Material& other) const {
  const auto reaches = [&](const Material& end) {
    return end.white_men <= white_men && end.white_pieces() <= white_pieces() &&
           end.black_men <= black_men && end.black_pieces() <= black_pieces();
  };
  return reaches(other) || reaches(other.swapped());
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
