#include "protocol/cli/commands/annotate/annotation_output.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "engine/platform/atomic_file.hpp"
#include "protocol/cli/game_files.hpp"
#include "protocol/console/terminal.hpp"
#include "protocol/notation/words.hpp"
#include "protocol/pages/review_page.hpp"
#include "protocol/pdn/writer.hpp"
#include "protocol/review/annotation.hpp"

namespace orloj {
namespace {

std::filesystem::path real_path(const std::string& file) {
  std::error_code unknown;
  const std::filesystem::path path = absolute(linked_file(file));
  const std::filesystem::path real = weakly_canonical(path, unknown);
  return unknown ? path : real;
}

bool are_one_file(const std::string& first, const std::string& second) {
  if (first == "-" || second == "-") return first == second;
  std::error_code missing;
  return std::filesystem::equivalent(first, second, missing) ||
         real_path(first) == real_path(second);
}

// A game that has grown past a limit gets a fault, and so goes out as it came in.
std::string text_to_write(PdnEntry& entry) {
  try {
    if (!entry.fault) return pdn_text(entry.game);
  } catch (const BadInput& refusal) {
    entry.fault = {entry.line, refusal.message()};
  }
  return entry.original_text;
}

}  // namespace

AnnotationOutput::AnnotationOutput(const Arguments& arguments, const std::string& input) {
  const std::optional<std::string> page = arguments.text("html");
  std::optional<std::string> games = arguments.text("output");
  // Someone who asked for a page has no use for the PDN scrolling past.
  if (!games && (!page || (*page != "-" && !is_terminal(Stream::kOutput)))) games = "-";
  if (page) {
    refuse_games_file("--html", *page);
    refuse_same_file(input, *page);
    if (games && are_one_file(*games, *page)) {
      throw BadUsage("--html and --output name the same file");
    }
    if (games == "-") refuse_standard_output("--html", *page);
    if (games && *page == "-") refuse_standard_output("--output", *games);
  }
  if (games) refuse_same_file(input, *games);
  if (page) page_.emplace(*page, kReviewPageSignature);
  if (games) games_.emplace(*games);
  title_ = input == "-" ? "Games" : std::filesystem::path(input).filename().string();
}

void AnnotationOutput::write(PdnEntry& entry, const GameReview* review) {
  if (review != nullptr) remove_annotations(entry.game);
  if (page_)
    page_->write((written_ == 0 ? review_page_head(title_) : "") + review_page_game(entry, review));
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
  return fmt::format("{} written{}{}", counted(written_, "game"), names.empty() ? "" : " to ",
                     joined(names, " and "));
}

}  // namespace orloj
