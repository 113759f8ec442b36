// What all the threads of one search share: its request, its counts, and the decision to stop.
#pragma once

#include <atomic>
#include <cstdint>
#include <vector>

#include "engine/search/abdada.hpp"
#include "engine/search/control.hpp"
#include "engine/search/request.hpp"
#include "engine/search/style.hpp"
#include "engine/search/time_manager.hpp"
#include "engine/search/transposition_table.hpp"

namespace orloj {

class SharedState {
 public:
  SharedState(const SearchRequest& request, TranspositionTable& tt, SearchControl& control);

  const SearchRequest& request() const { return request_; }
  TranspositionTable& tt() const { return tt_; }
  const StyleBias& bias() const { return bias_; }
  BusyMoves& busy_moves() { return busy_moves_; }
  // Mixed into the TT keys, so that no score is reused under settings that would change it.
  Key salt() const { return salt_; }
  // Sorted keys of the positions that stood twice before the root: one more time is a draw.
  const std::vector<Key>& twofold_keys() const { return request_.game.twofold_keys(); }
  // The search probes positions with this many pieces or fewer.
  int tablebase_pieces() const { return tablebase_pieces_; }
  void stop_probing() { tablebase_pieces_ = 0; }
  Depth max_depth() const { return max_depth_; }

  void add_counts(std::uint64_t nodes, std::uint64_t tablebase_hits);
  std::uint64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }
  std::uint64_t tablebase_hits() const { return tablebase_hits_.load(std::memory_order_relaxed); }
  std::int64_t nodes_left() const { return max_nodes_ - static_cast<std::int64_t>(nodes()); }
  Duration elapsed() const { return std::chrono::steady_clock::now() - start_; }

  void end() { ended_.store(true, std::memory_order_relaxed); }
  // Whether it has been told to stop, or has used all its time.
  bool is_out_of_time() const;
  // Whether a hard limit has been reached.
  bool must_stop() const;
  // Whether another depth is not worth beginning.
  bool reached_soft_limit(Stability stability, bool is_forced);

 private:
  SearchRequest request_;
  TranspositionTable& tt_;
  SearchControl& control_;
  Instant start_;
  TimeManager time_;
  StyleBias bias_;
  Key salt_;
  int tablebase_pieces_;
  Depth max_depth_;
  std::int64_t max_nodes_;
  std::atomic<bool> ended_ = false;
  std::atomic<bool> ends_on_ponderhit_ = false;
  // Written by every thread, so kept off the cache lines that they only read.
  alignas(64) std::atomic<std::uint64_t> nodes_ = 0;
  std::atomic<std::uint64_t> tablebase_hits_ = 0;
  BusyMoves busy_moves_;
};

}  // namespace orloj
