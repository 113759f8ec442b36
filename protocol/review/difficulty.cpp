#include "protocol/review/difficulty.hpp"

namespace orloj {

Depth depth_to_find(Engine& engine, const Game& game, const Move& move, Depth most) {
  constexpr std::int64_t kMostNodes = 100'000;
  Limits limits;
  limits.analysis = true;
  limits.depth = most;
  limits.nodes = kMostNodes;
  engine.clear();
  SearchControl control;
  Depth found = 1;
  const SearchReport last = engine.search(game, limits, control, [&](const SearchReport& report) {
    if (report.lines.at(0).moves[0] != move) found = report.depth + 1;
  });
  return last.lines.at(0).moves[0] == move ? found : most + 1;
}

bool is_sacrifice(const std::vector<Move>& line) {
  int given = 0;
  for (std::size_t reply = 1; reply + 1 < line.size() && line[reply].is_capture(); reply += 2) {
    given += count(line[reply].captured) - count(line[reply - 1].captured);
    if (given >= 2 || (given == 1 && !line[reply + 1].is_capture())) return true;
  }
  return false;
}

}  // namespace orloj
