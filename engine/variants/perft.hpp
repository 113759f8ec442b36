// Counts the leaves of the move tree, to check and to time the generators. Draw rules are ignored.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/variants/rule_set.hpp"

namespace orloj {

inline constexpr int kMaxPerftDepth = 64;

struct PerftOptions {
  int threads = 1;
  std::size_t hash_megabytes = 0;           // 0 for no hashing
  const std::atomic<bool>* stop = nullptr;  // abandons the count once it is true
};

// The leaves `depth` plies from `position` that lie under each of `moves`; nothing if stopped.
// `depth` runs from 1 to kMaxPerftDepth. Throws OutOfMemory if the hash table cannot be had.
std::optional<std::vector<std::uint64_t>> perft_divided(RuleSet rules, const Position& position,
                                                        const std::vector<Move>& moves, int depth,
                                                        const PerftOptions& options = {});

// Their sum over all legal moves; 1 at depth 0.
std::optional<std::uint64_t> perft(RuleSet rules, const Position& position, int depth,
                                   const PerftOptions& options = {});

}  // namespace orloj
