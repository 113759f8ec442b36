#include "protocol/notation/fen.hpp"

#include <fmt/format.h>

#include <array>

#include "protocol/notation/message_codes.hpp"
#include "protocol/notation/names.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

std::string piece_list(const Position& position, Colour side) {
  std::vector<std::string> pieces;
  for (const Square square : Squares(position.pieces(side))) {
    pieces.push_back((contains(position.kings, square) ? "K" : "") + square_text(square));
  }
  return joined(pieces, ",");
}

std::string_view without_quotes(std::string_view text) {
  text = trimmed(text);
  if (lower_case(text.substr(0, 4)) == "[fen" && text.ends_with(']')) {
    text = text.substr(4, text.size() - 5);
  }
  for (std::size_t before = 0; before != text.size();) {
    before = text.size();
    text = trimmed(text);
    for (const std::string_view quote : {"\"", "'", "\u201C", "\u201D", "\u201E"}) {
      take_prefix(text, quote);
      if (text.ends_with(quote)) text.remove_suffix(quote.size());
    }
    if (text.ends_with('.')) text.remove_suffix(1);
  }
  return text;
}

// Gathers a position from the fields of a FEN, one after the other.
class FenParser {
 public:
  explicit FenParser(RuleSet rules) : rules_(rules) {}

  void read(std::string_view field) {
    if (field.empty()) return;
    const char kind = lower_case(field.front());
    if (std::string_view("wbhf").find(kind) == std::string_view::npos) {
      throw BadInput(msg::kBadFenField, excerpt(field));
    }
    if (kinds_read_.find(kind) != std::string::npos) {
      throw BadInput(msg::kFenFieldTwice, field.substr(0, 1));
    }
    kinds_read_ += kind;
    field.remove_prefix(1);
    if (kind == 'h') {
      quiet_plies_ = number_within(Message(msg::kQuietPlies), field, 0, kMaxQuietPlies);
    } else if (kind == 'f') {
      number_within(Message(msg::kMoveNumber), field, 0, kMaxQuietPlies);
    } else {
      read_pieces(kind == 'w' ? Colour::kWhite : Colour::kBlack, field);
    }
  }

  Position position(Colour turn) const {
    check_side(Colour::kWhite);
    check_side(Colour::kBlack);
    return Position::of(pieces_[0], pieces_[1], kings_, turn, quiet_plies_);
  }

 private:
  void read_pieces(Colour side, std::string_view list) {
    for (list = trimmed(list); !list.empty(); list = trimmed(list)) {
      if (take_prefix(list, ",")) continue;
      const bool king = take_any(list, {"K", "k"});
      const Bitboard squares = take_squares(list);
      if (const Bitboard twice = squares & (pieces_[0] | pieces_[1])) {
        throw BadInput(msg::kSquareTwice, square_text(first_square(twice)));
      }
      pieces_[static_cast<int>(side)] |= squares;
      if (king) kings_ |= squares;
    }
  }

  // One square, or a range of numbered ones.
  Bitboard take_squares(std::string_view& list) {
    const Square first = take_one(list);
    if (!take_prefix(list, "-")) return bit(first);
    const Square last = take_one(list);
    const auto reading_order = [](Square square) { return first_square(flipped(bit(square))); };
    if (lettered_ || reading_order(last) < reading_order(first)) {
      throw BadInput(msg::kBadRange);
    }
    const Bitboard from_first = kAllSquares << reading_order(first);
    const Bitboard up_to_last = kAllSquares >> (63 - reading_order(last));
    return flipped(from_first & up_to_last) & rules_.description().squares;
  }

  Square take_one(std::string_view& list) {
    list = trimmed(list);
    const std::string_view item = list.substr(0, list.find(','));
    const std::optional<Square> square = take_square(rules_, list);
    if (item.empty()) throw BadInput(msg::kMissingSquare);
    if (!square) throw BadInput(msg::kNotASquare, excerpt(item));
    (is_digit(item.front()) ? numbered_ : lettered_) = true;
    // Otherwise a list that lost its B, as in ":b8,d8", would put a man on square 8.
    if (numbered_ && lettered_) throw BadInput(msg::kMixedSquares, excerpt(item));
    list = trimmed(list);
    return *square;
  }

  void check_side(Colour side) const {
    const Message name = side_message(side);
    const std::string_view letter = side_name(side).substr(0, 1);
    if (kinds_read_.find(lower_case(letter)) == std::string::npos) {
      throw BadInput(msg::kMissingSide, name, letter);
    }
    const Bitboard pieces = pieces_[static_cast<int>(side)];
    if (const Bitboard uncrowned = pieces & ~kings_ & far_rank(side)) {
      const std::string square = square_text(first_square(uncrowned));
      throw BadInput(msg::kUncrownedMan, name, square, "K" + square);
    }
    const int most = rules_.description().pieces_per_side();
    if (count(pieces) > most) {
      throw BadInput(msg::kTooManyPieces, name, count(pieces), most, square_texts(pieces)[most]);
    }
  }

  RuleSet rules_;
  std::array<Bitboard, 2> pieces_{};
  Bitboard kings_ = 0;
  int quiet_plies_ = 0;
  std::string kinds_read_;
  bool numbered_ = false;
  bool lettered_ = false;
};

}  // namespace

std::string fen_text(const Position& position) {
  std::string text =
      fmt::format("{}:W{}:B{}", side_name(position.turn).front(),
                  piece_list(position, Colour::kWhite), piece_list(position, Colour::kBlack));
  if (position.quiet_plies != 0) text += fmt::format(":H{}", position.quiet_plies);
  return text;
}

Position parse_fen(RuleSet rules, std::string_view text) {
  const std::string plain = with_plain_spaces(std::string(text));
  std::string_view rest = without_quotes(plain);
  const std::string turn = lower_case(trimmed(take_until(rest, ':')));
  if (turn != "w" && turn != "b") throw BadInput(msg::kNotAFen, excerpt(trimmed(text)));
  FenParser fields(rules);
  while (!rest.empty()) fields.read(trimmed(take_until(rest, ':')));
  return fields.position(turn == "w" ? Colour::kWhite : Colour::kBlack);
}

}  // namespace orloj
