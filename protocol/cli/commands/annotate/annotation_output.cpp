#include "protocol/cli/commands/annotate/annotation_output.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <nlohmann/json.hpp>

#include "protocol/cli/game_files.hpp"
#include "protocol/cli/output.hpp"
#include "protocol/cli/shared_flags.hpp"
#include "protocol/console/terminal.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/notation/move_text.hpp"
#include "protocol/notation/words.hpp"
#include "protocol/pages/review_page.hpp"
#include "protocol/pdn/writer.hpp"
#include "protocol/review/annotation.hpp"

namespace orloj {
namespace {

// A game that has grown past a limit gets a fault, and so goes out as it came in.
std::string text_to_write(PdnEntry& entry) {
  try {
    if (!entry.fault) return pdn_text(entry.game);
  } catch (const BadInput& refusal) {
    entry.fault = {entry.line, refusal.message()};
  }
  return entry.original_text;
}

Json reviewed_move_json(RuleSet rules, const Position& position, const Move& played,
                        const ReviewedMove& reviewed) {
  const auto better = move_texts(rules, position, reviewed.better, MoveStyle::kWire);
  const Assessment& after = reviewed.after;
  Json score = score_json(after.score);
  if (after.turn == Colour::kBlack) score.front() = -score.front().get<int>();
  return {
      {"move", move_text(rules, position, played, MoveStyle::kWire)},
      {"score", score},
      {"mark",
       reviewed.judgement == Judgement::kSound ? Json() : Json(judgement_mark(reviewed.judgement))},
      {"better", better.empty() ? Json() : Json(better[0])},
      {"better_line", better},
      {"refutation",
       move_texts(rules, position.after(played), reviewed.refutation, MoveStyle::kWire)},
      {"expected", after.percent(Colour::kWhite)},
      {"loss", reviewed.loss},
      {"forced", reviewed.is_forced},
      {"exact", after.from_tablebases}};
}

Json review_json(const std::string& file, const PdnEntry& entry, const GameReview* review) {
  const PdnGame& game = entry.game;
  const auto accuracy = [&](Colour side) {
    const std::optional<double> percent = review != nullptr ? review->accuracy(side) : std::nullopt;
    return percent ? Json(*percent) : Json();
  };
  Json moves = Json::array();
  Position position = game.start;
  for (std::size_t ply = 0; review != nullptr && ply < review->moves.size(); ++ply) {
    const PdnMove& move = game.line.moves[ply];
    moves.push_back(
        reviewed_move_json(game.rules, move.played_in(position), move.move, review->moves[ply]));
    position = move.leads_to(position);
  }
  return {{"file", file},
          {"game", entry.number},
          {"variant", game.rules.name()},
          {"white", game.tag("White")},
          {"black", game.tag("Black")},
          {"result", game.result()},
          {"fen", fen_text(game.start)},
          {"accuracy", {{"white", accuracy(Colour::kWhite)}, {"black", accuracy(Colour::kBlack)}}},
          {"moves", moves},
          {"error", entry.fault ? Json(fault_text(*entry.fault)) : Json()}};
}

}  // namespace

AnnotationOutput::AnnotationOutput(const Arguments& arguments)
    : prints_json_(arguments.has("json")), language_(chosen_language(arguments)) {
  const std::optional<std::string> page = arguments.text("html");
  std::optional<std::string> games = arguments.text("output");
  // Someone who asked for a page has no use for the PDN scrolling past.
  if (!games && !prints_json_ && (!page || (*page != "-" && !is_terminal(Stream::kOutput))))
    games = "-";
  for (const std::string flag : {"html", "output"}) {
    const std::optional<std::string> file = arguments.text(flag);
    if (!file || !prints_json_) continue;
    if (*file == "-")
      throw BadUsage(fmt::format("--{} needs a file: standard output holds the JSON", flag));
    refuse_standard_output("--" + flag, *file);
  }
  if (page) {
    refuse_games_file("--html", *page);
    if (games && are_one_file(*games, *page)) {
      throw BadUsage("--html and --output name the same file");
    }
    if (games == "-") refuse_standard_output("--html", *page);
    if (games && *page == "-") refuse_standard_output("--output", *games);
  }
  std::vector<std::string> names;
  for (const std::string& input : arguments.operands) {
    if (page) refuse_same_file(input, *page);
    if (games) refuse_same_file(input, *games);
    names.push_back(input == "-" ? "Games" : std::filesystem::path(input).filename().string());
  }
  if (page) page_.emplace(*page, kReviewPageSignature);
  if (games) games_.emplace(*games);
  title_ = joined(names, ", ");
}

void AnnotationOutput::write(const std::string& file, PdnEntry& entry, const GameReview* review) {
  if (review != nullptr) remove_annotations(entry.game);
  if (page_)
    page_->write((written_ == 0 ? review_page_head(title_, language_) : "") +
                 review_page_game(entry, review));
  if (prints_json_) print_json(review_json(file, entry, review));
  if (review != nullptr) annotate(entry.game, *review);
  if (games_) games_->write(text_to_write(entry));
  ++written_;
}

void AnnotationOutput::write_closing_text(const std::vector<std::string>& lines) {
  if (games_) games_->write(pdn_line_comments(lines));
}

std::string AnnotationOutput::summary() const {
  std::vector<std::string> names;
  for (const std::optional<OutputFile>* file : {&games_, &page_}) {
    if (*file && (*file)->name() != "-") names.push_back((*file)->name());
  }
  return fmt::format("{} {}{}{}", counted(written_, "game"),
                     games_ || page_ ? "written" : "reviewed", names.empty() ? "" : " to ",
                     joined(names, " and "));
}

}  // namespace orloj
