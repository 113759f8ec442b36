#include "protocol/pdn/pdn_game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "protocol/notation/message_codes.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {

std::string_view PdnGame::tag(std::string_view name) const {
  for (const PdnTag& known : tags) {
    if (!is_same_tag(known.name, name)) continue;
    const std::string_view value = trimmed(known.value);
    return value == "?" ? std::string_view() : value;
  }
  return {};
}

void PdnGame::set_tag(std::string_view name, std::string value) {
  const auto known =
      std::ranges::find_if(tags, [&](const PdnTag& each) { return is_same_tag(each.name, name); });
  if (known == tags.end()) {
    tags.push_back({std::string(name), std::move(value)});
  } else {
    known->value = std::move(value);
  }
}

std::string_view PdnGame::result() const { return standard_result(tag("Result")).value_or("*"); }

std::string PdnGame::players() const {
  const std::string_view white = tag("White");
  const std::string_view black = tag("Black");
  if (white.empty() && black.empty()) return {};
  return terminal_safe(
      fmt::format("{:.60} - {:.60}", white.empty() ? "?" : white, black.empty() ? "?" : black));
}

std::size_t PdnGame::first_ply() const {
  return 2 * (first_number - 1) + (start.turn == Colour::kBlack ? 1 : 0);
}

Game PdnGame::played(std::optional<std::size_t> plies) const {
  Game game(rules, start);
  for (std::size_t ply = 0; ply < line.moves.size(); ++ply) {
    const PdnMove& next = line.moves[ply];
    if (next.setup) game = Game(rules, *next.setup);
    if (ply == plies) return game;
    game.play(next.move);
  }
  return line.last_setup ? Game(rules, *line.last_setup) : game;
}

PdnLine pdn_line_of(const std::vector<Move>& moves) {
  PdnLine line;
  for (const Move& move : moves) line.moves.emplace_back().move = move;
  return line;
}

PdnGame pdn_game_of(const Game& game) {
  return {{}, {}, game.rules(), game.positions().front(), 1, pdn_line_of(game.moves())};
}

std::string checked_tag_name(const std::string& name) {
  if (name.empty() || name.find_first_of(" \"[]") != std::string::npos ||
      terminal_safe(name) != name) {
    throw BadInput(msg::kBadTagName, excerpt(name));
  }
  return name;
}

bool is_same_tag(std::string_view name, std::string_view other) {
  return std::ranges::equal(
      name, other, [](char left, char right) { return lower_case(left) == lower_case(right); });
}

bool is_own_tag(std::string_view name) {
  constexpr std::array<std::string_view, 15> kOwnTags{
      "Event",     "Date",         "White",          "Black",    "WhiteType",
      "BlackType", "Result",       "PlyCount",       "GameType", "Variant",
      "FEN",       kQuietPliesTag, kResultRemarkTag, kReviewTag, kLevelTag};
  return std::ranges::any_of(kOwnTags,
                             [&](std::string_view own) { return is_same_tag(name, own); });
}

}  // namespace orloj
