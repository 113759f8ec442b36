#include "engine/solver/proof_writer.hpp"

#include <ranges>
#include <stdexcept>

#include "engine/proof/proof.hpp"

namespace orloj {

std::vector<std::uint32_t> written_strategy(Prover& prover, const Position& root, Colour claimant,
                                            const std::function<Choice(const Position&)>& choice) {
  const int table_pieces = most_pieces_in(prover.tablebases());
  std::vector<std::uint32_t> answers;
  PositionMap<bool> seen;
  std::vector<Position> due{root};
  while (!due.empty()) {
    const Position position = due.back();
    due.pop_back();
    if (!prover.rules().has_move(position) || seen.find(position) != nullptr) continue;
    if (count(position.occupied()) <= table_pieces) {
      answers.push_back(prover.leaf(position, claimant) ? 1 : 0);
      if (answers.back() != 0) continue;
    }
    seen[position] = true;
    const std::vector<Move> moves = prover.rules().sorted_moves(position);
    if (position.turn == claimant && moves.size() > 1) {
      answers.push_back(choice(position));
      if (answers.back() == kNoChoice)
        throw std::runtime_error("a table went bad during the proof");
      due.push_back(position.after(moves[answers.back()]));
    } else {
      for (const Move& move : moves | std::views::reverse) due.push_back(position.after(move));
    }
  }
  return answers;
}

}  // namespace orloj
