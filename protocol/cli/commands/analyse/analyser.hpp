// Runs the searches of `orloj analyse`, and prints what they find as they go.
#pragma once

#include "protocol/cli/targets.hpp"
#include "protocol/console/terminal.hpp"
#include "protocol/host/engine_options.hpp"

namespace orloj {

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
