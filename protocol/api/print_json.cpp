#include "protocol/api/print_json.hpp"

#include <nlohmann/json.hpp>

#include "protocol/api/fields.hpp"
#include "protocol/pages/diagram.hpp"
#include "protocol/pages/worksheet.hpp"

namespace orloj {

std::string diagram_answer(std::string_view request) {
  const PageJson fields =
      parse_fields(request, {"variant", "fen", "caption", "arrows", "flipped", "monochrome"});
  const Game game = start_in(fields);
  Diagram diagram{.rules = game.rules(),
                  .position = game.position(),
                  .caption = checked_caption(text_field(fields, "caption")),
                  .is_flipped = flag_field(fields, "flipped"),
                  .is_monochrome = flag_field(fields, "monochrome")};
  list_field(fields, "arrows", kMaxDrawnArrows);
  for (const std::string& arrow : texts_field(fields, "arrows")) {
    diagram.arrows.push_back(parse_arrow(game.rules(), arrow));
  }
  return json_line({{"svg", diagram_svg(diagram)}});
}

std::string worksheet_answer(std::string_view request) {
  const PageJson fields = parse_fields(request, {"puzzles", "language"});
  std::vector<Puzzle> puzzles;
  for (const PageJson& puzzle : list_field(fields, "puzzles", kMaxWorksheetPuzzles)) {
    puzzles.push_back(puzzle_of_json(puzzle));
  }
  const Language language = parse_language("language", text_field(fields, "language"));
  return json_line({{"page", worksheet_page(puzzles, language)}});
}

}  // namespace orloj
