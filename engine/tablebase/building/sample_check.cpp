#include "engine/tablebase/building/sample_check.hpp"

#include <algorithm>

#include "engine/platform/threads.hpp"
#include "engine/tablebase/tablebases.hpp"

namespace orloj {
namespace {

// What the moves of a position show of it.
struct MoveEvidence {
  LimitedWdl best = LimitedWdl::kLoss;
  // A quiet move's result stands for a count of 0, so the limit may spoil it a ply earlier.
  LimitedWdl by_progress = LimitedWdl::kLoss;
  bool has_quiet_move = false;
  std::vector<LimitedResult> results;

  // Empty unless every move that keeps the value has the distance.
  std::optional<int> best_distance(std::optional<int> ProbeResult::*distance) const {
    const Wdl wdl = without_limit(best);
    std::optional<int> found;
    for (const LimitedResult& result : results) {
      if (result.wdl != wdl) continue;
      if (!(result.*distance)) return std::nullopt;
      const int plies = *(result.*distance);
      found = wdl == Wdl::kWin ? std::min(plies, found.value_or(plies))
                               : std::max(plies, found.value_or(plies));
    }
    return found;
  }
};

std::optional<Metric> contradicted(const LimitedResult& own, const MoveEvidence& moves) {
  if (own.wdl != without_limit(moves.best)) return Metric::kWdl;
  if (!is_likely(own.limited) && !is_likely(moves.best)) {
    const bool may_be_late = moves.has_quiet_move && moves.by_progress != LimitedWdl::kWin;
    if (own.limited != moves.best && !(may_be_late && with_limit(own.limited) == Wdl::kDraw)) {
      return Metric::kWdl;
    }
  }
  for (const auto& [metric, distance] :
       {std::pair(Metric::kDtm, &ProbeResult::dtm), {Metric::kDtz, &ProbeResult::dtz}}) {
    const std::optional<int> right = moves.best_distance(distance);
    if (right && own.*distance && right != own.*distance) return metric;
  }
  return std::nullopt;
}

std::optional<Metric> wrong_metric(const Tablebases& tablebases, const Position& position,
                                   int limit) {
  const std::optional<LimitedResult> own = tablebases.probe_distances(position, limit);
  if (!own) return Metric::kWdl;
  MoveEvidence moves;
  for (const Move& move : tablebases.rules().legal_moves(position)) {
    const std::optional<LimitedResult> result = tablebases.probe_move(position, move, limit);
    if (!result) return Metric::kWdl;
    moves.results.push_back(*result);
    moves.best = std::max(moves.best, result->limited);
    if (position.after(move).quiet_plies == 0) {
      moves.by_progress = std::max(moves.by_progress, result->limited);
    } else {
      moves.has_quiet_move = true;
    }
  }
  return contradicted(*own, moves);
}

}  // namespace

Position random_position(RuleSet rules, const Material& material, std::mt19937_64& random) {
  const Bitboard squares = rules.description().squares;
  const auto scattered = [&](int pieces, Bitboard allowed) {
    Bitboard set = 0;
    while (count(set) < pieces) set |= bit(static_cast<Square>(random() % kSquareCount)) & allowed;
    return set;
  };
  for (;;) {
    const Bitboard white_kings = scattered(material.white_kings, squares);
    const Bitboard black_kings = scattered(material.black_kings, squares);
    const Bitboard white_men = scattered(material.white_men, squares & ~far_rank(Colour::kWhite));
    const Bitboard black_men = scattered(material.black_men, squares & ~far_rank(Colour::kBlack));
    const Position position =
        Position::of(white_men | white_kings, black_men | black_kings, white_kings | black_kings,
                     static_cast<Colour>(random() % 2));
    if (count(position.occupied()) == material.pieces()) return position;
  }
}

void check_sample(const TablebaseJob& job, const Material& material, const TablebaseFacts& facts,
                  std::uint64_t positions, const std::function<void(double share)>& add_progress) {
  constexpr std::uint64_t kRun = 1000;
  const Tablebases tablebases(job.folder, job.rules);
  for_each_index((positions + kRun - 1) / kRun, job.threads, [&](std::size_t run) {
    std::mt19937_64 random(run * Material::kKeyCount + material.key());
    const std::uint64_t size = std::min(kRun, positions - run * kRun);
    for (std::uint64_t checked = 0; checked < size;) {
      const Position position = random_position(job.rules, material, random);
      if (job.rules.can_capture(position)) continue;
      ++checked;
      const auto metric = wrong_metric(tablebases, position, static_cast<int>(facts.limit));
      if (!metric) continue;
      const std::vector<TablebaseFault> faults = tablebases.take_faults();
      if (!faults.empty()) throw BadTablebaseFile(faults.front());
      throw BadTablebaseFile({job.folder / FileId{job.rules, material, *metric}.name(),
                              TablebaseFault::Kind::kWrongValue});
    }
    add_progress(static_cast<double>(size) / static_cast<double>(positions));
  });
}

}  // namespace orloj
