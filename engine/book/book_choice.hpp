// Picks the move to play from an opening book.
#pragma once

#include <optional>
#include <random>

#include "engine/book/book.hpp"
#include "engine/game/game.hpp"

namespace orloj {

// At random among the equal moves, the more often the longer the book goes on after them. One who
// `presses` takes a wider choice, does not wait, and shuns exchanges. Nothing if no move will do.
std::optional<BookMove> chosen_book_move(const Book& book, const Game& game, bool presses,
                                         std::mt19937_64& random);

}  // namespace orloj
