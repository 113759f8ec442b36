#include "protocol/pages/worksheet.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/platform/embedded_file.hpp"
#include "protocol/notation/move_text.hpp"
#include "protocol/pages/diagram.hpp"

namespace orloj {

std::span<const EmbeddedFile> print_files();

namespace {

struct WorksheetWords {
  std::string_view puzzles;
  std::string_view instructions;
  std::string_view solutions;
  std::array<std::string_view, 2> to_win;  // by side
  std::array<std::string_view, 2> to_save;
};

constexpr std::array<WorksheetWords, 2> kWorksheetWords{
    {{"Puzzles",
      "In each position just one move will do. The stars show how hard it is to find.",
      "Solutions",
      {"White to win", "Black to win"},
      {"White to save the game", "Black to save the game"}},
     {"Úlohy",
      "V každé pozici vede k cíli jediný tah. Hvězdičky udávají obtížnost.",
      "Řešení",
      {"Bílý vyhraje", "Černý vyhraje"},
      {"Bílý se zachrání", "Černý se zachrání"}}}};

std::string_view rules_title(RuleSet rules, Language language) {
  if (language == Language::kCzech) {
    if (rules.name() == "czech") return "Česká dáma";
    if (rules.name() == "czech-federation") return "Česká dáma, soutěžní pravidla";
    if (rules.name() == "gothic") return "Gotická dáma";
  }
  return rules.description().title;
}

// A line may break between moves, but not at a move's dash.
std::string solution_markup(const Puzzle& puzzle) {
  const std::string line = numbered_line(puzzle.rules, puzzle.position, puzzle.whole_line());
  std::string markup;
  for (std::string_view rest = line; !rest.empty();) {
    std::string part(take_word(rest));
    if (part.ends_with('.')) part += fmt::format(" {}", take_word(rest));
    markup += fmt::format("<span>{}{}</span> ", part, markup.empty() ? "!" : "");
  }
  return markup;
}

}  // namespace

std::string worksheet_page(std::span<const Puzzle> puzzles, Language language,
                           std::string_view title) {
  using fmt::arg;
  const WorksheetWords& words = kWorksheetWords[static_cast<std::size_t>(language)];
  const bool has_one_game =
      !puzzles.empty() && std::ranges::all_of(puzzles, [&](const Puzzle& each) {
        return each.rules == puzzles[0].rules;
      });
  std::string figures;
  std::string solutions;
  std::size_t number = 0;
  for (const Puzzle& puzzle : puzzles) {
    std::string stars;
    for (int star = 0; star < puzzle.difficulty; ++star) stars += "★";
    std::vector<std::string> notes;
    if (!has_one_game) notes.emplace_back(rules_title(puzzle.rules, language));
    if (!puzzle.source.players.empty()) notes.push_back(puzzle.source.players);
    figures += fmt::format(
        "<figure>{}<figcaption><b>{}.</b> {} {}<small>{}</small></figcaption></figure>\n",
        inline_diagram({puzzle.rules, puzzle.position}), ++number,
        (puzzle.wins ? words.to_win
                     : words.to_save)[static_cast<std::size_t>(puzzle.position.turn)],
        stars, escape_markup(joined(notes, ": ")));
    solutions +=
        fmt::format("<li><b>{}</b><span>{}</span></li>\n", number, solution_markup(puzzle));
  }
  std::string heading(title.empty() ? words.puzzles : title);
  if (has_one_game) heading += fmt::format(" · {}", rules_title(puzzles[0].rules, language));
  return fmt::format(fmt::runtime(find_file(print_files(), "worksheet.html").value()),
                     arg("language", language_code(language)),
                     arg("signature", kWorksheetSignature), arg("title", escape_markup(heading)),
                     arg("style", find_file(print_files(), "worksheet.css").value()),
                     arg("definitions", inline_diagram_definitions()),
                     arg("instructions", words.instructions), arg("puzzles", figures),
                     arg("solutions_title", words.solutions), arg("solutions", solutions));
}

}  // namespace orloj
