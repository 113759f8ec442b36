#include "protocol/review/main_line.hpp"

#include <algorithm>

#include "protocol/review/difficulty.hpp"

namespace orloj {
namespace {

// From the first a move gets a second search, and between the others a third.
constexpr int kDoubtfulLoss = 3;
constexpr int kLeastCloseLoss = 5;
constexpr int kMostCloseLoss = 20;
// Each has this many times the nodes or the time of the one before, or is so much deeper.
constexpr int kLongerSearchFactor = 4;
constexpr Depth kLongerSearchPlies = 2;

// An only move keeps at least the first of the expected result, and any other at most the second.
// It is missed at this depth, or is a sacrifice.
constexpr int kLeastKeptByOnlyMove = 40;
constexpr int kMostKeptByOtherMoves = 60;
constexpr int kLeastOnlyMoveGap = 20;
constexpr Depth kObviousDepth = 4;

constexpr std::size_t kShownLinePlies = 8;
constexpr std::size_t kMinShownLinePlies = 4;
constexpr std::int64_t kPvExtensionNodes = 20'000;

void lengthen(Limits& limits) {
  if (limits.depth) limits.depth = std::min(*limits.depth + kLongerSearchPlies, kMaxDepth);
  if (limits.nodes) *limits.nodes *= kLongerSearchFactor;
  if (limits.movetime) *limits.movetime *= kLongerSearchFactor;
}

// A search that stops in mid-depth, or in a tablebase, may leave a line too short to make sense.
void extend_pv(std::vector<Move>& line, Game& game, Engine& engine) {
  Limits limits;
  limits.nodes = kPvExtensionNodes;
  limits.analysis = true;
  std::size_t played = 0;
  while (line.size() < kMinShownLinePlies) {
    while (played < line.size()) game.play(line[played++]);
    if (game.outcome().is_over()) break;
    const std::vector<Move> more = engine.search(game, limits).lines.at(0).moves;
    line.insert(line.end(), more.begin(), more.end());
  }
  for (; played > 0; --played) game.undo();
}

}  // namespace

MainLine::MainLine(const PdnGame& game, DrawSettings draw_settings)
    : rules_(game.rules), draw_settings_(draw_settings), nodes_{{game.start}} {
  for (const PdnMove& move : game.line.moves) {
    if (move.setup) nodes_.push_back({*move.setup});
    Node& node = nodes_.back();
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

int MainLine::searches_due(std::size_t index) const {
  const Node& node = nodes_[index];
  if (node.searches == 0 || !node.played) return 1;
  const int loss = loss_at(index);
  if (node.searches > 1 && loss >= kLeastCloseLoss && loss <= kMostCloseLoss) return 3;
  return loss >= kDoubtfulLoss || is_only_move(index) ? 2 : 1;
}

std::vector<std::size_t> MainLine::nodes_to_search() const {
  std::vector<int> due(nodes_.size());
  for (std::size_t index = 0; index < nodes_.size(); ++index) {
    if (nodes_[index].is_forced) continue;
    const int searches = searches_due(index);
    due[index] = std::max(due[index], searches);
    if (searches == 1) continue;
    std::size_t reply = index + 1;
    while (nodes_[reply].is_forced) ++reply;
    due[reply] = std::max(due[reply], 2);
    due[nodes_[reply].source] = std::max(due[nodes_[reply].source], searches);
  }
  std::vector<std::size_t> wanted;
  for (std::size_t index = 0; index < nodes_.size(); ++index) {
    if (nodes_[index].searches < due[index]) wanted.push_back(index);
  }
  return wanted;
}

void MainLine::search(std::size_t index, Walker& walker, Engine& engine, Limits limits,
                      const std::atomic<bool>* cancel) {
  Node& node = nodes_[index];
  Game& game = walk_to(index, walker);
  const Colour turn = node.position.turn;
  const int earlier = node.searches++;
  // A draw by rule that the players did not claim is played on.
  if (const Outcome outcome = game.outcome(); outcome.is_over() && !node.played) {
    node.searched = {outcome.result == Result::kDraw
                         ? Assessment{turn, 0, {.draw = 1000}}
                         : Assessment{turn, loss_in(0), {.loss = 1000}}};
    return;
  }
  if (earlier == 0 && node.played) {
    node.is_obvious = depth_to_find(engine, game, *node.played, kObviousDepth) <= kObviousDepth;
  }
  for (int times = 0; times < earlier; ++times) lengthen(limits);
  if (node.played) {
    limits.only = game.legal_moves();
    std::erase(limits.only, *node.played);
  }
  engine.clear();
  SearchControl control(cancel);
  node.searched = assessed(turn, engine.search(game, limits, control).lines.at(0));
  if (earlier == 0 && !node.searched.assessment.from_tablebases) {
    node.proved = proved_line(engine, game);
  }
  if (earlier == 0) return;
  extend_pv(node.searched.moves, game, engine);
  if (node.proved) extend_pv(node.proved->moves, game, engine);
}

// A line that transposes into the game is worth no more than the game is there.
Assessment MainLine::other_at(std::size_t index) const {
  const AssessedLine& searched = nodes_[index].searched;
  Position position = nodes_[index].position;
  for (std::size_t ply = 0; ply < searched.moves.size() && nodes_[index + ply].played; ++ply) {
    position = position.after(searched.moves[ply]);
    if (!position.repeats(nodes_[index + ply + 1].position)) continue;
    Assessment joined = nodes_[index + ply + 1].best;
    for (std::size_t back = 0; back <= ply; ++back) joined = joined.one_ply_before();
    return joined.score < searched.assessment.score ? joined : searched.assessment;
  }
  return searched.assessment;
}

void MainLine::back_up() {
  for (std::size_t index = nodes_.size(); index-- > 0;) {
    Node& node = nodes_[index];
    node.best = node.other = other_at(index);
    node.source = index;
    if (node.played) {
      const Assessment played = nodes_[index + 1].best.one_ply_before();
      node.is_played_best = node.is_forced || played.score >= node.other.score;
      if (node.is_played_best) node.best = played, node.source = nodes_[index + 1].source;
      // Short of a win, the best is certain only if all are.
      const bool are_certain =
          node.is_forced || (played.from_tablebases && node.other.from_tablebases);
      if (node.best.score < kLeastTablebaseWin && !are_certain) node.best.from_tablebases = false;
    }
    if (!node.proved || node.best.from_tablebases || is_mate(node.best.score)) continue;
    node.best = node.proved->assessment;
    node.is_played_best = node.proved->moves[0] == node.played;
    if (!node.is_played_best) node.other = node.best;
  }
}

int MainLine::loss_at(std::size_t index) const {
  const Node& node = nodes_[index];
  const Colour side = node.position.turn;
  const Node& next = nodes_[index + 1];
  // A move after which its player could have claimed a draw has lost no more than that.
  const int after = std::max(next.best.percent(side), next.is_drawn ? 50 : 0);
  const int loss = node.other.percent(side) - after;
  return node.is_played_best ? std::min(loss, 0) : loss;
}

bool MainLine::is_only_move(std::size_t index) const {
  const Node& node = nodes_[index];
  return -loss_at(index) >= kLeastOnlyMoveGap &&
         node.best.percent(node.position.turn) >= kLeastKeptByOnlyMove &&
         node.other.percent(node.position.turn) <= kMostKeptByOtherMoves &&
         (!node.is_obvious || is_sacrifice(best_line(index)));
}

std::vector<Move> MainLine::best_line(std::size_t index) const {
  std::vector<Move> line;
  const auto add = [&](const Move& move) {
    if (line.size() >= kShownLinePlies && !move.is_capture()) return false;
    line.push_back(move);
    return true;
  };
  for (; nodes_[index].is_played_best; ++index) {
    if (!add(*nodes_[index].played)) return line;
  }
  const Node& node = nodes_[index];
  const bool is_proved = node.best.is_proved && node.proved && node.proved->moves[0] != node.played;
  for (const Move& move : (is_proved ? *node.proved : node.searched).moves) {
    if (!add(move)) break;
  }
  return line;
}

GameReview MainLine::review() const {
  GameReview review{nodes_.front().best, {}};
  for (std::size_t index = 0; index < nodes_.size(); ++index) {
    const Node& node = nodes_[index];
    if (!node.played) continue;
    ReviewedMove& move = review.moves.emplace_back();
    move.before = node.best;
    move.after = nodes_[index + 1].best;
    move.other = node.other;
    move.is_forced = node.is_forced;
    if (node.is_forced) continue;
    move.loss = std::max(loss_at(index), 0);
    move.judgement = is_only_move(index) ? Judgement::kOnlyMove : judgement_of(move.loss);
    if (!is_error(move.judgement)) continue;
    move.better = best_line(index);
    move.refutation = best_line(index + 1);
  }
  return review;
}

// A set-up command starts the history afresh.
Game& MainLine::walk_to(std::size_t index, Walker& walker) const {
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

}  // namespace orloj
