#include "engine/search/tablebase_root.hpp"

#include <algorithm>

namespace orloj {
namespace {

// Each ply of a line from the tablebases takes a slow probe for every legal move.
constexpr std::size_t kLongestTablebaseLine = 16;

void follow_tablebases(Line& line, const SharedState& shared) {
  Game game = shared.request().game.continuation();
  game.play(line.moves[0]);
  while (line.moves.size() < kLongestTablebaseLine && !shared.is_out_of_time()) {
    const std::vector<RankedMove> replies = shared.request().tablebases->rank_moves(game);
    if (replies.empty()) return;
    line.moves.push_back(replies[0].move);
    game.play(replies[0].move);
  }
}

}  // namespace

TablebaseRoot::TablebaseRoot(const SearchRequest& request, const std::vector<Move>& moves)
    : request_(request) {
  if (request.tablebases == nullptr ||
      count(request.game.position().occupied()) > request.tablebases->max_pieces()) {
    return;
  }
  ranked_ = request.tablebases->rank_moves(request.game);
  std::erase_if(ranked_, [&](const RankedMove& ranked) {
    return std::find(moves.begin(), moves.end(), ranked.move) == moves.end();
  });
  if (ranked_.empty()) return;
  // The position's own value says nothing about some of its moves.
  if (ranked_[0].is_certain || request.limits.only.empty()) {
    outcome_ = request.tablebases->outcome_of(request.game, ranked_);
  }
}

Line TablebaseRoot::line_of(const RankedMove& ranked) const {
  // The position's outcome is a move's only if no other move may be the one that keeps it.
  const bool is_only_best =
      ranked.rank == ranked_[0].rank && (ranked_.size() == 1 || ranked_[1].rank != ranked.rank);
  const bool decides = outcome_ == Wdl::kLoss || (outcome_ && is_only_best);
  const Wdl outcome = decides ? *outcome_ : ranked.outcome;
  const bool is_certain = decides || ranked.is_certain;
  Score win = is_certain ? kTablebaseWin - 1 : kUncertainWin;
  if (ranked.mate_plies) win = win_in(*ranked.mate_plies);
  return {.moves = {ranked.move},
          .score = static_cast<int>(outcome) * win,
          .chances = {},
          .from_tables = is_certain,
          .is_spoiled = outcome != ranked.result.wdl};
}

bool TablebaseRoot::is_settled() const {
  return is_in_tablebases() && ranked_[0].outcome != Wdl::kDraw &&
         (ranked_[0].result.dtm || ranked_[0].result.dtz);
}

std::vector<Move> TablebaseRoot::best_moves() const {
  std::vector<Move> moves;
  for (const RankedMove& ranked : ranked_) {
    if (ranked.rank == ranked_[0].rank) moves.push_back(ranked.move);
  }
  return moves;
}

void TablebaseRoot::correct(SearchReport& report, const SharedState& shared) const {
  if (!is_in_tablebases()) return;
  const auto correct_line = [&](Line& line) {
    Line known = line_of(*std::ranges::find(ranked_, line.moves[0], &RankedMove::move));
    if (!is_settled()) {
      const bool knows_more = known.from_tables ? is_mate(line.score) : is_decided(line.score);
      if (knows_more && line.score * known.score > 0) known.score = line.score;
      known.moves = std::move(line.moves);
    }
    line = std::move(known);
  };
  std::vector<Line>& lines = report.lines;
  std::ranges::for_each(lines, correct_line);
  if (report.progress) {
    correct_line(*report.progress);
  } else if (request_.limits.finds_progress) {
    const auto progress = std::ranges::find_if(ranked_, [&](const RankedMove& ranked) {
      return request_.game.position().after(ranked.move).quiet_plies == 0;
    });
    if (progress != ranked_.end()) report.progress = line_of(*progress);
  }
  const auto wanted = std::min<std::size_t>(request_.settings.multi_pv, ranked_.size());
  while (lines.size() < wanted) lines.push_back(line_of(ranked_[lines.size()]));
  if (!is_settled() || request_.limits.clock) return;
  for (Line& line : lines) follow_tablebases(line, shared);
}

}  // namespace orloj
