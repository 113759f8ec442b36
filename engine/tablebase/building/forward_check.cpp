#include "engine/tablebase/building/forward_check.hpp"

#include <algorithm>
#include <atomic>

#include "engine/platform/threads.hpp"
#include "engine/tablebase/building/solver.hpp"
#include "engine/variants/variants.hpp"

namespace orloj {
namespace {

// The least of the values that a position's moves leave, without the limit and under it.
struct LeastReplies {
  Value plain = kNoValue;
  Value limited = kNoValue;

  void add_progress(Value next) {
    const bool is_spoiled = next == kCursed || next == kBlessed;
    plain = std::min(plain, is_spoiled ? with_distance(wdl_of(next), 0) : next);
    limited = std::min(limited, is_spoiled ? kDrawn : next);
  }

  void add_quiet(const SolvedSection& replies, std::size_t cell) {
    const Value next = unmarked(replies.values[cell]);
    plain = std::min(plain, next);
    if (replies.limited_dtz.empty()) return;
    const int dtz = replies.limited_dtz[cell];
    limited = std::min(limited, dtz == kNotInTime ? kDrawn : with_distance(wdl_of(next), dtz));
  }
};

template <Variant V>
bool cell_agrees(const SolvedSection& solved, const SolvedSection& replies,
                 const Successors& successors, const Position& position, std::uint32_t enemy,
                 std::size_t cell) {
  LeastReplies least;
  for_each_move<V>(position, [&](const Move& move) {
    const Position next = position.after(move);
    if (next.own == 0) return least.add_progress(lost_in(0));
    if (next.quiet_plies == 0) {
      const Cell reached = Cell::of(successors.rules(), next);
      return least.add_progress(successors.of(reached.section)[reached.offset()]);
    }
    const Place place = solved.section.mover->place_of({next.enemy_men(), next.enemy_kings()});
    least.add_quiet(replies, replies.section.offset(enemy, place.number));
  });
  const Value mark = V::can_capture(position) ? kCaptureMark : 0;
  if (solved.values[cell] != (one_ply_before(least.plain) | mark)) return false;
  if (solved.limited_dtz.empty()) return true;
  const Value limited = one_ply_before(least.limited);
  const bool is_in_time = limited != kDrawn && plies_of(limited) <= successors.pass().limit;
  return solved.limited_dtz[cell] == (is_in_time ? plies_of(limited) : kNotInTime);
}

template <Variant V>
bool column_agrees(const SolvedSection& solved, const SolvedSection& replies,
                   const Successors& successors, std::uint32_t mover) {
  const Section& section = solved.section;
  const Placement own = section.mover->at(section.mover_stage, mover);
  const int pieces = section.material().pieces();
  bool agrees = true;
  std::uint32_t enemy = 0;
  section.enemy->for_each(section.enemy_stage, 0, section.enemies(), [&](const Placement& theirs) {
    const Placement other = theirs.for_opponent();
    const Position position{own.pieces(), other.pieces(), own.kings | other.kings};
    const std::size_t cell = section.offset(mover, enemy);
    agrees &= count(position.occupied()) == pieces
                  ? cell_agrees<V>(solved, replies, successors, position, enemy, cell)
                  : solved.values[cell] == kNoValue;
    ++enemy;
  });
  return agrees;
}

}  // namespace

bool agrees_with_moves(const SolvedPair& pair, const Successors& successors, int threads) {
  constexpr std::uint32_t kColumnsAtOnce = 32;
  std::atomic<bool> agrees = true;
  for_each_section(pair, [&](const SolvedSection& solved) {
    const SolvedSection& replies = &solved == pair.data() ? pair[1] : pair[0];
    const std::uint32_t movers = solved.section.movers();
    for_each_index((movers + kColumnsAtOnce - 1) / kColumnsAtOnce, threads, [&](std::size_t part) {
      const auto first = static_cast<std::uint32_t>(part * kColumnsAtOnce);
      with_variant(successors.rules(), [&]<Variant V>(V) {
        for (std::uint32_t mover = first; mover < std::min(first + kColumnsAtOnce, movers);
             ++mover) {
          if (!column_agrees<V>(solved, replies, successors, mover)) agrees = false;
        }
      });
    });
  });
  return agrees;
}

}  // namespace orloj
