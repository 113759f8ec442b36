#include "protocol/xboard/output.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>

#include "engine/variants/routes.hpp"
#include "protocol/host/shown_line.hpp"
#include "protocol/host/version.hpp"
#include "protocol/notation/names.hpp"
#include "protocol/notation/outcome_text.hpp"
#include "protocol/notation/words.hpp"
#include "protocol/xboard/fen.hpp"

namespace orloj::xboard {
namespace {

// XBoard takes any name with the word "gothic" in it for Gothic Chess.
constexpr std::string_view kGothicVariant = "gothiccheckers";

// Men and kings stand in the places of XBoard's Knight and Nightrider. It has no special rules for
// those, and since no move in draughts is one of theirs, it writes every move out in full.
// scripts/xboard names the pictures and repeats this string.
constexpr std::string_view kPieceToChar = ".M..........D..m..........d.";

constexpr int kMateScore = 100'000;
// XBoard cuts a line of play at 512 characters, wherever that falls.
constexpr std::size_t kMaxPvBytes = 400;

// The protocol has commands of its own for these, or no use for them.
constexpr std::array<std::string_view, 6> kOptionsLeftOut{
    "UCI_Variant", "Threads", "Hash", "Ponder", "UCI_ShowWDL", "UCI_Opponent"};

// XBoard reads a refusal that has one of these in it as being about some other command, and leaves
// the move on its board.
constexpr std::array<std::string_view, 17> kMisleadingWords{
    "name",   "rating", "?",        "result",   "board", "bk",   "computer", "variant", "hint",
    "random", "depth",  "accepted", "protover", "draw",  "time", "otim",     "analyze"};

std::string option_control(const Option& option) {
  switch (option.kind) {
    case OptionKind::kCheck:
      return option.default_value == "true" ? "check 1" : "check 0";
    case OptionKind::kSpin:
      return fmt::format("spin {} {} {}", option.default_value, option.least, option.most);
    case OptionKind::kButton:
      return "button";
    case OptionKind::kFile:
      return "file " + option.default_value;
    case OptionKind::kFolder:
      return "path " + option.default_value;
    case OptionKind::kCombo: {
      std::vector<std::string> choices = option.choices;
      std::ranges::find(choices, option.default_value)->insert(0, "*");
      return "combo " + joined(choices, " /// ");
    }
    case OptionKind::kString:
      break;
  }
  return "string " + option.default_value;
}

std::string setup_as(std::string_view parent_variant, const Position& start) {
  return fmt::format("setup ({}) 8x8+0_{} {}\n", kPieceToChar, parent_variant,
                     position_text(start));
}

int score_number(Score score) {
  if (!is_mate(score)) return score;
  return mate_moves(score) + (score > 0 ? kMateScore : -kMateScore);
}

// XBoard can play through a line, but would get the board wrong after a capture. It stops at "×".
std::string pv_text(const Game& game, const std::vector<Move>& moves) {
  std::string text;
  Position position = game.position();
  for (const Move& move : moves) {
    if (text.size() > kMaxPvBytes) break;
    const Route route = route_of(game.rules(), position, move);
    text += ' ' + square_text(route.front());
    for (const Square landing : std::span(route).subspan(1)) {
      text += (move.is_capture() ? "×" : "-") + square_text(landing);
    }
    if (move.crowns) text += "=D";
    position = position.after(move);
  }
  return text;
}

}  // namespace

RuleSet parse_variant(std::string_view name) {
  return parse_rule_set(name == kGothicVariant ? "gothic" : name);
}

std::string feature_lines(const EngineOptions& options) {
  std::vector<std::string> variants = rule_set_names();
  std::replace(variants.begin(), variants.end(), std::string("gothic"),
               std::string(kGothicVariant));
  // Without `pause`, a paused XBoard keeps only the last part of a long capture.
  std::string text = fmt::format(
      "feature myname=\"{}\" variants=\"{}\"\n"
      "feature usermove=1 setboard=1 ping=1 playother=1 highlight=1 analyze=1 pause=1\n"
      "feature memory=1 smp=1 nps=0 colors=0 sigint=0 sigterm=0\n",
      kNameAndVersion, joined(variants, ","));
  for (const Option& option : options.all()) {
    if (std::count(kOptionsLeftOut.begin(), kOptionsLeftOut.end(), option.name) == 0) {
      text += fmt::format("feature option=\"{} -{}\"\n", option.name, option_control(option));
    }
  }
  return text + "feature done=1";
}

std::string setup_line(const Position& start) { return setup_as("fairy", start); }

// XBoard heeds another `setup` only if it changes the parent variant.
std::string second_setup_lines(const Position& start) {
  return setup_as("normal", start) + setup_line(start);
}

std::string thinking_lines(const GuiGame& game, const SearchReport& report) {
  std::string text;
  for (auto line = report.lines.rbegin(); line != report.lines.rend(); ++line) {
    const int score = score_number(line->score);
    text += fmt::format("{} {} {} {}{}\n", report.depth, game.is_pass_due() ? -score : score,
                        report.time / Milliseconds(10), report.nodes,
                        pv_text(game.game(), without_shuffling(game.game().position(), *line)));
  }
  if (report.lines.empty()) {
    return fmt::format("0 {} 0 0 ({})", -kMateScore, outcome_text(game.game()));
  }
  return text;
}

std::string result_line(const GuiGame& game) {
  const Outcome outcome = game.outcome();
  if (!outcome.is_over()) return {};
  return fmt::format("{} {{{}}}\n", result_text(outcome.result), outcome_text(game.game()));
}

std::string user_error_line(std::string_view message) {
  return fmt::format("tellusererror {}\n", terminal_safe(message));
}

std::string illegal_move_lines(std::string_view move, std::string_view reason) {
  const bool misleads = std::any_of(
      kMisleadingWords.begin(), kMisleadingWords.end(),
      [&](std::string_view word) { return reason.find(word) != std::string_view::npos; });
  // XBoard does not show the reason of the first line.
  return fmt::format("Illegal move{}: {}\n", misleads ? "" : fmt::format(" ({})", reason),
                     terminal_safe(move)) +
         user_error_line(fmt::format("Illegal move: {}", reason));
}

}  // namespace orloj::xboard
