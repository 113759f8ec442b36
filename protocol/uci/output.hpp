// Formats what the engine says in UCI and UGI. Each text is whole lines, with their line ends.
#pragma once

#include <string>
#include <string_view>

#include "engine/game/game.hpp"
#include "engine/search/report.hpp"
#include "protocol/host/engine_options.hpp"

namespace orloj::uci {

enum class Dialect { kUci, kUgi };

// "info string error: ..."
std::string error_line(std::string_view cause);
std::string handshake_lines(Dialect dialect, const EngineOptions& options);
std::string board_lines(const Game& game);

std::string info_lines(Dialect dialect, const Game& game, const SearchReport& report,
                       bool with_wdl);
std::string bestmove_line(Dialect dialect, const Game& game, const SearchReport& report);

}  // namespace orloj::uci
