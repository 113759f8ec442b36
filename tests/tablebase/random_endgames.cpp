#include "tests/tablebase/random_endgames.hpp"

#include "engine/tablebase/index/section.hpp"

namespace orloj {

Position random_endgame(RuleSet rules, int pieces, std::mt19937_64& random) {
  const std::vector<Material> materials = tablebase_materials(pieces);
  const Material material = materials[random() % materials.size()];
  return random_position(rules, random() % 2 == 0 ? material : material.swapped(), random);
}

void for_each_endgame(RuleSet rules, const Material& material,
                      const std::function<void(const Position&)>& visit) {
  Section section = Section::of(rules, material, 0, 0);
  for (; section.mover_stage < section.mover->stages(); ++section.mover_stage) {
    for (section.enemy_stage = 0; section.enemy_stage < section.enemy->stages();
         ++section.enemy_stage) {
      for (std::size_t cell = 0; cell < section.size(); ++cell) {
        const Position position =
            section.position(cell % section.movers(), cell / section.movers());
        if (count(position.occupied()) != material.pieces()) continue;
        visit(position);
        if (!material.is_even()) visit(position.after_pass());
      }
    }
  }
}

}  // namespace orloj
