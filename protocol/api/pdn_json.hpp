// Reads and writes PDN for the page. A text comes as the bytes of its file, in any encoding, and
// the query may choose a `variant`. Each function throws BadInput.
#pragma once

#include <string>
#include <string_view>

#include "engine/game/game.hpp"
#include "protocol/api/fields.hpp"
#include "protocol/api/reply.hpp"
#include "protocol/pdn/reader.hpp"

namespace orloj {

// Under the `variant` of the query, if it has one.
PdnReader reader_of(TextReader text, std::string_view query);
// The `game`'s number, and its `fault` in English and as a `code` with `args`.
PageJson fault_json(const PdnEntry& entry);
// As pdn/read answers.
std::string read_game_line(const PdnEntry& entry, bool is_unicode);
// From the fields of pdn/write.
PdnGame record_in(const PageJson& fields, DrawSettings draw_settings);

// The heading of each game or, if the text is one FEN, that `fen`.
std::string pdn_list_answer(std::string_view text, std::string_view query,
                            const IsAbandoned& is_abandoned);
// The query's `game`, from 1. One with a fault comes with its `fault`, and the moves before that.
// It has the reader's `warnings`, and whether the text so far was `unicode`.
std::string pdn_read_answer(std::string_view text, std::string_view query,
                            const IsAbandoned& is_abandoned);
std::string pdn_write_answer(std::string_view request, DrawSettings draw_settings);
// For UCI's `query pdn`: that game with the request's `tags` and `comments`.
std::string pdn_query_answer(const Game& game, std::string_view request);

}  // namespace orloj
