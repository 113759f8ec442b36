#include "protocol/pdn/replay.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "protocol/notation/fen.hpp"
#include "protocol/notation/message_codes.hpp"
#include "protocol/notation/move_parser.hpp"
#include "protocol/notation/move_text.hpp"
#include "protocol/notation/outcome_text.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

constexpr int kLargestNag = 999'999;
constexpr std::int64_t kLargestMoveNumber = 1'000'000;
constexpr std::size_t kLongestRoute = 40;  // in square numbers and dashes
constexpr std::size_t kMostLegalMovesNamed = 100;

// Where a line of play stands.
struct Cursor {
  Position position;
  std::size_t ply;
};

std::vector<std::string> legal_move_texts(RuleSet rules, const Position& position) {
  std::vector<std::string> texts = move_texts(routed_moves(rules, position), MoveStyle::kPeople);
  if (texts.size() <= kMostLegalMovesNamed) return texts;
  texts.resize(kMostLegalMovesNamed);
  texts.emplace_back("and more");
  return texts;
}

// Has the line say where it starts, unless it does already.
void set_up_start(PdnLine& line, const Position& start) {
  std::optional<Position>& setup = line.moves.empty() ? line.last_setup : line.moves.front().setup;
  if (!setup) setup = start;
  for (PdnLine& variation : line.variations) set_up_start(variation, start);
}

class Replayer {
 public:
  Replayer(const RawGame& raw, PdnEntry& entry)
      : written_(raw), entry_(entry), rules_(entry.game.rules) {}

  void run() {
    PdnGame& game = entry_.game;
    if (!read_start()) return;
    game.line.moves.reserve(written_.movetext.size() * 2 / 3);
    read_line(game.line, {game.start, game.first_ply()}, 0);
  }

 private:
  using Kind = PdnToken::Kind;

  bool read_start() {
    PdnGame& game = entry_.game;
    const PdnToken* fen = written_.tag("FEN");
    if (fen == nullptr) return true;
    const std::optional<Position> start = read_position(fen->value, fen->line);
    if (!start) return false;
    game.start = *start;
    if (const auto plies = whole_number(game.tag(kQuietPliesTag))) {
      game.start.quiet_plies =
          static_cast<int>(std::clamp<std::int64_t>(*plies, 0, kMaxQuietPlies));
    }
    const PdnToken* first = next_move_token(0);
    if (first != nullptr && first->kind == Kind::kNumber) {
      std::string_view text = first->text;
      game.first_number = std::clamp<std::int64_t>(whole_number(take_digits(text)).value_or(1), 1,
                                                   kLargestMoveNumber);
    }
    return true;
  }

  std::optional<Position> read_position(std::string_view fen, std::size_t line) {
    try {
      fen = trimmed(fen);
      if (!take_prefix(fen, "?")) return parse_fen(rules_, fen);
      // The side to move is left open, so the first move tells.
      const Position blacks = parse_fen(rules_, fmt::format("B{}", fen));
      return starts_with_own_piece(blacks, next_) ? blacks : blacks.after_pass();
    } catch (const BadInput& error) {
      set_fault({line, {msg::kBadFenTag, error.message()}});
      return std::nullopt;
    }
  }

  // The first move or move number from `index` on; null if there is none.
  const PdnToken* next_move_token(std::size_t index) const {
    for (; index < written_.movetext.size(); ++index) {
      const Kind kind = written_.movetext[index].kind;
      if (kind == Kind::kNumber || kind == Kind::kMove || kind == Kind::kNullMove) {
        return &written_.movetext[index];
      }
      if (kind == Kind::kClose || kind == Kind::kSetup) break;
    }
    return nullptr;
  }

