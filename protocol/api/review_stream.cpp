#include "protocol/api/review_stream.hpp"

#include <nlohmann/json.hpp>

#include "protocol/api/pdn_json.hpp"
#include "protocol/api/position_json.hpp"
#include "protocol/api/verdict_json.hpp"
#include "protocol/notation/message_codes.hpp"
#include "protocol/pages/review_page.hpp"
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
                     {"better", steps_json(game.rules(), position, move.better)},
                     {"refutation", steps_json(game.rules(), game.positions()[moves.size() + 1],
                                               move.refutation)}});
  }
  PageJson accuracy = PageJson::object();
  for (const Colour side : {Colour::kWhite, Colour::kBlack}) {
    if (const auto percent = review.accuracy(side))
      accuracy[side == Colour::kWhite ? "white" : "black"] = *percent;
  }
  return json_line({{"start", assessment_json(review.start)},
                    {"moves", moves},
                    {"accuracy", accuracy},
                    {"done", true}});
}

// `answer` makes the last line of the review.
LineStream stream_of_review(PdnGame record, std::string tab, EnginePool& engines,
                            std::function<std::string(const GameReview&)> answer) {
  if (record.line.moves.size() > kMaxReviewPlies)
    throw BadInput(msg::kLongReview, kMaxReviewPlies / 2);
  return [&engines, record = std::move(record), tab = std::move(tab), answer = std::move(answer)](
             const LineSink& send, const std::atomic<bool>& stop) {
    const auto progress = [&](double share) { send(json_line({{"share", share}})); };
    engines.with_engine(tab, [&](PooledEngine& pooled) {
      const std::optional<GameReview> review = review_game(
          pooled.for_study(record.rules), record,
          {.cancel = &stop, .progress = progress, .draw_settings = engines.draw_settings()});
      if (review) send(answer(*review));
    });
  };
}

}  // namespace

LineStream review_stream(std::string_view request, EnginePool& engines) {
  const PageJson fields = parse_fields(request, {"tab", "variant", "fen", "moves"});
  const Game game = game_in(fields, engines.draw_settings());
  return stream_of_review(pdn_game_of(game), tab_in(fields), engines,
                          [game](const GameReview& review) { return review_line(game, review); });
}

LineStream review_page_stream(std::string_view request, EnginePool& engines) {
  const PageJson fields = parse_fields(
      request, {"tab", "variant", "fen", "tags", "result", "nodes", "plies", "language"});
  const Language language = parse_language("language", text_field(fields, "language"));
  PdnEntry entry;
  entry.number = 1;
  entry.game = record_in(fields, engines.draw_settings());
  remove_annotations(entry.game);
  return stream_of_review(
      entry.game, tab_in(fields), engines, [entry, language](const GameReview& review) {
        const std::string page =
            review_page_head(entry.game.players(), language) + review_page_game(entry, &review);
        return json_line({{"page", page}, {"done", true}});
      });
}

}  // namespace orloj
