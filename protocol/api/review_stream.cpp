#include "protocol/api/review_stream.hpp"

#include <nlohmann/json.hpp>

#include "protocol/api/position_json.hpp"
#include "protocol/api/verdict_json.hpp"
#include "protocol/notation/message_codes.hpp"
#include "protocol/review/annotation.hpp"

namespace orloj {
namespace {

constexpr std::size_t kMaxReviewPlies = 1000;

PageJson assessment_json(const Assessment& assessment) {
  PageJson verdict = white_score_json(assessment.turn, assessment.score, assessment.chances);
  verdict["exact"] = assessment.from_tablebases;
  return verdict;
}

std::string review_line(const Game& game, const GameReview& review) {
  PageJson moves = PageJson::array();
  for (const ReviewedMove& move : review.moves) {
    const Position& position = game.positions()[moves.size()];
    moves.push_back({{"verdict", assessment_json(move.after)},
                     {"eval", white_score_text(move.after)},
                     {"mark", judgement_mark(move.judgement)},
                     {"better", steps_json(game.rules(), position, move.better)}});
  }
  return json_line({{"start", assessment_json(review.start)}, {"moves", moves}, {"done", true}});
}

void run_page_review(PooledEngine& pooled, const Game& game, const LineSink& send,
                     const std::atomic<bool>& stop) {
  pooled.options.set_rules(game.rules());
  pooled.tt_owner = "review";
  // One thread and one line repeat themselves exactly, so the marks are those of `annotate`.
  Settings& settings = pooled.engine.settings();
  settings.threads = 1;
  settings.multi_pv = 1;
  settings.level = kFullStrength;
  const auto progress = [&](double share) { send(json_line({{"share", share}})); };
  const std::optional<GameReview> review =
      review_game(pooled.engine, pdn_game_of(game),
                  {.cancel = &stop, .progress = progress, .draw_settings = game.draw_settings()});
  if (review) send(review_line(game, *review));
}

}  // namespace

LineStream review_stream(std::string_view request, EnginePool& engines) {
  const PageJson fields = parse_fields(request, {"tab", "variant", "fen", "moves"});
  Game game = game_in(fields, engines.draw_settings());
  if (game.moves().size() > kMaxReviewPlies) {
    throw BadInput(msg::kLongReview, kMaxReviewPlies / 2);
  }
  return [&engines, game = std::move(game), tab = tab_in(fields)](const LineSink& send,
                                                                  const std::atomic<bool>& stop) {
    engines.with_engine(tab,
                        [&](PooledEngine& pooled) { run_page_review(pooled, game, send, stop); });
  };
}

}  // namespace orloj
