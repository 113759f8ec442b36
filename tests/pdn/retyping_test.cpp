// Random legal games, typed out in random ways, are read as the games that they were.
#include <gtest/gtest.h>

#include <algorithm>

#include "protocol/notation/move_text.hpp"
#include "tests/pdn/samples.hpp"
#include "tests/support/cases.hpp"
#include "tests/support/random_play.hpp"

namespace orloj {
namespace {

struct TypedGame {
  Game game;
  std::string result;
};

// Types one file, with habits of its own.
class Typist {
 public:
  explicit Typist(std::uint64_t seed) : random_(seed) {}

  TypedGame type_game() {
    const RuleSet rules = RuleSet::all()[random_() % RuleSet::all().size()];
    TypedGame typed{random_game(rules, random_, 2 + static_cast<int>(random_() % 70)), "*"};
    const bool has_ended = !rules.has_move(typed.game.position());
    const auto [result, words] = has_ended ? std::pair("*", std::string()) : any_result();
    typed.result = result;
    const bool is_in_tag = one_in(4);
    text += any({"", "", "Club championship\n", "2. kolo\n\n"});
    text += "[Variant \"" + std::string(rules.name()) + "\"]\n";
    if (is_in_tag) text += "[Result \"" + words + "\"]\n";
    text += any({"", "\n"});
    one_in(5) ? type_rows(typed.game) : type_moves(typed.game);
    text += any({" ", "\n", "\n\n"}) + (is_in_tag ? any({"", "*"}) : words) + "\n\n";
    return typed;
  }

  std::string text;

 private:
  bool one_in(unsigned chances) { return random_() % chances == 0; }
  std::string any(std::initializer_list<const char*> choices) {
    return choices.begin()[random_() % choices.size()];
  }

  std::pair<const char*, std::string> any_result() {
    const auto kind = random_() % 3;
    if (kind == 0) return {"1-0", any({"1-0", "2:0", "+:-", "1-0 (na čas)", "černý vzdal"})};
    if (kind == 1) return {"0-1", any({"0-1", "0 : 2", "-:+", "0–1 time", "Black wins"})};
    return {"1/2-1/2", any({"1/2-1/2", "½-½", "1:1 dohodou", "remíza", "(draw)"})};
  }

  std::string space() {
    return any({" ", " ", " ", " ", "\n", "\n\n", "\t", "\u00A0", "\u2009", "\u202F", "\u3000",
                "\u200B ", " \u2060"});
  }

  std::string move(RuleSet rules, const Position& position, const Move& played) {
    std::string typed = pdn_move_text(rules, position, played);
    const auto fits = std::ranges::count_if(rules.legal_moves(position), [&](const Move& other) {
      return file_of(other.from) == file_of(played.from) && other.to == played.to;
    });
    if (fits == 1 && typed.size() == 5 && one_in(3)) {
      typed.erase(1, played.is_capture() ? 1 : 2);
    } else if (one_in(3)) {
      typed = move_text(rules, position, played, MoveStyle::kPeople);
    }
    typed = replaced(typed, "x", any({"x", ":", "×", " x "}));
    return replaced(typed, "-", any({"-", "-", "–", " - ", ""}));
  }

  std::string sign() {
    return any({"!", "?!", "+", " +", " =", " +1", " +2", " -1", "-2", " a.l.", " -+", " +-", " ±",
                " {a}", " $3"});
  }

  std::string number(std::size_t ply) {
    const std::string digits = std::to_string(ply / 2 + 1);
    if (ply % 2 == 1) return digits + any({"...", "…", " ...", ". …", " …"}) + any({"", " "});
    return digits + any({".", ". ", ".\n", " ", "\t", "\n", ") "});
  }

  // In the place of the move at `ply`, after a pass or not.
  std::string variation(const Game& game, std::size_t ply) {
    Position position = game.positions()[ply];
    const auto numbered = [&] { return move_number_text(ply++) + " "; };
    std::string typed = "(" + any({"", " ", "\n\n"});
    if (one_in(2)) {
      typed += numbered() + "--" + space();
      position = position.after_pass();
    }
    const std::vector<Move> legal = game.rules().legal_moves(position);
    if (legal.empty()) return "";
    typed += numbered();
    typed += move(game.rules(), position, legal[random_() % legal.size()]);
    return typed + any({"", "*", " +", " -1", "\n\n", "\n\n+-"}) + ")";
  }

  void type_moves(const Game& game) {
    for (std::size_t ply = 0; ply < game.moves().size(); ++ply) {
      if (ply > 0) text += space();
      // A move that has no number and could open a game would make the star an ending.
      const bool follows_star = std::exchange(is_starred_, false);
      if (ply % 2 == 0 || follows_star || one_in(8)) text += number(ply);
      text += move(game.rules(), game.positions()[ply], game.moves()[ply]);
      if (ply + 1 < game.moves().size() && one_in(12)) {
        text += '*';
        is_starred_ = true;
      } else if (one_in(4)) {
        text += sign();
      }
      if (one_in(15)) text += " " + variation(game, ply);
    }
  }

  void type_rows(const Game& game) {
    const std::string between = any({"\t", ";", ","});
    for (std::size_t ply = 0; ply < game.moves().size(); ++ply) {
      if (ply % 2 == 0) text += (ply == 0 ? "" : "\n") + std::to_string(ply / 2 + 1);
      text += between + move(game.rules(), game.positions()[ply], game.moves()[ply]);
    }
    text += '\n';
  }

  std::mt19937_64 random_;
  bool is_starred_ = false;
};

TEST(PdnRetyping, EveryGameIsReadAsItWasPlayed) {
  const std::uint64_t files = slow_tests_wanted() ? 30'000 : 600;
  for (std::uint64_t seed = 1; seed <= files; ++seed) {
    Typist typist(seed);
    const std::vector<TypedGame> typed{typist.type_game(), typist.type_game()};
    SCOPED_TRACE("seed " + std::to_string(seed) + ":\n" + typist.text);
    const std::vector<PdnEntry> read = read_pdn(typist.text);
    for (std::size_t index = 0; index < std::min(read.size(), typed.size()); ++index) {
      const PdnEntry& entry = read[index];
      ASSERT_FALSE(entry.fault) << fault_text("file", entry);
      ASSERT_TRUE(entry.warnings.empty()) << entry.warnings[0].text;
      ASSERT_EQ(entry.game.played().moves(), typed[index].game.moves());
      ASSERT_EQ(entry.game.result(), typed[index].result);
      ASSERT_EQ(rewritten(pdn_text(entry.game)), pdn_text(entry.game));
    }
    ASSERT_EQ(read.size(), typed.size());
  }
}

}  // namespace
}  // namespace orloj
