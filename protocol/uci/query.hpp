// Answers `query`, which spares a host from knowing the rules.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/game/game.hpp"

namespace orloj::uci {

// Always ends with one `response` line. There is no game after a refused position.
std::string answer_query(const std::optional<Game>& game, std::string_view question);

}  // namespace orloj::uci
