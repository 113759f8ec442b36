#include "protocol/notation/fen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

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

std::string_view without_wrapping(std::string_view text) {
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
class FenFields {
 public:
  explicit FenFields(RuleSet rules) : rules_(rules) {}

  void read(std::string_view field) {
    if (field.empty()) return;
    const char kind = lower_case(field.front());
    if (std::string_view("wbhf").find(kind) == std::string_view::npos) {
      throw BadInput(fmt::format("the field {} must start with W, B, H or F", in_quotes(field)));
    }
    if (kinds_read_.find(kind) != std::string::npos) {
      throw BadInput(fmt::format("there is more than one {} field", field.front()));
    }
    kinds_read_ += kind;
    field.remove_prefix(1);
    if (kind == 'h') {
      quiet_plies_ = number_within("the no-progress count H", field, 0, kMaxQuietPlies);
    } else if (kind == 'f') {
      number_within("the move number F", field, 0, kMaxQuietPlies);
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
      const bool king = take_prefix(list, "K") || take_prefix(list, "k");
      const Bitboard squares = take_squares(list);
      if (const Bitboard twice = squares & (pieces_[0] | pieces_[1])) {
        throw BadInput(fmt::format("{} is used twice", square_text(first_square(twice))));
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
      throw BadInput("a range runs from a lower square number to a higher one, as in 21-32");
    }
    const Bitboard from_first = kAllSquares << reading_order(first);
    const Bitboard up_to_last = kAllSquares >> (63 - reading_order(last));
    return flipped(from_first & up_to_last) & rules_.description().squares;
  }

  Square take_one(std::string_view& list) {
    list = trimmed(list);
    const std::string_view item = list.substr(0, list.find(','));
    const std::optional<Square> square = take_square(rules_, list);
    if (!square) {
      throw BadInput(item.empty() ? "a square is missing after a K or a dash"
                                  : fmt::format("{} is not a square", in_quotes(item)));
    }
    (is_digit(item.front()) ? numbered_ : lettered_) = true;
    // Otherwise a list that lost its B, as in ":b8,d8", would put a man on square 8.
    if (numbered_ && lettered_) {
      throw BadInput(fmt::format(
          "square numbers and letters are mixed at {}; does each list start with W or B?",
          in_quotes(item)));
    }
    list = trimmed(list);
    return *square;
  }

  void check_side(Colour side) const {
    const std::string_view name = side_name(side);
    if (kinds_read_.find(lower_case(name.front())) == std::string::npos) {
      throw BadInput(fmt::format("{}'s pieces are missing: write :{} even if there are none", name,
                                 name.front()));
    }
    const Bitboard pieces = pieces_[static_cast<int>(side)];
    if (const Bitboard uncrowned = pieces & ~kings_ & far_rank(side)) {
      throw BadInput(fmt::format("{0}'s man on {1} is on its far rank: write K{1} for a king", name,
                                 square_text(first_square(uncrowned))));
    }
    const int most = rules_.description().pieces_per_side();
    if (count(pieces) > most) {
      throw BadInput(
          fmt::format("{} has {} pieces, more than the {} that a side starts with; {} "
                      "is one too many",
                      name, count(pieces), most, square_texts(pieces)[most]));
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

std::string_view take_fen_field(std::string_view& text) {
  const std::string_view field = text.substr(0, text.find(':'));
  text.remove_prefix(std::min(field.size() + 1, text.size()));
  return trimmed(field);
}

}  // namespace

std::string fen_text(const Position& position) {
  std::string text =
      fmt::format("{}:W{}:B{}", side_name(position.turn).front(),
                  piece_list(position, Colour::kWhite), piece_list(position, Colour::kBlack));
  if (position.quiet_plies != 0) text += fmt::format(":H{}", position.quiet_plies);
  return text;
}

Position parse_fen(RuleSet rules, std::string_view text) {
  std::string_view rest = without_wrapping(text);
  const std::string turn = lower_case(take_fen_field(rest));
  if (turn != "w" && turn != "b") {
    throw BadInput(
        fmt::format("{} is not a FEN, which starts with the side to move, as in W:Wa1,Kc3:Bb8,Kd8",
                    in_quotes(trimmed(text))));
  }
  FenFields fields(rules);
  while (!rest.empty()) fields.read(take_fen_field(rest));
  return fields.position(turn == "w" ? Colour::kWhite : Colour::kBlack);
}

}  // namespace orloj
