// Depth-first proof-number search (df-pn), on one of the threads that share a table.
#pragma once

#include <array>
#include <atomic>
#include <memory>
#include <optional>

#include "engine/solver/proof_table.hpp"
#include "engine/tablebase/tablebases.hpp"

namespace orloj {

class Network;

struct SharedProofState {
  RuleSet rules;
  const Network* network;        // null to go by material
  const Tablebases* tablebases;  // null for none
  ProofTable table;
  std::atomic<bool> is_paused = false;
  // How many threads are below each position, by its key.
  std::array<std::atomic<std::uint8_t>, 1 << 14> busy{};
};

struct Attempt {
  Finding finding;
  std::optional<Move> move;  // by which the side to move succeeds, unless it is open
  std::uint64_t nodes = 0;
};

class DfPn {
 public:
  static std::unique_ptr<DfPn> make(SharedProofState& shared);
  virtual ~DfPn() = default;

  // Searches whatever the table says of the position itself, until it is solved, `nodes` are spent,
  // or the search is paused.
  virtual Attempt search(const Position& position, Colour attacker, std::uint64_t nodes,
                         bool has_company) = 0;
  // What is known with no search.
  virtual Finding look_up(Position position, Colour attacker) const = 0;
  // The result, if the game is over or the tablebases have it.
  virtual std::optional<Finding> leaf(const Position& position, Colour attacker) const = 0;
};

}  // namespace orloj
