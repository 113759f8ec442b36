#include "engine/tablebase/building/slice.hpp"

#include <algorithm>
#include <atomic>
#include <cstring>
#include <memory>

#include "engine/platform/threads.hpp"
#include "engine/platform/vector_width.hpp"
#include "engine/tablebase/building/column_captures.hpp"
#include "engine/variants/variants.hpp"

namespace orloj {
namespace {

// The values of one own placement against several of the enemy's.
using Lanes [[gnu::vector_size(kVectorBytes)]] = Value;
constexpr std::uint32_t kLanes = kVectorBytes / sizeof(Value);

Lanes all_lanes(Value value) { return Lanes{} + value; }
Lanes as_lanes(auto comparison) { return __builtin_convertvector(comparison, Lanes); }

// A bit for each lane that differs.
std::uint64_t differences(Lanes first, Lanes second) {
  using Flags [[gnu::vector_size(kLanes)]] = std::uint8_t;
  const Flags flags = __builtin_convertvector(first != second, Flags);
  std::array<std::uint64_t, kLanes / 8> words;
  std::memcpy(words.data(), &flags, sizeof flags);
  std::uint64_t bits = 0;
  for (std::size_t word = 0; word < words.size(); ++word) {
    bits |= (words[word] & 0x8040201008040201) * 0x0101010101010101 >> 56 << 8 * word;
  }
  return bits;
}

// The positions of a slice in which one side is to move. A move changes only that side's row, so it
// is made in all lanes at once. Each array has all the rows of one group of lanes, then the next.
class Half {
 public:
  Half(const SideBlock& own, const SideBlock& enemy)
      : own_(own),
        enemy_(enemy),
        rows_(own.size()),
        groups_((enemy.size() + kLanes - 1) / kLanes),
        exits_(lanes()),
        values_(lanes()),
        replies_(lanes()),
        has_changed_(groups_ * rows_) {}

  std::size_t groups() const { return groups_; }

  // Looks up the captures and advances of a row. Returns whether the limit spoils any best one.
  template <Variant V>
  bool find_exits(const Successors& successors, const std::array<const Value*, 2>& advanced,
                  std::size_t row_size, std::uint32_t row) {
    bool any_spoiled = false;
    std::size_t column = 0;
    for (const ColumnSet& set : enemy_.column_sets()) {
      const ColumnCaptures<V> captures(successors, own_.placement(row), set);
      ColumnValues exits;
      exits.fill(kNoValue);
      for (const SideBlock::Advance advance : own_.advances(row)) {
        const Value* next =
            advanced[advance.crowns] + advance.number * row_size + enemy_.first() + column;
        for (std::size_t at = 0; at < set.size(); ++at) exits[at] = std::min(exits[at], next[at]);
      }
      for (std::size_t at = 0; at < kColumns; ++at) {
        const bool must_capture = captures.least()[at] != kNoValue;
        const Value value = one_ply_before(must_capture ? captures.least()[at] : exits[at]);
        any_spoiled |= value == kCursed || value == kBlessed;
        exits[at] = must_capture ? value | kCaptureMark : value;
      }
      for (const int unused : Squares(~captures.used())) exits[unused] = kNoValue;
      for (std::size_t at = 0; at < set.size(); at += kLanes) {
        std::memcpy(&exits_[(column + at) / kLanes * rows_ + row], &exits[at], sizeof(Lanes));
      }
      column += kColumns;
    }
    return any_spoiled;
  }

  void clear(bool heeds_limit) {
    heeds_limit_ = heeds_limit;
    std::fill_n(values_.get(), groups_ * rows_, all_lanes(kNoValue));
    std::fill_n(replies_.get(), groups_ * rows_, all_lanes(kNoValue));
  }

  // Until more is known, each position that a quiet move may save is a draw.
  void start(std::size_t group, Half& other) {
    for (std::uint32_t row = 0; row < rows_; ++row) set(group, row, all_lanes(kDrawn), other);
  }

