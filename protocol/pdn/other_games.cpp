#include "protocol/pdn/other_games.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string>
#include <utility>
#include <vector>

#include "protocol/notation/message_codes.hpp"
#include "protocol/pdn/syntax.hpp"

namespace orloj {
namespace {

constexpr std::array<std::pair<int, CheckedCode<0>>, 16> kGameTypes{{
    {0, {msg::kChess}},
    {1, {msg::kXiangqi}},
    {20, {msg::kInternational}},
    {21, {msg::kEnglish}},
    {22, {msg::kItalian}},
    {23, {msg::kPool}},
    {24, {msg::kSpanish}},
    {25, {msg::kRussian}},
    {26, {msg::kBrazilian}},
    {27, {msg::kCanadian}},
    {28, {msg::kPortuguese}},
    {30, {msg::kTurkish}},
    {31, {msg::kThai}},
    {40, {msg::kFrisian}},
    {41, {msg::kSpantsiretti}},
    {50, {msg::kOthello}},
}};

// Those of a move, or of a FEN up to its counts.
std::vector<std::int64_t> square_numbers_in(std::string_view text) {
  std::vector<std::int64_t> numbers;
  text = text.substr(0, std::min(text.find(":H"), text.find(":F")));
  while (!text.empty()) {
    if (is_digit(text.front())) {
      numbers.push_back(whole_number(take_digits(text)).value_or(0));
    } else if (lower_case(text.front()) > 'h' || text.front() == 'B' ||
               take_square_name(text).empty()) {
      text.remove_prefix(1);
    }
  }
  return numbers;
}

// The lettered squares in a word such as Ng1-f3, with a1 as 0 and h8 as 63.
std::vector<int> chess_squares_in(std::string_view word) {
  std::vector<int> squares;
  for (; word.size() >= 2; word.remove_prefix(1)) {
    if (names_a_square(word.substr(0, 2))) {
      squares.push_back(8 * (word[1] - '1') + lower_case(word[0]) - 'a');
    }
  }
  return squares;
}

// By the move's shape alone. White's pieces are in upper case.
bool chess_piece_can_go(char piece, int files, int ranks, bool captures) {
  const int forward = piece == lower_case(piece) ? -ranks : ranks;
  const bool is_straight = files == 0 || ranks == 0;
  const bool is_diagonal = files == std::abs(ranks);
  switch (lower_case(piece)) {
    case 'p':
      return captures ? files == 1 && forward == 1 : files == 0 && (forward == 1 || forward == 2);
    case 'n':
      return files * std::abs(ranks) == 2;
    case 'b':
      return is_diagonal;
    case 'r':
      return is_straight;
    case 'q':
    case 'k':
      return is_straight || is_diagonal;
    default:
      return false;
  }
}

// Long notation looks like a Gothic game, so the opening is followed on a chess board. Every move
// must suit its piece, and two must go further than a man can step.
bool opens_as_chess(const RawGame& raw) {
  constexpr int kOpeningPlies = 6;  // too few for castling
  std::string board = "RNBQKBNRPPPPPPPP" + std::string(32, ' ') + "pppppppprnbqkbnr";
  int plies = 0;
  int signs = 0;
  int depth = 0;
  for (const PdnToken& token : raw.movetext) {
    using Kind = PdnToken::Kind;
    depth += (token.kind == Kind::kOpen ? 1 : 0) - (token.kind == Kind::kClose ? 1 : 0);
    if (depth > 0 || (token.kind != Kind::kMove && token.kind != Kind::kFault)) continue;
    const std::vector<int> squares = chess_squares_in(token.text);
    if (squares.size() != 2) continue;
    const int from = squares[0];
    const int to = squares[1];
    const int files = std::abs(to % 8 - from % 8);
    const int ranks = to / 8 - from / 8;
    const bool captures =
        board[to] != ' ' || (plies >= 4 && token.text.find('x') != std::string::npos);
    if (!chess_piece_can_go(board[from], files, ranks, captures)) return false;
    board[to] = std::exchange(board[from], ' ');
    // From the middle of the board, such a move may be a Gothic capture.
    const bool leaves_home = from < 16 || from >= 48;
    signs += leaves_home && std::max(files, std::abs(ranks)) > 1 ? 1 : 0;
    if (++plies == kOpeningPlies) break;
  }
  return signs >= 2;
}

// As in "1. c3 d4", which no black pawn could answer: the two squares are one move.
bool opens_with_spaced_move(const RawGame& raw) {
  const auto first = std::ranges::find(raw.movetext, PdnToken::Kind::kMove, &PdnToken::kind);
  if (raw.movetext.end() - first < 2 || first->text.size() != 2) return false;
  const std::string& second = first[1].text;
  return second.size() == 2 && names_a_square(second) && second[1] < '5';
}

// One sign could be a slip of the pen, so it takes two.
bool is_chess(const RawGame& raw) {
  const PdnToken* fen = raw.tag("FEN");
  if (fen != nullptr) return std::ranges::count(fen->value, '/') == 7;
  if (opens_as_chess(raw)) return true;
  if (opens_with_spaced_move(raw)) return false;
  int chess_moves = 0;
  int draughts_moves = 0;
  for (const PdnToken& token : raw.movetext) {
    if (token.kind != PdnToken::Kind::kMove && token.kind != PdnToken::Kind::kFault) continue;
    // The second half of a move with an unknown sign in it, such as c3/d4.
    const bool is_half_move = names_a_square(token.text) && !is_letter(token.text.front());
    if (is_chess_move(token.text)) {
      ++chess_moves;
    } else if (token.kind == PdnToken::Kind::kMove || is_half_move) {
      ++draughts_moves;
    }
  }
  return chess_moves >= 2 && chess_moves > draughts_moves;
}

bool uses_large_board(const RawGame& raw) {
  std::ptrdiff_t large_squares = 0;
  const auto count_in = [&](std::string_view text) {
    const std::vector<std::int64_t> numbers = square_numbers_in(text);
    large_squares += std::ranges::count_if(
        numbers, [](std::int64_t number) { return number > 32 && number <= 50; });
  };
  const PdnToken* fen = raw.tag("FEN");
  if (fen != nullptr) count_in(fen->value);
  for (const PdnToken& token : raw.movetext) {
    if (token.kind == PdnToken::Kind::kMove) count_in(token.text);
  }
  // The start, "W:W31-50:B1-20", names only one.
  return large_squares >= 2 || (fen != nullptr && fen->value.find("-50") != std::string::npos);
}

// Square 1 is b8 in the Czech numbering, and a8 in the Italian.
bool share_diagonal(std::int64_t first, std::int64_t second, bool italian) {
  const auto row = [](std::int64_t number) { return (number - 1) / 4; };
  const auto column = [&](std::int64_t number) {
    return 2 * ((number - 1) % 4) + (row(number) + (italian ? 0 : 1)) % 2;
  };
  return std::abs(row(first) - row(second)) == std::abs(column(first) - column(second));
}

bool uses_italian_numbers(const RawGame& raw) {
  int lead = 0;
  for (const PdnToken& token : raw.movetext) {
    if (token.kind != PdnToken::Kind::kMove) continue;
    const std::vector<std::int64_t> squares = square_numbers_in(token.text);
    if (squares.size() != 2) continue;
    lead += share_diagonal(squares[0], squares[1], true) ? 1 : 0;
    lead -= share_diagonal(squares[0], squares[1], false) ? 1 : 0;
  }
  return lead >= 3;
}

// White's first move in Czech draughts starts on one of the squares 21 to 24.
std::optional<Message> game_by_first_move(const RawGame& raw) {
  const auto first = std::ranges::find_if(
      raw.movetext, [](const auto& token) { return token.kind == PdnToken::Kind::kMove; });
  if (raw.tag("FEN") != nullptr || first == raw.movetext.end()) return std::nullopt;
  const std::vector<std::int64_t> squares = square_numbers_in(first->text);
  if (squares.size() != 2) return std::nullopt;
  if (squares[0] >= 9 && squares[0] <= 12 && squares[1] <= 16) return Message(msg::kEnglish);
  if (squares[0] >= 31 && squares[0] <= 35 && squares[1] >= 26) return Message(msg::kInternational);
  return std::nullopt;
}

}  // namespace

Message game_type_name(std::optional<std::int64_t> number, std::string_view game_type) {
  for (const auto& [known, name] : kGameTypes) {
    if (known == number) return {name};
  }
  return {msg::kUnknownType, excerpt(game_type)};
}

std::optional<Message> other_game_in(const RawGame& raw) {
  if (is_chess(raw)) return Message(msg::kChess);
  if (uses_large_board(raw)) return Message(msg::kInternational);
  if (uses_italian_numbers(raw)) return Message(msg::kItalian);
  if (is_english_problem(raw)) return Message(msg::kEnglish);
  return game_by_first_move(raw);
}

bool is_english_problem(const RawGame& raw) {
  const PdnToken* fen = raw.tag("FEN");
  if (fen == nullptr || square_numbers_in(fen->value).empty()) return false;
  const auto black_then_white = [](const PdnToken& first, const PdnToken& second) {
    return first.text == "Black" && second.text == "White";
  };
  return std::ranges::adjacent_find(raw.tags, black_then_white) != raw.tags.end();
}

}  // namespace orloj
