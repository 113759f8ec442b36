#include "protocol/api/fields.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "protocol/notation/fen.hpp"
#include "protocol/notation/move_parser.hpp"
#include "protocol/notation/names.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

constexpr int kMaxJsonDepth = 8;
constexpr std::size_t kMaxJsonValues = 500'000;
// The parser looks through a whole list each time that an object in it ends.
constexpr std::size_t kMaxJsonObjects = 2 * kMaxPageMoves;

std::string text_in(const PageJson& value, const char* name) {
  if (!value.is_string()) throw BadInput(fmt::format("{} must hold text", name));
  return value.get<std::string>();
}

}  // namespace

PageJson parse_fields(std::string_view text, const std::vector<std::string_view>& names) {
  std::size_t values = 0;
  std::size_t objects = 0;
  const auto bound = [&](int depth, PageJson::parse_event_t event, PageJson&) {
    if (event == PageJson::parse_event_t::object_start) ++objects;
    if (depth > kMaxJsonDepth || ++values > kMaxJsonValues || objects > kMaxJsonObjects) {
      throw BadInput("the request has too many values, or nests them too deep");
    }
    return true;
  };
  PageJson request = PageJson::parse(text, bound, false);
  if (!request.is_object()) throw BadInput("the request must be a JSON object");
  for (const auto& field : request.items()) {
    if (std::find(names.begin(), names.end(), field.key()) == names.end()) {
      throw BadInput(fmt::format("there is no field {}", in_quotes(field.key())));
    }
  }
  return request;
}

std::string text_field(const PageJson& object, const char* name) {
  return object.contains(name) ? text_in(object[name], name) : "";
}

const PageJson& list_field(const PageJson& object, const char* name) {
  static const PageJson kNone = PageJson::array();
  if (!object.contains(name)) return kNone;
  if (!object[name].is_array()) throw BadInput(fmt::format("{} must be a list", name));
  if (object[name].size() > kMaxPageMoves) {
    throw BadInput(
        fmt::format("the board takes at most {} {}", grouped_digits(kMaxPageMoves), name));
  }
  return object[name];
}

std::vector<std::string> texts_field(const PageJson& object, const char* name) {
  std::vector<std::string> texts;
  for (const PageJson& item : list_field(object, name)) texts.push_back(text_in(item, name));
  return texts;
}

std::int64_t number_field(const PageJson& object, const char* name, std::int64_t least,
                          std::int64_t most, std::int64_t usual) {
  return object.contains(name) ? number_within(name, object[name].dump(), least, most) : usual;
}

Game start_in(const PageJson& request) {
  const RuleSet rules = parse_rule_set(text_field(request, "variant"));
  if (!request.contains("fen")) return Game(rules);
  return {rules, parse_fen(rules, text_field(request, "fen"))};
}

Game game_in(const PageJson& request, int draw_plies) {
  Game game = start_in(request);
  game.set_draw_plies(draw_plies);
  for (const std::string& move : texts_field(request, "moves")) {
    game.play(parse_move(game.rules(), game.position(), move).move);
  }
  return game;
}

std::string json_line(const PageJson& value) {
  return value.dump(-1, ' ', false, PageJson::error_handler_t::replace) + '\n';
}

std::string error_line(const std::string& cause) { return json_line({{"error", cause}}); }

}  // namespace orloj
