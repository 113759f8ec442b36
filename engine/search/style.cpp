#include "engine/search/style.hpp"

#include <cstdlib>

namespace orloj {
namespace {

// In an ending with kings most moves draw, and the evaluation cannot tell those that give a piece
// away from the rest.
constexpr int kMostEndingPieces = 10;
// A lead beyond this is no reason for more haste.
constexpr Score kFullLead = 250;
constexpr int kMostPiecesOfSmallLead = 2;
constexpr Score kDaringOfHandicap = 150;

// Where a line's leaf was evaluated, near enough: the quiescence search keeps no PV.
Position leaf_after(const Game& game, Position position) {
  const auto takes_fewer = [](const Move& one, const Move& other) {
    return count(one.captured) < count(other.captured);
  };
  while (game.rules().can_capture(position)) {
    const std::vector<Move> captures = game.rules().legal_moves(position);
    position = position.after(*std::max_element(captures.begin(), captures.end(), takes_fewer));
  }
  return position;
}

// A handicap often drifts into a worse position, and would stop pressing in most of its games. So
// it dares what only a strong opponent would punish.
Score daring(const SearchRequest& request, Score at_full_strength) {
  if (request.settings.level == kFullStrength) return at_full_strength;
  return std::max(at_full_strength, kDaringOfHandicap);
}

// The root's evaluation, once the captures that are due have been made.
Score standing_of(const SearchRequest& request) {
  const Position& root = request.game.position();
  const Position leaf = leaf_after(request.game, root);
  Evaluator evaluator;
  evaluator.use(request.network);
  return leaf.turn == root.turn ? evaluator.evaluate(leaf) : -evaluator.evaluate(leaf);
}

// A side that is ahead must break through a defender who waits, which is just what the pressing
// network has learnt. With a large lead the forecast would only distract it from finishing.
int prospects_percent(const SearchRequest& request, bool presses) {
  const Parameters& parameters = request.parameters;
  if (request.press_network == nullptr) return 0;
  if (presses) return parameters.press_prospects;
  const Position& root = request.game.position();
  const int lead = count(root.own) - count(root.enemy);
  const bool converts = !request.limits.is_analysis() && lead > 0 &&
                        lead <= kMostPiecesOfSmallLead &&
                        standing_of(request) > parameters.convert_lead;
  return converts ? parameters.convert_prospects : 0;
}

}  // namespace

StyleBias::StyleBias(const SearchRequest& request)
    : request_(request),
      side_(request.game.position().turn),
      presses_(request.presses() &&
               standing_of(request) > -daring(request, request.parameters.press_limit)) {
  const Parameters& parameters = request.parameters;
  const Position& root = request.game.position();
  if (presses_) {
    advance_ = parameters.press_advance;
    keep_ = parameters.press_keep;
    wait_ = parameters.press_wait;
    caution_ = parameters.press_caution;
    risk_ = daring(request, parameters.press_risk);
    contempt_ = daring(request, parameters.press_contempt);
  }
  prospects_ = prospects_percent(request, presses_);
  if (root.kings != 0 && count(root.occupied()) <= kMostEndingPieces) {
    lead_ = kUnit * parameters.ending_piece;
    // A piece must count for more than a draw, or it would be given up just to put the draw off.
    if (presses_) {
      contempt_ = std::min(contempt_, 2 * parameters.ending_piece);
      lead_ *= 4;
    }
  }
  is_active_ = presses_ || prospects_ != 0 || lead_ != 0;
}

Score StyleBias::progress_bonus(Score score) const {
  const Parameters& parameters = request_.parameters;
  const Position& root = request_.game.position();
  const int waited = std::min(root.quiet_plies, kLongestWait);
  if (request_.settings.multi_pv > 1) return 0;
  Score bonus = 0;
  if (presses_ && score > -risk_) {
    bonus = parameters.press_haste + parameters.press_haste_slope * waited / kUnit;
    bonus = std::min(bonus, contempt_);
  }
  if (!request_.limits.is_analysis() && score > parameters.convert_lead) {
    const Score lead = std::min(score, kFullLead) - parameters.convert_lead;
    const int percent = parameters.convert_haste + parameters.convert_haste_slope * waited / kUnit;
    bonus = std::max(bonus, lead * percent / 100);
  }
  return bonus;
}

Score StyleBias::removed_from(Score score, const std::vector<Move>& line,
                              const CorrectionHistory& corrections) const {
  if (!is_active_ || !is_evaluation(score)) return score;
  Position end = request_.game.position();
  for (const Move& move : line) end = end.after(move);
  const Position leaf = leaf_after(request_.game, end);
  const auto sign = [&](const Position& position) { return position.turn == side_ ? 1 : -1; };
  const Score draw = -request_.settings.contempt;
  // A draw by rule comes before any capture that is due.
  for (const Position& drawn : {end, leaf}) {
    if (score == draw + sign(drawn) * of_draw(drawn)) return draw;
  }
  Evaluator evaluator;
  Evaluator prospects;
  evaluator.use(request_.network);
  prospects.use(press_network());
  const Score bias = of(leaf, evaluator.evaluate(leaf), prospects) +
                     (presses_ ? corrections.of(leaf, request_.parameters) : 0);
  return std::clamp(score - sign(leaf) * bias, -kMaxEval, kMaxEval);
}

Key StyleBias::signature() const {
  if (!is_active_) return 0;
  // The count of pieces in an ending is the same from either side.
  Key key = presses_ || prospects_ != 0 ? static_cast<Key>(side_) : 2;
  for (const int weight : {advance_, keep_, lead_, wait_, prospects_, caution_, risk_, contempt_}) {
    key = key * 0x9E3779B97F4A7C15 + static_cast<Key>(weight);
  }
  return key;
}

}  // namespace orloj
