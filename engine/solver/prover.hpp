// Runs df-pn on all threads, in stretches between which the table grows and the caller has a say.
#pragma once

#include <functional>
#include <vector>

#include "engine/solver/df_pn.hpp"

namespace orloj {

class Prover {
 public:
  // Throws OutOfMemory.
  Prover(RuleSet rules, const Network* network, const Tablebases* tablebases,
         std::size_t hash_megabytes, int threads);

  RuleSet rules() const { return shared_.rules; }
  const Tablebases* tablebases() const { return shared_.tablebases; }
  ProofTable& table() { return shared_.table; }
  std::uint64_t nodes() const { return nodes_; }

  // Called every few milliseconds, while no thread is searching. It returns the most nodes that may
  // be searched before the next call, and stops all work by throwing.
  void on_pause(std::function<std::uint64_t()> pause) { pause_ = std::move(pause); }
  // For work between searches, which must heed the limits too.
  void count_node();

  // Until the position is no longer open.
  Attempt search(const Position& position, Colour attacker);
  Finding look_up(const Position& position, Colour attacker) const {
    return workers_[0]->look_up(position, attacker);
  }
  std::optional<Finding> leaf(const Position& position, Colour attacker) const {
    return workers_[0]->leaf(position, attacker);
  }

 private:
  Attempt search_on_all_threads(const Position& position, Colour attacker, std::uint64_t nodes);

  SharedProofState shared_;
  int threads_;
  std::vector<std::unique_ptr<DfPn>> workers_;
  std::function<std::uint64_t()> pause_;
  std::uint64_t nodes_ = 0;
  std::uint64_t searched_ = 0;  // without those that were only counted
};

}  // namespace orloj
