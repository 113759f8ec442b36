#include "engine/solver/df_pn.hpp"

#include <algorithm>
#include <deque>
#include <vector>

#include "engine/solver/guide.hpp"
#include "engine/variants/variants.hpp"

namespace orloj {
namespace {

// Sums over transpositions grow without bound.
constexpr double kGreatestCost = 1e30;
constexpr std::size_t kLongestPath = 2000;

struct Child {
  Move move;
  Position position;  // after the forced captures that follow it
  Key key;
  Finding finding;
};

// What the children of a node come to.
struct Tally {
  Finding finding;
  Child* best = nullptr;     // to search next, or by which the side to move succeeds
  double second = kEndless;  // the cost for the side to move by another child
};

bool is_better_success(const Finding& first, const Finding& second) {
  return std::pair(first.status, first.measure) < std::pair(second.status, second.measure);
}

Tally tally_of(std::vector<Child>& children, Role mover) {
  const Role waiter = other(mover);
  Tally tally;
  double least = kEndless;
  double by_progress = 0;
  double by_waiting = 0;
  double dearest_wait = 0;
  Finding failure = Finding::solved(mover == kAttacker ? Status::kHeld : Status::kWon, 0);
  for (Child& child : children) {
    const Finding& found = child.finding;
    if (found.costs[waiter] == 0) {
      failure.status = std::max(failure.status, found.status);
      failure.measure = found.is_won() ? std::max(failure.measure, found.measure)
                                       : failure.measure + found.measure;
      continue;
    }
    const double cost = found.costs[mover];
    if (cost < least || (cost == 0 && is_better_success(found, tally.best->finding))) {
      tally.second = std::exchange(least, cost);
      tally.best = &child;
    } else {
      tally.second = std::min(tally.second, cost);
    }
    const bool waits = child.position.quiet_plies != 0;
    (waits ? by_waiting : by_progress) += found.costs[waiter];
    if (waits) dearest_wait = std::max(dearest_wait, found.costs[waiter]);
  }
  if (tally.best == nullptr || least == 0) {
    tally.finding = tally.best == nullptr ? failure : tally.best->finding;
    tally.finding.measure = std::min(tally.finding.measure + 1, kGreatestCost);
    return tally;
  }
  // Waiting moves soon transpose, so that their costs are largely the same ones.
  const double all = by_progress + dearest_wait + kWaitingShare * (by_waiting - dearest_wait);
  tally.finding.costs[mover] = least;
  tally.finding.costs[waiter] = std::min(all, kGreatestCost);
  return tally;
}

template <Variant V>
class DfPnFor final : public DfPn {
 public:
  explicit DfPnFor(SharedProofState& shared)
      : shared_(shared),
        table_(shared.table),
        table_pieces_(most_pieces_in(shared.tablebases)),
        guide_(shared.network, shared.tablebases) {}

  Attempt search(const Position& position, Colour attacker, std::uint64_t nodes,
                 bool has_company) override {
    attacker_ = attacker;
    has_company_ = has_company;
    nodes_ = 0;
    most_nodes_ = nodes;
    const Tally tally = search(position, question_key(position, attacker), {kEndless, kEndless});
    return {tally.finding, tally.best != nullptr ? std::optional(tally.best->move) : std::nullopt,
            nodes_};
  }

  Finding look_up(Position position, Colour attacker) const override {
    if (const auto known = settle(position, attacker)) return *known;
    return table_.find(question_key(position, attacker)).value_or(Finding{});
  }

  std::optional<Finding> leaf(const Position& position, Colour attacker) const override {
    std::optional<Wdl> wdl;
    if (!has_move<V>(position)) {
      wdl = Wdl::kLoss;
    } else if (count(position.occupied()) <= table_pieces_) {
      wdl = shared_.tablebases->probe_wdl(position);
    }
    if (!wdl) return std::nullopt;
    const bool is_won = wdl == (position.turn == attacker ? Wdl::kWin : Wdl::kLoss);
    return Finding::solved(is_won ? Status::kWon : Status::kHeld, 0);
  }

 private:
  // Plays forced captures, which are worth no entry, as far as a leaf.
  std::optional<Finding> settle(Position& position, Colour attacker) const {
    for (;;) {
      if (const auto known = leaf(position, attacker)) return known;
      if (!V::can_capture(position)) return std::nullopt;
      MoveList captures;
      V::add_captures(position, captures);
      if (captures.size() > 1) return std::nullopt;
      position = position.after(captures[0]);
    }
  }

