#include "protocol/api/pdn_json.hpp"

#include <nlohmann/json.hpp>

#include "protocol/api/move_tree.hpp"
#include "protocol/notation/message_codes.hpp"
#include "protocol/notation/names.hpp"
#include "protocol/notation/outcome_text.hpp"
#include "protocol/notation/words.hpp"
#include "protocol/pdn/reader.hpp"
#include "protocol/pdn/writer.hpp"

namespace orloj {
namespace {

constexpr std::size_t kMaxListedGames = 30'000;

std::optional<PdnEntry> next_entry(PdnReader& reader, const IsAbandoned& is_abandoned) {
  if (is_abandoned && is_abandoned()) throw BadInput(msg::kAbandoned);
  return reader.next();
}

// Its words, if the text starts as a FEN does and has no tags; else nothing.
std::string lone_fen(std::string_view text) {
  constexpr std::size_t kLongestFenFile = 4096;
  if (text.size() > kLongestFenFile) return {};
  TextReader reader(text);
  std::string words;
  for (std::string line; reader.next(line);) words += line + ' ';
  std::string start = lower_case(words);
  std::erase_if(start, [](char letter) { return is_space(letter) || letter == '"'; });
  const bool is_fen = start.starts_with("w:") || start.starts_with("b:");
  return is_fen && start.find('[') == std::string::npos ? words : "";
}

Message located_fault(const PdnFault& fault) {
  const Message located(msg::kAtLine, fault.line, fault_message(fault));
  return fault.legal_under ? Message(msg::kLegalUnder, located, fault.legal_under->name())
                           : located;
}

PageJson header_json(const PdnEntry& entry) {
  PageJson tags = PageJson::array();
  for (const PdnTag& tag : entry.game.tags) tags.push_back(PageJson::array({tag.name, tag.value}));
  PageJson header{{"variant", entry.game.rules.name()},
                  {"tags", tags},
                  {"result", entry.game.result()},
                  {"plies", entry.game.line.moves.size()}};
  if (entry.fault) header.update(fault_json(entry));
  return header;
}

std::vector<PdnTag> tags_in(const PageJson& request) {
  std::vector<PdnTag> tags;
  for (const PageJson& tag : list_field(request, "tags")) {
    if (!tag.is_array() || tag.size() != 2 || !tag[0].is_string() || !tag[1].is_string()) {
      throw BadInput(msg::kBadTag);
    }
    tags.push_back({checked_tag_name(tag[0].get<std::string>()), tag[1].get<std::string>()});
  }
  return tags;
}

}  // namespace

PdnReader reader_of(TextReader text, std::string_view query) {
  const std::string_view variant = query_value(query, "variant");
  return PdnReader(std::move(text),
                   {variant.empty() ? std::optional<RuleSet>() : parse_rule_set(variant)});
}

PageJson fault_json(const PdnEntry& entry) {
  const Message fault = located_fault(entry.fault.value());
  PageJson object = message_json(fault);
  object.update({{"fault", fault.english()}, {"game", entry.number}});
  return object;
}

std::string pdn_list_answer(std::string_view text, std::string_view query,
                            const IsAbandoned& is_abandoned) {
  if (const std::string fen = lone_fen(text); !fen.empty()) return json_line({{"fen", fen}});
  // As text at once: a list of so many JSON values would take many times the memory.
  std::string games;
  PdnReader reader = reader_of(TextReader(text), query);
  while (const auto entry = next_entry(reader, is_abandoned)) {
    if (entry->number > kMaxListedGames) throw BadInput(msg::kTooManyGames, kMaxListedGames);
    games += json_line(header_json(*entry));
    games.back() = ',';
  }
  games.pop_back();
  return "{\"games\":[" + games + "]}\n";
}

std::string read_game_line(const PdnEntry& entry, bool is_unicode) {
  PageJson game = header_json(entry);
  game["nodes"] = nodes_json(entry.game);
  game["unicode"] = is_unicode;
  game["warnings"] = PageJson::array();
  for (const PdnWarning& warning : entry.warnings) {
    game["warnings"].push_back({{"line", warning.line}, {"text", warning.text}});
  }
  return json_line(game);
}

std::string pdn_read_answer(std::string_view text, std::string_view query,
                            const IsAbandoned& is_abandoned) {
  const auto number = static_cast<std::size_t>(
      number_within("game", query_value(query, "game"), 1, kMaxListedGames));
  TextReader lines(text);
  bool is_unicode = true;
  lines.on_legacy_line([&](std::size_t) { is_unicode = false; });
  PdnReader reader = reader_of(std::move(lines), query);
  while (const auto entry = next_entry(reader, is_abandoned)) {
    if (entry->number < number) continue;
    if (entry->fault && (entry->fault->is_other_game || entry->game.line.moves.empty())) {
      throw BadInput(located_fault(*entry->fault));
    }
    return read_game_line(*entry, is_unicode);
  }
  throw BadInput(msg::kNoSuchGame, number);
}

PdnGame record_in(const PageJson& fields, DrawSettings draw_settings) {
  PdnGame game = game_of_nodes(fields);
  game.tags = tags_in(fields);
  std::string_view result = standard_result(text_field(fields, "result")).value_or("*");
  if (result == "*") {
    Game played = game.played();
    played.set_draw_settings(draw_settings);
    result = result_text(played.outcome().result);
  }
  if (result != game.result()) {
    std::erase_if(game.tags,
                  [](const PdnTag& tag) { return is_same_tag(tag.name, kResultRemarkTag); });
  }
  if (result != game.result() || game.tag("Result").empty()) {
    game.set_tag("Result", std::string(result));
  }
  if (!game.tag("PlyCount").empty()) {
    game.set_tag("PlyCount", std::to_string(game.line.moves.size()));
  }
  return game;
}

std::string pdn_write_answer(std::string_view request, DrawSettings draw_settings) {
  const PageJson fields =
      parse_fields(request, {"variant", "fen", "tags", "result", "nodes", "plies"});
  return json_line({{"pdn", pdn_text(record_in(fields, draw_settings))}});
}

std::string pdn_query_answer(const Game& game, std::string_view request) {
  const PageJson fields = parse_fields(request, {"tags", "comments"});
  PdnGame record = pdn_game_of(game);
  record.tags = tags_in(fields);
  if (record.tag("Result").empty())
    record.set_tag("Result", std::string(result_text(game.outcome().result)));
  std::size_t ply = 0;
  for (const PageJson& texts : list_field(fields, "comments", game.moves().size() + 1)) {
    PdnAnnotations& annotations =
        ply == 0 ? static_cast<PdnAnnotations&>(record.line) : record.line.moves[ply - 1];
    annotations.comments = texts_field({{"comments", texts}}, "comments");
    ++ply;
  }
  return json_line({{"pdn", pdn_text(record)}});
}

}  // namespace orloj
