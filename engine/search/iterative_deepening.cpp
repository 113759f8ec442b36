#include "engine/search/iterative_deepening.hpp"

#include <algorithm>

namespace orloj {
namespace {

// Shallower scores swing too much for a narrow window to pay.
constexpr Depth kFirstAspirationDepth = 4;

bool scores_higher(const Line& one, const Line& other) { return one.score > other.score; }

}  // namespace

IterativeDeepening::IterativeDeepening(SharedState& shared, ThreadData& data,
                                       const std::vector<Move>& moves)
    : thread_(SearchThread::make(shared, data)),
      window_(shared.request().parameters.aspiration_window) {
  // Static evals give the first order, and an answer should the first depth be stopped.
  root_moves_.resize(moves.size());
  for (std::size_t index = 0; index < moves.size(); ++index) {
    root_moves_[index].moves = {moves[index]};
    root_moves_[index].score =
        -thread_->static_eval(shared.request().game.position().after(moves[index]));
  }
  std::stable_sort(root_moves_.begin(), root_moves_.end(), scores_higher);
  const auto wanted = std::min<std::size_t>(shared.request().settings.multi_pv, moves.size());
  lines_.assign(root_moves_.begin(), root_moves_.begin() + wanted);
}

bool IterativeDeepening::search_to(Depth depth) {
  for (std::size_t first = 0; first < lines_.size() && !thread_->stopped(); ++first) {
    aspiration_search(first, depth);
  }
  const bool is_finished = !thread_->stopped();
  thread_->poll();
  if (!is_finished && lines_.size() > 1) return false;

  std::stable_sort(root_moves_.begin(), root_moves_.begin() + lines_.size(), scores_higher);
  stable_depths_ = root_moves_[0].moves[0] == lines_[0].moves[0] ? stable_depths_ + 1 : 0;
  std::copy_n(root_moves_.begin(), lines_.size(), lines_.begin());
  if (is_finished) depth_ = depth;
  return is_finished;
}

// Aspiration windows: a narrow window round the last score, widened on whichever side the score
// falls.
void IterativeDeepening::aspiration_search(std::size_t first, Depth depth) {
  const Score expected = lines_[first].score;
  Score width = depth < kFirstAspirationDepth ? 2 * kInfinite : window_ + std::abs(expected) / 16;
  Score alpha = std::max(expected - width, -kInfinite);
  Score beta = std::min(expected + width, kInfinite);
  while (true) {
    const Score score = search_root(first, alpha, beta, depth);
    if (thread_->stopped() || (score > alpha && score < beta)) return;
    width *= 2;
    if (score <= alpha) {
      alpha = std::max(score - width, -kInfinite);
    } else {
      beta = std::min(score + width, kInfinite);
    }
  }
}

// Searches the root moves from `first` on, and brings each that beats alpha to that place.
Score IterativeDeepening::search_root(std::size_t first, Score alpha, Score beta, Depth depth) {
  const auto begin = root_moves_.begin() + first;
  Score best = -kInfinite;
  for (auto root_move = begin; root_move != root_moves_.end() && best < beta; ++root_move) {
    std::vector<Move>& line = root_move->moves;
    const Score score =
        thread_->search_root_move(line[0], alpha, beta, depth, static_cast<int>(root_move - begin));
    if (thread_->stopped()) break;
    best = std::max(best, score);
    if (score <= alpha) continue;
    alpha = root_move->score = score;
    line.resize(1);
    line.insert(line.end(), thread_->line().begin(), thread_->line().end());
    std::rotate(begin, root_move, root_move + 1);
  }
  return best;
}

}  // namespace orloj
