#include "protocol/review/annotation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "protocol/notation/move_text.hpp"
#include "protocol/notation/names.hpp"
#include "protocol/notation/score_text.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

constexpr std::string_view kReviewer = "Orloj";
constexpr std::string_view kEvalCommand = "[%eval ";
constexpr std::string_view kTablebaseLabel = " tables: ";
constexpr std::string_view kProofLabel = " proved: ";
constexpr std::string_view kRefutationLabel = "Punished by ";
constexpr std::string_view kOnlyMoveWords = "Only move: with any other, ";

std::string score_comment(const Assessment& assessment) {
  std::string comment = fmt::format("{}{}]", kEvalCommand, white_score_text(assessment));
  if (assessment.from_tablebases) {
    comment += assessment.is_proved ? kProofLabel : kTablebaseLabel;
    comment += certain_result_text(assessment);
  }
  return comment;
}

bool is_tablebase_verdict(std::string_view words) {
  if (!take_any(words, {trimmed(kTablebaseLabel), trimmed(kProofLabel)})) return false;
  words = trimmed(words);
  if (!take_any(words, {"White wins", "Black wins"})) return words == "draw";
  return words.empty() || (take_prefix(words, " in ") && whole_number(words));
}

// As white_score_text() writes it.
bool is_own_score_format(std::string_view score) {
  if (take_prefix(score, "#")) return whole_number(score).has_value();
  if (!take_any(score, {"+", "-"})) return score == "0.00";
  return score.size() >= 4 && score[score.size() - 3] == '.';
}

// False once someone has added words of their own to it.
bool is_score_comment(std::string_view comment) {
  if (!take_prefix(comment, kEvalCommand)) return false;
  const std::string_view score = comment.substr(0, comment.find_first_not_of("+-#.0123456789"));
  comment.remove_prefix(score.size());
  if (!is_own_score_format(score) || !take_prefix(comment, "]")) return false;
  return comment.empty() || is_tablebase_verdict(trimmed(comment));
}

bool has_score_comment(const PdnMove& move) {
  return std::ranges::any_of(move.comments, is_score_comment);
}

bool comments_contain(const PdnMove& move, std::string_view words) {
  return std::ranges::any_of(move.comments, [&](const std::string& comment) {
    return comment.find(words) != std::string::npos;
  });
}

bool has_variation_with(const PdnMove& move, const Move& other) {
  return std::ranges::any_of(move.variations, [&](const PdnLine& line) {
    return !line.moves.empty() && line.moves.front().move == other;
  });
}

bool is_advice(std::string_view comment, Judgement judgement) {
  if (judgement == Judgement::kOnlyMove) {
    return comment.starts_with(kOnlyMoveWords) && comment.find('.') == comment.size() - 1;
  }
  constexpr std::string_view kBetterWas = "%. Better was ";
  const std::size_t advice = comment.find(kBetterWas);
  return comment.starts_with(fmt::format("{}: ", judgement_name(judgement))) &&
         advice != std::string_view::npos &&
         comment.find(' ', advice + kBetterWas.size()) == std::string_view::npos;
}

bool is_refutation(std::string_view comment) {
  return take_prefix(comment, kRefutationLabel) &&
         comment.find_first_not_of("abcdefghx0123456789-. \n") == std::string_view::npos;
}

