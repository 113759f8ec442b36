// What all the threads of one search share: its task, its counts, and the decision to end it.
#pragma once

#include <atomic>
#include <cstdint>
#include <vector>

#include "engine/game/game.hpp"
#include "engine/search/claims.hpp"
#include "engine/search/control.hpp"
#include "engine/search/settings.hpp"
#include "engine/search/time_budget.hpp"
#include "engine/search/transposition_table.hpp"

namespace orloj {

class Network;
class Tablebases;

struct Task {
  const Game& game;
  const Limits& limits;
  const Settings& settings;
  const Parameters& parameters;
  const Network* network;    // null to evaluate by material
  const Tablebases* tables;  // null for none
  std::uint64_t seed;        // of a handicap's misjudgements

  // The no-progress limit. A game that has gone on past it is searched as though it had none.
  int draw_plies() const {
    return is_no_progress(game.position(), game.draw_plies()) ? 0 : game.draw_plies();
  }

  // How much worse than level a draw is for White.
  Score white_contempt() const {
    return game.position().turn == Colour::kWhite ? settings.contempt : -settings.contempt;
  }
};

class Job {
 public:
  Job(const Task& task, TranspositionTable& table, SearchControl& control);

  const Task& task() const { return task_; }
  TranspositionTable& table() const { return table_; }
  Claims& claims() { return claims_; }
  // Mixed into the table's keys, so that no score is reused under settings that would change it.
  Key salt() const { return salt_; }
  // Sorted keys of the positions that stood twice before the root: one more time is a draw.
  const std::vector<Key>& stood_twice() const { return stood_twice_; }
  // The tree looks up positions with this many pieces or fewer.
  int table_pieces() const { return table_pieces_; }
  void probe_no_tables() { table_pieces_ = 0; }
  Depth most_depth() const { return most_depth_; }

  void add_counts(std::uint64_t nodes, std::uint64_t table_hits);
  std::uint64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }
  std::uint64_t table_hits() const { return table_hits_.load(std::memory_order_relaxed); }
  std::int64_t nodes_left() const { return most_nodes_ - static_cast<std::int64_t>(nodes()); }
  Duration elapsed() const { return std::chrono::steady_clock::now() - start_; }

  void end() { ended_.store(true, std::memory_order_relaxed); }
  // Whether it has been told to stop, or has used all its time.
  bool is_out_of_time() const;
  // Whether the search must be cut off now.
  bool must_end() const;
  // Whether another depth is not worth beginning.
  bool has_had_enough(int stable_depths, bool is_forced);

 private:
  Task task_;
  TranspositionTable& table_;
  SearchControl& control_;
  Instant start_;
  TimeBudget budget_;
  Key salt_;
  std::vector<Key> stood_twice_;
  int table_pieces_;
  Depth most_depth_;
  std::int64_t most_nodes_;
  std::atomic<bool> ended_ = false;
  std::atomic<bool> ends_on_ponderhit_ = false;
  // Written by every thread, so kept off the cache lines that they only read.
  alignas(64) std::atomic<std::uint64_t> nodes_ = 0;
  std::atomic<std::uint64_t> table_hits_ = 0;
  Claims claims_;
};

}  // namespace orloj
