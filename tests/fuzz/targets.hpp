// The fuzz targets. Each gives any bytes to a parser, uses what was read, and throws if a promise
// of the parser is broken or anything but its documented exception comes out.
#pragma once

#include <string_view>

#include "engine/game/game.hpp"

namespace orloj {

void fuzz_board(std::string_view input);
void fuzz_book(std::string_view input);
void fuzz_fen(std::string_view input);
void fuzz_moves(std::string_view input);
void fuzz_network(std::string_view input);
void fuzz_pdn(std::string_view input);
void fuzz_proof(std::string_view input);
void fuzz_samples(std::string_view input);
void fuzz_tablebase(std::string_view input);
void fuzz_uci(std::string_view input);
void fuzz_xboard(std::string_view input);

// Runs the target of that name, out of reach of the user's own tables.
void fuzz(std::string_view target, std::string_view input);

// Throws std::logic_error, which no target catches, unless it holds.
void promise(bool holds, std::string_view what, std::string_view evidence = {});
// Lines of valid UTF-8 that cannot steer a terminal.
void promise_printable(std::string_view text);
// What the move generators take for granted.
void promise_sound(RuleSet rules, const Position& position);
void promise_legal(RuleSet rules, const Position& position, const Move& move);

// Removes all up to the first line end from `text`, and returns it.
std::string_view take_line(std::string_view& text);

}  // namespace orloj
