#include "protocol/review/review.hpp"

#include <algorithm>
#include <mutex>
#include <utility>

#include "engine/platform/threads.hpp"

namespace orloj {
namespace {

// In percent of a whole point. A draw thrown away, or a win let slip to a draw, loses 50.
constexpr int kInaccuracyLoss = 8;
constexpr int kMistakeLoss = 15;
constexpr int kBlunderLoss = 30;
constexpr int kDoubtfulLoss = 6;

constexpr int kSecondLookFactor = 3;
constexpr Depth kSecondLookPlies = 2;
constexpr double kFirstLookShare = 0.5;  // of the work, roughly
constexpr std::size_t kBetterLinePlies = 8;
constexpr std::size_t kShortestBetterLine = 4;
constexpr std::int64_t kLengtheningNodes = 20'000;

Limits longer(Limits limits) {
  if (limits.depth) limits.depth = std::min(*limits.depth + kSecondLookPlies, kMaxDepth);
  if (limits.nodes) *limits.nodes *= kSecondLookFactor;
  if (limits.movetime) *limits.movetime *= kSecondLookFactor;
  return limits;
}

// A search that ends inside a depth, or in a table, may leave a line too short to show its point.
void lengthen(std::vector<Move>& line, Game game, Engine& engine) {
  Limits limits;
  limits.nodes = kLengtheningNodes;
  for (std::size_t played = 0; line.size() < kShortestBetterLine;) {
    while (played < line.size()) game.play(line[played++]);
    if (game.outcome().is_over()) return;
    const std::vector<Move> more = engine.search(game, limits).lines.at(0).moves;
    line.insert(line.end(), more.begin(), more.end());
  }
}

// The worth of a position whose only move leads to `next`.
Assessment one_ply_before(const Assessment& next) {
  Score score = -next.score;
  if (is_mate(score)) score += score > 0 ? -1 : 1;
  return {opponent(next.turn),
          score,
          {next.chances.loss, next.chances.draw, next.chances.win},
          next.from_tables};
}

// A position of a game's main line.
struct Station {
  Position position;
  std::optional<Move> played = {};  // none at the end, or before a set-up command
  bool is_forced = false;
  int looks = 0;
  Assessment assessment = {};
  std::vector<Move> best_line = {};
};

// The positions of one game, and what is known of them so far.
class Course {
 public:
  Course(const PdnGame& game, int draw_plies)
      : rules_(game.rules), draw_plies_(draw_plies), stations_{{game.start}} {
    for (const PdnMove& move : game.line.moves) {
      if (move.setup) stations_.push_back({*move.setup});
      Station& station = stations_.back();
      station.played = move.move;
      station.is_forced = rules_.legal_moves(station.position).size() == 1;
      const Position next = station.position.after(move.move);
      stations_.push_back({next});
    }
  }

  // All that a forced move does not settle, and then those on either side of a doubtful move.
  std::vector<std::size_t> stations_to_search() const {
    std::vector<std::size_t> wanted;
    const auto want = [&](std::size_t index, int looks) {
      if (stations_[index].looks < looks && (wanted.empty() || wanted.back() != index)) {
        wanted.push_back(index);
      }
    };
    for (std::size_t index = 0; index < stations_.size(); ++index) {
      if (stations_[index].is_forced) continue;
      want(index, 1);
      if (stations_[index].looks == 0 || loss_at(index) < kDoubtfulLoss) continue;
      std::size_t next = index + 1;
      while (stations_[next].is_forced) ++next;
      want(index, 2);
      want(next, 2);
    }
    return wanted;
  }

  // Different stations may be searched at the same time.
  void search(std::size_t index, Engine& engine, const Limits& limits,
              const std::atomic<bool>* cancel) {
    Station& station = stations_[index];
    const Game game = game_at(index);
    const Colour turn = station.position.turn;
    const bool is_second_look = station.looks++ > 0;
    // A draw by rule that the players did not claim is played on.
    if (const Outcome outcome = game.outcome(); outcome.is_over() && !station.played) {
      station.assessment = outcome.result == Result::kDraw
                               ? Assessment{turn, 0, {.draw = 1000}}
                               : Assessment{turn, loss_in(0), {.loss = 1000}};
      return;
    }
    engine.clear();
    SearchControl control(cancel);
    Line best = engine.search(game, is_second_look ? longer(limits) : limits, control).lines.at(0);
    station.assessment = {turn, best.score, best.chances, best.from_tables};
    station.best_line = std::move(best.moves);
    if (is_second_look) lengthen(station.best_line, game, engine);
  }

