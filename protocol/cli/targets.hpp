// The positions that a command is asked about: from --fen and --moves, --pdn, or --positions.
#pragma once

#include <functional>
#include <initializer_list>
#include <string>
#include <vector>

#include "protocol/cli/game_files.hpp"
#include "protocol/host/engine_options.hpp"

namespace orloj {

struct AnalysisTarget {
  Game game;
  std::size_t ply = plies_so_far(game);  // 0 at White's move 1
  std::size_t line_number = 0;           // in a file of positions
  std::string source = {};               // for people: the game that it comes from
  std::vector<Move> only = {};

  static std::size_t plies_so_far(const Game& game) {
    return game.moves().size() + (game.positions().front().turn == Colour::kBlack ? 1 : 0);
  }
};

// `chosen` is what chosen_pdn_game() gave.
AnalysisTarget chosen_target(const std::optional<ChosenGame>& chosen, const Arguments& arguments,
                             const EngineOptions& options);

// Throws BadUsage if --positions is given with a flag that names one position, or with one of
// these.
void refuse_beside_positions(const Arguments& arguments, std::initializer_list<const char*> flags);

// Calls `use` for each FEN of --positions until it returns false, which means Ctrl-C. A bad line is
// named and skipped. Returns the exit status.
int for_each_listed_target(const Arguments& arguments, const EngineOptions& options,
                           const std::function<bool(const AnalysisTarget&)>& use);

}  // namespace orloj
