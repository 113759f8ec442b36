// The opening book: its minimax, its growth, its file, and the choice of a move from it.
#include "engine/book/book.hpp"

#include <gtest/gtest.h>

#include <map>
#include <set>

#include "engine/book/book_choice.hpp"
#include "engine/book/book_file.hpp"
#include "engine/book/building/drop_out.hpp"
#include "protocol/notation/move_parser.hpp"
#include "protocol/notation/move_text.hpp"

namespace orloj {
namespace {

const RuleSet kGothicRules = *RuleSet::named("gothic");

Game after(std::string_view moves, RuleSet rules = {}) {
  Game game(rules);
  play_moves(game, moves);
  return game;
}

// The moves that are not named score -50.
void add(Book& book, std::string_view line, const std::map<std::string, Score>& scores) {
  const Game game = after(line, book.rules());
  const Position stored = book.stored_form(game.position());
  std::vector<BookMove> moves;
  for (const Move& move : book.rules().sorted_moves(stored)) moves.push_back({move, -50});
  for (const auto& [text, score] : scores) {
    const Position next =
        game.position().after(parse_move(game.rules(), game.position(), text).move);
    for (BookMove& each : moves) {
      if (book.stored_form(stored.after(each.move)).repeats(book.stored_form(next)))
        each.searched = score;
    }
  }
  book.add(stored, moves);
  book.back_up();
}

std::set<std::string> choices(const Book& book, const Game& game, bool presses = false) {
  std::mt19937_64 random(1);
  std::set<std::string> chosen;
  for (int tries = 0; tries < 200; ++tries) {
    if (const auto move = chosen_book_move(book, game, presses, random)) {
      chosen.insert(move_text(game, move->move, MoveStyle::kWire));
    }
  }
  return chosen;
}

Book grown(RuleSet rules, std::size_t positions, std::size_t threads) {
  std::vector<Engine> engines;
  std::vector<Engine*> crew;
  engines.reserve(threads);
  while (crew.size() < threads) crew.push_back(&engines.emplace_back(1));
  Book book(rules);
  grow_book(book, crew, {positions, 100});
  return book;
}

TEST(Book, BacksUpLaterScoresThroughEveryOrderOfMoves) {
  Book book{RuleSet()};
  add(book, "", {{"c3b4", 20}, {"g3h4", 10}});
  add(book, "c3b4", {{"f6e5", 0}});
  add(book, "g3h4", {{"f6e5", 0}});
  add(book, "c3b4 f6e5", {{"g3h4", 0}});
  add(book, "g3h4 f6e5", {{"c3b4", 0}});
  add(book, "c3b4 f6e5 g3h4", {{"e7f6", 7}});
  const std::vector<BookMove> moves = book.moves(RuleSet().start());
  EXPECT_EQ(std::pair(moves[0].score, moves[0].plies), std::pair(-7, 3));
  EXPECT_EQ(std::pair(moves[1].score, moves[1].plies), std::pair(-7, 3));
  EXPECT_EQ(moves[2].score, -50);
  EXPECT_TRUE(book.moves(after("a3b4").position()).empty());
}

TEST(Book, VariesAmongEqualMovesAndPlaysNoOther) {
  Book book{RuleSet()};
  add(book, "", {{"c3d4", 5}, {"g3f4", 2}, {"a3b4", -3}});
  EXPECT_EQ(choices(book, after("")), (std::set<std::string>{"c3d4", "g3f4"}));
  EXPECT_EQ(choices(book, after(""), true), (std::set<std::string>{"a3b4", "c3d4", "g3f4"}));
}

TEST(Book, ServesAMirrorImageAndNeitherRepeatsNorWaitsWhenItPresses) {
  Book book(kGothicRules);
  add(book, "", {{"a2a3", 0}});
  add(book, "a2a3", {{"a7a6", 0}});
  add(book, "a2a3 a7a6", {{"a3b3", 0}, {"c2c3", -8}});
  EXPECT_EQ(choices(book, after("h2h3", kGothicRules)), std::set<std::string>{"h7h6"});
  const Game game = after("a2a3 a7a6", kGothicRules);
  EXPECT_EQ(choices(book, game), std::set<std::string>{"a3b3"});
  EXPECT_EQ(choices(book, game, true), std::set<std::string>{"c2c3"});
  EXPECT_TRUE(choices(book, after("a2a3 a7a6 a3b3 a6b6 b3a3 b6a6", kGothicRules)).empty());
}

TEST(Book, GrowsAlikeOnAnyThreadsAndComesBackFromItsFile) {
  for (const RuleSet rules : {RuleSet(), kGothicRules}) {
    const Book book = grown(rules, 150, 3);
    const std::string bytes = encode_book(book);
    EXPECT_EQ(bytes, encode_book(grown(rules, 150, 1)));
    const Book read = decode_book(bytes);
    EXPECT_EQ(read.size(), 150);
    const Move best = book.moves(rules.start())[0].move;
    EXPECT_EQ(read.line(rules.start(), best, 99), book.line(rules.start(), best, 99));
    EXPECT_GT(read.moves(rules.start())[0].plies, 1);
  }
}

TEST(Book, EveryDamagedByteAndEveryCutIsRefused) {
  const std::string sound = encode_book(grown(RuleSet(), 10, 1));
  for (std::size_t at = 0; at < sound.size(); ++at) {
    std::string bytes = sound;
    bytes[at] = static_cast<char>(bytes[at] ^ 0x10);
    EXPECT_THROW(decode_book(bytes), std::runtime_error) << at;
    EXPECT_THROW(decode_book(sound.substr(0, at)), std::runtime_error) << at;
  }
}

TEST(Book, TheBuiltInCzechOneHasTheLegalMovesOfBothRuleSets) {
  const auto book = default_book(RuleSet());
  PositionMap<bool> met;
  for (std::vector<Position> waiting{RuleSet().start()}; !waiting.empty();) {
    const Position position = waiting.back();
    waiting.pop_back();
    if (book->entry(position) == nullptr || std::exchange(met[position], true)) continue;
    const std::vector<Move> moves = RuleSet().sorted_moves(position);
    ASSERT_EQ(moves, RuleSet::named("czech-federation")->sorted_moves(position));
    for (const Move& move : moves) waiting.push_back(position.after(move));
  }
  EXPECT_EQ(met.size(), book->size());
}

TEST(Book, AnEngineMovesFromItOnlyInAGameAndAsFarAsItsLevel) {
  Engine engine(1);
  Limits limits;
  limits.depth = 2;
  EXPECT_FALSE(engine.search(after(""), limits).from_book);
  engine.settings().own_book = true;
  EXPECT_TRUE(engine.search(after("c3d4 f6g5"), limits).from_book);
  EXPECT_TRUE(engine.search(after("", kGothicRules), limits).from_book);
  engine.settings().multi_pv = 3;
  const SearchReport several = engine.search(after(""), limits);
  EXPECT_TRUE(several.from_book);
  EXPECT_EQ(several.lines.size(), 3U);
  engine.settings().level = 1;
  EXPECT_TRUE(engine.search(after("c3d4"), limits).from_book);
  EXPECT_FALSE(engine.search(after("c3d4 f6g5"), limits).from_book);
  limits.analysis = true;
  EXPECT_FALSE(engine.search(after(""), limits).from_book);
}

}  // namespace
}  // namespace orloj
