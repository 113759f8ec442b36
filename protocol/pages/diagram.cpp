#include "protocol/pages/diagram.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <complex>

#include "engine/variants/routes.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/pages/markup.hpp"

namespace orloj {
namespace {

// The shapes and colours are those of web/page/drawing in its light scheme.
constexpr int kSquareSize = 100;
constexpr int kFrameSize = 36;
constexpr int kBoardSize = 8 * kSquareSize + 2 * kFrameSize;
constexpr int kCaptionHeight = 80;
constexpr double kArrowHead = 34;
constexpr std::size_t kMostArrows = 5;

using Point = std::complex<double>;

Point centre_of(Square square) {
  return {kFrameSize + (file_of(square) + 0.5) * kSquareSize,
          kFrameSize + (7.5 - rank_of(square)) * kSquareSize};
}

std::string point_text(Point point) {
  return fmt::format("{:.0f},{:.0f}", point.real(), point.imag());
}

std::string label_shape(Point at, std::string_view colour, int size, std::string_view text) {
  return fmt::format(
      R"(<text x="{:.0f}" y="{:.0f}" fill="{}" font-size="{}" text-anchor="middle">{}</text>)"
      "\n",
      at.real(), at.imag() + size / 3.0, colour, size, markup_safe(text));
}

std::string board_shapes() {
  std::string shapes = fmt::format(R"(<rect width="{0}" height="{0}" fill="#4b3526"/>)"
                                   "\n",
                                   kBoardSize);
  for (Square square = 0; square < kSquareCount; ++square) {
    const Point corner = centre_of(square) - Point(kSquareSize, kSquareSize) / 2.0;
    shapes += fmt::format(R"(<rect x="{0}" y="{1}" width="{2}" height="{2}" fill="{3}"/>)"
                          "\n",
                          corner.real(), corner.imag(), kSquareSize,
                          contains(kDarkSquares, square) ? "#a97c55" : "#efdfc0");
  }
  for (int line = 0; line < 8; ++line) {
    const Point centre = centre_of(square_at(line, line));
    shapes += label_shape({centre.real(), kBoardSize - kFrameSize / 2.0}, "#ead9bb", 21,
                          std::string(1, static_cast<char>('a' + line)));
    shapes +=
        label_shape({kFrameSize / 2.0, centre.imag()}, "#ead9bb", 21, std::to_string(line + 1));
  }
  return shapes;
}

std::string piece_shape(Square square, bool is_white, bool is_king) {
  const std::string_view face = is_white ? "#fbf6ea" : "#35302e";
  const std::string_view edge = is_white ? "#8d7c5c" : "#7b726c";
  const std::string inside =
      is_king ? fmt::format(R"(<path d="M-21 9-25-12-12-2 0-19 12-2 25-12 21 9ZM-21 13H21V18H-21Z")"
                            R"( fill="{}" stroke="none"/>)",
                            is_white ? "#b9821a" : "#efc24f")
              : R"(<circle r="28"/><circle r="17"/>)";
  return fmt::format(R"svg(<g transform="translate({})" fill="{}" stroke="{}" stroke-width="2">)svg"
                     R"(<circle r="38" stroke="#1b1817"/>{}</g>)"
                     "\n",
                     point_text(centre_of(square)), face, edge, inside);
}

std::string arrow_shape(const Route& route, std::string_view colour) {
  const Point tip = centre_of(route.back());
  const Point leg = tip - centre_of(route[route.size() - 2]);
  const Point head = leg / std::abs(leg) * kArrowHead;
  const Point wing = head * Point(0, 0.6);
  std::string shaft;
  for (std::size_t index = 0; index + 1 < route.size(); ++index) {
    shaft += point_text(centre_of(route[index])) + ' ';
  }
  return fmt::format(
      R"(<g class="arrow" opacity="0.85"><polyline points="{1}{2}" fill="none" stroke="{0}")"
      R"( stroke-width="15" stroke-linecap="round" stroke-linejoin="round"/>)"
      R"(<polygon points="{3} {4} {5}" fill="{0}"/></g>)"
      "\n",
      colour, shaft, point_text(tip - head), point_text(tip), point_text(tip - head + wing),
      point_text(tip - head - wing));
}

std::string cross_shape(Square square) {
  return fmt::format(R"(<path d="M{}m-20-20l40 40m0-40l-40 40" stroke="#cf3528" stroke-width="9"/>)"
                     "\n",
                     point_text(centre_of(square)));
}

std::string move_shapes(const Diagram& diagram) {
  std::string shapes;
  for (std::size_t index = std::min(diagram.moves.size(), kMostArrows); index-- > 0;) {
    shapes += arrow_shape(route_of(diagram.rules, diagram.position, diagram.moves[index]),
                          index == 0 ? "#1b6fc2" : "#56707f");
  }
  if (diagram.moves.empty()) return shapes;
  for (const Square square : Squares(diagram.moves.front().captured)) shapes += cross_shape(square);
  return shapes;
}

}  // namespace

std::string diagram_svg(const Diagram& diagram) {
  const Position& position = diagram.position;
  const int height = kBoardSize + kCaptionHeight;
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {1}" width="{2}" height="{3}")"
      R"( font-family="sans-serif">)"
      "\n"
      R"(<title>{4}</title>{5}<rect width="{0}" height="{1}" fill="#fff"/>)"
      "\n",
      kBoardSize, height, kBoardSize / 2, height / 2, fen_text(position), kDiagramMark);
  svg += board_shapes();
  for (const Square square : Squares(position.occupied())) {
    svg += piece_shape(square, contains(position.pieces(Colour::kWhite), square),
                       contains(position.kings, square));
  }
  // A letter is about half as wide as it is high, and a long capture must still fit.
  const int size = std::min(28, 9 * kBoardSize / 5 / static_cast<int>(diagram.caption.size() + 1));
  return svg + move_shapes(diagram) +
         label_shape({kBoardSize / 2.0, kBoardSize + 27}, "#26211c", size, diagram.caption) +
         label_shape({kBoardSize / 2.0, kBoardSize + 60}, "#6d645a", 20,
                     diagram.rules.description().title) +
         "</svg>\n";
}

}  // namespace orloj
