#include "engine/tablebase/building/solver.hpp"

#include <limits>
#include <stdexcept>

#include "engine/tablebase/building/retrograde.hpp"
#include "engine/variants/variants.hpp"

namespace orloj {
namespace {

constexpr std::size_t kInitializeRun = std::size_t{1} << 15;

// Solves a slice twice over the same graph: for DTM, and for DTZ.
template <Variant V>
class SliceSolver {
 public:
  SliceSolver(const UnpackedSet& tablebases, UnpackedTablebase& tablebase, Slice rows)
      : tablebases_(tablebases),
        tablebase_(tablebase),
        graph_(tablebase, rows),
        dtm_(graph_.size()),
        dtz_(graph_.size()),
        quiet_moves_(graph_.size()),
        must_capture_(graph_.size()) {}

  void solve(int threads) {
    for_each_position(threads, [&](std::size_t vertex, std::size_t, const Position& position) {
      initialize(vertex, position);
    });
    for_each_index(2, threads, [&](std::size_t pass) {
      Retrograde(graph_, pass == 0 ? dtm_ : dtz_, quiet_moves_).solve();
    });
    // In even material two vertices may share an index, so only one thread may write.
    const bool even = tablebase_.indexer().material().is_even();
    for_each_position(even ? 1 : threads,
                      [&](std::size_t vertex, std::size_t index, const Position& position) {
                        if (!even || position.turn == Colour::kWhite) return store(vertex, index);
                        store(vertex, tablebase_.indexer().index(position));
                        if (V::kDescription.mirror_symmetric()) {
                          store(vertex, tablebase_.indexer().index(mirror_image(position)));
                        }
                      });
  }

 private:
  template <typename Visit>
  void for_each_position(int threads, const Visit& visit) const {
    for_each_run(graph_.size(), kInitializeRun, threads, [&](std::size_t first, std::size_t last) {
      graph_.for_each_position(first, last, visit);
    });
  }

  // Looks up the moves that leave the slice, and counts those that stay in it.
  void initialize(std::size_t vertex, const Position& position) {
    WdlDistance best = lost_in(0);
    if (V::can_capture(position)) {
      best = tablebases_.best_capture<V>(position);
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
          const WdlDistance after = tablebases_.value(position.after(position.step(man, to)));
          best = std::max(best, one_ply_before(after));
        }
      }
      quiet_moves_[vertex] = static_cast<std::uint8_t>(quiet_moves);
    }
    dtm_[vertex] = best;
    dtz_[vertex] = best == lost_in(0) ? best : with_distance(wdl_of(best), 1);
  }

  void store(std::size_t vertex, std::size_t index) {
    if (must_capture_[vertex] != 0) return tablebase_.set_capture(index, dtm_[vertex]);
    const int plies = plies_of(dtz_[vertex]);
    if (plies > UnpackedTablebase::kMaxDtz) {
      throw std::overflow_error("a win needs more quiet plies than a table can hold");
    }
    tablebase_.set_quiet(index, dtm_[vertex], plies);
  }

  const UnpackedSet& tablebases_;
  UnpackedTablebase& tablebase_;
  SliceGraph<V> graph_;
  std::vector<WdlDistance> dtm_;
  std::vector<WdlDistance> dtz_;
  std::vector<std::uint8_t> quiet_moves_;
  std::vector<std::uint8_t> must_capture_;
};

}  // namespace

void solve_tablebase(RuleSet rules, const UnpackedSet& tablebases, UnpackedTablebase& tablebase,
                     int threads, const AddProgress& add_progress) {
  if (largest_slice(rules.description(), tablebase.indexer().material()) >
      std::numeric_limits<Vertex>::max()) {
    throw std::overflow_error("a table has a slice of more positions than can be numbered");
  }
  const std::vector<SliceStage> stages = tablebase_stages(rules.description(), tablebase);
  std::size_t rows = 0;
  for (const SliceStage& stage : stages) rows += stage.rows.size();
  for (const SliceStage& stage : stages) {
    for_each_index(stage.slices.size(), threads, [&](std::size_t index) {
      const Slice slice = stage.slices[index];
      const auto threads_each = static_cast<int>(threads / stage.slices.size());
      with_variant(rules, [&]<Variant V>(V) {
        SliceSolver<V>(tablebases, tablebase, slice).solve(std::max(threads_each, 1));
      });
      add_progress(static_cast<double>(slice.size()) / static_cast<double>(rows));
    });
  }
}

}  // namespace orloj