  // Looks again at the rows that have a changed reply. Returns whether any value changed.
  bool improve(std::size_t group, Half& other, bool every_row) {
    std::uint8_t* const changed = &has_changed_[group * rows_];
    const auto changes = static_cast<std::size_t>(std::count(changed, changed + rows_, 1));
    if (changes == 0 && !every_row) return false;
    every_row = every_row || changes > rows_ / 4;
    std::vector<std::uint8_t> is_due(rows_, every_row ? 1 : 0);
    // A quiet move can be taken back, so the rows that lead to one are those that it leads to.
    for (std::uint32_t row = 0; row < rows_ && !every_row; ++row) {
      if (changed[row] == 0) continue;
      for (const SideBlock::Step step : own_.steps(row)) is_due[step.row] = 1;
    }
    std::fill_n(changed, rows_, 0);
    bool any = false;
    for (std::uint32_t row = 0; row < rows_; ++row) {
      if (is_due[row] != 0) any |= set(group, row, best_step(group, row), other);
    }
    return any;
  }

  // Calls `visit(offset, values, size)` for the runs of the section in which the enemy is to move.
  template <typename Visit>
  void for_each_reply(const Section& section, Visit&& visit) const {
    for (std::size_t group = 0; group < groups_; ++group) {
      const std::size_t size = std::min<std::size_t>(kLanes, enemy_.size() - group * kLanes);
      for (std::uint32_t row = 0; row < rows_; ++row) {
        std::array<Value, kLanes> values;
        std::memcpy(values.data(), &replies_[group * rows_ + row], sizeof values);
        visit(section.offset(enemy_.first(), own_.first() + row) + group * kLanes, values, size);
      }
    }
  }

 private:
  std::unique_ptr<Lanes[]> lanes() const {
    return std::make_unique_for_overwrite<Lanes[]>(groups_ * rows_);
  }

  Lanes best_step(std::size_t group, std::uint32_t row) const {
    const Lanes* const replies = &replies_[group * rows_];
    Lanes least = all_lanes(kNoValue);
    Lanes blocked{};
    for (const SideBlock::Step step : own_.steps(row)) {
      const Lanes reply = replies[step.row];
      blocked &= all_lanes(static_cast<Value>(-static_cast<int>(step.goes_past)));
      blocked |= as_lanes(reply == kNoValue);
      const Lanes open = (reply & unmarked(kNoValue)) | blocked;
      least = open < least ? open : least;
    }
    // As one_ply_before(). A true comparison is -1.
    const Lanes before =
        Value{2 * kDrawn} - least - as_lanes(least > kDrawn) + as_lanes(least < kDrawn);
    return least == kNoValue ? Lanes{} : before;
  }

  bool set(std::size_t group, std::uint32_t row, Lanes by_step, Half& other) {
    Lanes exits = exits_[group * rows_ + row];
    const Lanes mark = exits & kCaptureMark;
    const Lanes plain = exits ^ mark;
    exits = plain == kCursed ? mark | all_lanes(heeds_limit_ ? kDrawn : won_in(1)) : exits;
    exits = plain == kBlessed ? mark | all_lanes(heeds_limit_ ? kDrawn : lost_in(1)) : exits;
    const Lanes best = exits > by_step ? exits : by_step;
    const std::uint64_t changed = differences(best, values_[group * rows_ + row]);
    if (changed == 0) return false;
    values_[group * rows_ + row] = best;
    const std::size_t first = row / kLanes * other.rows_ + group * kLanes;
    Lanes* const replies = &other.replies_[first];
    std::uint8_t* const has_changed = &other.has_changed_[first];
    for (const int lane : Squares(changed)) {
      replies[lane][row % kLanes] = best[lane];
      has_changed[lane] = 1;
    }
    return true;
  }

