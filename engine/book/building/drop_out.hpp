// Grows an opening book by drop-out expansion: the worse a line, the sooner it ends.
#pragma once

#include <atomic>
#include <functional>
#include <span>

#include "engine/book/book.hpp"
#include "engine/engine.hpp"

namespace orloj {

struct BookPlan {
  std::size_t positions;        // in all, with those that the book has
  std::int64_t nodes;           // for each move of a position
  std::vector<Move> line = {};  // from the start: the book grows only on it and after it
  const std::atomic<bool>* cancel = nullptr;
  // Called after each batch of positions, when the book is fit to be saved.
  std::function<void()> progress = {};
};

// With a thread for each engine. The result does not depend on how many there are. It ends early if
// there is nothing left to add.
void grow_book(Book& book, std::span<Engine* const> engines, const BookPlan& plan);

}  // namespace orloj
