#include "protocol/notation/board_text.hpp"

#include <fmt/format.h>

#include "protocol/notation/fen.hpp"
#include "protocol/notation/names.hpp"
#include "protocol/notation/outcome_text.hpp"

namespace orloj {
namespace {

// From the 256-colour palette. Both kinds of square are mid-tones, on which both sides stand out.
constexpr int kDarkSquareColour = 94;
constexpr int kLightSquareColour = 137;
constexpr int kMarkedSquareColour = 65;
constexpr int kWhitePieceColour = 231;
constexpr int kBlackPieceColour = 16;

std::string plain_square(RuleSet rules, const Position& position, const BoardStyle& style,
                         Square square) {
  const bool king = contains(position.kings, square);
  char sign = contains(rules.description().squares, square) ? '.' : ' ';
  if (contains(style.captured, square)) sign = 'x';
  if (contains(position.pieces(Colour::kWhite), square)) sign = king ? 'W' : 'w';
  if (contains(position.pieces(Colour::kBlack), square)) sign = king ? 'B' : 'b';
  return contains(style.marked, square) ? std::string{'[', sign, ']'} : std::string{' ', sign, ' '};
}

std::string coloured_square(const Position& position, const BoardStyle& style, Square square) {
  int ground = contains(kDarkSquares, square) ? kDarkSquareColour : kLightSquareColour;
  if (contains(style.marked, square)) ground = kMarkedSquareColour;
  const bool white = contains(position.pieces(Colour::kWhite), square);
  const char* sign = contains(style.captured, square) ? "\u00D7" : " ";
  if (contains(position.occupied(), square)) {
    sign = contains(position.kings, square) ? "\u265B" : "\u25CF";
  }
  return fmt::format("\x1B[48;5;{};38;5;{}m {} \x1B[0m", ground,
                     white ? kWhitePieceColour : kBlackPieceColour, sign);
}

}  // namespace

std::string board_text(RuleSet rules, const Position& position, const BoardStyle& style) {
  const auto turned = [&](int line) { return style.at_bottom == Colour::kWhite ? line : 7 - line; };
  std::string text;
  for (int row = 7; row >= 0; --row) {
    text += fmt::format(" {} ", turned(row) + 1);
    for (int column = 0; column < 8; ++column) {
      const Square square = square_at(turned(column), turned(row));
      text += style.coloured ? coloured_square(position, style, square)
                             : plain_square(rules, position, style, square);
    }
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  text += "  ";
  for (int column = 0; column < 8; ++column) {
    text += fmt::format("  {}", static_cast<char>('a' + turned(column)));
  }
  return text + '\n';
}

std::string position_heading(const Game& game, bool coloured) {
  return fmt::format("{}\n\n{}\n{}\n{}\n", rules_heading(game.rules()),
                     board_text(game.rules(), game.position(), {.coloured = coloured}),
                     fen_text(game.position()), outcome_text(game));
}

}  // namespace orloj
