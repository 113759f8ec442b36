#include "protocol/api/pdn_json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>

#include "protocol/api/move_tree.hpp"
#include "protocol/notation/names.hpp"
#include "protocol/notation/outcome_text.hpp"
#include "protocol/notation/words.hpp"
#include "protocol/pdn/reader.hpp"
#include "protocol/pdn/writer.hpp"

namespace orloj {
namespace {

constexpr std::size_t kMostGamesListed = 30'000;

// The page sends only letters, digits and dashes, so nothing needs decoding.
std::string_view query_value(std::string_view query, std::string_view name) {
  while (!query.empty()) {
    std::string_view pair = query.substr(0, query.find('&'));
    query.remove_prefix(std::min(pair.size() + 1, query.size()));
    if (take_prefix(pair, name) && take_prefix(pair, "=")) return pair;
  }
  return {};
}

// Shows `visit` each game, until it returns false.
void visit_games(std::string_view text, std::string_view query,
                 const std::function<bool(const PdnEntry&)>& visit) {
  PdnOptions options;
  const std::string_view variant = query_value(query, "variant");
  if (!variant.empty()) options.rules = parse_rule_set(variant);
  std::istringstream stream{std::string(text)};
  PdnReader reader{TextReader(stream), options};
  for (auto entry = reader.next(); entry && visit(*entry);) entry = reader.next();
}

// Its words, if the text starts as a FEN does and has no tags; else nothing.
std::string lone_fen(std::string_view text) {
  constexpr std::size_t kLongestFenFile = 4096;
  if (text.size() > kLongestFenFile) return {};
  std::istringstream stream{std::string(text)};
  TextReader reader(stream);
  std::string words;
  for (std::string line; reader.next(line);) words += line + ' ';
  std::string start = lower_case(words);
  std::erase_if(start, [](char letter) { return is_space(letter) || letter == '"'; });
  const bool is_fen = start.starts_with("w:") || start.starts_with("b:");
  return is_fen && start.find('[') == std::string::npos ? words : "";
}

std::string page_fault_text(const PdnFault& whole) {
  PdnFault fault = whole;
  fault.legal_moves.clear();
  fault.legal_under.reset();
  std::string text = fmt::format("line {}: {}", fault.line, fault_text(fault));
  if (!whole.legal_under) return text;
  return fmt::format("{}; the game is legal under {}", text, whole.legal_under->name());
}

PageJson heading_json(const PdnEntry& entry) {
  PageJson tags = PageJson::array();
  for (const PdnTag& tag : entry.game.tags) tags.push_back(PageJson::array({tag.name, tag.value}));
  PageJson heading{{"variant", entry.game.rules.name()},
                   {"tags", tags},
                   {"result", entry.game.result()},
                   {"plies", entry.game.line.moves.size()}};
  if (entry.fault) heading["fault"] = page_fault_text(*entry.fault);
  return heading;
}

std::vector<PdnTag> tags_in(const PageJson& request) {
  std::vector<PdnTag> tags;
  for (const PageJson& tag : list_field(request, "tags")) {
    if (!tag.is_array() || tag.size() != 2 || !tag[0].is_string() || !tag[1].is_string()) {
      throw BadInput("a tag must be a name and a value");
    }
    const auto name = tag[0].get<std::string>();
    if (name.empty() || name.find_first_of(" \"[]") != std::string::npos ||
        terminal_safe(name) != name) {
      throw BadInput(in_quotes(name) + " cannot be the name of a tag");
    }
    tags.push_back({name, tag[1].get<std::string>()});
  }
  return tags;
}

}  // namespace

std::string pdn_list_answer(std::string_view text, std::string_view query) {
  if (const std::string fen = lone_fen(text); !fen.empty()) return json_line({{"fen", fen}});
  // As text at once: a list of so many JSON values would take many times the memory.
  std::string games;
  visit_games(text, query, [&](const PdnEntry& entry) {
    if (entry.number > kMostGamesListed) {
      throw BadInput(fmt::format("the board opens files of at most {} games",
                                 grouped_digits(kMostGamesListed)));
    }
    games += json_line(heading_json(entry));
    games.back() = ',';
    return true;
  });
  games.pop_back();
  return "{\"games\":[" + games + "]}\n";
}

std::string pdn_read_answer(std::string_view text, std::string_view query) {
  const auto number = static_cast<std::size_t>(
      number_within("game", query_value(query, "game"), 1, kMostGamesListed));
  PageJson game;
  visit_games(text, query, [&](const PdnEntry& entry) {
    if (entry.number < number) return true;
    if (entry.fault && (entry.fault->is_other_game || entry.game.line.moves.empty())) {
      throw BadInput(page_fault_text(*entry.fault));
    }
    game = heading_json(entry);
    game["nodes"] = nodes_json(entry.game);
    return false;
  });
  if (game.is_null()) throw BadInput(fmt::format("there is no game {}", number));
  return json_line(game);
}

std::string pdn_write_answer(std::string_view request, int draw_plies) {
  const PageJson fields = parse_fields(request, {"variant", "fen", "tags", "result", "nodes"});
  PdnGame game = game_of_nodes(fields);
  game.tags = tags_in(fields);
  std::string_view result = standard_result(text_field(fields, "result")).value_or("*");
  if (result == "*") {
    Game played = game.played();
    played.set_draw_plies(draw_plies);
    result = result_text(played.outcome().result);
  }
  game.set_tag("Result", std::string(result));
  return json_line({{"pdn", pdn_text(game)}});
}

}  // namespace orloj
