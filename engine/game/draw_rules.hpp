// The draws by counting: which of them apply to a game, and the count of few pieces.
#pragma once

#include "engine/variants/description.hpp"

namespace orloj {

// The plain no-progress limit: 40 moves each without a capture or a man changing rank.
inline constexpr int kDefaultDrawPlies = 80;

// A limit of 0 switches the rule off.
constexpr bool is_no_progress(const Position& position, int draw_plies) {
  return draw_plies > 0 && position.quiet_plies >= draw_plies;
}

enum class DrawRules { kRuleSet, kPlain };

// The options DrawPlies and DrawRules.
struct DrawSettings {
  int plies = kDefaultDrawPlies;
  DrawRules rules = DrawRules::kRuleSet;

  // A rule set's own draws apply only while both are at their defaults.
  constexpr bool takes_own_draws(const Description& game) const {
    return game.own_draws != DrawLimits{} && *this == DrawSettings{};
  }
  constexpr DrawLimits limits(const Description& game) const {
    return takes_own_draws(game) ? game.own_draws : DrawLimits{.no_progress = plies};
  }

  constexpr bool operator==(const DrawSettings&) const = default;
};

// The plies for which a lone king has faced one king, two, or a king and a man; or has stood on the
// long diagonal against three kings. A capture starts it again, and a man's move does not.
class FewPiecesCount {
 public:
  static constexpr int kMostPieces = 4;

  // A FEN has no such count. Where the material alone decides, the quiet plies were all part of it.
  static constexpr FewPiecesCount at_start(const Position& position) {
    FewPiecesCount start = FewPiecesCount().after(position);
    if (start.is_running() && start.pieces_ < kMostPieces) start.plies_ = position.quiet_plies;
    return start;
  }

  // The count one move later.
  constexpr FewPiecesCount after(const Position& next) const {
    const int pieces = count(next.occupied());
    if (pieces > kMostPieces ||
        !(holds(next.own, next.enemy, next.kings) || holds(next.enemy, next.own, next.kings))) {
      return {};
    }
    FewPiecesCount later;
    later.pieces_ = pieces;
    later.plies_ = pieces == pieces_ ? plies_ + 1 : 0;
    return later;
  }

  constexpr bool is_running() const { return pieces_ != 0; }
  constexpr int plies() const { return plies_; }
  // A limit of 0 switches the rule off.
  constexpr bool has_reached(int limit) const { return limit > 0 && plies_ >= limit; }

 private:
  static constexpr Bitboard kLongDiagonal = 0x8040201008040201;

  static constexpr bool holds(Bitboard lone, Bitboard others, Bitboard kings) {
    if (count(lone) != 1 || (lone & kings) == 0 || (others & kings) == 0) return false;
    return count(others) <= 2 || ((others & ~kings) == 0 && (lone & kLongDiagonal) != 0);
  }

  int pieces_ = 0;
  int plies_ = 0;
};

}  // namespace orloj
