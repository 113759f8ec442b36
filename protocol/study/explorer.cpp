#include "protocol/study/explorer.hpp"

#include <algorithm>
#include <numeric>
#include <span>
#include <unordered_map>

namespace orloj {
namespace {

// The position and those after its moves. There is no index, which would take longer to sort than a
// hundred scans do, so this must turn other keys away at once.
class WantedKeys {
 public:
  static constexpr std::size_t kNone = ~std::size_t{0};

  void add(Key key, std::size_t place) {
    places_.emplace(key, place);
    filter_[key % filter_.size()] = true;
  }
  std::size_t find(Key key) const {
    if (!filter_[key % filter_.size()]) [[likely]]
      return kNone;
    const auto found = places_.find(key);
    return found == places_.end() ? kNone : found->second;
  }

 private:
  std::array<bool, 1 << 14> filter_{};
  std::unordered_map<Key, std::size_t> places_;
};

std::vector<MoveOrder> orders_of(const std::vector<GameVisit>& visits) {
  std::vector<MoveOrder> orders;
  std::unordered_map<Key, std::size_t> places;
  for (const GameVisit& visit : visits) {
    const auto keys = std::span(visit.game->keys).first(visit.ply);
    const Key path = std::accumulate(keys.begin(), keys.end(), Key{0},
                                     [](Key sum, Key key) { return std::rotl(sum, 1) ^ key; });
    const auto [place, is_new] = places.try_emplace(path, orders.size());
    if (is_new) orders.push_back({visit, 0});
    ++orders[place->second].games;
  }
  std::ranges::stable_sort(orders, std::greater(), &MoveOrder::games);
  return orders;
}

}  // namespace

void ResultCounts::add(Result result) {
  ++games;
  white_wins += result == Result::kWhiteWins ? 1 : 0;
  draws += result == Result::kDraw ? 1 : 0;
  black_wins += result == Result::kBlackWins ? 1 : 0;
}

Exploration explore(const GameSelection& games, RuleSet rules, const Position& position,
                    const Book* book) {
  Exploration found;
  std::vector<ExploredMove>& moves = found.moves;
  WantedKeys wanted;
  for (const Move& move : rules.sorted_moves(position)) {
    wanted.add(key_of(position.after(move)), moves.size());
    moves.push_back({move});
  }
  const std::size_t itself = moves.size();
  wanted.add(key_of(position), itself);

  // A game counts once for each, however often it comes back.
  std::vector<const CollectedGame*> last_met(itself + 1);
  for (const CollectedGame* game : games) {
    const std::span<const Key> keys = game->keys;
    for (std::size_t ply = 0; ply < keys.size(); ++ply) {
      const std::size_t place = wanted.find(keys[ply]);
      if (place == WantedKeys::kNone || std::exchange(last_met[place], game) == game) continue;
      if (place != itself) {
        ++moves[place].transposed;
        continue;
      }
      found.counts.add(game->result);
      found.visits.push_back({game, ply});
      const std::size_t next =
          ply + 1 < keys.size() ? wanted.find(keys[ply + 1]) : WantedKeys::kNone;
      if (next == WantedKeys::kNone) continue;
      moves[next].played.add(game->result);
      if (std::exchange(last_met[next], game) == game) --moves[next].transposed;
    }
  }

  for (const BookMove& known : book != nullptr ? book->moves(position) : std::vector<BookMove>()) {
    std::ranges::find(moves, known.move, &ExploredMove::move)->book = known.score;
  }
  std::erase_if(moves, [](const ExploredMove& move) {
    return move.played.games == 0 && move.transposed == 0 && !move.book;
  });
  std::ranges::stable_sort(moves, std::greater(), [](const ExploredMove& move) {
    return std::tuple(move.played.games, move.book, move.transposed);
  });
  found.orders = orders_of(found.visits);
  return found;
}

}  // namespace orloj
