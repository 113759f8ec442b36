// What the solver knows about one question: can the *attacker* force a win from this position?
#pragma once

#include <array>
#include <cstdint>
#include <limits>

#include "engine/board/key.hpp"

namespace orloj {

enum class Status : std::uint8_t {
  kOpen,
  kWon,
  kHeld,
  // Held if some repetitions of the path are. Another path may show that they are not, so this
  // guides the search but is no result until a Closure has confirmed it.
  kHeldSoFar,
};

// The two sides, as indices.
enum Role : std::uint8_t { kAttacker, kDefender };

constexpr Role other(Role role) { return role == kAttacker ? kDefender : kAttacker; }

inline constexpr double kEndless = std::numeric_limits<double>::infinity();
// The proof number and the disproof number: the expected cost of showing that each side succeeds.
using Costs = std::array<double, 2>;

struct Finding {
  Status status = Status::kOpen;
  Costs costs{};  // once it is not open, 0 and kEndless
  // For a win, the most plies to a leaf. Where it is held, about the size of the strategy.
  double measure = 0;

  static constexpr Finding solved(Status status, double measure) {
    return {status, status == Status::kWon ? Costs{0, kEndless} : Costs{kEndless, 0}, measure};
  }
  constexpr bool is_open() const { return status == Status::kOpen; }
  constexpr bool is_won() const { return status == Status::kWon; }
};

constexpr Key question_key(const Position& position, Colour attacker) {
  return attacker == Colour::kWhite ? key_of(position) : ~key_of(position);
}

}  // namespace orloj
