#include "protocol/pdn/writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>
#include <utility>

#include "protocol/notation/fen.hpp"
#include "protocol/notation/message_codes.hpp"
#include "protocol/notation/move_text.hpp"
#include "protocol/notation/words.hpp"
#include "protocol/pdn/splitter.hpp"
#include "protocol/pdn/syntax.hpp"

namespace orloj {
namespace {

constexpr std::size_t kPdnLineWidth = 80;

std::vector<std::string> safe_lines(std::string_view text) {
  std::vector<std::string> lines;
  for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
    end = text.find('\n');
    lines.push_back(terminal_safe(text.substr(0, end)));
  }
  return lines;
}

std::string tag_line(std::string_view name, std::string_view value) {
  std::string line = "[" + terminal_safe(name) + " \"";
  if (line[1] >= 'a' && line[1] <= 'z') line[1] = static_cast<char>(line[1] - 'a' + 'A');
  for (const char letter : terminal_safe(value)) {
    if (letter == '"' || letter == '\\') line += '\\';
    line += letter;
  }
  return line + "\"]\n";
}

// Nothing can escape a }, so it becomes a bracket.
std::string comment_text(std::string_view comment) {
  std::string text = joined(safe_lines(comment), "\n");
  std::ranges::replace(text, '}', ')');
  // Marks in the place of control characters may have taken it past the limit.
  std::string braced;
  std::string_view rest = text;
  do {
    std::size_t size = std::min(rest.size(), kMaxCommentBytes);
    while (size < rest.size() && (rest[size] & 0xC0) == 0x80) --size;
    braced += fmt::format("{}{{{}}}", braced.empty() ? "" : "\n", take_front(rest, size));
  } while (!rest.empty());
  return braced;
}

std::string standard_fen(Position position) {
  position.quiet_plies = 0;
  return fen_text(position);
}

// Words in lines of kPdnLineWidth. A long comment runs over, and so keeps its own line breaks.
class LineWrapper {
 public:
  void add(std::string_view word) {
    if (word == "(") {
      opening_ += word;
      return;
    }
    if (word != ")" && text_.size() > line_start_) {
      const std::size_t end = text_.size() - line_start_ + 1 + opening_.size() + word.size();
      end < kPdnLineWidth ? text_.push_back(' ') : break_line();
    }
    text_ += std::exchange(opening_, {});
    text_ += word;
  }

  void break_line() {
    text_ += '\n';
    line_start_ = text_.size();
  }

  std::string last_line() const { return text_.substr(text_.rfind('\n') + 1); }
  std::string finish() { return std::move(text_) + "\n\n"; }

 private:
  std::string text_;
  std::string opening_;  // brackets that wait for the word that they stand against
  std::size_t line_start_ = 0;
};

class MovetextWriter {
 public:
  MovetextWriter(RuleSet rules, LineWrapper& words) : rules_(rules), words_(words) {}

  void write_line(const PdnLine& line, Position position, std::size_t ply) {
    if (line.moves.size() > kMaxGamePlies) {
      throw BadInput(msg::kPastLimit, Message(msg::kTooManyPlies, kMaxGamePlies));
    }
    write_annotations(line, position, ply);
    bool needs_number = true;
    for (const PdnMove& move : line.moves) {
      if (move.setup) {
        write_setup(*move.setup);
        if (move.setup->turn != position.turn) ++ply;
        position = *move.setup;
      }
      const bool numbered = needs_number || move.setup || position.turn == Colour::kWhite;
      words_.add((numbered ? move_number_text(ply) + " " : "") +
                 pdn_move_text(rules_, position, move.move) + move.mark);
      write_annotations(move, position, ply++);
      needs_number = !move.comments.empty() || !move.variations.empty();
      position = position.after(move.move);
    }
    if (line.last_setup) write_setup(*line.last_setup);
  }

 private:
  void write_annotations(const PdnAnnotations& annotations, const Position& position,
                         std::size_t ply) {
    for (const int nag : annotations.nags) words_.add(fmt::format("${}", nag));
    write_comments(annotations.comments);
    for (const PdnLine& variation : annotations.variations) {
      // The grammar has no empty variation.
      if (!is_blank(variation)) {
        words_.add("(");
        write_line(variation, position, ply);
        words_.add(")");
      }
      write_comments(variation.comments_after);
    }
  }

  static bool is_blank(const PdnLine& line) {
    return line.moves.empty() && line.comments.empty() && line.nags.empty() && !line.last_setup &&
           line.variations.empty();
  }

  void write_comments(const std::vector<std::string>& comments) {
    for (const std::string& comment : comments) words_.add(comment_text(comment));
  }

  void write_setup(const Position& position) {
    words_.add(fmt::format("/FEN \"{}\"/", standard_fen(position)));
  }

