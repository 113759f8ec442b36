#include "protocol/review/review.hpp"

#include <algorithm>
#include <mutex>
#include <utility>

#include "engine/platform/threads.hpp"
#include "engine/solver/solver.hpp"

namespace orloj {
namespace {

// In percent of a whole point. A draw thrown away, or a win let slip to a draw, loses 50.
constexpr int kInaccuracyLoss = 8;
constexpr int kMistakeLoss = 15;
constexpr int kBlunderLoss = 30;
constexpr int kDoubtfulLoss = 6;

constexpr int kVerificationFactor = 3;
constexpr Depth kVerificationPlies = 2;
constexpr double kFirstPassShare = 0.5;  // of the work, roughly
constexpr std::size_t kBetterLinePlies = 8;
constexpr std::size_t kMinBetterLinePlies = 4;
constexpr std::int64_t kPvExtensionNodes = 20'000;

Limits verification_limits(Limits limits) {
  if (limits.depth) limits.depth = std::min(*limits.depth + kVerificationPlies, kMaxDepth);
  if (limits.nodes) *limits.nodes *= kVerificationFactor;
  if (limits.movetime) *limits.movetime *= kVerificationFactor;
  return limits;
}

// A search that stops in mid-depth, or in a tablebase, may leave a line too short to make sense.
void extend_pv(std::vector<Move>& line, Game& game, Engine& engine) {
  Limits limits;
  limits.nodes = kPvExtensionNodes;
  limits.analysis = true;
  std::size_t played = 0;
  while (line.size() < kMinBetterLinePlies) {
    while (played < line.size()) game.play(line[played++]);
    if (game.outcome().is_over()) break;
    const std::vector<Move> more = engine.search(game, limits).lines.at(0).moves;
    line.insert(line.end(), more.begin(), more.end());
  }
  for (; played > 0; --played) game.undo();
}

// The assessment of a position whose only move leads to `next`.
Assessment one_ply_before(const Assessment& next) {
  Score score = -next.score;
  if (is_mate(score)) score += score > 0 ? -1 : 1;
  return {opponent(next.turn),
          score,
          {next.chances.loss, next.chances.draw, next.chances.win},
          next.from_tablebases,
          next.is_proved};
}

// A position of a game's main line.
struct MainLineNode {
  Position position;
  std::optional<Move> played = {};  // none at the end, or before a set-up command
  bool is_forced = false;
  bool is_drawn = false;  // by a rule, though the game may have gone on
  int searches = 0;
  Assessment assessment = {};
  std::vector<Move> pv = {};
};

// With a small budget, and only within a few captures of the tablebases.
void try_to_prove(MainLineNode& node, const Game& game, Engine& engine) {
  constexpr int kPiecesBeyondTablebases = 4;
  constexpr std::uint64_t kProofNodes = 10'000;
  const int table_pieces = engine.tablebases() ? engine.tablebases()->max_pieces() : 0;
  if (table_pieces == 0 ||
      count(node.position.occupied()) > table_pieces + kPiecesBeyondTablebases) {
    return;
  }
  Solution solution = Solver(engine, game.rules(), 1).solve(game, {.nodes = kProofNodes});
  if (!solution.outcome || solution.line.empty() || game.outcome().is_over()) return;
  const Wdl outcome = *solution.outcome;
  const auto chance = [&](Wdl wdl) { return outcome == wdl ? 1000 : 0; };
  node.assessment = {node.position.turn,
                     static_cast<int>(outcome) * kLeastTablebaseWin,
                     {chance(Wdl::kWin), chance(Wdl::kDraw), chance(Wdl::kLoss)},
                     true,
                     true};
  if (solution.line[0] != node.pv[0]) node.pv = std::move(solution.line);
}

// The positions of one game, and what is known of them so far.
class MainLine {
 public:
  MainLine(const PdnGame& game, DrawSettings draw_settings)
      : rules_(game.rules), draw_settings_(draw_settings), nodes_{{game.start}} {
    for (const PdnMove& move : game.line.moves) {
      if (move.setup) nodes_.push_back({*move.setup});
      MainLineNode& node = nodes_.back();
      node.played = move.move;
      node.is_forced = rules_.legal_moves(node.position).size() == 1;
      const Position next = node.position.after(move.move);
      nodes_.push_back({next});
    }
    if (!draw_settings.takes_own_draws(rules_.description())) return;
    // Players often go on past those.
    Walker walker;
    for (std::size_t index = 0; index < nodes_.size(); ++index) {
      nodes_[index].is_drawn = walk_to(index, walker).outcome().result == Result::kDraw;
    }
  }

