// Reads moves and lists of them, in every form that programs and people write.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/game/game.hpp"
#include "engine/variants/routes.hpp"

namespace orloj {

inline constexpr std::size_t kMaxGamePlies = 200'000;

// Returns '-', 'x' or ':' for any sign that people put between squares, and removes it; 0 for none.
char take_square_separator(std::string_view& text);

// The squares that a move's text names, two or more, whether or not the move is legal. Between them
// may stand nothing, spaces, or any of - x : ×. Throws BadInput.
std::vector<Square> parse_move_squares(RuleSet rules, std::string_view text);

// The legal moves of which `squares` are the complete route or, failing that, a short form: the
// start, the end and any of the landings between. Each comes with its first route that fits.
std::vector<RoutedMove> fitting_moves(RuleSet rules, const Position& position,
                                      const std::vector<Square>& squares);

// Whether the text starts with a move that gives only the file of its start: cd4, d:f6, g:e5:c3.
bool starts_with_file_alone(std::string_view text);

// The one move that fits. Throws BadInput with the reason alone ("men do not capture backward"),
// or with the moves to choose from if several fit.
RoutedMove parse_move(RuleSet rules, const Position& position, std::string_view text);

// The same for many texts in one position, whose moves it lists only once: there can be thousands.
class MoveParser {
 public:
  MoveParser(RuleSet rules, const Position& position) : rules_(rules), position_(position) {}

  std::vector<RoutedMove> fitting_moves(const std::vector<Square>& squares);
  // For a text that starts_with_file_alone(). Throws BadInput if the rest is not squares.
  std::vector<RoutedMove> fitting_moves_from_file(std::string_view text);
  RoutedMove parse(std::string_view text);

 private:
  std::optional<Move> move_by_route(const Route& route);

  RuleSet rules_;
  Position position_;
  // Each is filled in when first needed.
  std::vector<Move> legal_;
  std::vector<RoutedMove> routed_;
};

// Plays a list such as "c3d4 f6g5" or "1. c3-d4 f6-g5 2. d4 - c5". Throws BadInput, which names
// the move and its ply; the game then holds the moves before that one.
void play_moves(Game& game, std::string_view list);

}  // namespace orloj