  RuleSet rules_;
  LineWrapper& words_;
};

std::string tag_lines(const PdnGame& game) {
  PdnGame header;
  header.tags = game.tags;
  const auto keep_if = [&](bool wanted, std::string_view name, std::string value) {
    if (wanted) return header.set_tag(name, std::move(value));
    std::erase_if(header.tags, [&](const PdnTag& tag) { return is_same_tag(tag.name, name); });
  };
  if (const auto result = standard_result(game.tag("Result"))) {
    header.set_tag("Result", std::string(*result));
  }
  const int type = game.rules.description().pdn_game_type;
  keep_if(type != 0, "GameType", fmt::format("{},W,8,8,A0,0", type));
  header.set_tag("Variant", std::string(game.rules.name()));
  keep_if(!game.start.repeats(game.rules.start()) || game.start.quiet_plies != 0 ||
              !game.tag("FEN").empty(),
          "FEN", standard_fen(game.start));
  keep_if(game.start.quiet_plies != 0, kQuietPliesTag, std::to_string(game.start.quiet_plies));
  std::string text;
  for (const PdnTag& tag : header.tags) text += tag_line(tag.name, tag.value);
  return text;
}

void refuse_past_limits(const std::string& text) {
  std::istringstream stream(text);
  const RawGame raw = PdnSplitter(TextReader(stream)).next().value_or(RawGame());
  for (const PdnToken& token : raw.movetext) {
    if (token.fault) throw BadInput(msg::kPastLimit, *token.fault);
  }
}

std::string token_text(const PdnToken& token) {
  switch (token.kind) {
    case PdnToken::Kind::kComment:
      return comment_text(token.text);
    case PdnToken::Kind::kNag:
      return "$" + token.text;
    case PdnToken::Kind::kSetup:
      return fmt::format("/FEN {}/", terminal_safe(token.text));
    default:
      return joined(safe_lines(token.text), "\n");
  }
}

Direction direction_between(Square from, Square to) {
  const auto sign = [](int number) { return (number > 0 ? 1 : 0) - (number < 0 ? 1 : 0); };
  return sign(rank_of(to) - rank_of(from)) * kNorth + sign(file_of(to) - file_of(from)) * kEast;
}

// Where a capture runs straight on, the standard names the square just behind the piece taken.
void name_squares_behind_pieces(Route& route, Bitboard captured) {
  for (std::size_t index = 1; index + 1 < route.size(); ++index) {
    const Direction way = direction_between(route[index - 1], route[index]);
    if (way != direction_between(route[index], route[index + 1])) continue;
    while (!contains(captured, route[index] - way)) route[index] -= way;
  }
}

}  // namespace

std::string pdn_text(const PdnGame& game) {
  LineWrapper words;
  MovetextWriter(game.rules, words).write_line(game.line, game.start, game.first_ply());
  words.add("*");
  std::string text = pdn_line_comments(game.headings) + tag_lines(game) + "\n" + words.finish();
  if (text.size() > kMaxTokenBytes || game.tags.size() > kMaxTags) refuse_past_limits(text);
  return text;
}

std::string pdn_text(const RawGame& raw) {
  std::string text = pdn_line_comments(raw.headings);
  for (const PdnToken& tag : raw.tags) text += tag_line(tag.text, tag.value);
  LineWrapper words;
  for (const PdnToken& token : raw.movetext) {
    if (token.kind == PdnToken::Kind::kFault && token.text.empty()) continue;
    words.add(token_text(token));
    // A broken tag takes the rest of its line with it, and so may a line of an unclosed comment.
    const bool takes_line =
        token.text.starts_with('[') || token.text.find('\n') != std::string::npos;
    if (token.kind == PdnToken::Kind::kFault && takes_line) words.break_line();
  }
  const std::string result = raw.result ? raw.result->text : "*";
  // A title would take the result with it, and the game would run on into the next.
  if (is_heading(words.last_line() + ' ' + result)) words.break_line();
  words.add(result);
  return text + (text.empty() ? "" : "\n") + words.finish();
}

std::string pdn_line_comments(const std::vector<std::string>& lines) {
  std::string text;
  for (const std::string& prose : lines) {
    for (const std::string& line : safe_lines(prose)) text += fmt::format("% {}\n", line);
  }
  return text;
}

std::string pdn_move_text(RuleSet rules, const Position& position, const Move& move) {
  RoutedMove routed{move, {move.from, move.to}};
  if (count(move.captured) > 1) {
    const std::vector<Move> legal = rules.legal_moves(position);
    if (std::ranges::any_of(legal, [&](const Move& other) {
          return other.from == move.from && other.to == move.to && other != move;
        })) {
      routed.route = route_of(rules, position, move);
      name_squares_behind_pieces(routed.route, move.captured);
    }
  }
  return move_text(routed, MoveStyle::kPeople);
}

}  // namespace orloj
