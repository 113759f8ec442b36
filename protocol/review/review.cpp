#include "protocol/review/review.hpp"

#include <algorithm>
#include <mutex>
#include <utility>

#include "engine/platform/threads.hpp"
#include "protocol/review/main_line.hpp"

namespace orloj {
namespace {

constexpr double kFirstPassShare = 0.25;  // of the work, roughly

using SearchJobs = std::vector<std::pair<MainLine*, std::size_t>>;

SearchJobs nodes_to_search(std::vector<MainLine>& lines) {
  SearchJobs jobs;
  for (MainLine& line : lines) {
    for (const std::size_t index : line.nodes_to_search()) jobs.emplace_back(&line, index);
  }
  return jobs;
}

bool is_cancelled(const ReviewOptions& options) {
  return options.cancel != nullptr && options.cancel->load();
}

// Its progress runs from `from` to `to`.
void run_searches(const SearchJobs& jobs, std::span<Engine* const> engines,
                  const ReviewOptions& options, double from, double to) {
  Limits limits = options.limits;
  limits.analysis = true;
  if (!limits.has_limit()) limits.nodes = kDefaultReviewNodes;
  std::atomic<std::size_t> next = 0;
  std::mutex reporting;
  double done = 0;
  for_each_index(engines.size(), static_cast<int>(engines.size()), [&](std::size_t worker) {
    MainLine::Walker walker;
    for (std::size_t job = next++; job < jobs.size() && !is_cancelled(options); job = next++) {
      jobs[job].first->search(jobs[job].second, walker, *engines[worker], limits, options.cancel);
      const std::lock_guard lock(reporting);
      const double share = ++done / static_cast<double>(jobs.size());
      if (options.progress) options.progress(from + (to - from) * share);
    }
  });
}

}  // namespace

Judgement judgement_of(int loss) {
  if (loss >= kBlunderLoss) return Judgement::kBlunder;
  if (loss >= kMistakeLoss) return Judgement::kMistake;
  return loss >= kInaccuracyLoss ? Judgement::kInaccuracy : Judgement::kSound;
}

std::optional<double> GameReview::accuracy(Colour side) const {
  double sum = 0;
  int choices = 0;
  for (const ReviewedMove& move : moves) {
    if (move.is_forced || move.before.turn != side) continue;
    sum += 100 * std::exp(-static_cast<double>(move.loss) / kMistakeLoss);
    ++choices;
  }
  if (choices == 0) return std::nullopt;
  return std::round(10 * sum / choices) / 10;
}

std::optional<std::vector<GameReview>> review_games(std::span<Engine* const> engines,
                                                    std::span<const PdnGame* const> games,
                                                    const ReviewOptions& options) {
  std::vector<MainLine> lines;
  for (const PdnGame* game : games) lines.emplace_back(*game, options.draw_settings);
  // A longer search can cast doubt on a neighbouring move, so there may be several rounds.
  double done = 0;
  for (auto jobs = nodes_to_search(lines); !jobs.empty(); jobs = nodes_to_search(lines)) {
    const double goal = done == 0 ? kFirstPassShare : done + (1 - done) / 2;
    run_searches(jobs, engines, options, std::exchange(done, goal), goal);
    if (is_cancelled(options)) return std::nullopt;
    for (MainLine& line : lines) line.back_up();
  }
  if (options.progress) options.progress(1);
  std::vector<GameReview> reviews;
  reviews.reserve(lines.size());
  for (const MainLine& line : lines) reviews.push_back(line.review());
  return reviews;
}

std::optional<GameReview> review_game(Engine& engine, const PdnGame& game,
                                      const ReviewOptions& options) {
  Engine* const only_engine = &engine;
  const PdnGame* const only_game = &game;
  auto reviews = review_games({&only_engine, 1}, {&only_game, 1}, options);
  if (!reviews) return std::nullopt;
  return std::move(reviews->front());
}

}  // namespace orloj
