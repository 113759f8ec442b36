// Draws a position as SVG, for documents and print.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/variants/routes.hpp"

namespace orloj {

// Near the start of every such picture, and of nothing else.
inline constexpr std::string_view kDiagramSignature = "<desc>Drawn by Orloj</desc>";
inline constexpr std::size_t kMaxCaptionCharacters = 300;
inline constexpr std::size_t kMaxDrawnArrows = 64;

struct Diagram {
  RuleSet rules;
  Position position;
  std::vector<Move> moves = {};  // legal, best first; the first few are drawn as arrows
  std::string caption = {};
  bool names_rules = false;
  std::vector<Route> arrows = {};  // which need be no moves
  bool is_flipped = false;
  bool is_monochrome = false;
};

// Both throw BadInput. An arrow is any two squares or more.
Route parse_arrow(RuleSet rules, std::string_view text);
std::string checked_caption(std::string_view text);

// A file that needs no other.
std::string diagram_svg(const Diagram& diagram);

// For a page of many: the board alone, in black and white, and what such a page must hold once.
std::string inline_diagram(const Diagram& diagram);
std::string inline_diagram_definitions();

}  // namespace orloj
