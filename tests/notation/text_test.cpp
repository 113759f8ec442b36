// Users' files and words on the way in, and boards and scores on the way out.
#include <gtest/gtest.h>

#include <sstream>

#include "protocol/notation/board_text.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/notation/outcome_text.hpp"
#include "protocol/notation/score_text.hpp"
#include "protocol/notation/text_reader.hpp"
#include "protocol/notation/unicode.hpp"
#include "tests/notation/refusal.hpp"
#include "tests/support/scratch_folder.hpp"

namespace orloj {
namespace {

using namespace std::string_literals;

// Each line with its number, a refused one with the cause.
std::string lines_read_from(const std::string& bytes) {
  std::istringstream stream(bytes);
  TextReader reader(stream);
  std::string all;
  for (std::string line;;) {
    try {
      if (!reader.next(line)) return all;
    } catch (const BadInput& refusal) {
      line = refusal.what();
    }
    all += std::to_string(reader.line_number()) + ":" + line + "|";
  }
}

std::string utf16_bytes(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8);
  }
  return bytes;
}

TEST(TextReader, EveryWayOfSavingGivesTheSameLines) {
  for (const std::string& bytes :
       {"Dáma č.\n\nš ž\n"s, "Dáma č.\r\n\r\nš ž"s, "Dáma č.\r\rš\u00A0ž\r"s,
        "\uFEFFDáma č.\n\n\uFEFFš ž\x1A"s, "D\xE1ma \xE8.\r\n\r\n\x9A \x9E\r\n"s,
        utf16_bytes(u"\uFEFFDáma č.\r\n\r\nš ž\r\n", false),
        utf16_bytes(u"\uFEFFDáma č.\n\nš ž", true), utf16_bytes(u"Dáma č.\n\nš ž", false),
        utf16_bytes(u"Dáma č.\n\nš ž", true)}) {
    EXPECT_EQ(lines_read_from(bytes), "1:Dáma č.|2:|3:š ž|");
  }
  EXPECT_EQ(lines_read_from(utf16_bytes(u"a\U0001F3C6", false)), "1:a\U0001F3C6|");
  EXPECT_EQ(lines_read_from(""), "");
  EXPECT_EQ(lines_read_from("a"), "1:a|");
}

TEST(TextReader, EverySpaceIsAPlainOne) {
  EXPECT_EQ(lines_read_from("a\u1680b\u2003c\u202Fd\u205Fe\u3000f\u2028g"), "1:a b c d e f g|");
  EXPECT_EQ(lines_read_from("No\u200Bvak c3\u2060-d4\u200Bf6"), "1:Novak c3-d4 f6|");
}

TEST(TextReader, ADamagedCharacterTakesNoOtherWithIt) {
  EXPECT_EQ(lines_read_from("\x8A\x81\x9E"), "1:Š\uFFFDž|");
  EXPECT_EQ(lines_read_from(utf16_bytes(u"a\xD83Cz\xDFC6!\xD83C\nb", false)),
            "1:a\uFFFDz\uFFFD!\uFFFD|2:b|");
}

TEST(Unicode, ConvertsAnyLengthFromAnEncodingByItsName) {
  EXPECT_EQ(to_utf8("\xA9\xBB"
                    "astn\xFD",
                    "ISO-8859-2"),
            "Šťastný");
  std::string euros;
  for (int count = 0; count < 5000; ++count) euros += "€";
  EXPECT_EQ(to_utf8(std::string(5000, '\x80'), "WINDOWS-1250"), euros);
  EXPECT_EQ(refusal_of([] { to_utf8("a", "runes"); }),
            "this system cannot convert text from runes");
}

TEST(TextReader, BinaryDataEndsTheReading) {
  EXPECT_EQ(lines_read_from("text\nPK\x03\x04\x14\0\nmore\n"s),
            "1:text|2:this is binary data, not text in UTF-8, UTF-16 or Windows-1250|");
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "binary data", lines_read_from("\0\0\0\0"s));
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "binary data", lines_read_from(std::string(20, '\2')));
  EXPECT_EQ(lines_read_from("a stray\a\nmore\n"), "1:a stray\a|2:more|");
}

