// Draws a position as an SVG file that needs no other file, for documents and print.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/variants/rule_set.hpp"

namespace orloj {

// Near the start of every such picture, and of nothing else.
inline constexpr std::string_view kDiagramSignature = "<desc>Drawn by Orloj</desc>";

struct Diagram {
  RuleSet rules;
  Position position;
  std::vector<Move> moves = {};  // legal, best first; the first few are drawn as arrows
  std::string caption = {};
};

std::string diagram_svg(const Diagram& diagram);

}  // namespace orloj
