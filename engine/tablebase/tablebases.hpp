// Probes the endgame tablebases of one rule set: in the search (probe.cpp), and at its root
// (root_probe.cpp).
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

#include "engine/game/game.hpp"
#include "engine/tablebase/values/fault.hpp"
#include "engine/tablebase/values/wdl.hpp"

namespace orloj {

class TablebaseFileSet;

// Where tablebases are built and looked for unless the user names a folder. Empty if there is no
// home.
std::filesystem::path default_tablebase_folder();
// Its name in release 1.0.
inline std::filesystem::path default_table_folder() { return default_tablebase_folder(); }

inline constexpr std::size_t kDefaultTablebaseCacheMegabytes = 8;

struct RankedMove {
  Move move;
  // For the side that plays the move, and counting it.
  LimitedResult result;
  // What the move leads to in this game: a draw where a draw by rule spoils the win that `result`
  // holds for either side.
  Wdl outcome = Wdl::kDraw;
  // False where the files lack what would show that no draw by counting comes first.
  bool is_certain = true;
  // The DTM, if it is known and no draw by rule can come first: a `mate` score.
  std::optional<int> mate_plies;
  // Higher is better. Moves of one rank are equally good, and a search may choose among them.
  int rank = 0;

  bool is_spoiled() const { return outcome != result.wdl; }
};

// Any number of threads may call it at once. A `limit` is a no-progress limit, or 0 for none.
class Tablebases {
 public:
  // Only lists the folders, which need not exist. A file is opened when it is first needed, from
  // the first folder that has it. Throws OutOfMemory.
  Tablebases(const std::vector<std::filesystem::path>& folders, RuleSet rules,
             std::size_t cache_megabytes);
  Tablebases(const std::filesystem::path& folder, RuleSet rules);
  ~Tablebases();

  RuleSet rules() const;
  // Of both sides together, in the largest tablebase found; 0 if there is none.
  int max_pieces() const;

  // Ignores the draw rules. Empty if a tablebase that it needs is missing or damaged. Fastest with
  // no capture pending: captures are played out.
  std::optional<Wdl> probe_wdl(const Position& position) const;
  // The same under a limit, as though the position's count were 0.
  std::optional<LimitedWdl> probe_limited(const Position& position, int limit) const;
  // For a position with no capture pending. Empty too unless the answer is in the cache.
  std::optional<LimitedWdl> probe_cache(const Position& position, int limit) const;
  void clear_cache() const;
  // With DTM and DTZ, which are not cached: too slow for the inside of a search.
  std::optional<LimitedResult> probe_distances(const Position& position, int limit = 0) const;
  // The result that a legal move leads to, for the side that plays it and counting the move.
  std::optional<LimitedResult> probe_move(const Position& position, const Move& move,
                                          int limit = 0) const;

  // The legal moves, best first. One whose value is unknown is left out, and none is returned
  // unless those that remain are known to hold the best. With DTZ, always playing a move of the
  // first rank wins a won game before any draw by rule, holds a draw, and resists when lost.
  std::vector<RankedMove> rank_moves(const Game& game) const;
  // What the game comes to, given those moves. Empty if that is not certain.
  std::optional<Wdl> outcome_of(const Game& game, const std::vector<RankedMove>& moves) const;

  // The files found unusable since the last call. Each is left out, and is reported only once.
  std::vector<TablebaseFault> take_faults() const;

 private:
  std::unique_ptr<TablebaseFileSet> files_;
};

inline int most_pieces_in(const Tablebases* tablebases) {
  return tablebases != nullptr ? tablebases->max_pieces() : 0;
}

}  // namespace orloj
