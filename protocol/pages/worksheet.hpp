// Writes puzzles as one HTML page to print, with the solutions on a last sheet.
#pragma once

#include <span>

#include "protocol/pages/language.hpp"
#include "protocol/study/puzzle.hpp"

namespace orloj {

// Near the start of every such page, and of nothing else.
inline constexpr std::string_view kWorksheetSignature =
    R"(<meta name="generator" content="Orloj worksheet">)";
inline constexpr std::size_t kMaxWorksheetPuzzles = 2000;

// With an empty title, it names the game.
std::string worksheet_page(std::span<const Puzzle> puzzles, Language language,
                           std::string_view title = {});

}  // namespace orloj
