#include "protocol/review/annotation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "protocol/notation/move_text.hpp"
#include "protocol/notation/names.hpp"
#include "protocol/notation/score_text.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

constexpr std::string_view kReviewTag = "ReviewedBy";
constexpr std::string_view kReviewer = "Orloj";
constexpr std::string_view kEvalCommand = "[%eval ";
constexpr std::string_view kTablesLabel = " tables: ";

Score white_score(const Assessment& assessment) {
  return assessment.turn == Colour::kWhite ? assessment.score : -assessment.score;
}

std::string score_comment(const Assessment& assessment) {
  std::string comment = fmt::format("{}{}]", kEvalCommand, white_score_text(assessment));
  if (assessment.from_tables)
    comment += std::string(kTablesLabel) + certain_result_text(assessment);
  return comment;
}

// False once someone has added words of their own to it.
bool is_score_comment(std::string_view comment) {
  if (!take_prefix(comment, kEvalCommand)) return false;
  comment.remove_prefix(std::min(comment.find_first_not_of("+-#.0123456789"), comment.size()));
  if (!take_prefix(comment, "]")) return false;
  if (!take_prefix(comment, kTablesLabel)) return comment.empty();
  if (!take_prefix(comment, "White wins") && !take_prefix(comment, "Black wins")) {
    return comment == "draw";
  }
  return comment.empty() || (take_prefix(comment, " in ") && whole_number(comment));
}

bool is_criticism(std::string_view comment, Judgement judgement) {
  constexpr std::string_view kAdvice = "%. Better was ";
  const std::size_t advice = comment.find(kAdvice);
  return comment.starts_with(fmt::format("{}: ", judgement_name(judgement))) &&
         advice != std::string_view::npos &&
         comment.find(' ', advice + kAdvice.size()) == std::string_view::npos;
}

bool is_better_line(const PdnLine& line) {
  if (line.moves.empty() || !line.comments.empty() || !line.comments_after.empty()) return false;
  const PdnMove& last = line.moves.back();
  return last.comments.size() == 1 && is_score_comment(last.comments[0]) &&
         std::all_of(line.moves.begin(), line.moves.end(), [&](const PdnMove& move) {
           return move.mark.empty() && move.nags.empty() && move.variations.empty() &&
                  (move.comments.empty() || &move == &last);
         });
}

// The review's own come after the ones that the game had.
template <typename Item, typename Test>
bool erase_last(std::vector<Item>& items, Test test) {
  const auto found = std::find_if(items.rbegin(), items.rend(), test);
  if (found == items.rend()) return false;
  items.erase(std::next(found).base());
  return true;
}

void remove_from_move(PdnMove& move) {
  erase_last(move.comments, is_score_comment);
  for (const Judgement judgement : kFaultJudgements) {
    const auto is_ours = [&](const std::string& text) { return is_criticism(text, judgement); };
    if (!erase_last(move.comments, is_ours)) continue;
    if (move.mark == judgement_mark(judgement)) move.mark.clear();
    erase_last(move.variations, is_better_line);
  }
}

PdnLine better_line(const ReviewedMove& reviewed) {
  PdnLine line;
  for (const Move& move : reviewed.better) line.moves.emplace_back().move = move;
  line.moves.back().comments.push_back(score_comment(reviewed.before));
  return line;
}

}  // namespace

std::string_view judgement_mark(Judgement judgement) {
  constexpr std::array kMarks{"", "?!", "?", "??"};
  return kMarks[static_cast<std::size_t>(judgement)];
}

std::string_view judgement_name(Judgement judgement) {
  constexpr std::array kNames{"", "Inaccuracy", "Mistake", "Blunder"};
  return kNames[static_cast<std::size_t>(judgement)];
}

std::string white_score_text(const Assessment& assessment) {
  const Score score = white_score(assessment);
  if (is_mate(score)) {
    return fmt::format("#{}{}", score < 0 ? "-" : "", std::abs(mate_moves(assessment.score)));
  }
  if (is_decided(score))
    return fmt::format("{:+.2f}", (score < 0 ? -kTableWin : kTableWin) / 100.0);
  return score_text(score);
}

std::string certain_result_text(const Assessment& assessment) {
  if (!is_decided(assessment.score)) return assessment.from_tables ? "draw" : "";
  const std::string_view winner =
      side_name(white_score(assessment) > 0 ? Colour::kWhite : Colour::kBlack);
  const int moves = is_mate(assessment.score) ? std::abs(mate_moves(assessment.score)) : 0;
  return moves == 0 ? fmt::format("{} wins", winner) : fmt::format("{} wins in {}", winner, moves);
}

std::string criticism_text(RuleSet rules, const Position& position, const ReviewedMove& move) {
  return fmt::format("{}: {}'s expected result falls from {}% to {}%. Better was {}.",
                     judgement_name(move.judgement), side_name(position.turn),
                     move.before.percent(position.turn), move.after.percent(position.turn),
                     move_text(rules, position, move.better.front(), MoveStyle::kPeople));
}

void remove_annotations(PdnGame& game) {
  if (game.tag(kReviewTag) != kReviewer) return;
  for (PdnMove& move : game.line.moves) remove_from_move(move);
}

void annotate(PdnGame& game, const GameReview& review) {
  remove_annotations(game);
  game.set_tag(kReviewTag, std::string(kReviewer));
  Position position = game.start;
  for (std::size_t ply = 0; ply < game.line.moves.size(); ++ply) {
    PdnMove& move = game.line.moves[ply];
    const ReviewedMove& reviewed = review.moves.at(ply);
    move.comments.push_back(score_comment(reviewed.after));
    if (reviewed.judgement != Judgement::kSound) {
      if (move.mark.empty()) move.mark = judgement_mark(reviewed.judgement);
      move.comments.push_back(criticism_text(game.rules, move.played_in(position), reviewed));
      move.variations.push_back(better_line(reviewed));
    }
    position = move.leads_to(position);
  }
}

}  // namespace orloj
