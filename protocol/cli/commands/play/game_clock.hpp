// The clock of a game in the terminal. It lives in the game's record, as the TimeControl tag and a
// [%clk] after each move, so that taking back and going on from a file need nothing more.
#pragma once

#include "engine/search/limits.hpp"
#include "protocol/pdn/pdn_game.hpp"

namespace orloj {

struct GameClock {
  Milliseconds base;
  Milliseconds increment;

  // "5+3" or "10": minutes for each side, and seconds for each move. Throws BadInput.
  static GameClock parse(std::string_view text);
  static std::optional<GameClock> of(const PdnGame& record);

  // As parse() takes it.
  std::string text() const;
  // Sets the tag, and both clocks to the full time.
  void start_in(PdnGame& record) const;
  // After the record's last move.
  Milliseconds left(const PdnGame& record, Colour side) const;
};

void note_time_left(PdnMove& move, Milliseconds left);
// "4:05", and tenths under ten seconds.
std::string clock_text(Milliseconds left);

}  // namespace orloj
