#include "engine/variants/rule_set.hpp"

#include <algorithm>
#include <tuple>

#include "engine/variants/variants.hpp"

namespace orloj {

std::vector<RuleSet> RuleSet::all() {
  std::vector<RuleSet> sets;
  sets.reserve(kVariants.size());
  for (std::size_t index = 0; index < kVariants.size(); ++index) sets.push_back(RuleSet(index));
  return sets;
}

std::optional<RuleSet> RuleSet::named(std::string_view name) {
  for (const RuleSet rules : all()) {
    if (rules.name() == name) return rules;
  }
  return std::nullopt;
}

const Description& RuleSet::description() const {
  return *with_variant(*this, []<Variant V>(V) { return &V::kDescription; });
}

std::vector<Move> RuleSet::legal_moves(const Position& position) const {
  MoveList moves;
  with_variant(*this, [&]<Variant V>(V) {
    for_each_move<V>(position, [&](const Move& move) { moves.push_back(move); });
  });
  return {moves.begin(), moves.end()};
}

std::vector<Move> RuleSet::sorted_moves(const Position& position) const {
  std::vector<Move> moves = legal_moves(position);
  std::ranges::sort(moves, {},
                    [](const Move& move) { return std::tuple(move.from, move.to, move.captured); });
  return moves;
}

bool RuleSet::has_move(const Position& position) const {
  return with_variant(*this, [&]<Variant V>(V) { return orloj::has_move<V>(position); });
}

bool RuleSet::can_capture(const Position& position) const {
  return with_variant(*this, [&]<Variant V>(V) { return V::can_capture(position); });
}

Bitboard RuleSet::step_targets(const Position& position, Square from) const {
  return with_variant(*this, [&]<Variant V>(V) { return V::step_targets(position, from); });
}

std::vector<Jumper> RuleSet::jumps(const Position& position, const Jumper& jumper) const {
  return with_variant(*this, [&]<Variant V>(V) { return V::jumps(position, jumper); });
}

}  // namespace orloj
