// Draws a position as an SVG file that needs no style sheet, for documents and print.
#pragma once

#include <string>
#include <vector>

#include "engine/variants/rule_set.hpp"

namespace orloj {

struct Diagram {
  RuleSet rules;
  Position position;
  std::vector<Move> moves = {};  // legal, best first; the first few are drawn as arrows
  std::string caption = {};
};

std::string diagram_svg(const Diagram& diagram);

}  // namespace orloj