  // All that a forced move does not settle, and then those on either side of a doubtful move.
  std::vector<std::size_t> nodes_to_search() const {
    std::vector<std::size_t> wanted;
    const auto want = [&](std::size_t index, int searches) {
      if (nodes_[index].searches < searches && (wanted.empty() || wanted.back() != index)) {
        wanted.push_back(index);
      }
    };
    for (std::size_t index = 0; index < nodes_.size(); ++index) {
      if (nodes_[index].is_forced) continue;
      want(index, 1);
      if (nodes_[index].searches == 0 || loss_at(index) < kDoubtfulLoss) continue;
      std::size_t next = index + 1;
      while (nodes_[next].is_forced) ++next;
      want(index, 2);
      want(next, 2);
    }
    return wanted;
  }

  // The game up to one node, which a thread takes along from each of its nodes to the next.
  struct Walker {
    const MainLine* line = nullptr;
    std::size_t index = 0;
    Game game;
  };

  // Different nodes may be searched at the same time. A walker must get its nodes in their order.
  void search(std::size_t index, Walker& walker, Engine& engine, const Limits& limits,
              const std::atomic<bool>* cancel) {
    MainLineNode& node = nodes_[index];
    Game& game = walk_to(index, walker);
    const Colour turn = node.position.turn;
    const bool is_verification = node.searches++ > 0;
    // A draw by rule that the players did not claim is played on.
    if (const Outcome outcome = game.outcome(); outcome.is_over() && !node.played) {
      node.assessment = outcome.result == Result::kDraw
                            ? Assessment{turn, 0, {.draw = 1000}}
                            : Assessment{turn, loss_in(0), {.loss = 1000}};
      return;
    }
    engine.clear();
    SearchControl control(cancel);
    const Limits own_limits = is_verification ? verification_limits(limits) : limits;
    Line best = engine.search(game, own_limits, control).lines.at(0);
    node.assessment = {turn, best.score, best.chances, best.from_tables};
    node.pv = std::move(best.moves);
    if (!best.from_tables && !is_mate(best.score)) try_to_prove(node, game, engine);
    if (is_verification) extend_pv(node.pv, game, engine);
  }

  void back_up_forced_moves() {
    for (std::size_t index = nodes_.size(); index-- > 0;) {
      MainLineNode& node = nodes_[index];
      if (node.is_forced) node.assessment = one_ply_before(nodes_[index + 1].assessment);
    }
  }

  GameReview review() const {
    GameReview review{nodes_.front().assessment, {}};
    for (std::size_t index = 0; index < nodes_.size(); ++index) {
      const MainLineNode& node = nodes_[index];
      if (!node.played) continue;
      ReviewedMove& move = review.moves.emplace_back();
      move.before = node.assessment;
      move.after = nodes_[index + 1].assessment;
      move.is_forced = node.is_forced;
      if (node.is_forced || node.pv.front() == *node.played) continue;
      move.judgement = judgement_of(loss_at(index));
      if (move.judgement != Judgement::kSound) move.better = line_to_show(node);
    }
    return review;
  }

 private:
  int loss_at(std::size_t index) const {
    const MainLineNode& node = nodes_[index];
    if (!node.played) return 0;
    const Colour side = node.position.turn;
    const MainLineNode& next = nodes_[index + 1];
    // A move after which its player could have claimed a draw has lost no more than that.
    const int after = std::max(next.assessment.percent(side), next.is_drawn ? 50 : 0);
    return node.assessment.percent(side) - after;
  }

  // A set-up command starts the history afresh.
  Game& walk_to(std::size_t index, Walker& walker) const {
    if (walker.line != this) walker = {this, 0, Game(rules_, nodes_[0].position)};
    for (; walker.index < index; ++walker.index) {
      if (const std::optional<Move>& played = nodes_[walker.index].played) {
        walker.game.play(*played);
      } else {
        walker.game = Game(rules_, nodes_[walker.index + 1].position);
      }
    }
    walker.game.set_draw_settings(draw_settings_);
    return walker.game;
  }

  // It does not stop in the middle of an exchange.
  static std::vector<Move> line_to_show(const MainLineNode& node) {
    std::vector<Move> line = node.pv;
    std::size_t size = std::min(line.size(), kBetterLinePlies);
    while (size < line.size() && line[size].is_capture()) ++size;
    line.resize(size);
    return line;
  }

  RuleSet rules_;
  DrawSettings draw_settings_;
  std::vector<MainLineNode> nodes_;
};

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

std::optional<std::vector<GameReview>> review_games(std::span<Engine* const> engines,
                                                    std::span<const PdnGame* const> games,
                                                    const ReviewOptions& options) {
  std::vector<MainLine> lines;
  for (const PdnGame* game : games) lines.emplace_back(*game, options.draw_settings);
  // A verification search can cast doubt on a neighbouring move, so there may be several rounds.
  double done = 0;
  for (auto jobs = nodes_to_search(lines); !jobs.empty(); jobs = nodes_to_search(lines)) {
    const double goal = done == 0 ? kFirstPassShare : done + (1 - done) * 0.75;
    run_searches(jobs, engines, options, std::exchange(done, goal), goal);
    if (is_cancelled(options)) return std::nullopt;
    for (MainLine& line : lines) line.back_up_forced_moves();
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
