#include "protocol/host/shown_line.hpp"

#include <algorithm>

namespace orloj {

std::vector<Move> without_shuffling(Position position, const Line& line) {
  // A man that steps sideways may be making room, but four such moves in a row are waiting. A king
  // that goes back where it came from counts as two.
  constexpr int kShuffling = 4;
  if (is_decided(line.score)) return line.moves;
  int idleness = 0;
  Bitboard left_by_kings = 0;
  auto end_of_play = line.moves.begin() + 1;
  for (auto move = line.moves.begin(); move != line.moves.end(); ++move) {
    const bool is_king = contains(position.kings, move->from);
    position = position.after(*move);
    if (position.quiet_plies == 0) left_by_kings = 0;
    if (position.quiet_plies == 0 || (is_king && !contains(left_by_kings, move->to))) {
      idleness = 0;
      end_of_play = move + 1;
    } else if ((idleness += is_king ? 2 : 1) >= kShuffling) {
      return {line.moves.begin(), end_of_play};
    }
    if (is_king) left_by_kings |= bit(move->from);
  }
  return line.moves;
}

bool shows_progress_apart(const SearchReport& report) {
  return report.progress && std::ranges::none_of(report.lines, [&](const Line& line) {
           return line.moves.front() == report.progress->moves.front();
         });
}

}  // namespace orloj
