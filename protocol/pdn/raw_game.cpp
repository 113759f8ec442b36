#include "protocol/pdn/raw_game.hpp"

#include <fmt/format.h>

#include "protocol/notation/words.hpp"
#include "protocol/pdn/syntax.hpp"

namespace orloj {

const PdnToken* RawGame::tag(std::string_view name) const {
  for (const PdnToken& token : tags) {
    if (!is_same_tag(token.text, name)) continue;
    const std::string_view value = trimmed(token.value);
    return value.empty() || value == "?" ? nullptr : &token;
  }
  return nullptr;
}

void keep_words_of(const PdnToken& result, RawGame& game) {
  if (result.value.empty()) return;
  game.movetext.push_back(
      {PdnToken::Kind::kComment, false, false, result.line, result.value, {}, {}});
}

bool may_tell_result(const PdnToken& line, const RawGame& game, bool is_last) {
  if (mentions_result(line.text)) return true;
  if (may_hold_move(line.text) || is_separator_line(line.text)) return false;
  // Among problems, "White to move" is the title of the next.
  return is_last || (names_side(line.text) && game.tag("FEN") == nullptr);
}

PdnWarning move_in_title(const PdnToken& title) {
  return {title.line, fmt::format("{} is read as a title, so the move in it is not played",
                                  in_quotes(title.text))};
}

}  // namespace orloj
