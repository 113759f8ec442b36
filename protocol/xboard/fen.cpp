#include "protocol/xboard/fen.hpp"

#include <fmt/format.h>

#include "protocol/notation/fen.hpp"
#include "protocol/notation/words.hpp"

namespace orloj::xboard {
namespace {

SquareLetters parse_ranks(std::string_view text) {
  SquareLetters board{};
  int rank = 7;
  int file = 0;
  for (const char letter : text) {
    if (letter == '/' && file == 8 && rank > 0) {
      --rank;
      file = 0;
    } else if (letter == '/' || file >= 8) {
      rank = -1;
      break;
    } else if (is_digit(letter)) {
      file += letter - '0';
    } else {
      board[square_at(file++, rank)] = letter;
    }
  }
  if (rank != 0 || file != 8) throw BadInput(in_quotes(text) + " is not 8 ranks of 8 squares");
  return board;
}

Bitboard squares_with(const SquareLetters& board, std::string_view letters) {
  Bitboard squares = 0;
  for (Square square = 0; square < kSquareCount; ++square) {
    if (letters.find(board[square]) != std::string_view::npos) squares |= bit(square);
  }
  return squares;
}

}  // namespace

std::string ranks_text(const SquareLetters& board) {
  std::string text;
  for (int rank = 7; rank >= 0; --rank) {
    for (int file = 0; file < 8; ++file) {
      if (const char letter = board[square_at(file, rank)]) {
        text += letter;
      } else if (file > 0 && is_digit(text.back())) {
        ++text.back();
      } else {
        text += '1';
      }
    }
    if (rank > 0) text += '/';
  }
  return text;
}

std::string position_text(const Position& position) {
  SquareLetters board{};
  for (Square square = 0; square < kSquareCount; ++square) {
    const char letter = contains(position.kings, square) ? 'D' : 'M';
    if (contains(position.pieces(Colour::kWhite), square)) board[square] = letter;
    if (contains(position.pieces(Colour::kBlack), square)) board[square] = lower_case(letter);
  }
  return fmt::format("{} {} - - 0 1", ranks_text(board),
                     position.turn == Colour::kWhite ? 'w' : 'b');
}

Position parse_position(RuleSet rules, std::string_view text) {
  const std::string_view pieces = take_word(text);
  const SquareLetters board = parse_ranks(pieces);
  if (pieces.find_first_not_of("MDmd12345678/") != std::string_view::npos) {
    throw BadInput("the only pieces are men (M, m) and kings (D, d)");
  }
  const std::string_view side = take_word(text);
  if (side != "w" && side != "b") {
    throw BadInput("the side to move is w or b, not " + in_quotes(side));
  }
  const Position position =
      Position::of(squares_with(board, "MD"), squares_with(board, "md"), squares_with(board, "Dd"),
                   side == "w" ? Colour::kWhite : Colour::kBlack);
  // That reader knows which placements the rules allow.
  return parse_fen(rules, fen_text(position));
}

}  // namespace orloj::xboard
