#include "engine/search/deepening.hpp"

#include <algorithm>

namespace orloj {
namespace {

// Shallower scores swing too much for a narrow window to pay.
constexpr Depth kFirstWindowedDepth = 4;

bool scores_higher(const Line& one, const Line& other) { return one.score > other.score; }

}  // namespace

Deepening::Deepening(Job& job, ThreadMemory& memory, const std::vector<Move>& moves)
    : tree_(Tree::make(job, memory)), window_(job.task().parameters.aspiration_window) {
  // Static scores give the first order, and an answer should the first depth be cut off.
  candidates_.resize(moves.size());
  for (std::size_t index = 0; index < moves.size(); ++index) {
    candidates_[index].moves = {moves[index]};
    candidates_[index].score = -tree_->estimate(job.task().game.position().after(moves[index]));
  }
  std::stable_sort(candidates_.begin(), candidates_.end(), scores_higher);
  const auto wanted = std::min<std::size_t>(job.task().settings.multi_pv, moves.size());
  lines_.assign(candidates_.begin(), candidates_.begin() + wanted);
}

bool Deepening::search_to(Depth depth) {
  for (std::size_t first = 0; first < lines_.size() && !tree_->is_cut_off(); ++first) {
    search_in_windows(first, depth);
  }
  const bool is_finished = !tree_->is_cut_off();
  tree_->check_in();
  if (!is_finished && lines_.size() > 1) return false;

  std::stable_sort(candidates_.begin(), candidates_.begin() + lines_.size(), scores_higher);
  stable_depths_ = candidates_[0].moves[0] == lines_[0].moves[0] ? stable_depths_ + 1 : 0;
  std::copy_n(candidates_.begin(), lines_.size(), lines_.begin());
  if (is_finished) depth_ = depth;
  return is_finished;
}

// Aspiration: a narrow window round the last score, widened on whichever side the score falls.
void Deepening::search_in_windows(std::size_t first, Depth depth) {
  const Score expected = lines_[first].score;
  Score width = depth < kFirstWindowedDepth ? 2 * kInfinite : window_ + std::abs(expected) / 16;
  Score alpha = std::max(expected - width, -kInfinite);
  Score beta = std::min(expected + width, kInfinite);
  while (true) {
    const Score score = search_root(first, alpha, beta, depth);
    if (tree_->is_cut_off() || (score > alpha && score < beta)) return;
    width *= 2;
    if (score <= alpha) {
      alpha = std::max(score - width, -kInfinite);
    } else {
      beta = std::min(score + width, kInfinite);
    }
  }
}

// Searches the candidates from `first` on, and brings each that beats alpha to that place.
Score Deepening::search_root(std::size_t first, Score alpha, Score beta, Depth depth) {
  const auto begin = candidates_.begin() + first;
  Score best = -kInfinite;
  for (auto candidate = begin; candidate != candidates_.end() && best < beta; ++candidate) {
    std::vector<Move>& line = candidate->moves;
    const Score score =
        tree_->search_root_move(line[0], alpha, beta, depth, static_cast<int>(candidate - begin));
    if (tree_->is_cut_off()) break;
    best = std::max(best, score);
    if (score <= alpha) continue;
    alpha = candidate->score = score;
    line.resize(1);
    line.insert(line.end(), tree_->line().begin(), tree_->line().end());
    std::rotate(begin, candidate, candidate + 1);
  }
  return best;
}

}  // namespace orloj
