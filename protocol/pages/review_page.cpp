#include "protocol/pages/review_page.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "engine/platform/embedded_file.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/notation/move_text.hpp"
#include "protocol/notation/outcome_text.hpp"
#include "protocol/notation/words.hpp"
#include "protocol/review/annotation.hpp"

namespace orloj {

std::span<const EmbeddedFile> review_page_files();
std::span<const EmbeddedFile> print_files();

namespace {

using PageData = nlohmann::ordered_json;

// The figure that PDN has for a win of unknown length would only puzzle a reader.
std::string shown_score(const Assessment& assessment) {
  const bool has_figure = !is_decided(assessment.score) ||
                          (is_mate(assessment.score) && assessment.score != loss_in(0));
  if (has_figure) return white_score_text(assessment);
  return assessment.white_score() > 0 ? "1–0" : "0–1";
}

void add_assessment(PageData& data, const Assessment& assessment) {
  data["score"] = shown_score(assessment);
  data["value"] = assessment.percent(Colour::kWhite) / 100.0;
  if (!is_decided(assessment.score) && !assessment.from_tablebases) return;
  const Score score = assessment.white_score();
  data["certain"] = {{"winner", !is_decided(score) ? ""
                                : score > 0        ? "white"
                                                   : "black"},
                     {"moves", is_mate(score) ? std::abs(mate_moves(assessment.score)) : 0},
                     {"by", !assessment.from_tablebases ? ""
                            : assessment.is_proved      ? "proof"
                                                        : "tables"}};
}

PageData line_data(RuleSet rules, const PdnLine& line, Position position, std::size_t ply,
                   const GameReview* review = nullptr);

// The fields, here and below, are those of the types in review/games.js.
PageData annotations_data(RuleSet rules, const PdnAnnotations& annotations,
                          const Position& position, std::size_t ply) {
  PageData data = PageData::object();
  if (!annotations.nags.empty()) data["nags"] = annotations.nags;
  if (!annotations.comments.empty()) data["comments"] = annotations.comments;
  for (const PdnLine& line : annotations.variations) {
    data["variations"].push_back(line_data(rules, line, position, ply));
  }
  return data;
}

void add_review(PageData& node, RuleSet rules, const ReviewedMove& reviewed,
                const Position& position, const Move& played, std::size_t ply) {
  add_assessment(node, reviewed.after);
  if (reviewed.is_forced) node["forced"] = true;
  if (reviewed.judgement == Judgement::kSound) return;
  const bool is_only = reviewed.judgement == Judgement::kOnlyMove;
  node["advice"] = {{"mark", judgement_mark(reviewed.judgement)},
                    {"from", reviewed.before.percent(position.turn)},
                    {"to", (is_only ? reviewed.other : reviewed.after).percent(position.turn)},
                    {"score", shown_score(reviewed.before)},
                    {"better", line_data(rules, pdn_line_of(reviewed.better), position, ply)},
                    {"refutation", line_data(rules, pdn_line_of(reviewed.refutation),
                                             position.after(played), ply + 1)}};
}

PageData line_data(RuleSet rules, const PdnLine& line, Position position, std::size_t ply,
                   const GameReview* review) {
  PageData data = annotations_data(rules, line, position, ply);
  if (!line.comments_after.empty()) data["commentsAfter"] = line.comments_after;
  PageData& moves = data["moves"] = PageData::array();
  for (const PdnMove& move : line.moves) {
    if (move.setup && move.setup->turn != position.turn) ++ply;
    position = move.played_in(position);
    PageData& node = moves.emplace_back(annotations_data(rules, move, position, ply));
    node["ply"] = ply + 1;
    node["text"] = move_text(rules, position, move.move, MoveStyle::kPeople);
    node["fen"] = fen_text(position.after(move.move));
    if (!move.mark.empty()) node["mark"] = move.mark;
    if (review != nullptr)
      add_review(node, rules, review->moves[moves.size() - 1], position, move.move, ply);
    position = position.after(move.move);
    ++ply;
  }
  return data;
}

PageData game_data(const PdnEntry& entry, const GameReview* review) {
  const PdnGame& game = entry.game;
  PageData data = PageData::object();
  data["number"] = entry.number;
  for (const std::string_view name : {"White", "Black", "Event", "Site", "Date", "Round"}) {
    data["tags"][std::string(name)] = game.tag(name);
  }
  data["result"] = game.result();
  if (!entry.fault || !entry.fault->is_other_game) {
    data["rules"] = {{"name", game.rules.name()}, {"title", game.rules.description().title}};
  }
  for (const Colour side : {Colour::kWhite, Colour::kBlack}) {
    const std::optional<double> accuracy =
        review != nullptr ? review->accuracy(side) : std::nullopt;
    data["accuracy"].push_back(accuracy ? PageData(*accuracy) : PageData());
  }
  data["start"]["fen"] = fen_text(game.start);
  if (review != nullptr) add_assessment(data["start"], review->start);
  data["line"] = line_data(game.rules, game.line, game.start, game.first_ply(), review);
  if (entry.fault) {
    data["fault"] = fmt::format("Line {}: {}", entry.fault->line, fault_text(*entry.fault));
  } else if (const Game played = game.played(); played.outcome().is_over()) {
    // The players may not have claimed a draw by rule.
    const bool agrees =
        game.result() == "*" || game.result() == result_text(played.outcome().result);
    if (agrees || played.outcome().reason == Reason::kNoMoves)
      data["ending"] = {{"text", outcome_text(played)},
                        {"reason", reason_name(played.outcome().reason)}};
  }
  return data;
}

}  // namespace

std::string review_page_head(std::string_view title, Language language) {
  return fmt::format(fmt::runtime(find_file(review_page_files(), "review.html").value()),
                     fmt::arg("title", escape_markup(title)),
                     fmt::arg("language", language_code(language)),
                     fmt::arg("style", find_file(review_page_files(), "review.css").value()),
                     fmt::arg("monochrome", find_file(print_files(), "monochrome.css").value()),
                     fmt::arg("script", find_file(review_page_files(), "review.js").value()));
}

std::string review_page_game(const PdnEntry& entry, const GameReview* review) {
  std::string json = terminal_safe_json(
      game_data(entry, review).dump(-1, ' ', false, PageData::error_handler_t::replace));
  // With no "<" in it, nothing that a user wrote can end the element.
  replace_all(json, "<", "\\u003c");
  return R"(<script type="application/json" class="game">)" + json + "</script>\n";
}

}  // namespace orloj
