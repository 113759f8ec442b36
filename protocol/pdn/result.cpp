#include "protocol/pdn/result.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "protocol/notation/words.hpp"
#include "protocol/pdn/syntax.hpp"

namespace orloj {
namespace {

constexpr std::string_view kDrawn = "1/2-1/2";
constexpr std::size_t kLongestResultText = 400;

enum class Meaning { kWhite, kBlack, kWins, kLoses, kDraw, kManner, kFiller, kColumn, kUnknown };

// Without their accents.
constexpr std::array<std::pair<Meaning, std::string_view>, 8> kVocabulary{{
    {Meaning::kWhite, " white bily bila bile bileho bili bilych "},
    {Meaning::kBlack, " black cerny cerna cerne cerneho cerni cernych "},
    {Meaning::kWins,
     " win wins won winner vyhra vyhral vyhrala vyhrava vitez vitezi vitezstvi zvitezil"
     " zvitezila vyhraly vyhrali vyhravaji zvitezily zvitezili "},
    {Meaning::kLoses,
     " loses lost resign resigns resigned forfeits forfeited prohra prohral prohrala prohrava vzdal"
     " vzdala vzdava vzdano prekrocil prekrocila nenastoupil nenastoupila nedostavil nedostavila"
     " prohraly prohrali prohravaji vzdaly vzdali vzdavaji "},
    {Meaning::kDraw, " draw drawn remiza remizou remis nerozhodne plichta "},
    {Meaning::kManner,
     " result agreed agreement default forfeit resignation repetition vysledek dohodou dohode"
     " kontumace kontumacne kontumaci opakovanim time timeout stalemate cas pat "},
    {Meaning::kFiller, " a and by for game on the na partie partii po se skoncila tahu "},
    {Meaning::kColumn, " move moves no nr tah tahy c cislo "},
}};

Meaning meaning_of(std::string_view word) {
  const std::string spaced = ' ' + std::string(word) + ' ';
  for (const auto& [meaning, words] : kVocabulary) {
    if (words.find(spaced) != std::string_view::npos) return meaning;
  }
  return Meaning::kUnknown;
}

std::string plain_words(std::string_view text) {
  return without_accents(text.substr(0, kLongestResultText));
}

// A run of letters or of digits, or else one byte.
std::string_view take_piece(std::string_view& text) {
  if (is_letter(text.front())) return take_while(text, is_letter);
  return is_digit(text.front()) ? take_digits(text) : take_front(text, 1);
}

// One side's share: a digit, 'h' for a half, or the sign of a default. 0 for none.
char take_share(std::string_view& text) {
  if (take_any(text, {"1/2", "\u00BD", "0.5", "0,5"})) return 'h';
  if (take_dash(text)) return '-';
  const bool is_share = !text.empty() && (is_digit(text.front()) || text.front() == '+');
  return is_share ? take_front(text, 1).front() : '\0';
}

// Both shares, such as "10" for 1-0; empty if the text starts with a date, a time or anything else.
std::string take_shares(std::string_view& text) {
  std::string_view rest = text;
  const char whites = take_share(rest);
  rest = trimmed(rest);
  const bool is_default = whites == '+' || whites == '-';
  if (whites == 0 || !(take_prefix(rest, ":") || (!is_default && take_dash(rest)))) return {};
  const char blacks = take_share(rest = trimmed(rest));
  std::string_view after = rest;
  if (take_square_separator(after) == 0) take_any(after, {".", "/", ","});
  if (blacks == 0 || !take_digits(after).empty()) return {};
  text = rest;
  return {whites, blacks};
}

// What the words so far say.
struct Verdict {
  std::optional<std::string_view> figures;
  std::optional<Meaning> side;
  std::optional<Meaning> verb;

  // False if the word has no place in a result.
  bool add(Meaning meaning) {
    if (meaning == Meaning::kManner || meaning == Meaning::kFiller) return true;
    if (meaning == Meaning::kColumn || meaning == Meaning::kUnknown) return false;
    auto& slot = meaning == Meaning::kWhite || meaning == Meaning::kBlack ? side : verb;
    return !std::exchange(slot, meaning);
  }

