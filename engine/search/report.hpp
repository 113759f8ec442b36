// What a search has found so far.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "engine/eval/score.hpp"
#include "engine/search/limits.hpp"

namespace orloj {

struct Line {
  std::vector<Move> moves;  // legal in turn, and never empty
  Score score = 0;
  Chances chances;
  bool from_tables = false;  // tablebases vouch for the win, draw or loss that the score shows
  bool is_spoiled = false;   // they hold a win for one side, but a draw by rule comes first
};

struct SearchReport {
  Depth depth = 0;
  int selective_depth = 0;
  std::uint64_t nodes = 0;       // positions entered, by all threads
  std::uint64_t table_hits = 0;  // tbhits
  int hash_permille = 0;         // hashfull
  std::chrono::microseconds time{0};
  // Best first, one for each MultiPV. Empty only when the side to move has no move, and so has
  // lost.
  std::vector<Line> lines;
  // If the limits ask for it and the best move is a waiting one: the best line that begins with a
  // capture or a man's advance, if there is any.
  std::optional<Line> progress = {};
  bool from_book = false;  // there was no search

  std::uint64_t nodes_per_second() const {
    return time.count() > 0 ? static_cast<std::uint64_t>(1e6 * static_cast<double>(nodes) /
                                                         static_cast<double>(time.count()))
                            : 0;
  }
};

// Called on the searching thread after each depth, and once more if the search ends inside one. The
// last call always equals the search's result.
using Reporter = std::function<void(const SearchReport&)>;

}  // namespace orloj
