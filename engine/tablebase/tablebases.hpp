// Probes the endgame tablebases of one rule set: in the search (probe.cpp), and at its root
// (root_probe.cpp).
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

#include "engine/game/game.hpp"
#include "engine/tablebase/fault.hpp"
#include "engine/tablebase/wdl.hpp"

namespace orloj {

class TablebaseFileSet;

// Where tablebases are built and looked for unless the user names a folder. Empty if there is no
// home.
std::filesystem::path default_tablebase_folder();
// Its name in release 1.0.
inline std::filesystem::path default_table_folder() { return default_tablebase_folder(); }

struct RankedMove {
  Move move;
  // For the side that plays the move, and counting it. It ignores the draw rules.
  ProbeResult result;
  // What the move leads to in this game: a draw where the no-progress limit or a third repetition
  // spoils the win that `result` holds for either side.
  Wdl outcome = Wdl::kDraw;
  // The DTM, if it is known and no draw by rule can come first: a `mate` score.
  std::optional<int> mate_plies;
  // Higher is better. Moves of one rank are equally good, and a search may choose among them.
  int rank = 0;

  bool is_spoiled() const { return outcome != result.wdl; }
};

// Any number of threads may call it at once. It takes about 12 MB at most, however large the
// tablebases are.
class Tablebases {
 public:
  // Only lists the folder, which need not exist. A file is opened when it is first needed.
  Tablebases(const std::filesystem::path& folder, RuleSet rules);
  ~Tablebases();

  RuleSet rules() const;
  // Of both sides together, in the largest tablebase found; 0 if there is none.
  int max_pieces() const;

  // Ignores the draw rules. Empty if a tablebase that it needs is missing or damaged. Fastest with
  // no capture pending: captures are played out.
  std::optional<Wdl> probe_wdl(const Position& position) const;
  // The same with DTM and DTZ, which are not cached: too slow for the inside of a search.
  std::optional<ProbeResult> probe_distances(const Position& position) const;
  // The result that a legal move leads to, for the side that plays it and counting the move.
  std::optional<ProbeResult> probe_move(const Position& position, const Move& move) const;

  // The legal moves, best first. One whose value is unknown is left out, and none is returned
  // unless those that remain are known to hold the best. Always
  // playing a move of the first rank wins a won game inside its no-progress limit and without
  // repeating, holds a draw, and makes a lost game last longest.
  std::vector<RankedMove> rank_moves(const Game& game) const;

  // The files found unusable since the last call. Each is left out, and is reported only once.
  std::vector<TablebaseFault> take_faults() const;

 private:
  std::unique_ptr<TablebaseFileSet> files_;
};

}  // namespace orloj
