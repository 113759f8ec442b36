// A position with the moves that led to it, and the rules that end a game.
#pragma once

#include <cstddef>
#include <map>
#include <tuple>
#include <vector>

#include "engine/board/key.hpp"
#include "engine/game/draw_rules.hpp"
#include "engine/variants/rule_set.hpp"

namespace orloj {

enum class Result { kNone, kWhiteWins, kBlackWins, kDraw };
enum class Reason { kNone, kNoMoves, kRepetition, kNoProgress, kFewPieces };

struct Outcome {
  Result result = Result::kNone;
  Reason reason = Reason::kNone;

  bool is_over() const { return result != Result::kNone; }
  bool operator==(const Outcome&) const = default;
};

class Game {
 public:
  explicit Game(RuleSet rules = {}) : Game(rules, rules.start()) {}
  Game(RuleSet rules, const Position& start)
      : rules_(rules), positions_{start}, few_pieces_{FewPiecesCount::at_start(start)} {}

  RuleSet rules() const { return rules_; }
  const Position& position() const { return positions_.back(); }
  // From the start to the present; moves()[i] was played in positions()[i].
  const std::vector<Position>& positions() const { return positions_; }
  const std::vector<Move>& moves() const { return moves_; }
  std::vector<Move> legal_moves() const { return rules_.legal_moves(position()); }

  DrawSettings draw_settings() const { return draw_settings_; }
  void set_draw_settings(DrawSettings settings) { draw_settings_ = settings; }
  int draw_plies() const { return draw_settings_.plies; }
  void set_draw_plies(int plies) { draw_settings_.plies = plies; }

  // What the settings come to under this rule set.
  DrawLimits draw_limits() const { return draw_settings_.limits(rules_.description()); }
  // Those that the play to come must keep to: not one that the game has already gone on past.
  DrawLimits draw_limits_ahead() const;
  int draw_plies_ahead() const { return draw_limits_ahead().no_progress; }
  FewPiecesCount few_pieces() const { return few_pieces_.back(); }

  // The move must be legal. A draw by rule is a claim, not a wall: play may go on past it.
  void play(const Move& move);
  // There must be a move to take back.
  void undo();

  // Judges the last position alone: a loss comes first, then repetition, no progress and few
  // pieces.
  Outcome outcome() const;
  // The index in positions() of the earliest one that the game could still come back to.
  std::size_t first_repeatable() const;
  // In order, the keys of the positions that stood twice before the present one.
  const std::vector<Key>& twofold_keys() const { return twofold_keys_; }

  // For trying moves out, at no cost however long this game is. It starts in the present position,
  // and its outcome() counts the earlier ones too. This game must stay as it is meanwhile.
  Game continuation() const;

 private:
  using Placement = std::tuple<Bitboard, Bitboard, Bitboard, Colour>;

  int times_stood_before(const Position& position) const;

  RuleSet rules_;
  std::vector<Position> positions_;
  std::vector<Move> moves_;
  std::vector<FewPiecesCount> few_pieces_;  // for each position
  DrawSettings draw_settings_;
  // Kept up move by move, so that nothing has to go through the whole game. A position that was
  // left by making progress cannot come again, and is not counted.
  std::map<Placement, int> times_stood_;
  std::vector<Key> twofold_keys_;
  const Game* past_ = nullptr;
};

}  // namespace orloj
