#include "protocol/pdn/raw_game.hpp"

#include <fmt/format.h>

#include "protocol/notation/words.hpp"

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

PdnWarning move_in_title(const PdnToken& title) {
  return {title.line, fmt::format("{} is read as a title, so the move in it is not played",
                                  in_quotes(title.text))};
}

}  // namespace orloj
