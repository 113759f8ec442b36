#include "engine/solver/closure.hpp"

#include <algorithm>

#include "engine/proof/proof.hpp"

namespace orloj {

Choice choice_of(RuleSet rules, const Position& position, const Move& move) {
  const std::vector<Move> moves = rules.sorted_moves(position);
  return static_cast<Choice>(std::ranges::find(moves, move) - moves.begin());
}

bool Closure::is_won(const Position& root, bool whole) {
  if (const auto leaf = prover_.leaf(root, attacker_)) return leaf->is_won();
  whole_ = whole;
  if (known(root).is_open() && prover_.search(root, attacker_).finding.is_won()) return true;
  while (!walk(root)) {
    if (has_changed_) continue;
    if (gaps_.empty()) return false;
    fill_gaps();
  }
  return true;
}

bool Closure::walk(const Position& root) {
  ++round_;
  has_changed_ = false;
  walked_ = 0;
  path_.clear();
  gaps_.clear();
  std::optional<bool> is_won = enter(root);
  while (!path_.empty()) is_won = go_on(is_won.value_or(false));
  return is_won.value_or(false);
}

std::optional<bool> Closure::enter(const Position& position) {
  ++walked_;
  prover_.count_node();
  if (const Mark* mark = marks_.find(position); mark && (mark->is_won || mark->round == round_)) {
    return mark->is_won != 0;
  }
  if (const auto leaf = prover_.leaf(position, attacker_)) return leaf->is_won();
  const Status status = prover_.look_up(position, attacker_).status;
  if (status == Status::kWon) return true;
  if (status == Status::kHeld && !whole_ && !path_.empty()) return false;
  marks_[position].round = round_;
  path_.push_back({position, prover_.rules().sorted_moves(position)});
  return std::nullopt;
}

std::optional<bool> Closure::go_on(bool was_won) {
  Step& step = path_.back();
  if (step.position.turn == attacker_) {
    if (was_won || step.next == step.moves.size()) return leave(was_won);
    return enter(step.position.after(step.moves[step.next++]));
  }
  if (step.next++ != 0 && !was_won) return leave(false);
  Choice& choice = marks_[step.position].choice;
  if (was_won || choice >= step.moves.size()) {
    const std::optional<Choice> defence = defence_in(step);
    choice = defence.value_or(kNoChoice);
    if (!defence) gaps_.push_back(step.position);
    if (choice == kNoChoice) return leave(defence.has_value());
  }
  return enter(step.position.after(step.moves[choice]));
}

std::optional<Choice> Closure::defence_in(const Step& step) const {
  bool all_lose = true;
  Choice best = kNoChoice;
  std::pair<Status, double> best_order;
  for (Choice choice = 0; choice < step.moves.size(); ++choice) {
    const Finding found = known(step.position.after(step.moves[choice]));
    all_lose = all_lose && found.is_won();
    if (found.is_won() || (found.is_open() && step.moves.size() > 1)) continue;
    const std::pair order(found.status, found.measure);
    if (best == kNoChoice || order < best_order) best = choice, best_order = order;
  }
  if (best == kNoChoice && !all_lose) return std::nullopt;
  return best;
}

// A position that this round has come to already adds nothing to the set.
Finding Closure::known(const Position& position) const {
  const Finding found = prover_.look_up(position, attacker_);
  const Mark* mark = marks_.find(position);
  if (mark == nullptr || found.is_won()) return found;
  if (mark->is_won) return Finding::solved(Status::kWon, 0);
  return mark->round == round_ && !path_.empty() ? Finding::solved(Status::kHeld, 0) : found;
}

bool Closure::leave(bool is_won) {
  const Step& step = path_.back();
  if (is_won) {
    has_changed_ = true;
    marks_[step.position].is_won = 1;
    double plies = 0;
    for (const Move& move : step.moves) {
      const Finding found = known(step.position.after(move));
      if (found.is_won()) plies = std::max(plies, found.measure);
    }
    prover_.table().store(question_key(step.position, attacker_),
                          Finding::solved(Status::kWon, plies + 1), 1);
  }
  path_.pop_back();
  return is_won;
}

void Closure::fill_gaps() {
  const std::uint64_t nodes_before = prover_.nodes();
  bool any_won = false;
  for (const Position& gap : gaps_) {
    const Attempt attempt = prover_.search(gap, attacker_);
    Mark& mark = marks_[gap];
    if (attempt.move) mark.choice = choice_of(prover_.rules(), gap, *attempt.move);
    mark.is_won = attempt.finding.is_won();
    any_won |= attempt.finding.is_won();
    // The defence will change, and may no longer lead to the other gaps.
    if (any_won && prover_.nodes() - nodes_before > walked_) return;
  }
}

}  // namespace orloj
