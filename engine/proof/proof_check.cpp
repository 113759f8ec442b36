#include "engine/proof/proof_check.hpp"

#include "engine/board/position_map.hpp"

namespace orloj {
namespace {

// A side does not lose if it can stay for ever among positions in which it has not lost. It wins if
// it can do so without ever coming back to one, since the game must then end.
class StrategyWalk {
 public:
  StrategyWalk(const Proof& proof, Colour claimant, const Tablebases* tablebases,
               const ChoiceListener& on_choice)
      : proof_(proof),
        claimant_(claimant),
        must_win_(proof.claims[index_of(claimant)] == Claim::kWins),
        answers_(proof.strategies[index_of(claimant)]),
        tablebases_(tablebases),
        on_choice_(on_choice) {}

  // Throws ProofFlaw.
  void walk(std::uint64_t& positions) {
    ++positions;
    enter(proof_.position);
    while (!path_.empty()) {
      Step& last = path_.back();
      if (last.next == last.moves.size()) {
        seen_[last.position] = State::kDone;
        path_.pop_back();
      } else {
        ++positions;
        enter(last.position.after(last.moves[last.next++]));
      }
    }
    if (answered_ != answers_.size()) fail(Kind::kTooLong, proof_.position);
  }

 private:
  using Kind = ProofFlaw::Kind;
  enum class State : std::uint8_t { kOnPath, kDone };

  struct Step {
    Position position;
    std::vector<Move> moves;
    std::size_t next = 0;
  };

  void enter(const Position& position) {
    const bool claimant_moves = position.turn == claimant_;
    if (!proof_.rules.has_move(position)) {
      if (claimant_moves) fail(Kind::kClaimantLoses, position);
      return;
    }
    if (const State* state = seen_.find(position)) {
      if (must_win_ && *state == State::kOnPath) fail(Kind::kCycle, position);
      return;
    }
    if (count(position.occupied()) <= proof_.table_pieces && answer(position) != 0) {
      return check_leaf(position);
    }
    std::vector<Move> moves = proof_.rules.sorted_moves(position);
    if (claimant_moves && moves.size() > 1) {
      const std::uint32_t choice = answer(position);
      if (choice >= moves.size()) fail(Kind::kNoSuchMove, position);
      if (on_choice_) on_choice_(position, choice);
      moves.assign(1, Move(moves[choice]));
    }
    seen_[position] = State::kOnPath;
    path_.push_back({position, std::move(moves)});
  }

  void check_leaf(const Position& position) const {
    const bool has_tables = tablebases_ != nullptr && tablebases_->rules() == proof_.rules;
    const std::optional<Wdl> wdl = has_tables ? tablebases_->probe_wdl(position) : std::nullopt;
    if (!wdl) fail(Kind::kUnknownLeaf, position);
    const Wdl for_claimant = position.turn == claimant_ ? *wdl : reversed(*wdl);
    if (for_claimant < (must_win_ ? Wdl::kWin : Wdl::kDraw)) fail(Kind::kWrongLeaf, position);
  }

  std::uint32_t answer(const Position& position) {
    if (answered_ == answers_.size()) fail(Kind::kTooShort, position);
    return answers_[answered_++];
  }

  [[noreturn]] void fail(Kind kind, const Position& position) const {
    throw ProofFlaw{kind, claimant_, position};
  }

  const Proof& proof_;
  Colour claimant_;
  bool must_win_;
  const std::vector<std::uint32_t>& answers_;
  const Tablebases* tablebases_;
  const ChoiceListener& on_choice_;
  std::size_t answered_ = 0;
  PositionMap<State> seen_;
  std::vector<Step> path_;
};

}  // namespace

ProofCheck check_proof(const Proof& proof, const Tablebases* tablebases,
                       const ChoiceListener& on_choice) {
  ProofCheck check;
  try {
    for (const Colour claimant : {Colour::kWhite, Colour::kBlack}) {
      if (proof.claims[index_of(claimant)] == Claim::kNothing) continue;
      StrategyWalk(proof, claimant, tablebases, on_choice).walk(check.positions);
    }
  } catch (const ProofFlaw& flaw) {
    check.flaw = flaw;
  }
  return check;
}

}  // namespace orloj