  Tally search(const Position& position, Key key, Costs thresholds) {
    const std::uint64_t nodes_before = nodes_++;
    const Role mover = position.turn == attacker_ ? kAttacker : kDefender;
    const Role waiter = other(mover);
    if (children_.size() == path_.size()) children_.emplace_back();
    std::vector<Child>& children = children_[path_.size()];
    path_.push_back(key);
    expand(position, mover, children);
    Tally tally = tally_of(children, mover);
    while (goes_on(tally.finding, thresholds)) {
      const Costs& costs = tally.finding.costs;
      Child& child = next_child(children, tally, mover);
      Costs inner;
      // With some slack, or the search would turn from child to child at every step (the 1+ε
      // trick).
      inner[mover] = &child == tally.best
                         ? std::min(thresholds[mover], tally.second * kSwitchingFactor)
                         : child.finding.costs[mover] * kSwitchingFactor;
      inner[waiter] = child.finding.costs[waiter] + std::max(thresholds[waiter] - costs[waiter],
                                                             child.finding.costs[waiter] / 64);
      descend(child, inner);
      refresh(children);
      tally = tally_of(children, mover);
    }
    path_.pop_back();
    if (path_.size() == kLongestPath && tally.finding.is_open()) {
      tally.finding.costs = {kGreatestCost, kGreatestCost};
      most_nodes_ = 0;
    }
    table_.store(key, tally.finding, nodes_ - nodes_before);
    return tally;
  }

  bool goes_on(const Finding& finding, const Costs& thresholds) const {
    return finding.is_open() && finding.costs[0] < thresholds[0] &&
           finding.costs[1] < thresholds[1] && nodes_ < most_nodes_ &&
           path_.size() <= kLongestPath && !shared_.is_paused.load(std::memory_order_relaxed);
  }

  void expand(const Position& position, Role mover, std::vector<Child>& children) {
    children.clear();
    bool succeeds = false;
    for_each_move<V>(position, [&](const Move& move) {
      if (succeeds) return;
      Child& child = children.emplace_back(Child{move, position.after(move), 0, {}});
      if (const auto known = settle(child.position, attacker_)) {
        child.finding = *known;
      } else {
        child.key = question_key(child.position, attacker_);
        table_.prefetch(child.key);
      }
      succeeds = !child.finding.is_open() && child.finding.costs[mover] == 0;
    });
    for (Child& child : children) {
      if (!child.finding.is_open()) continue;
      child.finding = table_.find(child.key).value_or(Finding{});
      const bool is_final = child.finding.is_won() || child.finding.status == Status::kHeld;
      if (!is_final && is_on_path(child)) child.finding = Finding::solved(Status::kHeldSoFar, 0);
      succeeds |= !child.finding.is_open() && child.finding.costs[mover] == 0;
    }
    for (Child& child : children) {
      if (!child.finding.is_open() || child.finding.costs[0] != 0) continue;
      child.finding.costs = succeeds ? Costs{1, 1} : guide_.costs_of(child.position, attacker_);
    }
  }

  bool is_on_path(const Child& child) const {
    const std::size_t reach = std::min<std::size_t>(child.position.quiet_plies, path_.size());
    for (std::size_t back = 2; back <= reach; back += 2) {
      if (path_[path_.size() - back] == child.key) return true;
    }
    return false;
  }

  // Other paths and other threads learn about the children too.
  void refresh(std::vector<Child>& children) const {
    for (Child& child : children) {
      if (!child.finding.is_open()) continue;
      const std::optional<Finding> found = table_.find(child.key);
      if (found) child.finding = *found;
    }
  }

  std::atomic<std::uint8_t>& busy(const Child& child) const {
    return shared_.busy[child.key % shared_.busy.size()];
  }

  // Where the side to move seems to fail, every child is needed, and so threads take one each.
  Child& next_child(std::vector<Child>& children, const Tally& tally, Role mover) const {
    const Costs& costs = tally.finding.costs;
    if (!has_company_ || costs[mover] < costs[other(mover)]) return *tally.best;
    const auto order = [&](const Child& child) {
      return std::tuple(!child.finding.is_open(), busy(child).load(std::memory_order_relaxed),
                        child.finding.costs[mover]);
    };
    return *std::ranges::min_element(children, {}, order);
  }

  void descend(Child& child, const Costs& thresholds) {
    if (has_company_) busy(child).fetch_add(1, std::memory_order_relaxed);
    child.finding = search(child.position, child.key, thresholds).finding;
    if (has_company_) busy(child).fetch_sub(1, std::memory_order_relaxed);
  }

  SharedProofState& shared_;
  ProofTable& table_;
  int table_pieces_;
  Guide<V> guide_;
  Colour attacker_ = Colour::kWhite;
  bool has_company_ = false;
  std::uint64_t nodes_ = 0;
  std::uint64_t most_nodes_ = 0;
  std::vector<Key> path_;
  std::deque<std::vector<Child>> children_;  // for each step of the path
};

}  // namespace

std::unique_ptr<DfPn> DfPn::make(SharedProofState& shared) {
  return with_variant(shared.rules, [&]<Variant V>(V) -> std::unique_ptr<DfPn> {
    return std::make_unique<DfPnFor<V>>(shared);
  });
}

}  // namespace orloj
