#include "engine/book/building/drop_out.hpp"

#include <algorithm>
#include <cmath>
#include <queue>

#include "engine/book/book_file.hpp"
#include "engine/platform/threads.hpp"

namespace orloj {
namespace {

// The leaf with the least priority is expanded first. A path's priority is the sum over its moves:
// 1 for each that was not forced, and these for each man that it gives away and for waiting.
constexpr double kPriorityOfAMan = 5;
constexpr double kPriorityOfWaiting = 1;
// With many moves about equal, scores alone would spread the book thin. So each doubling of a
// move's rank adds this much for each move that there is.
constexpr double kPriorityOfRank = 0.06;
// The book's own side chooses its moves, and so needs fewer of them than it must know replies to.
constexpr double kOwnSideFactor = 1.3;

// A batch is chosen on old scores, so it is a small part of the book.
constexpr std::size_t kBatchesInABook = 40;
constexpr std::size_t kLargestBatch = 256;

struct BookLeaf {
  Position position;
  Score score;  // as its parent's search gave it
};

struct BookPath {
  double priority;
  BookLeaf end;
  Colour book_side;

  bool operator<(const BookPath& other) const {
    const auto order = [](const BookPath& path) {
      return std::tuple(path.priority, key_of(path.end.position), path.book_side);
    };
    return order(*this) > order(other);
  }
};

// Dijkstra's algorithm, for the book as White and as Black at once.
std::vector<BookLeaf> next_leaves(const Book& book, const Position& root, std::size_t most) {
  std::vector<BookLeaf> leaves;
  std::priority_queue<BookPath> paths;
  for (const Colour side : {Colour::kWhite, Colour::kBlack}) paths.push({0, {root, 0}, side});
  PositionMap<unsigned> sides_reached;
  while (!paths.empty() && leaves.size() < most) {
    const BookPath path = paths.top();
    paths.pop();
    const Position position = book.stored_form(path.end.position);
    const unsigned side = 1U << static_cast<unsigned>(path.book_side);
    unsigned& reached = sides_reached[position];
    const unsigned before = std::exchange(reached, reached | side);
    if ((before & side) != 0) continue;
    const std::vector<BookMove> moves = book.moves(position);
    if (moves.empty() && before == 0 && book.may_hold(position)) {
      leaves.push_back({position, path.end.score});
    }
    for (std::size_t rank = 0; rank < moves.size(); ++rank) {
      const Position next = position.after(moves[rank].move);
      const double drop = kPriorityOfAMan * (moves[0].score - moves[rank].score) / 100 +
                          kPriorityOfRank * static_cast<double>(moves.size()) * std::log2(rank + 1);
      const double added = drop * (position.turn == path.book_side ? kOwnSideFactor : 1) +
                           (moves.size() > 1 ? 1 : 0) +
                           (next.quiet_plies != 0 ? kPriorityOfWaiting : 0);
      paths.push({path.priority + added, {next, -moves[rank].searched}, path.book_side});
    }
  }
  return leaves;
}

std::vector<BookMove> searched_moves(Engine& engine, RuleSet rules, BookLeaf leaf,
                                     const BookPlan& plan) {
  std::vector<BookMove> moves;
  for (const Move& move : rules.sorted_moves(leaf.position)) moves.push_back({move, leaf.score});
  if (moves.size() == 1) return moves;
  Limits limits;
  limits.analysis = true;
  limits.nodes = plan.nodes * std::ssize(moves);
  engine.clear();
  engine.settings().threads = 1;
  engine.settings().multi_pv = kMaxMultiPv;
  leaf.position.quiet_plies = 0;
  SearchControl control(plan.cancel);
  for (const Line& line : engine.search(Game(rules, leaf.position), limits, control).lines) {
    std::ranges::find(moves, line.moves[0], &BookMove::move)->searched =
        std::clamp(line.score, -kMaxBookScore, kMaxBookScore);
  }
  return moves;
}

// False if it was cancelled, which keeps the positions that were finished.
bool expand(Book& book, const std::vector<BookLeaf>& leaves, std::span<Engine* const> engines,
            const BookPlan& plan) {
  const auto is_cancelled = [&] { return plan.cancel != nullptr && plan.cancel->load(); };
  std::vector<std::vector<BookMove>> found(leaves.size());
  std::atomic<std::size_t> next = 0;
  for_each_index(engines.size(), static_cast<int>(engines.size()), [&](std::size_t worker) {
    for (std::size_t index = next++; index < leaves.size() && !is_cancelled(); index = next++) {
      auto moves = searched_moves(*engines[worker], book.rules(), leaves[index], plan);
      if (!is_cancelled()) found[index] = std::move(moves);
    }
  });
  for (std::size_t index = 0; index < leaves.size(); ++index) {
    if (!found[index].empty()) book.add(leaves[index].position, std::move(found[index]));
  }
  book.back_up();
  if (plan.progress) plan.progress();
  return !is_cancelled();
}

}  // namespace

void grow_book(Book& book, std::span<Engine* const> engines, const BookPlan& plan) {
  Position root = book.rules().start();
  for (const Move& move : plan.line) {
    if (!book.may_hold(root)) return;
    if (book.moves(root).empty() && !expand(book, {{book.stored_form(root), 0}}, engines, plan)) {
      return;
    }
    root = root.after(move);
  }
  for (const std::size_t first = plan.line.empty() ? 0 : book.size();
       book.size() < plan.positions;) {
    const std::size_t batch = std::min(
        {(book.size() - first) / kBatchesInABook + 2, kLargestBatch, plan.positions - book.size()});
    const std::vector<BookLeaf> leaves = next_leaves(book, root, batch);
    if (leaves.empty() || !expand(book, leaves, engines, plan)) return;
  }
}

}  // namespace orloj