TEST(TextReader, GoesOnAfterALineThatIsTooLong) {
  EXPECT_EQ(lines_read_from("a\n" + std::string(kMaxLineBytes + 10, 'x') + "\r\nb\n"),
            "1:a|2:the line is longer than 4 MB|3:b|");
}

TEST(TextReader, SaysWhyAFileCannotBeOpened) {
  const ScratchFolder folder;
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "absent\": No such file",
                      refusal_of([&] { TextReader::open(folder.file("absent")); }));
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "it is a folder",
                      refusal_of([&] { TextReader::open(folder.path()); }));
}

TEST(Words, UsersTextCannotSteerATerminal) {
  EXPECT_EQ(terminal_safe("Dáma\x1B[2J\r\n\u009B\xFF\xC0\x8A"),
            "Dáma\uFFFD[2J  \uFFFD\uFFFD\uFFFD\uFFFD");
  EXPECT_EQ(in_quotes(std::string(199, 'a') + "čč"), "\"" + std::string(199, 'a') + "č...\"");
}

TEST(Words, JsonKeepsItsValueAndCannotSteerATerminal) {
  EXPECT_EQ(terminal_safe_json("\"č\x7F\u009B\u2028\"\n"), "\"č\\u007f\\u009b\\u2028\"\n");
}

TEST(Words, NumbersAreWholeAndNeverWrap) {
  EXPECT_EQ(whole_number("+12"), 12);
  EXPECT_EQ(whole_number("-99999999999999999999"), -std::numeric_limits<std::int64_t>::max());
  for (const char* text : {"", "-", "1.5", "1e3", "12x", "--1"}) {
    EXPECT_EQ(whole_number(text), std::nullopt) << text;
  }
  EXPECT_EQ(counted(1'002'003, "ply", "plies"), "1,002,003 plies");
}

TEST(ScoreText, NamesEachBand) {
  EXPECT_EQ(score_text(5), "+0.05");
  EXPECT_EQ(score_text(-123), "-1.23");
  EXPECT_EQ(score_text(win_in(5)), "win in 3");
  EXPECT_EQ(score_text(loss_in(4)), "loss in 2");
  EXPECT_EQ(score_text(-kLeastTablebaseWin), "table loss");
  EXPECT_EQ(chances_text({335, 335, 330}), " 34%  33%  33%");
}

TEST(OutcomeText, SaysWhyTheGameEnded) {
  const auto text_for = [](const char* fen) {
    return outcome_text(Game(RuleSet(), parse_fen(RuleSet(), fen)));
  };
  EXPECT_EQ(text_for("B:Wa3:B"), "White wins: Black has no pieces left");
  EXPECT_EQ(text_for("W:Wa1:Bb2,c3"), "Black wins: White is blocked and cannot move");
  EXPECT_EQ(text_for("W:WKa1:BKb8:H80"),
            "Draw: 40 moves each without a capture or a man advancing");
}

TEST(BoardText, CanBeSeenFromBlacksSideWithMarks) {
  const Position position = parse_fen(RuleSet(), "W:Wa1,Kc3:Bb8,Kd8");
  EXPECT_EQ(
      board_text(RuleSet(), position, {.at_bottom = Colour::kBlack, .marked = 1, .captured = 4}),
      " 1     .     .     x    [w]\n"
      " 2  .     .     .     .\n"
      " 3     .     .     W     .\n"
      " 4  .     .     .     .\n"
      " 5     .     .     .     .\n"
      " 6  .     .     .     .\n"
      " 7     .     .     .     .\n"
      " 8  .     .     B     b\n"
      "    h  g  f  e  d  c  b  a\n");
}

}  // namespace
}  // namespace orloj
