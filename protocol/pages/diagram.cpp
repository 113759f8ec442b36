#include "protocol/pages/diagram.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "engine/platform/embedded_file.hpp"
#include "engine/variants/routes.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {

std::span<const EmbeddedFile> shape_files();

namespace {

// In the units of shapes.svg, with the origin at the top left of the squares.
constexpr int kSquareSize = 100;
constexpr int kFrameSize = 36;
constexpr int kBoardSize = 8 * kSquareSize + 2 * kFrameSize;
constexpr int kCaptionHeight = 80;
constexpr std::size_t kMaxArrows = 5;

int centre_x(Square square) { return file_of(square) * kSquareSize + kSquareSize / 2; }
int centre_y(Square square) { return (7 - rank_of(square)) * kSquareSize + kSquareSize / 2; }

std::string shape_on(std::string_view id, std::string_view classes, Square square) {
  return fmt::format("<use class=\"{}\" xlink:href=\"#{}\" x=\"{}\" y=\"{}\"/>\n", classes, id,
                     centre_x(square), centre_y(square));
}

std::string coordinate_label(int x, int y, int letter) {
  return fmt::format("<text class=\"coordinate\" x=\"{}\" y=\"{}\" dy=\"0.35em\">{:c}</text>\n", x,
                     y, letter);
}

std::string board_shapes(const Position& position) {
  std::string shapes;
  for (int line = 0; line < 8; ++line) {
    const Square square = square_at(line, line);
    shapes += coordinate_label(centre_x(square), 8 * kSquareSize + kFrameSize / 2, 'a' + line);
    shapes += coordinate_label(-kFrameSize / 2, centre_y(square), '1' + line);
  }
  for (Square square = 0; square < kSquareCount; ++square) {
    const bool is_dark = contains(kDarkSquares, square);
    shapes += shape_on("square", is_dark ? "square dark" : "square light", square);
  }
  for (const Square square : Squares(position.occupied())) {
    const bool is_white = contains(position.pieces(Colour::kWhite), square);
    const std::string id = fmt::format("{}-{}", is_white ? "white" : "black",
                                       contains(position.kings, square) ? "king" : "man");
    shapes += shape_on(id, "piece", square);
  }
  return shapes;
}

std::string arrow_shape(const Route& route, std::string_view kind) {
  std::string points;
  for (const Square square : route) {
    points += fmt::format("{},{} ", centre_x(square), centre_y(square));
  }
  const Square from = route[route.size() - 2];
  const Square to = route.back();
  const double angle = std::atan2(centre_y(to) - centre_y(from), centre_x(to) - centre_x(from));
  return fmt::format(
      "<g class=\"arrow {}\"><polyline points=\"{}\"/>"
      "<use xlink:href=\"#arrow-head\" transform=\"translate({} {}) rotate({:.0f})\"/></g>\n",
      kind, points, centre_x(to), centre_y(to), angle * 180 / std::numbers::pi);
}

std::string move_shapes(const Diagram& diagram) {
  std::string shapes;
  for (std::size_t index = std::min(diagram.moves.size(), kMaxArrows); index-- > 0;) {
    shapes += arrow_shape(route_of(diagram.rules, diagram.position, diagram.moves[index]),
                          index == 0 ? "best" : "other");
  }
  if (diagram.moves.empty()) return shapes;
  for (const Square square : Squares(diagram.moves.front().captured)) {
    shapes += shape_on("cross", "mark captured", square);
  }
  return shapes;
}

// Without the file's own <svg> element, as some viewers skip a nested one.
std::string_view shape_definitions() {
  const std::string_view file = find_file(shape_files(), "shapes.svg").value();
  return file.substr(0, file.rfind("</svg>")).substr(file.find("<defs>"));
}

}  // namespace

std::string diagram_svg(const Diagram& diagram) {
  using fmt::arg;
  constexpr int kHeight = kBoardSize + kCaptionHeight;
  // A letter is about half as wide as it is high, and a long capture must still fit.
  const int size = std::min(28, 9 * kBoardSize / 5 / static_cast<int>(diagram.caption.size() + 1));
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
     viewBox="{corner} {corner} {width} {height}" width="{pixels_wide}" height="{pixels_high}"
     font-family="sans-serif" text-anchor="middle">
<title>{fen}</title>{signature}
<style type="text/css">{style}</style>
{definitions}<rect x="{corner}" y="{corner}" width="{width}" height="{height}" fill="#fff"/>
<use class="frame" xlink:href="#frame" x="{middle}" y="{middle}"/>
{shapes}<text x="{middle}" y="{bottom}" dy="36" font-size="{size}" fill="#26211c">{caption}</text>
<text x="{middle}" y="{bottom}" dy="67" font-size="20" fill="#6d645a">{rules}</text>
</svg>
)",
      arg("corner", -kFrameSize), arg("middle", 4 * kSquareSize),
      arg("bottom", kBoardSize - kFrameSize), arg("width", kBoardSize), arg("height", kHeight),
      arg("pixels_wide", kBoardSize / 2), arg("pixels_high", kHeight / 2),
      arg("fen", fen_text(diagram.position)), arg("signature", kDiagramSignature),
      arg("style", find_file(shape_files(), "shapes.css").value()),
      arg("definitions", shape_definitions()),
      arg("shapes", board_shapes(diagram.position) + move_shapes(diagram)), arg("size", size),
      arg("caption", escape_markup(diagram.caption)),
      arg("rules", escape_markup(diagram.rules.description().title)));
}

}  // namespace orloj
