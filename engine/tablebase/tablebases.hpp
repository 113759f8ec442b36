// Looks positions up in the endgame tables of one rule set.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

#include "engine/game/game.hpp"
#include "engine/tablebase/fault.hpp"
#include "engine/tablebase/verdict.hpp"

namespace orloj {

class Shelf;

// Where tables are built and looked for unless the user names a folder. Empty if there is no home.
std::filesystem::path default_table_folder();

struct RankedMove {
  Move move;
  // For the side that plays the move, and counting it. It ignores the draw rules.
  Ending ending;
  // What the move leads to in this game: a draw where the no-progress limit or a third repetition
  // spoils the win that `ending` holds for either side.
  Verdict outcome = Verdict::kDraw;
  // The plies to the end, if they are known and no draw by rule can come first: a `mate` score.
  std::optional<int> mate_plies;
  // Higher is better. Moves of one rank are equally good, and a search may choose among them.
  int rank = 0;

  bool is_spoiled() const { return outcome != ending.verdict; }
};

// Any number of threads may call it at once. It takes about 12 MB at most, however large the tables
// are.
class Tablebases {
 public:
  // Only lists the folder, which need not exist. A file is opened when it is first needed.
  Tablebases(const std::filesystem::path& folder, RuleSet rules);
  ~Tablebases();

  RuleSet rules() const;
  // Of both sides together, in the largest table found; 0 if there is none.
  int max_pieces() const;

  // Ignores the draw rules. Empty if a table that it needs is missing or damaged. Fastest with no
  // capture pending: captures are played out.
  std::optional<Verdict> probe(const Position& position) const;
  // The same with distances, which are not cached: too slow for the inside of a search.
  std::optional<Ending> probe_ending(const Position& position) const;
  // The ending that a legal move leads to, for the side that plays it and counting the move.
  std::optional<Ending> probe_move(const Position& position, const Move& move) const;

  // The legal moves, best first. One whose value is unknown is left out, and none is returned
  // unless those that remain are known to hold the best. Always
  // playing a move of the first rank wins a won game inside its no-progress limit and without
  // repeating, holds a draw, and makes a lost game last longest.
  std::vector<RankedMove> rank_moves(const Game& game) const;

  // The files found unusable since the last call. Each is left out, and is reported only once.
  std::vector<TableFault> take_faults() const;

 private:
  std::unique_ptr<Shelf> shelf_;
};

}  // namespace orloj