bool is_better_line(const PdnLine& line) {
  if (line.moves.empty() || !line.comments.empty() || !line.comments_after.empty()) return false;
  const PdnMove& last = line.moves.back();
  return last.comments.size() == 1 && is_score_comment(last.comments[0]) &&
         std::ranges::all_of(line.moves, [&](const PdnMove& move) {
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

// The browser board saves a new score apart from the old one's verdict.
void remove_score(PdnMove& move) {
  if (erase_last(move.comments, is_score_comment)) erase_last(move.comments, is_tablebase_verdict);
}

void remove_advice(PdnMove& move) {
  for (const Judgement judgement : kMarkedJudgements) {
    const auto is_ours = [&](const std::string& text) { return is_advice(text, judgement); };
    if (!erase_last(move.comments, is_ours)) continue;
    if (move.mark == judgement_mark(judgement)) move.mark.clear();
    if (!is_error(judgement)) continue;
    erase_last(move.variations, is_better_line);
    erase_last(move.comments, is_refutation);
  }
}

PdnLine better_line(const ReviewedMove& reviewed) {
  PdnLine line = pdn_line_of(reviewed.better);
  line.moves.back().comments.push_back(score_comment(reviewed.before));
  return line;
}

// The tag lets the next run replace every score in our form, so it is left out if one is not ours.
void set_reviewer_tag(PdnGame& game) {
  if (!game.tag(kReviewTag).empty()) return;
  if (std::ranges::none_of(game.line.moves, has_score_comment)) {
    game.set_tag(kReviewTag, std::string(kReviewer));
  } else {
    std::erase_if(game.tags, [](const PdnTag& tag) { return is_same_tag(tag.name, kReviewTag); });
  }
}

}  // namespace

std::string_view judgement_mark(Judgement judgement) {
  constexpr std::array kMarks{"", "?!", "?", "??", "!"};
  return kMarks[static_cast<std::size_t>(judgement)];
}

std::string_view judgement_name(Judgement judgement) {
  constexpr std::array kNames{"", "Inaccuracy", "Mistake", "Blunder", "Only move"};
  return kNames[static_cast<std::size_t>(judgement)];
}

std::string white_score_text(const Assessment& assessment) {
  const Score score = assessment.white_score();
  if (is_mate(score)) {
    return fmt::format("#{}{}", score < 0 ? "-" : "", std::abs(mate_moves(assessment.score)));
  }
  if (is_decided(score))
    return fmt::format("{:+.2f}", (score < 0 ? -kTablebaseWin : kTablebaseWin) / 100.0);
  return score_text(score);
}

std::string certain_result_text(const Assessment& assessment) {
  if (!is_decided(assessment.score)) return assessment.from_tablebases ? "draw" : "";
  const std::string_view winner =
      side_name(assessment.white_score() > 0 ? Colour::kWhite : Colour::kBlack);
  const int moves = is_mate(assessment.score) ? std::abs(mate_moves(assessment.score)) : 0;
  return moves == 0 ? fmt::format("{} wins", winner) : fmt::format("{} wins in {}", winner, moves);
}

std::string advice_text(RuleSet rules, const Position& position, const ReviewedMove& move) {
  if (move.judgement == Judgement::kOnlyMove) {
    return fmt::format("{}{}'s expected result falls from {}% to {}% or less.", kOnlyMoveWords,
                       side_name(position.turn), move.before.percent(position.turn),
                       move.other.percent(position.turn));
  }
  return fmt::format("{}: {}'s expected result falls from {}% to {}%. Better was {}.",
                     judgement_name(move.judgement), side_name(position.turn),
                     move.before.percent(position.turn), move.after.percent(position.turn),
                     move_text(rules, position, move.better.front(), MoveStyle::kPeople));
}

void remove_annotations(PdnGame& game) {
  for (PdnMove& move : game.line.moves) remove_advice(move);
  if (game.tag(kReviewTag) != kReviewer) return;
  for (PdnMove& move : game.line.moves) remove_score(move);
  game.set_tag(kReviewTag, "");  // the scores that are left are someone else's
}

void annotate(PdnGame& game, const GameReview& review) {
  remove_annotations(game);
  set_reviewer_tag(game);
  Position position = game.start;
  for (std::size_t ply = 0; ply < game.line.moves.size(); ++ply) {
    PdnMove& move = game.line.moves[ply];
    const ReviewedMove& reviewed = review.moves.at(ply);
    if (!comments_contain(move, trimmed(kEvalCommand)))
      move.comments.push_back(score_comment(reviewed.after));
    if (reviewed.judgement != Judgement::kSound) {
      if (move.mark.empty()) move.mark = judgement_mark(reviewed.judgement);
      if (!comments_contain(move, "'s expected result falls from ")) {
        move.comments.push_back(advice_text(game.rules, move.played_in(position), reviewed));
        if (!reviewed.refutation.empty() && !comments_contain(move, kRefutationLabel)) {
          move.comments.push_back(std::string(kRefutationLabel) +
                                  numbered_line(game.rules, move.leads_to(position),
                                                reviewed.refutation,
                                                (game.first_ply() + ply + 1) / 2 + 1));
        }
      }
      if (is_error(reviewed.judgement) && !has_variation_with(move, reviewed.better.front()))
        move.variations.push_back(better_line(reviewed));
    }
    position = move.leads_to(position);
  }
}

}  // namespace orloj