  void settle_forced_moves() {
    for (std::size_t index = stations_.size(); index-- > 0;) {
      Station& station = stations_[index];
      if (station.is_forced) station.assessment = one_ply_before(stations_[index + 1].assessment);
    }
  }

  GameReview review() const {
    GameReview review{stations_.front().assessment, {}};
    for (std::size_t index = 0; index < stations_.size(); ++index) {
      const Station& station = stations_[index];
      if (!station.played) continue;
      ReviewedMove& move = review.moves.emplace_back();
      move.before = station.assessment;
      move.after = stations_[index + 1].assessment;
      move.is_forced = station.is_forced;
      if (station.is_forced || station.best_line.front() == *station.played) continue;
      move.judgement = judgement_of(loss_at(index));
      if (move.judgement != Judgement::kSound) move.better = line_to_show(station);
    }
    return review;
  }

 private:
  int loss_at(std::size_t index) const {
    const Station& station = stations_[index];
    if (!station.played) return 0;
    const Colour side = station.position.turn;
    return station.assessment.percent(side) - stations_[index + 1].assessment.percent(side);
  }

  // With as much of its history as the draw rules can look back on.
  Game game_at(std::size_t index) const {
    std::size_t first = index;
    while (first > 0 && stations_[first].position.quiet_plies > 0 && stations_[first - 1].played) {
      --first;
    }
    Game game(rules_, stations_[first].position);
    game.set_draw_plies(draw_plies_);
    for (; first < index; ++first) game.play(*stations_[first].played);
    return game;
  }

  // It does not stop in the middle of an exchange.
  static std::vector<Move> line_to_show(const Station& station) {
    std::vector<Move> line = station.best_line;
    std::size_t size = std::min(line.size(), kBetterLinePlies);
    while (size < line.size() && line[size].is_capture()) ++size;
    line.resize(size);
    return line;
  }

  RuleSet rules_;
  int draw_plies_;
  std::vector<Station> stations_;
};

using StationList = std::vector<std::pair<Course*, std::size_t>>;

StationList stations_to_search(std::vector<Course>& courses) {
  StationList list;
  for (Course& course : courses) {
    for (const std::size_t index : course.stations_to_search()) list.emplace_back(&course, index);
  }
  return list;
}

bool is_cancelled(const ReviewOptions& options) {
  return options.cancel != nullptr && options.cancel->load();
}

// Its progress runs from `from` to `to`.
void search_stations(const StationList& list, std::span<Engine* const> engines,
                     const ReviewOptions& options, double from, double to) {
  Limits limits = options.limits;
  if (!limits.has_limit()) limits.nodes = kUsualReviewNodes;
  std::atomic<std::size_t> next = 0;
  std::mutex reporting;
  double done = 0;
  for_each_index(engines.size(), static_cast<int>(engines.size()), [&](std::size_t worker) {
    for (std::size_t job = next++; job < list.size() && !is_cancelled(options); job = next++) {
      list[job].first->search(list[job].second, *engines[worker], limits, options.cancel);
      const std::lock_guard lock(reporting);
      const double share = ++done / static_cast<double>(list.size());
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

std::optional<std::vector<GameReview>> review_games(std::span<Engine* const> engines,
                                                    std::span<const PdnGame* const> games,
                                                    const ReviewOptions& options) {
  std::vector<Course> courses;
  for (const PdnGame* game : games) courses.emplace_back(*game, options.draw_plies);
  // A second look can cast doubt on a neighbouring move, so there may be several rounds.
  double done = 0;
  for (auto list = stations_to_search(courses); !list.empty(); list = stations_to_search(courses)) {
    const double goal = done == 0 ? kFirstLookShare : done + (1 - done) * 0.75;
    search_stations(list, engines, options, std::exchange(done, goal), goal);
    if (is_cancelled(options)) return std::nullopt;
    for (Course& course : courses) course.settle_forced_moves();
  }
  if (options.progress) options.progress(1);
  std::vector<GameReview> reviews;
  reviews.reserve(courses.size());
  for (const Course& course : courses) reviews.push_back(course.review());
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
