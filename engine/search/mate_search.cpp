#include "engine/search/mate_search.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include "engine/variants/variants.hpp"

namespace orloj {
namespace {

// A position with the count that it does not hold itself.
struct CountedPosition : Position {
  FewPiecesCount few_pieces;

  CountedPosition counted_after(const Move& move) const {
    const Position next = after(move);
    return {next, few_pieces.after(next)};
  }
};

// A shortest win repeats no position, so only the game before the root can draw by repetition, and
// a result holds on every path.
template <Variant V>
class MateSearchFor final : public MateSearch {
 public:
  MateSearchFor(SharedState& shared, const std::vector<Move>& moves)
      : shared_(shared),
        root_{shared.request().game.position(), shared.request().game.few_pieces()},
        limits_(shared.request().game.draw_limits_ahead()),
        max_plies_(2 * std::min(shared.request().limits.mate.value_or(0), kMaxDepth / 2) - 1),
        wanted_(std::min<std::size_t>(shared.request().settings.multi_pv, moves.size())),
        open_moves_(moves),
        hash_(kHashEntries) {}

  void search(std::uint64_t nodes) override {
    nodes_left_ = static_cast<std::int64_t>(nodes);
    while (!is_done()) {
      const Move move = open_moves_[next_];
      const bool wins = loses_within(root_.counted_after(move), plies_ - 1);
      if (is_paused()) break;
      if (wins) {
        wins_.push_back({.moves = line_after(move), .score = win_in(plies_), .chances = {}});
        open_moves_.erase(open_moves_.begin() + static_cast<std::ptrdiff_t>(next_));
      } else {
        ++next_;
      }
      if (next_ < open_moves_.size()) continue;
      next_ = 0;
      plies_ += 2;
    }
    shared_.add_counts(std::exchange(nodes_, 0), 0);
  }

  bool is_done() const override { return wins_.size() >= wanted_ || plies_ > max_plies_; }
  const std::vector<Line>& wins() const override { return wins_; }

 private:
  // What is known of a position with the winner to move.
  struct Entry {
    Key key = 0;
    std::int16_t won_within = kMaxPly;
    std::int16_t not_won_within = 0;
  };

  static constexpr std::size_t kHashEntries = 1 << 19;
  static constexpr std::uint64_t kNodesBetweenChecks = 1024;

  // While it is paused, results mean nothing.
  bool is_paused() const { return nodes_left_ <= 0; }

  void enter_node(std::size_t moves) {
    --nodes_left_;
    // A huge list of captures is work too.
    work_ += 1 + moves / 8;
    ++nodes_;
    if (work_ < kNodesBetweenChecks) return;
    work_ = 0;
    shared_.add_counts(std::exchange(nodes_, 0), 0);
    if (shared_.must_stop()) nodes_left_ = 0;
  }

  bool is_drawn(const CountedPosition& position) const {
    const std::vector<Key>& twofold = shared_.twofold_keys();
    return is_no_progress(position, limits_.no_progress) ||
           position.few_pieces.has_reached(limits_.few_pieces) ||
           (!twofold.empty() &&
            std::binary_search(twofold.begin(), twofold.end(), key_of(position)));
  }

  // The move that last settled a node at this distance from the end comes first (a killer).
  void list_moves(const Position& position, int plies, MoveList& moves) {
    for_each_move<V>(position, [&](const Move& move) {
      moves.push_back(move);
      if (move == killers_[plies]) std::swap(moves[0], moves[moves.size() - 1]);
    });
    enter_node(moves.size());
  }

  bool loses_within(const CountedPosition& position, int plies) {
    if (!has_move<V>(position)) return true;
    if (plies <= 0 || is_drawn(position)) return false;
    MoveList moves;
    list_moves(position, plies, moves);
    for (const Move& move : moves) {
      if (wins_within(position.counted_after(move), plies - 1)) continue;
      killers_[plies] = move;
      return false;
    }
    return true;
  }

  bool wins_within(const CountedPosition& position, int plies) {
    if (plies <= 0 || is_paused() || is_drawn(position)) return false;
    // The no-progress count matters only where the limit is in reach.
    const bool is_near_limit =
        limits_.no_progress > 0 && position.quiet_plies + plies >= limits_.no_progress;
    const Key key = key_of(position) + (is_near_limit ? position.quiet_plies + 1 : 0) +
                    (limits_.few_pieces > 0 ? position.few_pieces.plies() << 16 : 0);
    Entry& entry = hash_[key % kHashEntries];
    if (entry.key == key && (plies >= entry.won_within || plies <= entry.not_won_within)) {
      return plies >= entry.won_within;
    }
    MoveList moves;
    list_moves(position, plies, moves);
    const Move* winning = std::find_if(moves.begin(), moves.end(), [&](const Move& move) {
      return loses_within(position.counted_after(move), plies - 1);
    });
    if (is_paused()) return false;
    if (entry.key != key) entry = {key};
    const bool wins = winning != moves.end();
    (wins ? entry.won_within : entry.not_won_within) = static_cast<std::int16_t>(plies);
    if (wins) killers_[plies] = *winning;
    return wins;
  }

  // The winner keeps to the distance, and the loser holds out for all of it. A stop cuts it short.
  std::vector<Move> line_after(const Move& first) {
    const std::int64_t budget =
        std::exchange(nodes_left_, std::numeric_limits<std::int64_t>::max());
    std::vector<Move> line{first};
    CountedPosition position = root_.counted_after(first);
    for (int plies = plies_ - 1; plies > 0; --plies) {
      MoveList moves;
      list_moves(position, plies, moves);
      const Move* best = std::find_if(moves.begin(), moves.end(), [&](const Move& move) {
        return plies % 2 == 1 ? loses_within(position.counted_after(move), plies - 1)
                              : !wins_within(position.counted_after(move), plies - 3);
      });
      if (is_paused() || best == moves.end()) break;
      line.push_back(*best);
      position = position.counted_after(*best);
    }
    nodes_left_ = std::min(nodes_left_, budget);
    return line;
  }

  SharedState& shared_;
  const CountedPosition root_;
  const DrawLimits limits_;
  const int max_plies_;
  const std::size_t wanted_;
  std::vector<Move> open_moves_;  // of the root, not known to win
  std::size_t next_ = 0;          // the one to try now, for a win in `plies_`
  int plies_ = 1;
  std::vector<Line> wins_;
  std::vector<Entry> hash_;
  std::array<Move, kMaxDepth> killers_{};
  std::int64_t nodes_left_ = 0;
  std::uint64_t nodes_ = 0;
  std::uint64_t work_ = 0;
};

}  // namespace

std::unique_ptr<MateSearch> MateSearch::make(SharedState& shared, const std::vector<Move>& moves) {
  return with_variant(shared.request().game.rules(),
                      [&]<Variant V>(V) -> std::unique_ptr<MateSearch> {
                        return std::make_unique<MateSearchFor<V>>(shared, moves);
                      });
}

}  // namespace orloj
