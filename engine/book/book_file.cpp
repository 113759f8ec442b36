#include "engine/book/book_file.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <deque>
#include <stdexcept>

#include "engine/platform/embedded_file.hpp"
#include "engine/platform/sealed_file.hpp"
#include "engine/tablebase/files/compression.hpp"

namespace orloj {

std::span<const EmbeddedFile> embedded_books();

namespace {

constexpr SealedFormat kBookFormat{"ORLOJBK\n", "an opening book", 1, 256};
// More than a position without kings has, on average.
constexpr std::size_t kMostMovesPerPosition = 64;

// A zstd frame follows, with three planes of a byte for each move.
struct BookHeader {
  std::array<char, 32> rules{};
  std::uint32_t positions = 0;
  std::uint32_t moves = 0;
};

enum BookPlane : std::size_t { kLeadsOn, kLowByte, kHighByte, kBookPlanes };

// Breadth first from the start. `visit` gets a position in its stored form, and a function to call
// with the positions to go on to, which says whether each is new.
void walk_book(const Book& book, const auto& visit) {
  std::deque<Position> waiting;
  PositionMap<bool> met;
  const auto go_on_to = [&](const Position& stored) {
    if (std::exchange(met[stored], true)) return false;
    waiting.push_back(stored);
    return true;
  };
  go_on_to(book.stored_form(book.rules().start()));
  for (; !waiting.empty(); waiting.pop_front()) visit(waiting.front(), go_on_to);
}

}  // namespace

std::string encode_book(const Book& book) {
  BookHeader header;
  book.rules().name().copy(header.rules.data(), header.rules.size());
  std::array<Bytes, kBookPlanes> planes;
  walk_book(book, [&](const Position& position, const auto& go_on_to) {
    if (book.entry(position) == nullptr) return;
    ++header.positions;
    for (const BookMove& move : *book.entry(position)) {
      const Position next = book.stored_form(position.after(move.move));
      planes[kLeadsOn].push_back(book.entry(next) != nullptr && go_on_to(next));
      // Level scores then share their high byte.
      const int score = std::clamp(move.searched, -kMaxBookScore, kMaxBookScore) + 128;
      planes[kLowByte].push_back(static_cast<std::uint8_t>(score));
      planes[kHighByte].push_back(static_cast<std::uint8_t>(score >> 8));
    }
  });
  header.moves = static_cast<std::uint32_t>(planes[0].size());
  Bytes body;
  for (const Bytes& plane : planes) body.insert(body.end(), plane.begin(), plane.end());
  const Bytes packed = compressed_block(body);
  std::string content(reinterpret_cast<const char*>(&header), sizeof header);
  return kBookFormat.sealed(content.append(packed.begin(), packed.end()));
}

Book decode_book(std::string_view bytes) {
  const std::string_view content = kBookFormat.content_of(bytes, sizeof(BookHeader));
  BookHeader header;
  std::memcpy(&header, content.data(), sizeof header);
  header.rules.back() = '\0';
  const std::optional<RuleSet> rules = RuleSet::named(header.rules.data());
  if (!rules) throw std::runtime_error("is for a rule set that is not played here");
  const auto require = [](bool holds) {
    if (!holds) throw std::runtime_error("is damaged: its moves do not fit its positions");
  };
  // No real book packs better, and a small file must not ask for much memory.
  constexpr std::size_t kMostMovesPerByte = 100;
  require(header.positions <= kMaxBookPositions &&
          header.moves <= std::min(kMostMovesPerPosition * header.positions,
                                   kMostMovesPerByte * content.size()));
  Book book(*rules);
  if (header.positions == 0) return book;
  Bytes body(kBookPlanes * header.moves);
  require(unpack_block(Bytes(content.begin() + sizeof header, content.end()), body) == body.size());
  std::size_t index = 0;
  const auto byte = [&](BookPlane plane) { return body[plane * header.moves + index]; };
  walk_book(book, [&](const Position& position, const auto& go_on_to) {
    std::vector<BookMove> moves;
    for (const Move& move : rules->sorted_moves(position)) {
      require(index < header.moves && !move.crowns);
      const Score score = static_cast<std::int16_t>(byte(kHighByte) << 8 | byte(kLowByte)) - 128;
      require(std::abs(score) <= kMaxBookScore);
      moves.push_back({move, score});
      if (byte(kLeadsOn) != 0) require(go_on_to(book.stored_form(position.after(move))));
      ++index;
    }
    require(!moves.empty());
    book.add(position, std::move(moves));
  });
  require(index == header.moves && book.size() == header.positions);
  book.back_up();
  return book;
}

Book read_book(const std::filesystem::path& file) { return kBookFormat.read(file, decode_book); }

std::shared_ptr<const Book> default_book(RuleSet rules) {
  const auto bytes = find_file(embedded_books(), std::string(rules.description().family) + ".book");
  return bytes ? std::make_shared<const Book>(decode_book(*bytes)) : nullptr;
}

}  // namespace orloj
