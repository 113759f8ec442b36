#include "engine/variants/perft.hpp"

#include <numeric>

#include "engine/board/key.hpp"
#include "engine/platform/memory.hpp"
#include "engine/platform/threads.hpp"
#include "engine/variants/variants.hpp"

namespace orloj {
namespace {

// Counts of subtrees, shared by all threads. A slot torn between two writers fails its check.
class PerftHash {
 public:
  explicit PerftHash(std::size_t megabytes)
      : memory_(megabytes), size_(memory_.size() / sizeof(Slot)) {}

  template <typename Count>
  std::uint64_t probe_or_count(const Position& position, int depth, Count&& count_leaves) {
    if (size_ == 0) return count_leaves();
    const Key key = mixed(key_of(position) + depth, 0x94D049BB133111EB);
    Slot& slot = static_cast<Slot*>(memory_.data())[key % size_];
    std::uint64_t leaves = slot.leaves.load(std::memory_order_relaxed);
    if ((slot.check.load(std::memory_order_relaxed) ^ leaves) == key) return leaves;
    leaves = count_leaves();
    slot.leaves.store(leaves, std::memory_order_relaxed);
    slot.check.store(key ^ leaves, std::memory_order_relaxed);
    return leaves;
  }

 private:
  struct Slot {
    std::atomic<std::uint64_t> check;
    std::atomic<std::uint64_t> leaves;
  };

  LargeMemory memory_;
  std::size_t size_;
};

// Nearly all the time goes into the last plies, so they are compiled for a known depth and side.
// Only a release build spends the time to compile them into one function.
template <Variant V, int kDepth, Colour kSide>
#ifdef NDEBUG
[[gnu::flatten]]
#endif
std::uint64_t
count_last_plies(Position position) {
  position.turn = kSide;
  if constexpr (kDepth == 1) {
    return V::count_moves(position);
  } else {
    std::uint64_t leaves = 0;
    for_each_move<V>(position, [&](const Move& move) {
      leaves += count_last_plies<V, kDepth - 1, opponent(kSide)>(position.after(move));
    });
    return leaves;
  }
}

bool is_stopped(const PerftOptions& options) {
  return options.stop != nullptr && options.stop->load(std::memory_order_relaxed);
}

template <Variant V>
std::uint64_t count_leaves(const Position& position, int depth, PerftHash& hash,
                           const PerftOptions& options) {
  if (depth == 3) {
    return position.turn == Colour::kWhite ? count_last_plies<V, 3, Colour::kWhite>(position)
                                           : count_last_plies<V, 3, Colour::kBlack>(position);
  }
  if (depth < 2) return depth == 0 ? 1 : V::count_moves(position);
  if (is_stopped(options)) return 0;
  return hash.probe_or_count(position, depth, [&] {
    std::uint64_t leaves = 0;
    for_each_move<V>(position, [&](const Move& move) {
      leaves += count_leaves<V>(position.after(move), depth - 1, hash, options);
    });
    return leaves;
  });
}

}  // namespace

std::optional<std::vector<std::uint64_t>> perft_divided(RuleSet rules, const Position& position,
                                                        const std::vector<Move>& moves, int depth,
                                                        const PerftOptions& options) {
  PerftHash hash(options.hash_megabytes);
  std::vector<std::uint64_t> leaves(moves.size());
  for_each_index(moves.size(), options.threads, [&](std::size_t index) {
    leaves[index] = with_variant(rules, [&]<Variant V>(V) {
      return count_leaves<V>(position.after(moves[index]), depth - 1, hash, options);
    });
  });
  if (is_stopped(options)) return std::nullopt;
  return leaves;
}

std::optional<std::uint64_t> perft(RuleSet rules, const Position& position, int depth,
                                   const PerftOptions& options) {
  if (depth == 0) return 1;
  const auto leaves = perft_divided(rules, position, rules.legal_moves(position), depth, options);
  if (!leaves) return std::nullopt;
  return std::accumulate(leaves->begin(), leaves->end(), std::uint64_t{0});
}

}  // namespace orloj
