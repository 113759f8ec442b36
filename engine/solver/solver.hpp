// Proves the value of positions beyond the tablebases.
#pragma once

#include <atomic>
#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>

#include "engine/engine.hpp"
#include "engine/proof/proof_check.hpp"

namespace orloj {

struct SolveProgress {
  Claims claims;
  Colour attacker;  // whose win is now in question
  std::uint64_t nodes;
  std::chrono::microseconds time;
};

struct SolveRequest {
  // The first limit to be reached ends the work.
  std::optional<std::uint64_t> nodes = {};
  std::optional<Milliseconds> movetime = {};
  const std::atomic<bool>* cancel = nullptr;
  // Asks only whether this side wins.
  std::optional<Colour> only = {};
  bool wants_proof = false;
  bool wants_every_move = false;
  // Called many times a second, on the caller's thread.
  std::function<void(const SolveProgress&)> progress = {};
};

struct MoveValue {
  Move move;
  std::optional<Wdl> value;  // for the side that plays it
};

// A second way to win, at some point of the main line.
struct Dual {
  std::size_t ply;  // into the line
  Move move;
};

// Values are for the side to move. Each part is empty if a limit came before it.
struct Solution {
  Claims claims{};
  // Where endless play is a draw, and nothing is drawn by counting.
  std::optional<Wdl> value;
  // In this game. Empty too if a draw by rule might come before the win.
  std::optional<Wdl> outcome;
  // It begins with a move that keeps what is claimed. A win goes on to the tablebases, and as far
  // as their distances lead.
  std::vector<Move> line;
  std::optional<Proof> proof;
  std::vector<MoveValue> moves;   // best first
  std::optional<bool> is_unique;  // whether just one move keeps the value
  std::optional<std::vector<Dual>> duals;
  std::uint64_t nodes = 0;
  std::chrono::microseconds time{0};
};

// It remembers what it has proved, so later positions of the same ending come quickly. It uses the
// engine's tablebases, threads and network, the last of which must stay as it is while it lives.
class Solver {
 public:
  // Throws OutOfMemory.
  Solver(Engine& engine, RuleSet rules, std::size_t hash_megabytes);
  ~Solver();
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;

  // Whether it was made for this rule set, and for the tablebases that the engine has now.
  bool is_for(RuleSet rules) const;

  // The game must be of the solver's rule set.
  Solution solve(const Game& game, const SolveRequest& request = {});

  // Takes another proof of this rule set as a lemma. Returns its flaw instead, if it has one.
  std::optional<ProofFlaw> learn(const Proof& proof);

  // See checkpoint.hpp. Saving is also allowed from within `progress`.
  void save(const std::filesystem::path& checkpoint);
  void load(const std::filesystem::path& checkpoint);

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace orloj
