#include "protocol/api/move_tree.hpp"

#include <algorithm>
#include <climits>
#include <nlohmann/json.hpp>
#include <utility>

#include "engine/engine.hpp"
#include "protocol/api/position_json.hpp"
#include "protocol/api/verdict_json.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/notation/message_codes.hpp"
#include "protocol/notation/move_parser.hpp"
#include "protocol/notation/words.hpp"
#include "protocol/pdn/splitter.hpp"

namespace orloj {
namespace {

constexpr std::int64_t kLastFirstPly = 2'000'000;

template <typename Item>
void add_to_node(PageJson& node, const char* name, const std::vector<Item>& items) {
  for (const Item& item : items) node[name].push_back(item);
}

class TreeFlattener {
 public:
  explicit TreeFlattener(const PdnGame& game) : rules_(game.rules) {
    const auto is_set_up = [](const PdnMove& move) { return move.setup.has_value(); };
    if (game.line.last_setup || std::ranges::any_of(game.line.moves, is_set_up)) {
      throw BadInput(msg::kSetupCommand);
    }
    nodes_.push_back({{"fen", fen_text(game.start)}, {"ply", game.first_ply()}});
    add_to_node(nodes_[0], "before", game.headings);
    add_annotations(0, game.line);
    add_moves(game.line, 0, game.start);
  }

  PageJson take() { return std::move(nodes_); }

 private:
  void add_annotations(std::size_t place, const PdnAnnotations& annotations) {
    add_to_node(nodes_[place], "nags", annotations.nags);
    add_to_node(nodes_[place], "comments", annotations.comments);
  }

  // Returns the place of the line's last node.
  std::size_t add_moves(const PdnLine& line, std::size_t origin, const Position& start) {
    std::size_t parent = origin;
    Position position = start;
    for (const PdnMove& move : line.moves) {
      parent = add_setup(move.setup, parent, position);
      position = move.played_in(position);
      const std::size_t place = add_move(move, parent, position);
      if (&move == &line.moves.front()) add_variations(line, origin, start, place);
      add_variations(move, parent, position, place);
      position = position.after(move.move);
      parent = place;
    }
    parent = add_setup(line.last_setup, parent, position);
    if (line.moves.empty()) add_variations(line, origin, start, parent);
    return parent;
  }

  PageJson& add_node(PageJson step, std::size_t parent) {
    if (nodes_.size() == kMaxPageMoves) throw BadInput(msg::kLargeTree, kMaxPageMoves);
    step["parent"] = parent;
    return nodes_.emplace_back(std::move(step));
  }

  // Returns the place that the line goes on from.
  std::size_t add_setup(const std::optional<Position>& setup, std::size_t parent,
                        const Position& position) {
    if (!setup || setup->repeats(position)) return parent;
    const bool is_null_move = setup->repeats(position.after_pass());
    add_node({{"route", ""},
              {"text", is_null_move ? "--" : "FEN"},
              {"takes", ""},
              {"crowns", 0},
              {"fen", fen_text(*setup)}},
             parent);
    return nodes_.size() - 1;
  }

  std::size_t add_move(const PdnMove& move, std::size_t parent, const Position& position) {
    const RoutedMove routed{move.move, route_of(rules_, position, move.move)};
    PageJson& node = add_node(step_json(rules_, position, routed), parent);
    if (!move.mark.empty()) node["mark"] = move.mark;
    const Position after = position.after(move.move);
    if (const std::optional<Score> score = score_in(move.comments, after.turn)) {
      if (!engine_) engine_.emplace(1);
      node["verdict"] =
          white_score_json(after.turn, *score, engine_->chances(rules_, after, *score));
    }
    add_annotations(nodes_.size() - 1, move);
    return nodes_.size() - 1;
  }

  // The words of a variation without moves go to the move that it stands behind.
  void add_variations(const PdnAnnotations& annotations, std::size_t parent,
                      const Position& position, std::size_t behind) {
    for (const PdnLine& line : annotations.variations) {
      const std::size_t next = nodes_.size();
      const std::size_t last = add_moves(line, parent, position);
      const bool has_moves = last != parent;
      const std::size_t first = has_moves ? next : behind;
      add_to_node(nodes_[first], has_moves ? "before" : "comments", line.comments);
      add_to_node(nodes_[first], "nags", line.nags);
      add_to_node(nodes_[has_moves ? last : behind], "comments", line.comments_after);
    }
  }

