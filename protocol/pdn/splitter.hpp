// Finds where each game of a PDN text starts and ends, with or without tags, results or gaps.
#pragma once

#include <cstddef>
#include <deque>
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
  // The first prose round the game that may have been meant as its result.
  std::optional<PdnToken> unread_result;
  std::vector<PdnWarning> warnings;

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

  const PdnToken& peek(bool between_games, std::size_t index = 0);
  const PdnToken& peek_past_comments();
  PdnToken take();
  void settle_result(PdnToken& token, GameBuilder& builder);
  bool is_result_line(const PdnToken& line, const RawGame& game, std::size_t next_index);
  void take_second_result(RawGame& game);
  bool take_trailing_comment(RawGame& game);

  PdnLexer lexer_;
  std::deque<PdnToken> ahead_;
  RawGame carried_;  // what was read of the next game before the last was seen to have ended
  std::vector<std::string> closing_text_;
};

}  // namespace orloj
