#include "protocol/cli/commands/annotate/review_engines.hpp"

#include "engine/platform/threads.hpp"
#include "protocol/cli/output.hpp"
#include "protocol/cli/shared_flags.hpp"

namespace orloj {

ReviewEngines::ReviewEngines(const Arguments& arguments) : arguments_(arguments) {
  const int threads = chosen_threads(arguments, core_count());
  for (int index = 0; index < threads; ++index) engines_.push_back(&workers_.emplace_back().engine);
}

std::size_t ReviewEngines::games_at_once() const {
  // About as many as one game's doubtful moves keep busy.
  constexpr std::size_t kThreadsPerGame = 4;
  return (workers_.size() - 1) / kThreadsPerGame + 1;
}

std::optional<std::vector<GameReview>> ReviewEngines::review(
    const std::vector<const PdnGame*>& games, ReviewOptions options) {
  if (!games.empty() && games.front()->rules != rules_) prepare(games.front()->rules);
  options.draw_plies = workers_.front().options.draw_plies();
  auto reviews = review_games(engines_, games, options);
  for (ConfiguredEngine& worker : workers_) {
    for (const std::string& warning : worker.options.take_warnings()) {
      if (warnings_.insert(warning).second) print_message(warning);
    }
  }
  return reviews;
}

void ReviewEngines::prepare(RuleSet rules) {
  for (ConfiguredEngine& worker : workers_) {
    configure(worker.options, arguments_, rules, 1);
    worker.engine.settings().threads = 1;
  }
  rules_ = rules;
}

}  // namespace orloj
