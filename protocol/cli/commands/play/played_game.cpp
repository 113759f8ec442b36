#include "protocol/cli/commands/play/played_game.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <utility>

#include "engine/search/settings.hpp"
#include "protocol/notation/names.hpp"
#include "protocol/notation/outcome_text.hpp"
#include "protocol/notation/words.hpp"
#include "protocol/pdn/writer.hpp"

namespace orloj {
namespace {

std::string type_tag(Colour side) { return fmt::format("{}Type", side_name(side)); }

// No shell has seen the name.
std::string expand_file_name(std::string file) {
  if (file.size() > 2 && (file[0] == '"' || file[0] == '\'') && file.back() == file[0]) {
    file = file.substr(1, file.size() - 2);
  }
  const char* home = std::getenv("HOME");
  return home != nullptr && file.starts_with("~/") ? home + file.substr(1) : file;
}

}  // namespace

std::optional<Players> saved_players(const PdnGame& record) {
  const std::optional<std::int64_t> level = whole_number(record.tag(kLevelTag));
  if (!level) return std::nullopt;
  Players players{{}, static_cast<int>(std::clamp<std::int64_t>(*level, 1, kFullStrength))};
  for (const Colour side : {Colour::kWhite, Colour::kBlack}) {
    if (record.tag(type_tag(side)) == "program") players.engine_side = side;
  }
  return players;
}

PlayedGame::PlayedGame(PdnGame record, DrawSettings draw_settings, const std::string& own_file)
    : record_(std::move(record)), game_(record_.played()) {
  game_.set_draw_settings(draw_settings);
  if (saved_players(record_)) clock_ = GameClock::of(record_);
  if (!own_file.empty()) files_.adopt(own_file);
}

std::string PlayedGame::status_text() const {
  const std::string text = ending_ ? ending_->text : outcome_text(game_);
  return is_over() ? fmt::format("{} ({})", text, result_text(result())) : text;
}

void PlayedGame::play(const Move& move) {
  const Milliseconds left = clock_ ? time_left(game_.position().turn) : Milliseconds(0);
  PdnMove& played = record_.line.moves.emplace_back();
  if (clock_) note_time_left(played, std::max(left, Milliseconds(0)) + clock_->increment);
  turn_start_ = std::chrono::steady_clock::now();
  played.move = move;
  played.setup = std::exchange(record_.line.last_setup, std::nullopt);
  game_.play(move);
  is_saved_ = false;
}

void PlayedGame::lose(Colour side, std::string_view why) {
  ending_ = {side == Colour::kWhite ? Result::kBlackWins : Result::kWhiteWins,
             fmt::format("{} wins: {} {}", side_name(opponent(side)), side_name(side), why)};
  is_saved_ = false;
}

void PlayedGame::resign(Colour side) { lose(side, "resigns"); }

void PlayedGame::agree_to_draw() {
  ending_ = {Result::kDraw, "Draw by agreement"};
  is_saved_ = false;
}

void PlayedGame::start_clock(GameClock clock) {
  clock.start_in(record_);
  clock_ = clock;
}

// No time runs before the game's first move.
Milliseconds PlayedGame::time_left(Colour side) const {
  const bool runs = side == game_.position().turn && !game_.moves().empty();
  const auto spent = std::chrono::steady_clock::now() - turn_start_;
  return clock_->left(record_, side) -
         (runs ? std::chrono::floor<Milliseconds>(spent) : Milliseconds(0));
}

bool PlayedGame::check_flag() {
  const Colour side = game_.position().turn;
  if (!clock_ || is_over() || time_left(side) > Milliseconds(0)) return false;
  lose(side, "has run out of time");
  return true;
}

std::optional<std::size_t> PlayedGame::take_back(const Players& players) {
  if (std::exchange(ending_, std::nullopt)) {
    turn_start_ = std::chrono::steady_clock::now();
    is_saved_ = false;
    return 0;
  }
  const std::size_t played = game_.moves().size();
  for (std::size_t plies = 1; plies <= played; ++plies) {
    if (game_.positions()[played - plies].turn == players.engine_side) continue;
    for (std::size_t left = plies; left > 0; --left) {
      record_.line.last_setup = record_.line.moves.back().setup;
      record_.line.moves.pop_back();
      game_.undo();
    }
    turn_start_ = std::chrono::steady_clock::now();
    is_saved_ = false;
    return plies;
  }
  return std::nullopt;
}

std::string PlayedGame::save(std::string file, const Players& players) {
  write_tags(players);
  file = files_.save(expand_file_name(std::move(file)), pdn_text(record_));
  is_saved_ = true;
  return file;
}

Result PlayedGame::result() const { return ending_ ? ending_->result : game_.outcome().result; }

void PlayedGame::write_tags(const Players& players) {
  const auto set_unless_known = [&](std::string_view name, std::string value) {
    if (record_.tag(name).empty()) record_.set_tag(name, std::move(value));
  };
  set_unless_known("Event", "Casual game");
  const std::time_t now = std::time(nullptr);
  set_unless_known("Date", fmt::format("{:%Y.%m.%d}", *std::localtime(&now)));
  for (const Colour side : {Colour::kWhite, Colour::kBlack}) {
    if (side == players.engine_side) {
      record_.set_tag(side_name(side), fmt::format("Orloj, level {}", players.level));
    } else if (record_.tag(side_name(side)).empty() || record_.tag(type_tag(side)) == "program") {
      record_.set_tag(side_name(side), "Player");
    }
  }
  record_.set_tag("Result", std::string(result_text(result())));
  for (const Colour side : {Colour::kWhite, Colour::kBlack}) {
    record_.set_tag(type_tag(side), side == players.engine_side ? "program" : "human");
  }
  record_.set_tag(kLevelTag, std::to_string(players.level));
  record_.set_tag("PlyCount", std::to_string(record_.line.moves.size()));
}

}  // namespace orloj
