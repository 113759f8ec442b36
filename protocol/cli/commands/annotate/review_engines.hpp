// An engine for each of `annotate`'s threads, each searching positions of its own.
#pragma once

#include <deque>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "protocol/cli/command.hpp"
#include "protocol/host/engine_options.hpp"
#include "protocol/review/review.hpp"

namespace orloj {

class ReviewEngines {
 public:
  // `arguments` must outlive it.
  explicit ReviewEngines(const Arguments& arguments);

  std::size_t games_at_once() const;
  // The games must be of one rule set. Nothing if it was cancelled.
  std::optional<std::vector<GameReview>> review(const std::vector<const PdnGame*>& games,
                                                ReviewOptions options);

 private:
  void prepare(RuleSet rules);

  const Arguments& arguments_;
  std::deque<ConfiguredEngine> workers_;
  std::vector<Engine*> engines_;
  std::optional<RuleSet> rules_;
  std::set<std::string> warnings_;
};

}  // namespace orloj
