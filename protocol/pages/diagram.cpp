#include "protocol/pages/diagram.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "engine/platform/embedded_file.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/notation/message_codes.hpp"
#include "protocol/notation/move_parser.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {

std::span<const EmbeddedFile> shape_files();
std::span<const EmbeddedFile> print_files();

namespace {

// In the units of shapes.svg, with the origin at the top left of the squares.
constexpr int kSquareSize = 100;
constexpr int kFrameSize = 36;
constexpr int kMiddle = 4 * kSquareSize;
constexpr int kBoardSize = 8 * kSquareSize + 2 * kFrameSize;
constexpr int kCaptionSize = 32;
constexpr int kRulesSize = 20;
constexpr std::size_t kCaptionColumns = 60;
constexpr std::size_t kMaxMoveArrows = 5;

class BoardShapes {
 public:
  explicit BoardShapes(const Diagram& diagram) : is_flipped_(diagram.is_flipped) {
    text_ =
        fmt::format("<use class=\"frame\" xlink:href=\"#frame\" x=\"{0}\" y=\"{0}\"/>\n", kMiddle);
    add_squares();
    if (diagram.is_monochrome) {
      text_ +=
          fmt::format("<rect class=\"board-edge\" width=\"{0}\" height=\"{0}\"/>\n", 2 * kMiddle);
    }
    add_pieces(diagram.position);
    add_moves(diagram);
    for (const Route& route : diagram.arrows) add_arrow(route, "drawn");
  }

  const std::string& text() const { return text_; }

 private:
  int centre(int line) const {
    return (is_flipped_ ? 7 - line : line) * kSquareSize + kSquareSize / 2;
  }
  int x_of(Square square) const { return centre(file_of(square)); }
  int y_of(Square square) const { return centre(7 - rank_of(square)); }

  void add_shape(std::string_view id, std::string_view classes, Square square) {
    text_ += fmt::format("<use class=\"{}\" xlink:href=\"#{}\" x=\"{}\" y=\"{}\"/>\n", classes, id,
                         x_of(square), y_of(square));
  }

  void add_coordinate(int x, int y, int letter) {
    text_ += fmt::format("<text class=\"coordinate\" x=\"{}\" y=\"{}\" dy=\"0.35em\">{:c}</text>\n",
                         x, y, letter);
  }

  void add_squares() {
    for (int line = 0; line < 8; ++line) {
      const Square square = square_at(line, line);
      add_coordinate(x_of(square), 8 * kSquareSize + kFrameSize / 2, 'a' + line);
      add_coordinate(-kFrameSize / 2, y_of(square), '1' + line);
    }
    for (Square square = 0; square < kSquareCount; ++square) {
      add_shape("square", contains(kDarkSquares, square) ? "square dark" : "square light", square);
    }
  }

  void add_pieces(const Position& position) {
    for (const Square square : Squares(position.occupied())) {
      const bool is_white = contains(position.pieces(Colour::kWhite), square);
      const std::string id = fmt::format("{}-{}", is_white ? "white" : "black",
                                         contains(position.kings, square) ? "king" : "man");
      add_shape(id, "piece", square);
    }
  }

  void add_arrow(const Route& route, std::string_view kind) {
    std::string points;
    for (const Square square : route) points += fmt::format("{},{} ", x_of(square), y_of(square));
    const Square from = route[route.size() - 2];
    const Square to = route.back();
    const double angle = std::atan2(y_of(to) - y_of(from), x_of(to) - x_of(from));
    text_ += fmt::format(
        "<g class=\"arrow {}\"><polyline points=\"{}\"/>"
        "<use xlink:href=\"#arrow-head\" transform=\"translate({} {}) rotate({:.0f})\"/></g>\n",
        kind, points, x_of(to), y_of(to), angle * 180 / std::numbers::pi);
  }

  void add_moves(const Diagram& diagram) {
    for (std::size_t index = std::min(diagram.moves.size(), kMaxMoveArrows); index-- > 0;) {
      add_arrow(route_of(diagram.rules, diagram.position, diagram.moves[index]),
                index == 0 ? "best" : "other");
    }
    if (diagram.moves.empty()) return;
    for (const Square square : Squares(diagram.moves.front().captured)) {
      add_shape("cross", "mark captured", square);
    }
  }

