#include "protocol/notation/outcome_text.hpp"

#include <fmt/format.h>

#include <array>

#include "protocol/notation/names.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

std::string span_text(int plies) {
  return plies % 2 == 0 ? counted(plies / 2, "move") + " each" : counted(plies, "ply", "plies");
}

}  // namespace

std::string_view result_text(Result result) {
  constexpr std::array kTexts{"*", "1-0", "0-1", "1/2-1/2"};
  return kTexts[static_cast<std::size_t>(result)];
}

std::string_view reason_name(Reason reason) {
  constexpr std::array kNames{"none", "no-moves", "repetition", "no-progress", "few-pieces"};
  return kNames[static_cast<std::size_t>(reason)];
}

std::string outcome_text(const Game& game) {
  const Colour turn = game.position().turn;
  const DrawLimits limits = game.draw_limits();
  switch (game.outcome().reason) {
    case Reason::kNoMoves:
      return fmt::format(
          "{} wins: {} {}", side_name(opponent(turn)), side_name(turn),
          game.position().own == 0 ? "has no pieces left" : "is blocked and cannot move");
    case Reason::kRepetition:
      return "Draw: the same position stands for the third time";
    case Reason::kNoProgress:
      return fmt::format("Draw: {} without a capture or a man advancing",
                         span_text(limits.no_progress));
    case Reason::kFewPieces:
      return fmt::format("Draw: a lone king has held {} for {}",
                         count(game.position().occupied()) == FewPiecesCount::kMostPieces
                             ? "the long diagonal against three kings"
                             : "out",
                         span_text(limits.few_pieces));
    case Reason::kNone:
      break;
  }
  return fmt::format("{} to move", side_name(turn));
}

}  // namespace orloj