  std::optional<std::string_view> in_words() const {
    if (verb == Meaning::kDraw) return side ? std::nullopt : std::optional(kDrawn);
    if (!side || !verb) return std::nullopt;
    return (side == Meaning::kWhite) == (verb == Meaning::kWins) ? "1-0" : "0-1";
  }
};

}  // namespace

std::optional<std::string_view> take_result_figures(std::string_view& text) {
  std::string_view rest = text;
  const std::string shares = take_shares(rest);
  std::optional<std::string_view> result;
  if (shares == "10" || shares == "20" || shares == "+-") result = "1-0";
  if (shares == "01" || shares == "02" || shares == "-+") result = "0-1";
  if (shares == "00" || shares == "--") result = "0-0";
  if (shares == "hh" || shares == "11") result = kDrawn;
  if (result) text = rest;
  return result;
}

std::optional<std::string_view> bare_result(std::string_view text) {
  text = trimmed(text);
  if (text == "*") return "*";
  if (text == "1/2" || text == "\u00BD") return kDrawn;
  const std::optional<std::string_view> result = take_result_figures(text);
  return text.empty() ? result : std::nullopt;
}

// Every word must be known, so that "White missed a win" is no result. Only a remark is free: it
// follows the figures, or a comma or a bracket after the words.
std::optional<std::string_view> standard_result(std::string_view text) {
  if (const auto result = bare_result(text)) return result;
  const std::string words = plain_words(text);
  Verdict verdict;
  bool is_remark = false;
  for (std::string_view rest = words; !rest.empty();) {
    if (const auto figures = take_result_figures(rest)) {
      if (verdict.figures.value_or(*figures) != *figures) return std::nullopt;
      verdict.figures = figures;
      is_remark = true;
    } else if (!take_dash(rest)) {
      const std::string_view piece = take_piece(rest);
      if (piece.find_first_of(" \t.,:;!()") == 0) {
        is_remark = is_remark || ((piece == "," || piece == "(") && verdict.in_words());
      } else if (!is_remark && !verdict.add(meaning_of(piece))) {
        return std::nullopt;
      }
    }
  }
  const std::optional<std::string_view> in_words = verdict.in_words();
  if (in_words && verdict.figures && in_words != verdict.figures) return std::nullopt;
  return in_words ? in_words : verdict.figures;
}

bool holds_result_figures(std::string_view text) {
  for (text = text.substr(0, kLongestResultText); !text.empty(); take_piece(text)) {
    if (take_result_figures(text)) return true;
  }
  return false;
}

bool mentions_result(std::string_view text) {
  const std::string words = plain_words(text);
  for (std::string_view rest = words; !rest.empty();) {
    if (!take_shares(rest).empty() || take_any(rest, {"\u00BD", "+/-", "-/+"})) return true;
    const Meaning meaning = meaning_of(take_piece(rest));
    if (meaning >= Meaning::kWins && meaning <= Meaning::kManner) return true;
  }
  return false;
}

bool names_side(std::string_view text) {
  const std::string words = plain_words(text);
  for (std::string_view rest = words; !rest.empty();) {
    if (meaning_of(take_piece(rest)) <= Meaning::kBlack) return !names_columns(text);
  }
  return false;
}

bool names_columns(std::string_view line) {
  const std::string words = plain_words(line);
  int sides = 0;
  for (std::string_view rest = words; !rest.empty();) {
    const std::string_view piece = take_piece(rest);
    const Meaning meaning = is_letter(piece.front()) ? meaning_of(piece) : Meaning::kColumn;
    if (meaning > Meaning::kBlack && meaning != Meaning::kColumn) return false;
    sides += meaning == Meaning::kColumn ? 0 : 1;
  }
  return sides == 2;
}

}  // namespace orloj
