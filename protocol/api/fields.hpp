// Reads the fields of the page's JSON requests. Each function throws BadInput, naming the field.
#pragma once

#include <cstddef>
#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game/game.hpp"
#include "protocol/notation/message.hpp"

namespace orloj {

// Sorts its fields, so that an object with very many of them is still quick to read.
using PageJson = nlohmann::json;

// Of one game on the page, its variations included.
inline constexpr std::size_t kMaxPageMoves = 5000;

// An object that has no field but those named.
PageJson parse_fields(std::string_view text, const std::vector<std::string_view>& names);

// A missing field reads as empty, or as `usual`.
std::string text_field(const PageJson& object, const char* name);
std::vector<std::string> texts_field(const PageJson& object, const char* name);
const PageJson& list_field(const PageJson& object, const char* name,
                           std::size_t most = kMaxPageMoves);
std::int64_t number_field(const PageJson& object, const char* name, std::int64_t least,
                          std::int64_t most, std::int64_t usual);
bool flag_field(const PageJson& object, const char* name);
// From what follows the "?" of a route. The page sends only letters, digits and dashes there, so
// nothing needs decoding.
std::string_view query_value(std::string_view query, std::string_view name);

// From `variant` and `fen`.
Game start_in(const PageJson& request);
// From those and `moves`.
Game game_in(const PageJson& request, DrawSettings draw_settings);

// One line, with its line end.
std::string json_line(const PageJson& value);
// Its `code` and its `args`, of which each is a number, a text, such an object or a list.
PageJson message_json(const Message& message);
// Those, and the English as `error`.
std::string error_line(const Message& message);

}  // namespace orloj
