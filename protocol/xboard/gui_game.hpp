// A game as XBoard shows it. A capture of three or more pieces takes several of XBoard's moves, and
// the other side passes between them; so this counts XBoard's plies, beside the game's own.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine/game/game.hpp"
#include "protocol/xboard/gui_move.hpp"

namespace orloj::xboard {

class GuiGame {
 public:
  explicit GuiGame(Game game) : game_(std::move(game)) {}

  // The whole moves only.
  const Game& game() const { return game_; }
  void set_draw_settings(DrawSettings settings) { game_.set_draw_settings(settings); }

  // XBoard's board and side to move.
  Position gui_position() const { return gui_position_at(history_.back()); }
  // A draw by rule lapses once a capture has begun.
  Outcome outcome() const { return is_in_capture() ? Outcome{} : game_.outcome(); }
  std::size_t plies() const { return history_.size() - 1; }
  bool is_in_capture() const { return history_.back().jumper.has_value(); }
  bool is_pass_due() const { return history_.back().pass_due; }

  // The legal moves that fit what has been played of a capture.
  std::vector<Move> moves_left() const;
  // What is still to be played of one of those.
  std::vector<GuiMove> gui_moves_left(const Move& move) const;
  // Where the piece shown on `from` can stand after jumping each of `taken` in turn. With none
  // taken, that is the piece itself if it may capture now.
  std::vector<Jumper> jumpers(Square from, const std::vector<Square>& taken) const;
  // Whether a piece that has come so far is a king which XBoard still shows as a man.
  bool is_newly_crowned(const Jumper& jumper) const;

  // Throws BadInput with the reason, and changes nothing, unless the move is legal and leaves
  // XBoard with the right board.
  void play(const GuiMove& gui_move);
  // A pass must be due.
  void pass();
  // There must be so many of XBoard's plies.
  void undo(std::size_t plies);
  // XBoard tells of a pass, be it new or earlier in the game, only by the position after it. Goes
  // to that point; false if no pass leads to the position.
  bool go_to_pass(const Position& position);

 private:
  // How things stand after one of XBoard's plies.
  struct GuiPly {
    std::size_t moves = 0;              // whole ones
    std::optional<Jumper> jumper = {};  // of an unfinished capture
    bool pass_due = false;
  };

  Position gui_position_at(const GuiPly& ply) const;
  std::optional<Jumper> jumper_after(const GuiMove& gui_move) const;
  std::string refusal(const GuiMove& gui_move) const;

  Game game_;
  std::vector<GuiPly> history_{GuiPly{}};
};

}  // namespace orloj::xboard
