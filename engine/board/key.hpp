// The hash key of a position.
#pragma once

#include <cstdint>

#include "engine/board/position.hpp"

namespace orloj {

using Key = std::uint64_t;

// The high half of the full product. For a key and a size, it is an index below that size.
constexpr std::uint64_t high_product(std::uint64_t first, std::uint64_t second) {
#ifdef __wasm__
  // There the compiler would call its library.
  constexpr std::uint64_t kLow = 0xFFFFFFFF;
  const std::uint64_t one =
      (first >> 32) * (second & kLow) + ((first & kLow) * (second & kLow) >> 32);
  const std::uint64_t other = (first & kLow) * (second >> 32) + (one & kLow);
  return (first >> 32) * (second >> 32) + (one >> 32) + (other >> 32);
#else
  return static_cast<std::uint64_t>(static_cast<__uint128_t>(first) * second >> 64);
#endif
}

// Both halves of the full product, folded together: every bit of the result depends on many of
// both.
constexpr Key mixed(std::uint64_t first, std::uint64_t second) {
#ifdef __wasm__
  return first * second ^ high_product(first, second);
#else
  const auto product = static_cast<__uint128_t>(first) * second;
  return static_cast<Key>(product) ^ static_cast<Key>(product >> 64);
#endif
}

// Two multiplications cost less than updating a Zobrist key after a capture, and leave no state to
// keep in step. Each constant has over 32 bits set, so no legal set of pieces can cancel it.
constexpr Key key_of(const Position& position) {
  const Key pieces = mixed(position.own ^ 0x9E3779B97F4A7C15, position.enemy ^ 0xD6E8FEB86659FD93);
  return mixed(pieces + static_cast<Key>(position.turn), position.kings ^ 0xBF58476D1CE4E5B9);
}

}  // namespace orloj
