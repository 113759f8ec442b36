// The tokens of one game, and the limits on them.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/pdn/entry.hpp"
#include "protocol/pdn/lexer.hpp"

namespace orloj {

inline constexpr int kMaxVariationDepth = 250;
inline constexpr std::size_t kMaxGameTokens = 1'000'000;
inline constexpr std::size_t kMaxGameBytes = std::size_t{64} << 20;
inline constexpr std::size_t kMaxTags = 1000;  // besides one of each that is_own_tag()

// A game's tokens, not yet replayed under any rules.
struct RawGame {
  std::size_t line = 0;
  std::vector<std::string> headings;
  std::vector<PdnToken> tags;
  // Brackets nest properly up to the first fault.
  std::vector<PdnToken> movetext;
  std::optional<PdnToken> result;
  // The first prose round the game, or else its last sign, that may have been meant as its result.
  std::optional<PdnToken> unread_result;
  std::vector<PdnWarning> warnings;

  // Null if it is missing, empty or "?".
  const PdnToken* tag(std::string_view name) const;
};

// What a result says in words, or by the signs of a default, stays as a comment.
void keep_words_of(const PdnToken& result, RawGame& game);
// Whether a line of prose below the game may tell how it ended. `is_last` if no game follows.
bool may_tell_result(const PdnToken& line, const RawGame& game, bool is_last);
PdnWarning move_in_title(const PdnToken& title);

}  // namespace orloj
