// The game in `orloj play`: its record, and who plays which side.
#pragma once

#include <optional>
#include <string>

#include "protocol/cli/commands/play/game_clock.hpp"
#include "protocol/cli/commands/play/saved_files.hpp"
#include "protocol/pdn/pdn_game.hpp"

namespace orloj {

struct Players {
  std::optional<Colour> engine_side;  // none when two people play
  int level = 0;
};

// Who played a game that `orloj play` saved; nothing for any other.
std::optional<Players> saved_players(const PdnGame& record);

class PlayedGame {
 public:
  // `own_file` holds this game and no other, so saving may replace it.
  PlayedGame(PdnGame record, DrawSettings draw_settings, const std::string& own_file = {});

  const Game& game() const { return game_; }
  // From White's move 1.
  std::size_t ply() const { return record_.first_ply() + record_.line.moves.size(); }
  bool is_over() const { return ending_ || game_.outcome().is_over(); }
  bool is_saved() const { return is_saved_; }
  // Whose move it is, or why the game has ended and with what result.
  std::string status_text() const;

  void play(const Move& move);
  void resign(Colour side);
  void agree_to_draw();
  // Back to the last position in which one of the people was to move. Returns the plies taken back,
  // and nothing if there is no such position. An end off the board is taken back by itself.
  std::optional<std::size_t> take_back(const Players& players);

  void start_clock(GameClock clock);
  const std::optional<GameClock>& clock() const { return clock_; }
  // At this moment. There must be a clock.
  Milliseconds time_left(Colour side) const;
  // Ends the game if the side to move has run out of time, and says so.
  bool check_flag();

  // See SavedFiles::save().
  std::string save(std::string file, const Players& players);

 private:
  // One that the board does not show.
  struct Ending {
    Result result;
    std::string text;
  };

  void lose(Colour side, std::string_view why);
  Result result() const;
  void write_tags(const Players& players);

  PdnGame record_;
  Game game_;
  std::optional<Ending> ending_;
  std::optional<GameClock> clock_;
  Instant turn_start_ = std::chrono::steady_clock::now();
  SavedFiles files_;
  bool is_saved_ = true;
};

}  // namespace orloj
