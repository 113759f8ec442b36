// The dialogue of `orloj play`: it reads moves and commands from standard input, and answers them.
#pragma once

#include "protocol/cli/commands/play/played_game.hpp"
#include "protocol/host/engine_options.hpp"

namespace orloj {

// Returns after `quit`, or at the end of the input.
void play_in_terminal(Engine& engine, EngineOptions& options, PlayedGame played, Players players,
                      Limits limits);

}  // namespace orloj
