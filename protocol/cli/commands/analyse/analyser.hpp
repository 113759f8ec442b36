// Runs the searches of `orloj analyse`, and prints what they find as they go.
#pragma once

#include <string>
#include <vector>

#include "protocol/cli/command.hpp"
#include "protocol/console/terminal.hpp"
#include "protocol/host/engine_options.hpp"

namespace orloj {

// A position to analyse.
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

class Analyser {
 public:
  Analyser(const Arguments& arguments, RuleSet rules);

  const EngineOptions& options() const { return options_; }
  const SearchReport& last_report() const { return report_; }
  // Returns false if Ctrl-C ended it.
  bool analyse(const AnalysisTarget& target);

 private:
  void search_with_json(const AnalysisTarget& target, SearchControl& control);
  void search_with_text(const AnalysisTarget& target, SearchControl& control);
  Line best_of_all(const Game& game, const InterruptCatcher& interrupt);

  Limits limits_;
  bool json_;
  bool has_searched_ = false;
  Engine engine_;
  EngineOptions options_{engine_};
  SearchReport report_;
};

}  // namespace orloj