  RuleSet rules_;
  PageJson nodes_ = PageJson::array();
  std::optional<Engine> engine_;  // knows what a score is worth
};

class LineBuilder {
 public:
  LineBuilder(RuleSet rules, const PageJson& nodes)
      : rules_(rules), nodes_(nodes), children_(nodes.size()) {
    for (std::size_t place = 1; place < nodes.size(); ++place) {
      const auto most = static_cast<std::int64_t>(place) - 1;
      children_[number_field(nodes[place], "parent", 0, most, most)].push_back(place);
    }
    // PDN hangs variations on a move, so one goes on with the line where there is any.
    for (std::vector<std::size_t>& children : children_) {
      std::stable_partition(children.begin(), children.end(),
                            [&](std::size_t place) { return !is_setup(place); });
    }
  }

  PdnLine main_line(const Position& start, std::size_t plies) const {
    PdnLine line;
    read_annotations(nodes_[0], line);
    const auto [last, reached] = continue_line(line, 0, start, 0, plies);
    if (line.moves.empty()) {
      for (const std::size_t first : children_[0])
        line.variations.push_back(variation(first, start, 1));
    } else if (!children_[last].empty()) {
      PdnLine beyond = pdn_line_of({line.moves.back().move});
      continue_line(beyond, last, reached, 1);
      line.moves.back().variations.push_back(std::move(beyond));
    }
    return line;
  }

 private:
  bool is_setup(std::size_t place) const {
    return text_field(nodes_[place], "route").empty() && nodes_[place].contains("fen");
  }

  static PdnAnnotations& last_annotations(PdnLine& line) {
    return line.moves.empty() ? static_cast<PdnAnnotations&>(line) : line.moves.back();
  }

  static void add_comments(const PageJson& node, const char* name, PdnAnnotations& annotations) {
    for (std::string& text : texts_field(node, name)) {
      annotations.comments.push_back(std::move(text));
    }
  }

  static void read_annotations(const PageJson& node, PdnAnnotations& annotations) {
    add_comments(node, "comments", annotations);
    for (const PageJson& nag : list_field(node, "nags")) {
      annotations.nags.push_back(
          static_cast<int>(number_within(Message(msg::kNag), nag.dump(), 0, INT_MAX)));
    }
  }

  // Returns the position that the node leads to.
  Position append(PdnLine& line, std::size_t place, const Position& position) const {
    const PageJson& node = nodes_[place];
    add_comments(node, "before", last_annotations(line));
    if (is_setup(place)) {
      read_annotations(node, last_annotations(line));
      return line.last_setup.emplace(parse_fen(rules_, text_field(node, "fen")));
    }
    PdnMove& move = line.moves.emplace_back();
    move.setup = std::exchange(line.last_setup, std::nullopt);
    move.move = parse_move(rules_, position, text_field(node, "route")).move;
    move.mark = text_field(node, "mark");
    if (move.mark.find_first_not_of("!?()") != std::string::npos) {
      throw BadInput(msg::kBadMark, excerpt(move.mark));
    }
    read_annotations(node, move);
    return position.after(move.move);
  }

  // Returns the place and the position that it has reached.
  std::pair<std::size_t, Position> continue_line(PdnLine& line, std::size_t place,
                                                 Position position, int depth,
                                                 std::size_t plies = kMaxPageMoves) const {
    if (depth > kMaxVariationDepth) throw BadInput(msg::kDeepTree, kMaxVariationDepth);
    while (!children_[place].empty() && line.moves.size() < plies) {
      const std::vector<std::size_t>& children = children_[place];
      place = children.front();
      const Position before = std::exchange(position, append(line, place, position));
      for (std::size_t index = 1; index < children.size(); ++index) {
        last_annotations(line).variations.push_back(variation(children[index], before, depth + 1));
      }
    }
    return {place, position};
  }

  PdnLine variation(std::size_t first, const Position& position, int depth) const {
    PdnLine line;
    continue_line(line, first, append(line, first, position), depth);
    return line;
  }

  RuleSet rules_;
  const PageJson& nodes_;
  std::vector<std::vector<std::size_t>> children_;
};

}  // namespace

PageJson nodes_json(const PdnGame& game) { return TreeFlattener(game).take(); }

PdnGame game_of_nodes(const PageJson& request) {
  PdnGame game = pdn_game_of(start_in(request));
  const PageJson& nodes = list_field(request, "nodes");
  if (nodes.empty()) return game;
  game.headings = texts_field(nodes[0], "before");
  game.first_number = number_field(nodes[0], "ply", 0, kLastFirstPly, 0) / 2 + 1;
  const auto plies = number_field(request, "plies", 0, kMaxPageMoves, kMaxPageMoves);
  game.line = LineBuilder(game.rules, nodes).main_line(game.start, static_cast<std::size_t>(plies));
  return game;
}

}  // namespace orloj