  // Whether the next move from `index` on is made by the side to move in `position`.
  bool starts_with_own_piece(Position position, std::size_t index) const {
    const PdnToken* token = next_move_token(index);
    while (token != nullptr && token->kind != Kind::kMove) {
      if (token->kind == Kind::kNullMove) position = position.after_pass();
      token = next_move_token(token - written_.movetext.data() + 1);
    }
    if (token == nullptr) return false;
    try {
      if (starts_with_file_alone(token->text)) {
        return !MoveParser(rules_, position).fitting_moves_from_file(token->text).empty();
      }
      return contains(position.own, parse_move_squares(rules_, token->text).front());
    } catch (const BadInput&) {
      return false;
    }
  }

  // Up to and including the bracket that closes it. After a fault the rest of it is passed over.
  void read_line(PdnLine& line, Cursor cursor, int depth) {
    Cursor before_last = cursor;
    std::optional<Cursor> before_null;  // if that is the last move
    PdnAnnotations* annotations = &line;
    while (next_ < written_.movetext.size()) {
      const PdnToken& token = written_.movetext[next_++];
      if (token.kind == Kind::kClose) return;
      bool is_valid = true;
      if (token.kind == Kind::kMove) {
        if (is_empty_row(token, line, cursor)) continue;
        before_last = cursor;
        before_null.reset();
        is_valid = read_move(token, line, cursor, depth);
        if (is_valid) annotations = &line.moves.back();
      } else if (token.kind == Kind::kNullMove) {
        before_null = cursor;
        is_valid = read_null_move(token, line, cursor, depth);
      } else if (token.kind == Kind::kOpen &&
                 (before_null || (line.moves.empty() && line.last_setup))) {
        read_set_up_variation(*annotations, before_null.value_or(cursor), depth + 1);
      } else if (token.kind == Kind::kOpen) {
        read_variation(line, *annotations, before_last, cursor, depth + 1);
      } else if (token.kind == Kind::kSetup) {
        is_valid = read_setup(token, line, cursor, depth);
      } else {
        is_valid = read_annotation(token, line, *annotations);
      }
      if (!is_valid) return skip_line(depth);
    }
  }

  // In "22-15 -8" the last number is a sign for men lost, unless the move needs it.
  Move move_of(const PdnToken& token, const Position& position) {
    std::string longer;
    for (std::string_view text = token.text;; text = longer) {
      try {
        return parse_move(rules_, position, text).move;
      } catch (const BadInput&) {
        if (!is_digit(text.front()) || text.size() > kLongestRoute ||
            next_ == written_.movetext.size()) {
          throw;
        }
        const PdnToken& sign = written_.movetext[next_];
        if (std::string_view dash = sign.text; !sign.is_tentative || !take_dash(dash)) throw;
        longer = std::string(text) + written_.movetext[next_++].text;
      }
    }
  }

  // A score sheet's row may hold its number and no move.
  bool is_empty_row(const PdnToken& token, const PdnLine& line, const Cursor& cursor) {
    if (token.text.size() > 3 || line.moves.empty()) return false;
    const std::int64_t number = whole_number(token.text).value_or(-1);
    const auto due = static_cast<std::int64_t>(cursor.ply + 1) / 2 + 1;
    if (number != due && number != last_empty_row_ + 1) return false;
    last_empty_row_ = number;
    return true;
  }

  bool read_null_move(const PdnToken& token, PdnLine& line, Cursor& cursor, int depth) {
    if (depth == 0) {
      set_fault({token.line, {msg::kNullInGame}});
      return false;
    }
    cursor = {cursor.position.after_pass(), cursor.ply + 1};
    line.last_setup = cursor.position;
    return true;
  }

  bool read_move(const PdnToken& token, PdnLine& line, Cursor& cursor, int depth) {
    try {
      if (line.moves.size() == kMaxGamePlies) throw BadInput(msg::kTooManyPlies, kMaxGamePlies);
      const Move move = move_of(token, cursor.position);
      PdnMove& played = line.moves.emplace_back();
      played.move = move;
      played.setup = std::exchange(line.last_setup, std::nullopt);
      cursor = {cursor.position.after(move), cursor.ply + 1};
      return true;
    } catch (const BadInput& error) {
      if (entry_.fault) return false;
      set_fault({.line = token.line,
                 .reason = error.message(),
                 .move = fmt::format("{} {:.60}", move_number_text(cursor.ply), token.text),
                 .legal_moves = legal_move_texts(rules_, cursor.position),
                 .position = cursor.position,
                 .in_variation = depth > 0});
      return false;
    }
  }

