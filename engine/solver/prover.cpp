#include "engine/solver/prover.hpp"

#include <algorithm>

#include "engine/platform/threads.hpp"

namespace orloj {
namespace {

// Starting threads costs more than they could give to a shorter search.
constexpr std::uint64_t kNodesAlone = 500;
constexpr std::uint64_t kLongestStretch = 20'000;

}  // namespace

Prover::Prover(RuleSet rules, const Network* network, const Tablebases* tablebases,
               std::size_t hash_megabytes, int threads)
    : shared_{rules, network, tablebases, ProofTable(hash_megabytes)}, threads_(threads) {
  workers_.push_back(DfPn::make(shared_));
}

void Prover::count_node() {
  constexpr std::uint64_t kNodesBetweenPauses = 4096;
  if (++nodes_ % kNodesBetweenPauses == 0) pause_();
}

Attempt Prover::search(const Position& position, Colour attacker) {
  for (std::uint64_t stretch = kNodesAlone;; stretch = kLongestStretch) {
    const std::uint64_t allowed = pause_();
    const int threads = stretch == kNodesAlone ? 1 : threads_;
    const std::uint64_t nodes = std::clamp<std::uint64_t>(allowed / threads, 1, stretch);
    shared_.table.make_room(searched_ / 2);
    shared_.is_paused = false;
    Attempt attempt = threads == 1 ? workers_[0]->search(position, attacker, nodes, false)
                                   : search_on_all_threads(position, attacker, nodes);
    nodes_ += attempt.nodes;
    searched_ += attempt.nodes;
    if (!attempt.finding.is_open()) return attempt;
  }
}

Attempt Prover::search_on_all_threads(const Position& position, Colour attacker,
                                      std::uint64_t nodes) {
  while (static_cast<int>(workers_.size()) < threads_) workers_.push_back(DfPn::make(shared_));
  std::vector<Attempt> attempts(workers_.size());
  for_each_index(workers_.size(), threads_, [&](std::size_t worker) {
    attempts[worker] = workers_[worker]->search(position, attacker, nodes, true);
    shared_.is_paused = true;
  });
  Attempt best = std::ranges::min(attempts, {}, [](const Attempt& attempt) {
    return std::pair(attempt.finding.is_open(), attempt.finding.status);
  });
  best.nodes = 0;
  for (const Attempt& attempt : attempts) best.nodes += attempt.nodes;
  return best;
}

}  // namespace orloj
