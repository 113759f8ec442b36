// Cuts PDN text into tokens. It knows no rules, and never gives up on a file.
#pragma once

#include <cstddef>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "protocol/notation/text_reader.hpp"

namespace orloj {

inline constexpr std::size_t kMaxCommentBytes = std::size_t{1} << 20;
inline constexpr std::size_t kMaxTokenBytes = std::size_t{64} << 10;  // of any other kind

struct PdnToken {
  enum class Kind {
    kTag,     // `text` is the name
    kNumber,  // "12." or "12..."
    kMove,    // with no spaces and plain separators
    kNullMove,
    kMark,         // "?!"
    kNag,          // the digits
    kComment,      // without its braces
    kLineComment,  // without its %
    kOpen,
    kClose,
    kSetup,    // the FEN
    kResult,   // `value` is what stood there, if that says more than `text`
    kHeading,  // a line of prose
    kFault,    // `text` is what stood there, and `fault` says what is wrong with it
    kEnd,
  };

  Kind kind = Kind::kEnd;
  bool after_gap = false;  // a blank line stands before it
  // What follows decides whether a result is one, or a remark: a star that touches a move, or
  // words. A comment such as -8 may be the last square of the move before it, and a line comment
  // may have been meant as moves. A NAG may have been meant as a default, if `value` is +/- or -/+.
  bool is_tentative = false;
  std::size_t line = 0;
  std::string text;
  std::string value;
  std::shared_ptr<const Message> fault;  // a pointer, as a game may hold a million tokens

  void make_fault(Message cause) {
    kind = Kind::kFault;
    fault = std::make_shared<const Message>(std::move(cause));
  }
};

class PdnLexer {
 public:
  explicit PdnLexer(TextReader text) : text_(std::move(text)) {}
  PdnLexer(const PdnLexer&) = delete;
  PdnLexer& operator=(const PdnLexer&) = delete;

  // Prose is expected between games, and inside one only after a blank line.
  PdnToken next(bool between_games);
  const std::string& name() const { return text_.name(); }

 private:
  struct SourceLine {
    std::string text;
    std::size_t number = 0;
    std::optional<Message> fault;  // why it could not be read
  };

  bool next_line();
  bool skip_space();
  bool take_separating_semicolon();
  bool has_text() const { return !rest_.empty(); }

  bool read(PdnToken& token, bool between_games);
  bool is_at_remark_on_result() const;
  bool read_heading(PdnToken& token, bool between_games);
  void read_tag(PdnToken& token);
  void read_comment(PdnToken& token);
  void read_setup(PdnToken& token);
  bool read_null_move(PdnToken& token);
  bool read_sign(PdnToken& token);
  bool read_result(PdnToken& token);
  bool read_result_in_words(PdnToken& token);
  bool read_plain_token(PdnToken& token);
  bool read_number(PdnToken& token);
  bool read_move(PdnToken& token);
  bool read_square(std::string& move);
  bool read_next_square(std::string& move, bool is_complete, bool& is_spaced);
  void read_rest_of_number(PdnToken& token);
  void read_stray_word(PdnToken& token);

  TextReader text_;
  std::deque<SourceLine> put_back_;
  SourceLine line_;
  std::string_view rest_;  // of line_
  std::size_t unindented_size_ = 0;
  std::size_t semicolon_row_ = 0;   // the last line in which semicolons part cells
  std::size_t starred_line_ = 0;    // the last on which a star touched a move
  std::size_t result_line_ = 0;     // the last on which a sure result stood
  std::size_t ending_line_ = 0;     // the same, or a result in words
  bool star_touches_move_ = false;  // the next star does
  bool after_gap_ = false;
};

}  // namespace orloj
