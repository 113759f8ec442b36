// A rule set chosen at run time, for all code that is not a hot loop.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/variants/variant.hpp"

namespace orloj {

class RuleSet {
 public:
  RuleSet() = default;

  static std::vector<RuleSet> all();
  static std::optional<RuleSet> named(std::string_view name);

  const Description& description() const;
  std::string_view name() const { return description().name; }
  Position start() const { return description().start(); }
  // Its place in all(). Not for stored files, which hold the name.
  std::size_t index() const { return index_; }

  // Each move once, in no promised order.
  std::vector<Move> legal_moves(const Position& position) const;
  // By start, end and captured squares: the order in which stored files count them.
  std::vector<Move> sorted_moves(const Position& position) const;
  bool has_move(const Position& position) const;
  bool can_capture(const Position& position) const;
  // Where the own piece on `from` could step if no capture were due.
  Bitboard step_targets(const Position& position, Square from) const;
  // Each jump that may come next; none when the capture is complete. King priority is not applied.
  std::vector<Jumper> jumps(const Position& position, const Jumper& jumper) const;

  bool operator==(const RuleSet&) const = default;

 private:
  explicit RuleSet(std::size_t index) : index_(index) {}

  std::size_t index_ = 0;
};

}  // namespace orloj
