#include "protocol/api/verdict_json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

// "+0.23", "-1.5" or "#-5", from White's side.
std::optional<Score> parse_eval(std::string_view text, Colour turn) {
  const bool is_win = take_prefix(text, "#");
  const bool is_for_black = take_prefix(text, "-");
  const bool is_for_mover = is_for_black == (turn == Colour::kBlack);
  take_prefix(text, "+");
  const std::optional<std::int64_t> whole = whole_number(take_digits(text));
  if (!whole) return std::nullopt;
  const int units = static_cast<int>(std::min<std::int64_t>(*whole, (kWinAtOnce - kLeastWin) / 2));
  if (is_win) return is_for_mover && units > 0 ? win_in(2 * units - 1) : loss_in(2 * units);
  const std::string decimals = std::string(take_prefix(text, ".") ? take_digits(text) : "") + "00";
  const Score size = std::min(100 * units + std::stoi(decimals.substr(0, 2)), kTablebaseWin);
  return is_for_mover ? size : -size;
}

}  // namespace

PageJson white_score_json(Colour turn, Score score, const Chances& chances) {
  const bool is_white = turn == Colour::kWhite;
  const int sign = is_white ? 1 : -1;
  PageJson verdict;
  if (is_mate(score)) {
    verdict["mate"] = sign * mate_moves(score);
  } else if (is_decided(score)) {
    verdict["table"] = score > 0 ? sign : -sign;
  } else {
    verdict["cp"] = sign * score;
  }
  verdict["wdl"] = {is_white ? chances.win : chances.loss, chances.draw,
                    is_white ? chances.loss : chances.win};
  return verdict;
}

std::optional<Score> score_in(const std::vector<std::string>& comments, Colour turn) {
  constexpr std::string_view kCommand = "[%eval ";
  for (const std::string_view comment : comments) {
    const std::size_t start = comment.find(kCommand);
    if (start == std::string_view::npos) continue;
    return parse_eval(trimmed(comment.substr(start + kCommand.size())), turn);
  }
  return std::nullopt;
}

}  // namespace orloj
