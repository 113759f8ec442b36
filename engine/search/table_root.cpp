#include "engine/search/table_root.hpp"

#include <algorithm>

namespace orloj {
namespace {

// Each ply of a line from the tables takes a slow probe for every legal move.
constexpr std::size_t kLongestTableLine = 16;

Line line_of(const RankedMove& ranked) {
  const Score win = ranked.mate_plies ? win_in(*ranked.mate_plies) : kTableWin - 1;
  return {.moves = {ranked.move},
          .score = static_cast<int>(ranked.outcome) * win,
          .chances = {},
          .from_tables = true,
          .is_spoiled = ranked.is_spoiled()};
}

void follow_tables(Line& line, const Job& job) {
  Game game = job.task().game;
  game.play(line.moves[0]);
  while (line.moves.size() < kLongestTableLine && !job.is_out_of_time()) {
    const std::vector<RankedMove> replies = job.task().tables->rank_moves(game);
    if (replies.empty()) return;
    line.moves.push_back(replies[0].move);
    game.play(replies[0].move);
  }
}

}  // namespace

TableRoot::TableRoot(const Task& task, const std::vector<Move>& moves) : task_(task) {
  if (task.tables == nullptr ||
      count(task.game.position().occupied()) > task.tables->max_pieces()) {
    return;
  }
  ranked_ = task.tables->rank_moves(task.game);
  std::erase_if(ranked_, [&](const RankedMove& ranked) {
    return std::find(moves.begin(), moves.end(), ranked.move) == moves.end();
  });
}

bool TableRoot::is_settled() const {
  return is_in_tables() && ranked_[0].outcome != Wdl::kDraw &&
         (ranked_[0].result.dtm || ranked_[0].result.dtz);
}

std::vector<Move> TableRoot::best_moves() const {
  std::vector<Move> moves;
  for (const RankedMove& ranked : ranked_) {
    if (ranked.rank == ranked_[0].rank) moves.push_back(ranked.move);
  }
  return moves;
}

void TableRoot::correct(std::vector<Line>& lines, const Job& job) const {
  if (!is_in_tables()) return;
  for (Line& line : lines) {
    Line known =
        line_of(*std::find_if(ranked_.begin(), ranked_.end(), [&](const RankedMove& ranked) {
          return ranked.move == line.moves[0];
        }));
    if (!is_settled()) {
      if (is_mate(line.score) && line.score * known.score > 0) known.score = line.score;
      known.moves = std::move(line.moves);
    }
    line = std::move(known);
  }
  const auto wanted = std::min<std::size_t>(task_.settings.multi_pv, ranked_.size());
  while (lines.size() < wanted) lines.push_back(line_of(ranked_[lines.size()]));
  if (!is_settled() || task_.limits.clock) return;
  for (Line& line : lines) follow_tables(line, job);
}

}  // namespace orloj
