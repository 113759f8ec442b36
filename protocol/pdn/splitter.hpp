// Finds where each game of a PDN text starts and ends, with or without tags, results or gaps.
#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "protocol/pdn/raw_game.hpp"

namespace orloj {

class GameBuilder;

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

  const PdnToken& peek(bool between_games, std::size_t index = 0);
  const PdnToken& peek_past_comments();
  PdnToken take();
  void settle_result(PdnToken& token, GameBuilder& builder);
  bool is_result_line(const PdnToken& line, const RawGame& game, std::size_t next_index);
  void take_second_result(RawGame& game);
  bool take_trailing_comment(RawGame& game);
  void take_clocks_below(RawGame& game);
  void note_line_below(RawGame& game);

  PdnLexer lexer_;
  std::deque<PdnToken> ahead_;
  RawGame carried_;  // what was read of the next game before the last was seen to have ended
  std::vector<std::string> closing_text_;
};

}  // namespace orloj
