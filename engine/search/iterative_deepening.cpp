#include "engine/search/iterative_deepening.hpp"

#include <algorithm>
#include <functional>

namespace orloj {
namespace {

// Shallower scores swing too much for a narrow window to pay.
constexpr Depth kFirstAspirationDepth = 4;

Line capped(Line line, Score most) {
  line.score = std::min(line.score, most);
  return line;
}

}  // namespace

IterativeDeepening::IterativeDeepening(SharedState& shared, ThreadData& data,
                                       const std::vector<Move>& moves)
    : shared_(shared), thread_(SearchThread::make(shared, data)) {
  // Static evals give the first order, and an answer should the first depth be stopped.
  for (const Move& move : moves) {
    const Position next = shared.request().game.position().after(move);
    root_moves_.push_back({.pv = {move},
                           .score = -thread_->static_eval(next),
                           .makes_progress = next.quiet_plies == 0});
  }
  std::ranges::stable_sort(root_moves_, std::greater(), &RootMove::score);
  lines_.resize(std::min<std::size_t>(shared.request().settings.multi_pv, moves.size()));
  keep_lines();
}

bool IterativeDeepening::search_to(Depth depth) {
  progress_bonus_ = shared_.bias().progress_bonus(lines_[0].score);
  const std::span<RootMove> moves(root_moves_);
  for (std::size_t first = 0; first < lines_.size() && !thread_->stopped(); ++first) {
    aspiration_search(moves.subspan(first), expected_scores_[first], depth);
  }
  const bool is_finished = !thread_->stopped();
  const bool has_new_lines = is_finished || lines_.size() == 1;
  if (has_new_lines) {
    const Move last_move = lines_[0].moves[0];
    const Score last_score = lines_[0].score;
    std::ranges::stable_sort(moves.first(lines_.size()), std::greater(), &RootMove::score);
    keep_lines();
    stability_.depths = lines_[0].moves[0] == last_move ? stability_.depths + 1 : 0;
    stability_.score_fall = stability_.score_fall / 2 + last_score - lines_[0].score;
  }
  if (is_finished) depth_ = depth;
  if (shared_.request().limits.finds_progress && (has_new_lines || depth_ == 0))
    search_progress(depth);
  thread_->poll();
  return is_finished;
}

// Aspiration windows: a narrow window round the last score, widened on whichever side the score
// falls.
void IterativeDeepening::aspiration_search(std::span<RootMove> moves, Score expected, Depth depth) {
  const Score window = shared_.request().parameters.aspiration_window;
  const Score lead = std::abs(is_decided(expected) ? expected : lines_[0].score);
  Score width = depth < kFirstAspirationDepth ? 2 * kInfinite : window + lead / 16;
  Score alpha = std::max(expected - width, -kInfinite);
  Score beta = std::min(expected + width, kInfinite);
  while (true) {
    const Score score = search_root(moves, alpha, beta, depth);
    if (thread_->stopped() || (score > alpha && score < beta)) return;
    width *= 2;
    if (score <= alpha) {
      alpha = std::max(score - width, -kInfinite);
    } else {
      beta = std::min(score + width, kInfinite);
    }
  }
}

// Brings each move that beats alpha to the front.
Score IterativeDeepening::search_root(std::span<RootMove> moves, Score alpha, Score beta,
                                      Depth depth) {
  Score best = -kInfinite;
  for (auto move = moves.begin(); move != moves.end() && best < beta; ++move) {
    const int move_count = static_cast<int>(move - moves.begin());
    const Score score = search_root_move(*move, alpha, beta, depth, move_count);
    if (thread_->stopped()) break;
    best = std::max(best, score);
    if (score <= alpha) continue;
    alpha = move->score = score;
    move->bonus = move->makes_progress && !is_decided(score) ? progress_bonus_ : 0;
    move->pv.resize(1);
    move->pv.insert(move->pv.end(), thread_->line().begin(), thread_->line().end());
    std::rotate(moves.begin(), move, move + 1);
  }
  return best;
}

// A bonus shifts evaluations, and so the window, but leaves wins and losses where they are.
Score IterativeDeepening::search_root_move(const RootMove& move, Score alpha, Score beta,
                                           Depth depth, int move_count) {
  const Score bonus = move.makes_progress ? progress_bonus_ : 0;
  const auto shifted = [](Score score, Score by) { return is_decided(score) ? score : score + by; };
  return shifted(thread_->search_root_move(move.pv[0], shifted(alpha, -bonus),
                                           shifted(beta, -bonus), depth, move_count),
                 bonus);
}

// One more line, as under MultiPV, among the moves that make progress.
void IterativeDeepening::search_progress(Depth depth) {
  const std::span<RootMove> moves(root_moves_);
  const auto best = std::ranges::find_if(moves, &RootMove::makes_progress);
  if (best == moves.begin() || best == moves.end()) return progress_.reset();
  const auto rank = static_cast<std::size_t>(best - moves.begin());
  if (rank < lines_.size()) {
    if (!thread_->stopped()) progress_ = capped(lines_[rank], lines_[0].score);
    return;
  }
  const auto others = moves.subspan(lines_.size());
  const auto waiting =
      std::stable_partition(others.begin(), others.end(), std::mem_fn(&RootMove::makes_progress));
  if (!thread_->stopped()) {
    aspiration_search({others.begin(), waiting}, others[0].score, depth);
  }
  if (!thread_->stopped() || !progress_) progress_ = line_of(others[0]);
  progress_ = capped(*progress_, std::min(lines_.front().score, lines_.back().score));
}

void IterativeDeepening::keep_lines() {
  expected_scores_.resize(lines_.size());
  for (std::size_t index = 0; index < lines_.size(); ++index) {
    expected_scores_[index] = root_moves_[index].score;
    Line& line = lines_[index] = line_of(root_moves_[index]);
    // A slight bias may have chosen the order, which the scores must not contradict. Pressing
    // prefers worse moves on purpose, and there they may.
    if (index > 0 && !shared_.bias().presses()) line = capped(line, lines_[index - 1].score);
  }
}

Line IterativeDeepening::line_of(const RootMove& move) const {
  return {.moves = move.pv,
          .score =
              shared_.bias().removed_from(move.score - move.bonus, move.pv, thread_->corrections()),
          .chances = {}};
}

}  // namespace orloj
