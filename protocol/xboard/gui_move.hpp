// What XBoard takes for one move: a step, or one or two jumps of a capture.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/variants/rule_set.hpp"

namespace orloj::xboard {

// XBoard removes no more pieces in one move.
inline constexpr std::size_t kMaxTakenPerGuiMove = 2;

struct GuiMove {
  Square from = 0;
  std::vector<Square> taken;  // in the order of the jumps
  Square to = 0;
  bool crowns = false;
};

// The square of the piece that one jump takes.
constexpr Square piece_jumped(const Jumper& before, const Jumper& after) {
  return first_square(after.captured ^ before.captured);
}

// What is left of a legal move once its piece has come as far as `jumper`. Empty if the
// move cannot be finished from there.
std::vector<GuiMove> gui_moves_left(RuleSet rules, const Position& position, const Jumper& jumper,
                                    const Move& move);

// "c3d4", "c7d8=D", "b2xc3xe5-f6". Always one word: sent leg by leg, a double capture lands on the
// wrong square, and a capture that XBoard did not wait for is undone twice.
std::string gui_move_text(const GuiMove& gui_move);
// Reads that, and the legs that XBoard sends: "b2c3,c3e5,e5f6", "c7d8d". Nothing if it is neither.
std::optional<GuiMove> parse_gui_move(std::string_view text);

// Removes a square such as "c3" from the front of `text`, be it light or dark.
std::optional<Square> take_any_square(std::string_view& text);

}  // namespace orloj::xboard