  // A variation replaces the move before it. People also write one that answers that move: it
  // becomes a variation that starts with the same move.
  void read_variation(const PdnLine& line, PdnAnnotations& annotations, const Cursor& before,
                      const Cursor& after, int depth) {
    PdnLine& variation = annotations.variations.emplace_back();
    const bool answers = !line.moves.empty() && !line.last_setup &&
                         !starts_with_own_piece(before.position, next_) &&
                         starts_with_own_piece(after.position, next_) && names_other_side(after);
    const bool replaces = !answers && !line.moves.empty();
    read_line(variation, replaces ? before : after, depth);
    if (answers) {
      for (PdnLine& inner : variation.variations) set_up_start(inner, after.position);
      variation.moves.emplace(variation.moves.begin())->move = line.moves.back().move;
    }
  }

  // One that starts in a position which no move before it leads to.
  void read_set_up_variation(PdnAnnotations& annotations, const Cursor& start, int depth) {
    PdnLine& variation = annotations.variations.emplace_back();
    variation.last_setup = start.position;
    read_line(variation, start, depth);
  }

  // False if the variation's own move number shows that it was meant to replace the last move.
  bool names_other_side(const Cursor& after) const {
    const PdnToken* first = next_move_token(next_);
    return first->kind != Kind::kNumber || first->text == move_number_text(after.ply);
  }

  bool read_setup(const PdnToken& token, PdnLine& line, Cursor& cursor, int depth) {
    const std::optional<Position> position = read_position(token.text, token.line);
    if (!position) return false;
    const bool is_start = depth == 0 && line.moves.empty() && line.variations.empty();
    if (position->turn != cursor.position.turn)
      cursor.ply = is_start ? cursor.ply ^ 1 : cursor.ply + 1;
    cursor.position = *position;
    if (is_start) {
      entry_.game.start = *position;
    } else {
      line.last_setup = position;
    }
    return true;
  }

  bool read_annotation(const PdnToken& token, PdnLine& line, PdnAnnotations& annotations) {
    if (token.kind == Kind::kFault) {
      set_fault({token.line, *token.fault});
      return false;
    }
    if (token.kind == Kind::kMark && !line.moves.empty()) {
      line.moves.back().mark += token.text;
    } else if (token.kind == Kind::kNag) {
      const std::int64_t nag = whole_number(token.text).value_or(0);
      annotations.nags.push_back(static_cast<int>(std::min<std::int64_t>(nag, kLargestNag)));
    } else if (token.kind != Kind::kNumber) {
      (annotations.variations.empty() ? annotations.comments
                                      : annotations.variations.back().comments_after)
          .push_back(token.text);
    }
    return true;
  }

  void skip_line(int depth) {
    if (depth == 0) next_ = written_.movetext.size();
    for (int open = 1; open > 0 && next_ < written_.movetext.size(); ++next_) {
      const PdnToken& token = written_.movetext[next_];
      open += (token.kind == Kind::kOpen ? 1 : 0) - (token.kind == Kind::kClose ? 1 : 0);
    }
  }

  void set_fault(PdnFault fault) {
    if (!entry_.fault) entry_.fault = std::move(fault);
  }

  const RawGame& written_;
  PdnEntry& entry_;
  RuleSet rules_;
  std::size_t next_ = 0;  // in the movetext
  std::int64_t last_empty_row_ = -1;
};

// A missing ) makes the game's own moves look like illegal ones of the variation.
void prefer_unclosed_variation(const RawGame& raw, PdnEntry& entry) {
  if (!entry.fault || !entry.fault->in_variation) return;
  const PdnToken& last = raw.movetext.back();
  if (last.kind == PdnToken::Kind::kFault && last.text.empty() && last.line <= entry.fault->line) {
    entry.fault = {last.line, *last.fault};
  }
}

