#include "engine/tablebase/building/solver.hpp"

#include <limits>
#include <stdexcept>

#include "engine/tablebase/building/retrograde.hpp"
#include "engine/variants/variants.hpp"

namespace orloj {
namespace {

constexpr std::size_t kSurveyRun = std::size_t{1} << 15;

// Solves a slice twice over the same graph: for the distance to the end, and to the next progress.
template <Variant V>
class SliceSolver {
 public:
  SliceSolver(const TableSet& tables, Table& table, Slice rows)
      : tables_(tables),
        table_(table),
        graph_(table, rows),
        to_end_(graph_.size()),
        to_progress_(graph_.size()),
        quiet_moves_(graph_.size()),
        must_capture_(graph_.size()) {}

  void solve(int threads) {
    for_each_position(threads, [&](std::size_t vertex, std::size_t, const Position& position) {
      survey(vertex, position);
    });
    for_each_index(2, threads, [&](std::size_t pass) {
      Retrograde(graph_, pass == 0 ? to_end_ : to_progress_, quiet_moves_).solve();
    });
    // In even material two vertices may share a slot, so only one thread may write.
    const bool even = table_.layout().material().is_even();
    for_each_position(even ? 1 : threads,
                      [&](std::size_t vertex, std::size_t slot, const Position& position) {
                        if (!even || position.turn == Colour::kWhite) return store(vertex, slot);
                        store(vertex, table_.layout().slot(position));
                        if (V::kDescription.mirror_symmetric()) {
                          store(vertex, table_.layout().slot(mirror_image(position)));
                        }
                      });
  }

 private:
  template <typename Visit>
  void for_each_position(int threads, const Visit& visit) const {
    for_each_run(graph_.size(), kSurveyRun, threads, [&](std::size_t first, std::size_t last) {
      graph_.for_each_position(first, last, visit);
    });
  }

  // Looks up the moves that leave the slice, and counts those that stay in it.
  void survey(std::size_t vertex, const Position& position) {
    Worth best = lost_in(0);
    if (V::can_capture(position)) {
      best = tables_.best_capture<V>(position);
      must_capture_[vertex] = 1;
    } else {
      int quiet_moves = 0;
      for (const Square king : Squares(position.own_kings())) {
        quiet_moves += count(V::step_targets(position, king));
      }
      for (const Square man : Squares(position.own_men())) {
        const Bitboard targets = V::step_targets(position, man);
        const Bitboard sideways = targets & rank_squares(rank_of(man));
        quiet_moves += count(sideways);
        for (const Square to : Squares(targets ^ sideways)) {
          const Worth after = tables_.worth(position.after(position.step(man, to)));
          best = std::max(best, one_ply_before(after));
        }
      }
      quiet_moves_[vertex] = static_cast<std::uint8_t>(quiet_moves);
    }
    to_end_[vertex] = best;
    to_progress_[vertex] = best == lost_in(0) ? best : worth_of(verdict_of(best), 1);
  }

  void store(std::size_t vertex, std::size_t slot) {
    if (must_capture_[vertex] != 0) return table_.set_capture(slot, to_end_[vertex]);
    const int plies = plies_of(to_progress_[vertex]);
    if (plies > Table::kMaxPliesToProgress) {
      throw std::overflow_error("a win needs more quiet plies than a table can hold");
    }
    table_.set_quiet(slot, to_end_[vertex], plies);
  }

  const TableSet& tables_;
  Table& table_;
  SliceGraph<V> graph_;
  std::vector<Worth> to_end_;
  std::vector<Worth> to_progress_;
  std::vector<std::uint8_t> quiet_moves_;
  std::vector<std::uint8_t> must_capture_;
};

}  // namespace

void solve_table(RuleSet rules, const TableSet& tables, Table& table, int threads,
                 const Advance& advance) {
  if (largest_slice(rules.description(), table.layout().material()) >
      std::numeric_limits<Vertex>::max()) {
    throw std::overflow_error("a table has a slice of more positions than can be numbered");
  }
  const std::vector<SliceStage> stages = table_stages(rules.description(), table);
  std::size_t rows = 0;
  for (const SliceStage& stage : stages) rows += stage.rows.size();
  for (const SliceStage& stage : stages) {
    for_each_index(stage.slices.size(), threads, [&](std::size_t index) {
      const Slice slice = stage.slices[index];
      const auto threads_each = static_cast<int>(threads / stage.slices.size());
      with_variant(rules, [&]<Variant V>(V) {
        SliceSolver<V>(tables, table, slice).solve(std::max(threads_each, 1));
      });
      advance(static_cast<double>(slice.size()) / static_cast<double>(rows));
    });
  }
}

}  // namespace orloj
