// Formats what the engine says in the XBoard protocol.
#pragma once

#include <string>
#include <string_view>

#include "engine/search/report.hpp"
#include "protocol/host/engine_options.hpp"
#include "protocol/xboard/gui_game.hpp"

namespace orloj::xboard {

// The name of the variant in XBoard, or else the rule set's own. Throws BadInput.
RuleSet parse_variant(std::string_view name);

std::string feature_lines(const EngineOptions& options);

// Gives XBoard the pieces and the start of a variant.
std::string setup_line(const Position& start);
// The same, when XBoard has already taken one for this game.
std::string second_setup_lines(const Position& start);

// One for each line of play, the best last.
std::string thinking_lines(const GuiGame& game, const SearchReport& report);

// Empty while the game goes on.
std::string result_line(const GuiGame& game);

// A box with the message in it.
std::string user_error_line(std::string_view message);
// Makes XBoard take the move back, and shows why.
std::string illegal_move_lines(std::string_view move, std::string_view reason);

}  // namespace orloj::xboard
