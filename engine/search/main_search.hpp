// The calling thread's part in a search: it deepens, reports, and decides when to stop.
#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "engine/eval/nnue.hpp"
#include "engine/search/iterative_deepening.hpp"
#include "engine/search/mate_search.hpp"
#include "engine/search/tablebase_root.hpp"

namespace orloj {

class MainSearch {
 public:
  MainSearch(SharedState& shared, ThreadData& data, const TablebaseRoot& root,
             const std::vector<Move>& moves)
      : shared_(shared),
        limits_(shared.request().limits),
        root_(root),
        is_forced_(moves.size() == 1),
        iteration_(shared, data, moves) {
    if (limits_.mate > 0 && !limits_.infinite && !root.is_exact() &&
        shared.request().settings.level == kFullStrength) {
      mate_search_ = MateSearch::make(shared, moves);
    }
  }

  // Searches one more depth. False if that was the last.
  bool deepen() {
    const std::uint64_t nodes_before = shared_.nodes();
    if (!iteration_.search_to(iteration_.depth() + 1)) return false;
    if (mate_search_)
      mate_search_->search(std::max(shared_.nodes() - nodes_before, kLeastMateNodes));
    return iteration_.depth() < shared_.max_depth() && !root_.is_settled() && !is_solved() &&
           !shared_.reached_soft_limit(iteration_.stability(), is_forced_);
  }

  SearchReport report() const {
    SearchReport report{
        .depth = std::max(iteration_.depth(), 1),
        .selective_depth = std::max(iteration_.selective_depth(), iteration_.depth()),
        .nodes = shared_.nodes(),
        .table_hits = shared_.tablebase_hits(),
        .hash_permille = shared_.tt().hashfull(),
        .time = std::chrono::duration_cast<std::chrono::microseconds>(shared_.elapsed()),
        .lines = lines(),
        .progress = iteration_.progress()};
    root_.correct(report, shared_);
    if (report.progress && makes_progress(report.lines[0])) report.progress.reset();
    for (Line& line : report.lines) add_chances(line);
    if (report.progress) add_chances(*report.progress);
    return report;
  }

 private:
  static constexpr std::uint64_t kLeastMateNodes = 4096;

  // The exhaustive search's wins come first, and take the place of other lines for the same moves.
  std::vector<Line> lines() const {
    if (!mate_search_) return iteration_.lines();
    std::vector<Line> lines = mate_search_->wins();
    for (const Line& line : iteration_.lines()) {
      const auto is_same_move = [&](const Line& win) { return win.moves[0] == line.moves[0]; };
      if (std::ranges::none_of(mate_search_->wins(), is_same_move)) lines.push_back(line);
    }
    lines.resize(iteration_.lines().size());
    return lines;
  }

  // Whether deeper search has nothing to add.
  bool is_solved() const {
    if (limits_.mate && !limits_.infinite) {
      const auto is_in_time = [&](const Line& line) {
        return line.score >= kLeastWin && mate_moves(line.score) <= *limits_.mate;
      };
      // With no such win to be had, the best move still deserves a search of that length.
      const bool is_deep = iteration_.depth() / 2 > *limits_.mate;
      if (!mate_search_) return is_deep || std::ranges::all_of(lines(), is_in_time);
      return std::ranges::all_of(lines(), is_in_time) || (is_deep && mate_search_->is_done());
    }
    // Reductions can hide a shorter win until well past its length.
    return !limits_.depth && std::ranges::all_of(iteration_.lines(), [&](const Line& line) {
      return is_mate(line.score) && iteration_.depth() >= 2 * std::abs(mate_plies(line.score)) + 4;
    });
  }

  bool makes_progress(const Line& line) const {
    return shared_.request().game.position().after(line.moves[0]).quiet_plies == 0;
  }

  void add_chances(Line& line) const {
    const SearchRequest& request = shared_.request();
    const bool is_known_draw = line.from_tables && line.score == 0;
    line.from_tables = line.from_tables || (is_decided(line.score) && !is_mate(line.score));
    line.chances = is_known_draw ? Chances{.draw = 1000}
                                 : chances_of(request.network, request.game.position(), line.score);
  }

  SharedState& shared_;
  const Limits& limits_;
  const TablebaseRoot& root_;
  bool is_forced_;
  IterativeDeepening iteration_;
  std::unique_ptr<MateSearch> mate_search_;
};

}  // namespace orloj
