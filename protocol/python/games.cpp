// Reading and writing PDN, for library/games.py.
#include "protocol/notation/names.hpp"
#include "protocol/notation/words.hpp"
#include "protocol/pdn/reader.hpp"
#include "protocol/pdn/writer.hpp"
#include "protocol/python/bindings.hpp"

namespace orloj {
namespace {

using TagPairs = std::vector<std::pair<std::string, std::string>>;

struct PythonReader {
  PythonReader(std::string given, const std::string& name, std::optional<std::string_view> variant)
      : bytes(std::move(given)),
        reader(TextReader(std::string_view(bytes), terminal_safe(name)),
               {.rules = variant ? std::optional(parse_rule_set(*variant)) : std::nullopt,
                .on_guess = [this](const std::string& note) {
                  guess = reader.name() + ": " + note;
                }}) {}

  std::string bytes;
  std::string guess;  // of the rule set, until it has been told
  PdnReader reader;
};

// With its fault and its warnings, in words that name the file.
auto next_python_record(PythonReader& self) {
  std::optional<std::tuple<PdnEntry, std::string, std::vector<std::string>>> found;
  std::optional<PdnEntry> entry = self.reader.next();
  if (!entry) return found;
  std::vector<std::string> warnings;
  for (const PdnWarning& warning : entry->warnings) {
    warnings.push_back(warning_text(self.reader.name(), *entry, warning));
  }
  std::string fault = entry->fault ? fault_text(self.reader.name(), *entry) : "";
  found.emplace(std::move(*entry), std::move(fault), std::move(warnings));
  return found;
}

py::list recorded_python_moves(const PdnEntry& entry) {
  py::list moves;
  Position position = entry.game.start;
  for (const PdnMove& move : entry.game.line.moves) {
    moves.append(python_move(entry.game.rules, move.played_in(position), move.move));
    position = move.leads_to(position);
  }
  return moves;
}

std::string record_text(const PdnEntry& entry, const TagPairs& tags) {
  if (entry.fault) return entry.original_text;
  PdnGame game = entry.game;
  game.tags.clear();
  for (const auto& [name, value] : tags) game.tags.push_back({checked_tag_name(name), value});
  return pdn_text(game);
}

}  // namespace

void bind_games(py::module_& module) {
  py::class_<PdnEntry>(module, "Record")
      .def(py::init([](const Game& game) {
        PdnEntry entry;
        entry.game = pdn_game_of(game);
        return entry;
      }))
      .def("variant", [](const PdnEntry& entry) { return entry.game.rules.name(); })
      .def("moves", recorded_python_moves)
      .def("tags",
           [](const PdnEntry& entry) {
             TagPairs tags;
             for (const PdnTag& tag : entry.game.tags) tags.emplace_back(tag.name, tag.value);
             return tags;
           })
      .def("comments",
           [](const PdnEntry& entry) {
             std::vector<std::vector<std::string>> comments;
             comments.reserve(entry.game.line.moves.size());
             for (const PdnMove& move : entry.game.line.moves) comments.push_back(move.comments);
             return comments;
           })
      .def("played",
           [](const PdnEntry& entry, std::size_t plies) {
             return entry.game.played(std::min(plies, entry.game.line.moves.size()));
           })
      .def("text", record_text);
  py::class_<PythonReader>(module, "Reader")
      .def(py::init<std::string, const std::string&, std::optional<std::string_view>>())
      .def("next", next_python_record)
      .def("take_guess", [](PythonReader& self) { return std::exchange(self.guess, {}); });
  module.def("standard_result",
             [](std::string_view text) { return standard_result(text).value_or("*"); });
}

}  // namespace orloj
