#include "protocol/api/fields.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "protocol/notation/fen.hpp"
#include "protocol/notation/message_codes.hpp"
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
  if (!value.is_string()) throw BadInput(msg::kNotText, name);
  return value.get<std::string>();
}

struct ArgumentJson {
  PageJson operator()(const auto& plain) const { return plain; }
  PageJson operator()(const Message& part) const { return message_json(part); }
  PageJson operator()(const std::vector<Message::Argument>& items) const {
    PageJson list = PageJson::array();
    for (const Message::Argument& item : items) list.push_back(std::visit(*this, item.value));
    return list;
  }
};

}  // namespace

PageJson parse_fields(std::string_view text, const std::vector<std::string_view>& names) {
  std::size_t values = 0;
  std::size_t objects = 0;
  const auto bound = [&](int depth, PageJson::parse_event_t event, PageJson&) {
    if (event == PageJson::parse_event_t::object_start) ++objects;
    if (depth > kMaxJsonDepth || ++values > kMaxJsonValues || objects > kMaxJsonObjects) {
      throw BadInput(msg::kHugeRequest);
    }
    return true;
  };
  PageJson request = PageJson::parse(text, bound, false);
  if (!request.is_object()) throw BadInput(msg::kNotAnObject);
  for (const auto& field : request.items()) {
    if (std::ranges::find(names, field.key()) == names.end()) {
      throw BadInput(msg::kNoSuchField, excerpt(field.key()));
    }
  }
  return request;
}

std::string text_field(const PageJson& object, const char* name) {
  return object.contains(name) ? text_in(object[name], name) : "";
}

const PageJson& list_field(const PageJson& object, const char* name, std::size_t most) {
  static const PageJson kNone = PageJson::array();
  if (!object.contains(name)) return kNone;
  if (!object[name].is_array()) throw BadInput(msg::kNotAList, name);
  if (object[name].size() > most) throw BadInput(msg::kLongList, most, name);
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

bool flag_field(const PageJson& object, const char* name) {
  return object.contains(name) && choice_among(name, object[name].dump(), {"false", "true"}) == 1;
}

std::string_view query_value(std::string_view query, std::string_view name) {
  while (!query.empty()) {
    std::string_view pair = take_until(query, '&');
    if (take_prefix(pair, name) && take_prefix(pair, "=")) return pair;
  }
  return {};
}

Game start_in(const PageJson& request) {
  const RuleSet rules = parse_rule_set(text_field(request, "variant"));
  if (!request.contains("fen")) return Game(rules);
  return {rules, parse_fen(rules, text_field(request, "fen"))};
}

Game game_in(const PageJson& request, DrawSettings draw_settings) {
  Game game = start_in(request);
  game.set_draw_settings(draw_settings);
  for (const std::string& move : texts_field(request, "moves")) {
    game.play(parse_move(game.rules(), game.position(), move).move);
  }
  return game;
}

std::string json_line(const PageJson& value) {
  return terminal_safe_json(value.dump(-1, ' ', false, PageJson::error_handler_t::replace)) + '\n';
}

PageJson message_json(const Message& message) {
  PageJson arguments = PageJson::object();
  for (const auto& [name, argument] : message.named_arguments()) {
    arguments[std::string(name)] = std::visit(ArgumentJson(), argument.value);
  }
  return {{"code", message.code()}, {"args", arguments}};
}

std::string error_line(const Message& message) {
  PageJson error = message_json(message);
  error["error"] = message.english();
  return json_line(error);
}

}  // namespace orloj
