// A recorded game: its tags, and a tree of legal moves with what was written about them.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game/game.hpp"
#include "protocol/pdn/result.hpp"

namespace orloj {

struct PdnLine;

// What stands after a move, or at the start of a line.
struct PdnAnnotations {
  std::vector<int> nags;
  std::vector<std::string> comments;
  std::vector<PdnLine> variations;  // in place of this move, or of the line's first
};

struct PdnMove : PdnAnnotations {
  Move move{};
  std::string mark;  // such as "?!"
  // The position that the move is played in, after a set-up command or a null move.
  std::optional<Position> setup;

  // Both take the position that the line had reached.
  Position played_in(const Position& reached) const { return setup.value_or(reached); }
  Position leads_to(const Position& reached) const { return played_in(reached).after(move); }
};

struct PdnLine : PdnAnnotations {
  std::vector<PdnMove> moves;
  std::optional<Position> last_setup;       // a set-up command that no move follows
  std::vector<std::string> comments_after;  // those behind a variation's closing bracket
};

struct PdnTag {
  std::string name;
  std::string value;
};

struct PdnGame {
  std::vector<std::string> headings;  // lines of text above the tags
  // Variant, GameType and FEN are written from `rules` and `start`, whatever they hold here.
  std::vector<PdnTag> tags;
  RuleSet rules;
  Position start = rules.start();
  std::size_t first_number = 1;
  PdnLine line;

  // Names match in any letter case. Empty if the tag is missing, or holds "?" for unknown.
  std::string_view tag(std::string_view name) const;
  void set_tag(std::string_view name, std::string value);
  // The Result tag as "1-0", "0-1", "1/2-1/2", "0-0" (lost by both) or "*".
  std::string_view result() const;
  // "White's name - Black's name", safe to print; empty if neither is known.
  std::string players() const;

  // Counts plies from White's move 1, as move_number_text() wants them.
  std::size_t first_ply() const;
  // The main line, or its first plies. A set-up command starts the history afresh.
  Game played(std::optional<std::size_t> plies = {}) const;
};

// With no tags and no remarks.
PdnLine pdn_line_of(const std::vector<Move>& moves);
PdnGame pdn_game_of(const Game& game);

// Throws BadInput unless a tag of that name can be written and read back.
std::string checked_tag_name(const std::string& name);
bool is_same_tag(std::string_view name, std::string_view other);
// Whether Orloj may add it to a game. The limit on tags leaves room for these.
bool is_own_tag(std::string_view name);

// The standard's FEN has no room for the no-progress count, so this tag holds it.
inline constexpr std::string_view kQuietPliesTag = "NoProgressPlies";
// What a Result tag said, where that was more than the result.
inline constexpr std::string_view kResultRemarkTag = "ResultRemark";
inline constexpr std::string_view kReviewTag = "ReviewedBy";
inline constexpr std::string_view kLevelTag = "OrlojLevel";

}  // namespace orloj
