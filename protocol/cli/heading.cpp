#include "protocol/cli/heading.hpp"

#include <fmt/format.h>

#include "protocol/notation/board_text.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/notation/outcome_text.hpp"

namespace orloj {

std::string rules_heading(RuleSet rules) {
  return fmt::format("{} ({})", rules.description().title, rules.name());
}

std::string position_heading(const Game& game, bool coloured) {
  return fmt::format("{}\n\n{}\n{}\n{}\n", rules_heading(game.rules()),
                     board_text(game.rules(), game.position(), {.coloured = coloured}),
                     fen_text(game.position()), outcome_text(game));
}

}  // namespace orloj
