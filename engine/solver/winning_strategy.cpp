#include "engine/solver/winning_strategy.hpp"

#include <algorithm>
#include <stdexcept>

#include "engine/proof/proof.hpp"

namespace orloj {

void WinningStrategy::extend(const Position& root) {
  // A limit may have ended the last call.
  for (const Step& step : path_) marks_[step.position].state = State::kNew;
  path_.clear();
  enter(root);
  while (!path_.empty()) {
    Step& step = path_.back();
    if (step.next == step.end) {
      leave();
    } else {
      enter(step.position.after(step.moves[step.next++]));
    }
  }
}

void WinningStrategy::suggest(const Position& position, Choice choice) {
  if (Mark& mark = marks_[position]; mark.choice == kNoChoice) mark.choice = choice;
}

void WinningStrategy::enter(const Position& position) {
  prover_.count_node();
  if (const Mark* mark = marks_.find(position)) {
    if (mark->state == State::kDone) return;
    if (mark->state == State::kOnPath) undo_cycle(position);
  }
  if (prover_.leaf(position, attacker_)) return;
  Step step{position, prover_.rules().sorted_moves(position), 0, 0};
  step.end = static_cast<Choice>(step.moves.size());
  if (position.turn == attacker_ && step.end > 1) {
    step.next = winning_choice(position, step.moves);
    step.end = step.next + 1;
  }
  marks_[position].state = State::kOnPath;
  path_.push_back(std::move(step));
}

Choice WinningStrategy::winning_choice(const Position& position, const std::vector<Move>& moves) {
  if (const Mark* mark = marks_.find(position); mark && mark->choice < moves.size()) {
    return mark->choice;
  }
  if (const std::optional<Choice> choice = known_win(position, moves)) return *choice;
  // The table has lost what the win was found by.
  const Attempt attempt = prover_.search(position, attacker_);
  if (attempt.finding.is_won()) return choice_of(prover_.rules(), position, attempt.move.value());
  for (Choice choice = 0; choice < moves.size(); ++choice) {
    if (Closure(prover_, attacker_).is_won(position.after(moves[choice]))) return choice;
  }
  throw std::logic_error("a position that was proved won has no winning move");
}

// Each win was found from wins nearer to a leaf, so the nearest leads to no cycle.
std::optional<Choice> WinningStrategy::known_win(const Position& position,
                                                 const std::vector<Move>& moves) const {
  std::optional<Choice> best;
  double nearest = kEndless;
  for (Choice choice = 0; choice < moves.size(); ++choice) {
    const Position next = position.after(moves[choice]);
    const Mark* mark = marks_.find(next);
    if (mark != nullptr && mark->state == State::kOnPath) continue;
    const bool is_done = mark != nullptr && mark->state == State::kDone;
    const Finding found = prover_.look_up(next, attacker_);
    if (!found.is_won() && !is_done) continue;
    const double plies = found.is_won() ? found.measure - (is_done ? 1 : 0) : mark->plies;
    if (plies < nearest) best = choice, nearest = plies;
  }
  return best;
}

void WinningStrategy::leave() {
  const Step& step = path_.back();
  Mark done{.state = State::kDone};
  const Choice first = step.position.turn == attacker_ ? step.end - 1 : 0;
  for (Choice choice = first; choice < step.end; ++choice) {
    const Mark* next = marks_.find(step.position.after(step.moves[choice]));
    const std::uint32_t plies = 1 + (next == nullptr ? 0 : next->plies);
    if (plies > done.plies) done.plies = plies, done.choice = choice;
  }
  marks_[step.position] = done;
  path_.pop_back();
}

// It can come about where the table lost a win, and found it again by way of a later one.
void WinningStrategy::undo_cycle(const Position& repeated) {
  for (bool is_start = false; !is_start; path_.pop_back()) {
    const Position& position = path_.back().position;
    is_start = position.repeats(repeated);
    marks_[position] = {};
    prover_.table().erase(question_key(position, attacker_));
  }
}

bool WinningStrategy::is_in_time(const Game& game) const {
  const DrawLimits limits = game.draw_limits_ahead();
  // The highest count with which each position has been reached, plus 1.
  PositionMap<int> reached;
  std::vector<Position> due{game.position()};
  while (!due.empty()) {
    Position position = due.back();
    due.pop_back();
    if (!prover_.rules().has_move(position)) continue;
    if (limits.no_progress == 0 && position.quiet_plies > 0) position.quiet_plies = 1;
    int& highest = reached[position];
    if (highest > position.quiet_plies) continue;
    highest = position.quiet_plies + 1;
    const bool is_root = reached.size() == 1;
    const bool is_third_time = std::ranges::binary_search(game.twofold_keys(), key_of(position));
    if (is_no_progress(position, limits.no_progress) || (is_third_time && !is_root)) return false;
    const Choice chosen = choice(position);
    if (chosen == kNoChoice) {
      const Tablebases* tablebases = prover_.tablebases();
      const auto wdl = tablebases->probe_limited(position, limits.no_progress);
      const bool is_sure = wdl == LimitedWdl::kWin || wdl == LimitedWdl::kLoss;
      if (!is_sure || position.quiet_plies != 0) return false;
      continue;
    }
    if (limits.few_pieces != 0 && FewPiecesCount().after(position).is_running()) return false;
    const std::vector<Move> moves = prover_.rules().sorted_moves(position);
    for (Choice each = 0; each < moves.size(); ++each) {
      if (position.turn != attacker_ || each == chosen) due.push_back(position.after(moves[each]));
    }
  }
  return true;
}

}  // namespace orloj