// The tag wins over the result after the moves, if it is understood.
void read_result(const RawGame& raw, PdnEntry& entry) {
  PdnGame& game = entry.game;
  const auto warn = [&](const PdnToken& token, std::string text) {
    entry.warnings.push_back({token.line, std::move(text)});
  };
  const std::string_view at_end = raw.result ? bare_result(raw.result->text).value_or("*") : "*";
  const PdnToken* tag = raw.tag("Result");
  const std::string_view words = tag != nullptr ? trimmed(tag->value) : "*";
  const std::optional<std::string_view> tagged = standard_result(words);
  if (!tagged) {
    warn(*tag, fmt::format("the Result tag says {}, which is not understood; write 1-0, 0-1 or "
                           "1/2-1/2",
                           in_quotes(words)));
  } else if (tagged != "*" && at_end != "*" && tagged != at_end) {
    warn(*raw.result, fmt::format("the moves end with {}, but the Result tag says {}",
                                  raw.result->text, in_quotes(words)));
  }
  const std::string_view result = tagged.value_or("*") == "*" ? at_end : *tagged;
  if (result != "*") {
    const bool says_more = !bare_result(words) || words.starts_with('+') || words.starts_with('-');
    if (says_more) game.set_tag(kResultRemarkTag, std::string(words));
    if (says_more || words == "*") game.set_tag("Result", std::string(result));
  } else if (raw.unread_result && raw.unread_result->kind == PdnToken::Kind::kNag) {
    const std::string& sign = raw.unread_result->value;
    warn(*raw.unread_result,
         fmt::format("{} is read as an evaluation, but may mean a win by default; for that write "
                     "{}:{}",
                     in_quotes(sign), sign.front(), sign.back()));
  } else if (raw.unread_result) {
    warn(*raw.unread_result,
         fmt::format(
             "{} is not read as the game's result; write 1-0, 0-1 or 1/2-1/2 after the moves",
             in_quotes(raw.unread_result->text)));
  }
}

void add_warnings(const RawGame& raw, PdnEntry& entry) {
  PdnGame& game = entry.game;
  const std::size_t plies = game.line.moves.size();
  const PdnToken* count = raw.tag("PlyCount");
  if (count != nullptr && whole_number(trimmed(count->value)) != static_cast<std::int64_t>(plies)) {
    entry.warnings.push_back(
        {count->line, fmt::format("PlyCount is {}, but the game has {}", in_quotes(count->value),
                                  counted(plies, "ply", "plies"))});
  }
  Position last = game.start;
  for (const PdnMove& move : game.line.moves) last = move.leads_to(last);
  if (game.result() == "*" || plies == 0 || game.rules.has_move(last)) return;
  const Game end(game.rules, last);
  if (game.result() == result_text(end.outcome().result)) return;
  const PdnToken* tag = raw.tag("Result");
  entry.warnings.push_back(
      {tag != nullptr ? tag->line : raw.line,
       fmt::format("the result is {}, but on the board {}", game.result(), outcome_text(end))});
}

}  // namespace

PdnEntry read_header(const RawGame& raw, RuleSet rules) {
  PdnEntry entry;
  entry.line = raw.line;
  PdnGame& game = entry.game;
  game.rules = rules;
  game.start = rules.start();
  game.headings = raw.headings;
  game.tags.reserve(raw.tags.size());
  for (const PdnToken& tag : raw.tags) game.tags.push_back({tag.text, tag.value});
  entry.warnings = raw.warnings;
  read_result(raw, entry);
  return entry;
}

PdnEntry replay(const RawGame& raw, RuleSet rules) {
  PdnEntry entry = read_header(raw, rules);
  Replayer(raw, entry).run();
  prefer_unclosed_variation(raw, entry);
  if (!entry.fault) add_warnings(raw, entry);
  return entry;
}

}  // namespace orloj