  bool is_flipped_;
  std::string text_;
};

// Without the file's own <svg> element, as some viewers skip a nested one.
std::string style_and_shapes(bool is_monochrome) {
  const std::string_view file = find_file(shape_files(), "shapes.svg").value();
  return fmt::format("<style type=\"text/css\">{}{}</style>\n{}",
                     find_file(shape_files(), "shapes.css").value(),
                     is_monochrome ? find_file(print_files(), "monochrome.css").value() : "",
                     file.substr(0, file.rfind("</svg>")).substr(file.find("<defs>")));
}

std::size_t characters_in(std::string_view text) {
  return std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; });
}

std::vector<std::string> caption_lines(std::string_view caption) {
  std::vector<std::string> lines;
  for (const std::string_view word : split_words(caption)) {
    if (!lines.empty() && characters_in(lines.back()) + characters_in(word) < kCaptionColumns) {
      lines.back() += fmt::format(" {}", word);
    } else {
      lines.emplace_back(word);
    }
  }
  return lines;
}

// It moves `bottom` on.
std::string text_below(int& bottom, std::string_view text, int size, std::string_view colour) {
  bottom += size * 4 / 3;
  return fmt::format("<text x=\"{}\" y=\"{}\" font-size=\"{}\" fill=\"{}\">{}</text>\n", kMiddle,
                     bottom, size, colour, escape_markup(text));
}

}  // namespace

Route parse_arrow(RuleSet rules, std::string_view text) {
  Route route = parse_move_squares(rules, text);
  if (std::ranges::adjacent_find(route) != route.end())
    throw BadInput(msg::kBadArrow, excerpt(text));
  return route;
}

std::string checked_caption(std::string_view text) {
  if (characters_in(text) > kMaxCaptionCharacters) {
    throw BadInput(msg::kLongCaption, kMaxCaptionCharacters);
  }
  return std::string(text);
}

std::string diagram_svg(const Diagram& diagram) {
  using fmt::arg;
  constexpr int kBoardBottom = kBoardSize - kFrameSize;
  const std::vector<std::string> lines = caption_lines(diagram.caption);
  std::size_t longest = 1;
  for (const std::string& line : lines) longest = std::max(longest, characters_in(line));
  // A letter is up to two thirds as wide as it is high.
  const int size = std::min(kCaptionSize, 3 * kBoardSize / 2 / static_cast<int>(longest));
  int bottom = kBoardBottom;
  std::string texts;
  for (const std::string& line : lines) texts += text_below(bottom, line, size, "#26211c");
  if (diagram.names_rules) {
    texts += text_below(bottom, diagram.rules.description().title, kRulesSize, "#6d645a");
  }
  const int height = bottom + kFrameSize + (texts.empty() ? 0 : kRulesSize);
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
     viewBox="{corner} {corner} {width} {height}" width="{pixels_wide}" height="{pixels_high}"
     font-family="sans-serif" text-anchor="middle">
<title>{fen}</title>{signature}
{definitions}<rect x="{corner}" y="{corner}" width="{width}" height="{height}" fill="#fff"/>
{shapes}{texts}</svg>
)",
      arg("corner", -kFrameSize), arg("width", kBoardSize), arg("height", height),
      arg("pixels_wide", kBoardSize / 2), arg("pixels_high", height / 2),
      arg("fen", fen_text(diagram.position)), arg("signature", kDiagramSignature),
      arg("definitions", style_and_shapes(diagram.is_monochrome)),
      arg("shapes", BoardShapes(diagram).text()), arg("texts", texts));
}

std::string inline_diagram(const Diagram& diagram) {
  Diagram plain = diagram;
  plain.is_monochrome = true;
  return fmt::format("<svg viewBox=\"{0} {0} {1} {1}\" role=\"img\" aria-label=\"{2}\">\n{3}</svg>",
                     -kFrameSize, kBoardSize, fen_text(diagram.position),
                     BoardShapes(plain).text());
}

std::string inline_diagram_definitions() {
  return fmt::format(
      R"(<svg width="0" height="0" style="position: absolute" aria-hidden="true">{}</svg>)",
      style_and_shapes(true));
}

}  // namespace orloj
