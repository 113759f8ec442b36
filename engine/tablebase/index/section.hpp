// The index function: a tablebase is cut into sections, and each position is a cell of one.
#pragma once

#include <cstddef>
#include <cstdint>

#include "engine/tablebase/index/side_index.hpp"

namespace orloj {

// The positions in which the side to move is at one stage and the enemy at another: a matrix with a
// row for each placement of the enemy, and a column for each of the mover. Cells in which two
// pieces share a square are unused. Colours do not matter, so even material has half as many
// sections.
struct Section {
  const SideIndex* mover;
  const SideIndex* enemy;
  int mover_stage;
  int enemy_stage;

  // In the tablebase of a material, those without a cell included.
  static constexpr std::size_t count_in(const Material& material) {
    return static_cast<std::size_t>(SideIndex::stages_of(material.white_men)) *
           SideIndex::stages_of(material.black_men) * (material.is_even() ? 1 : 2);
  }

  static Section of(RuleSet rules, const Material& material, int mover_stage, int enemy_stage) {
    return {&SideIndex::of(rules, material.white_men, material.white_kings),
            &SideIndex::of(rules, material.black_men, material.black_kings), mover_stage,
            enemy_stage};
  }

  // As if the side to move were White.
  Material material() const { return {mover->men(), mover->kings(), enemy->men(), enemy->kings()}; }
  // The same placements with the other side to move.
  Section swapped() const { return {enemy, mover, enemy_stage, mover_stage}; }

  // Within its tablebase.
  std::size_t number() const {
    const int earlier = material().is_stored() ? 0 : mover->stages();
    const int before = earlier * enemy->stages() + mover_stage * enemy->stages() + enemy_stage;
    return static_cast<std::size_t>(before);
  }

  std::uint32_t movers() const { return mover->size(mover_stage); }
  std::uint32_t enemies() const { return enemy->size(enemy_stage); }
  // Files leave out the other columns, which are mirror images of these.
  std::uint32_t stored_movers() const { return mover->unmirrored_size(mover_stage); }
  std::size_t size() const { return std::size_t{movers()} * enemies(); }
  std::size_t offset(std::uint32_t column, std::uint32_t row) const {
    return std::size_t{row} * movers() + column;
  }

  // With White to move.
  Position position(std::uint32_t column, std::uint32_t row) const {
    const Placement own = mover->at(mover_stage, column);
    const Placement other = enemy->at(enemy_stage, row).for_opponent();
    return Position::of(own.pieces(), other.pieces(), own.kings | other.kings, Colour::kWhite);
  }

  bool operator==(const Section&) const = default;
};

struct Cell {
  Section section;
  std::uint32_t mover;  // the column
  std::uint32_t enemy;  // the row

  // Each side must have a piece.
  static Cell of(RuleSet rules, const Position& position) {
    Placement own{position.own_men(), position.own_kings()};
    Placement other{position.enemy_men(), position.enemy_kings()};
    Placement& black = position.turn == Colour::kWhite ? other : own;
    black = black.for_opponent();
    Section section = Section::of(rules, Material::of_mover(position), 0, 0);
    const Place column = section.mover->place_of(own);
    const Place row = section.enemy->place_of(other);
    section.mover_stage = column.stage;
    section.enemy_stage = row.stage;
    return {section, column.number, row.number};
  }

  // The cell itself, or its mirror image if files leave it out.
  Cell stored() const {
    if (mover < section.stored_movers()) return *this;
    return {section, mirror_of(*section.mover, section.mover_stage, mover),
            mirror_of(*section.enemy, section.enemy_stage, enemy)};
  }

  static std::uint32_t mirror_of(const SideIndex& side, int stage, std::uint32_t number) {
    return side.place_of(side.at(stage, number).mirror_image()).number;
  }

  std::size_t offset() const { return section.offset(mover, enemy); }
  Position position() const { return section.position(mover, enemy); }
};

}  // namespace orloj
