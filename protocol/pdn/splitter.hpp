// Finds where each game of a PDN text starts and ends, with or without tags, results or gaps.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/pdn/lexer.hpp"

namespace orloj {

inline constexpr int kMaxVariationDepth = 250;
inline constexpr std::size_t kMaxGameTokens = 1'000'000;
inline constexpr std::size_t kMaxGameBytes = std::size_t{64} << 20;
inline constexpr std::size_t kMaxTags = 1000;

// A game's tokens, not yet replayed under any rules.
struct RawGame {
  std::size_t line = 0;
  std::vector<std::string> headings;
  std::vector<PdnToken> tags;
  // Brackets nest properly up to the first fault.
  std::vector<PdnToken> movetext;
  std::optional<PdnToken> result;

  // Null if it is missing, empty or "?".
  const PdnToken* tag(std::string_view name) const;
};

class PdnSplitter {
 public:
  explicit PdnSplitter(TextReader text) : lexer_(std::move(text)) {}

  // Nothing at the end of the text.
  std::optional<RawGame> next();
  // Once the text has ended: the prose and comments below its last game.
  const std::vector<std::string>& closing_text() const { return closing_text_; }
  const std::string& name() const { return lexer_.name(); }

 private:
  using Kind = PdnToken::Kind;
  class GameBuilder;

  const PdnToken& peek(bool between_games);
  PdnToken take();
  void take_trailing_comment(RawGame& game);

  PdnLexer lexer_;
  std::optional<PdnToken> ahead_;
  RawGame carried_;  // what was read of the next game before the last was seen to have ended
  std::vector<std::string> closing_text_;
};

}  // namespace orloj