  const SideBlock& own_;
  const SideBlock& enemy_;
  std::size_t rows_;
  std::size_t groups_;
  bool heeds_limit_ = false;
  std::unique_ptr<Lanes[]> exits_;    // the best that progress gives
  std::unique_ptr<Lanes[]> values_;   // the best that is known so far
  std::unique_ptr<Lanes[]> replies_;  // the other half's values, transposed
  std::vector<std::uint8_t> has_changed_;
};

using Halves = std::array<Half, 2>;

// Value iteration: each side in turn takes its best move, until nothing changes.
void iterate(Halves& halves, bool heeds_limit, int threads) {
  for (Half& half : halves) half.clear(heeds_limit);
  for (const int side : {0, 1}) {
    for_each_index(halves[side].groups(), threads,
                   [&](std::size_t group) { halves[side].start(group, halves[1 - side]); });
  }
  std::atomic<bool> has_changed = true;
  for (int turn = 0; has_changed.exchange(false) || turn < 2; ++turn) {
    Half& half = halves[turn % 2];
    for_each_index(half.groups(), threads, [&](std::size_t group) {
      if (half.improve(group, halves[1 - turn % 2], turn < 2)) has_changed = true;
    });
  }
}

// The rows of the sections that an advance leads to: a plain one, and one that crowns.
std::array<const Value*, 2> advanced_rows(const Successors& successors, const Section& section) {
  std::array<const Value*, 2> rows{};
  const std::array sections = sections_after_advance(successors.rules(), section);
  for (std::size_t crowns = 0; crowns < rows.size(); ++crowns) {
    if (sections[crowns]) rows[crowns] = successors.of(*sections[crowns]).data();
  }
  return rows;
}

bool find_exits(const Successors& successors, const Section& section, const SideBlock& own,
                Half& half, int threads) {
  const std::array advanced = advanced_rows(successors, section);
  std::atomic<bool> any_spoiled = false;
  for_each_index(own.column_sets().size(), threads, [&](std::size_t part) {
    const auto first = static_cast<std::uint32_t>(part * kColumns);
    with_variant(successors.rules(), [&]<Variant V>(V) {
      for (std::uint32_t row = first; row < std::min(first + kColumns, own.size()); ++row) {
        if (half.find_exits<V>(successors, advanced, section.enemies(), row)) any_spoiled = true;
      }
    });
  });
  return any_spoiled;
}

}  // namespace

std::array<std::optional<Section>, 2> sections_after_advance(RuleSet rules,
                                                             const Section& section) {
  const SideIndex& own = *section.mover;
  std::array<std::optional<Section>, 2> sections;
  if (own.men() == 0) return sections;
  const std::array sides{&own, &SideIndex::of(rules, own.men() - 1, own.kings() + 1)};
  const int stage = section.mover_stage - 1;
  for (std::size_t crowns = 0; crowns < sides.size(); ++crowns) {
    if (stage < sides[crowns]->stages() && sides[crowns]->size(stage) != 0) {
      sections[crowns] = {section.enemy, sides[crowns], section.enemy_stage, stage};
    }
  }
  return sections;
}

void solve_slice(const Successors& successors, const std::array<const SideBlock*, 2>& blocks,
                 SolvedPair& pair, int threads) {
  Halves halves{Half(*blocks[0], *blocks[1]), Half(*blocks[1], *blocks[0])};
  bool any_spoiled = false;
  for (const int side : {0, 1}) {
    any_spoiled |= find_exits(successors, pair[side].section, *blocks[side], halves[side], threads);
  }
  iterate(halves, false, threads);
  for (const int side : {0, 1}) {
    Value* const into = pair[side].values.data();
    halves[1 - side].for_each_reply(pair[side].section,
                                    [&](std::size_t offset, const auto& values, std::size_t size) {
                                      std::copy_n(values.begin(), size, into + offset);
                                    });
  }
  const int limit = successors.pass().limit;
  if (limit == 0) return;
  if (any_spoiled) iterate(halves, true, threads);
  for (const int side : {0, 1}) {
    std::uint8_t* const into = pair[side].limited_dtz.data();
    halves[1 - side].for_each_reply(
        pair[side].section, [&](std::size_t offset, const auto& values, std::size_t size) {
          std::array<std::uint8_t, kLanes> plies;
          for (std::size_t lane = 0; lane < kLanes; ++lane) {
            const Value value = unmarked(values[lane]);
            const Value dtz = std::min<Value>(won_in(0) - value, value - lost_in(0));
            plies[lane] = dtz <= limit ? static_cast<std::uint8_t>(dtz) : kNotInTime;
          }
          std::copy_n(plies.begin(), size, into + offset);
        });
  }
}

}  // namespace orloj
