// orloj diagram: draws a position, with no search.
#include <fmt/format.h>

#include <algorithm>

#include "protocol/cli/picture_file.hpp"
#include "protocol/cli/shared_flags.hpp"
#include "protocol/cli/targets.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

constexpr std::int64_t kLeastPixels = 100;
constexpr std::int64_t kMostPixels = 8000;

std::vector<Route> chosen_arrows(const Arguments& arguments, RuleSet rules) {
  std::vector<Route> arrows;
  for (std::string list : arguments.texts("arrow")) {
    std::ranges::replace(list, ',', ' ');
    for (const std::string_view word : split_words(list)) {
      arrows.push_back(reading<BadUsage>("--arrow", [&] { return parse_arrow(rules, word); }));
    }
  }
  if (arrows.size() > kMaxDrawnArrows) {
    throw BadUsage(fmt::format("a diagram takes at most {} arrows", kMaxDrawnArrows));
  }
  return arrows;
}

int run_diagram(const Arguments& arguments) {
  const std::string file = arguments.text("output").value_or("-");
  if (file != "-" && !is_svg_name(file) && !is_png_name(file)) {
    throw BadUsage(
        fmt::format("--output must end in .svg or .png, and {} does not", in_quotes(file)));
  }
  const auto pixels = arguments.number("width", kLeastPixels, kMostPixels);
  if (pixels && !is_png_name(file)) throw BadUsage("--width is for a PNG: an SVG takes any size");
  const std::optional<ChosenGame> chosen = chosen_pdn_game(arguments);
  if (chosen) refuse_same_file(*arguments.text("pdn"), file);
  ConfiguredEngine own{Engine(1)};
  own.options.set_rules(chosen ? chosen->record.rules : chosen_rules(arguments));
  const Game game = chosen_target(chosen, arguments, own.options).game;
  const Diagram diagram{
      .rules = game.rules(),
      .position = game.position(),
      .caption = reading<BadUsage>(
          "--caption", [&] { return checked_caption(arguments.text("caption").value_or("")); }),
      .arrows = chosen_arrows(arguments, game.rules()),
      .is_flipped = arguments.has("flip"),
      .is_monochrome = arguments.has("black-and-white")};
  PictureFile("--output", file).write(diagram, pixels.value_or(PictureFile::kUsualPixels));
  return kExitSuccess;
}

}  // namespace

Command diagram_command() {
  return {
      .name = "diagram",
      .summary = "Draw a position as an SVG or PNG picture",
      .flags = shared_flags(
          {"variant", "fen", "moves"},
          {pdn_flag("take the position from a game in a PDN file"),
           game_flag(),
           move_flag(),
           encoding_flag(),
           {"output", "FILE", "a name that ends in .svg or .png (default: SVG on standard output)"},
           {"flip", "", "put Black at the bottom"},
           {"black-and-white", "", "for a printer or a copier"},
           {"caption", "TEXT", "write this below the board"},
           {"arrow", "SQUARES", "such as c3-d4 or a1xe5xg3; may be given several times", true},
           {"width", "N",
            fmt::format("of a PNG, in pixels (default: {})", PictureFile::kUsualPixels)}}),
      .examples = {"orloj diagram --moves \"1. c3-d4 f6-g5\" --output opening.png",
                   "orloj diagram --fen W:Wc3,e3:Bd6,f6 --black-and-white --caption \"White to "
                   "move\" --arrow c3-d4 --output d.svg"},
      .run = run_diagram};
}

}  // namespace orloj
