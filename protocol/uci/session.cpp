#include "protocol/uci/session.hpp"

#include <fmt/format.h>

#include <utility>

#include "protocol/host/bench.hpp"
#include "protocol/host/perft_divide.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/notation/move_parser.hpp"
#include "protocol/notation/names.hpp"
#include "protocol/notation/words.hpp"

namespace orloj::uci {
namespace {

// The first depths take microseconds, and each write wakes the host. A search with a limit holds
// their lines back this long, so that a move of a fast game costs one write.
constexpr Milliseconds kHoldInfoLines{20};

// Removes from `text` all up to and including the word, and returns what stood before it. If the
// word is not there, that is the whole text.
std::string_view take_until_word(std::string_view& text, std::string_view wanted) {
  const std::string_view whole = text;
  for (auto word = take_word(text); !word.empty(); word = take_word(text)) {
    if (lower_case(word) == wanted) return trimmed(whole.substr(0, word.data() - whole.data()));
  }
  return trimmed(whole);
}

Position parse_start(RuleSet rules, std::string_view text) {
  std::string_view rest = text;
  const std::string kind = lower_case(take_word(rest));
  rest = trimmed(rest);
  if (kind == "startpos" && rest.empty()) return rules.start();
  if (kind == "fen") return lower_case(rest) == "startpos" ? rules.start() : parse_fen(rules, rest);
  throw BadInput(
      fmt::format("position takes startpos or fen FEN, and then moves; not {}", in_quotes(text)));
}

}  // namespace

std::string Session::execute(const Request& request) {
  try {
    return request.error.empty() ? dispatch(request) : refuse_line(request);
  } catch (const std::exception& failure) {
    return error_line(failure.what());
  }
}

std::string Session::refuse_line(const Request& request) {
  if (request.name == "position" || request.name == "moves") game_.reset();
  return error_line(request.error) + (request.name == "query" ? "response error" : "");
}

std::string Session::handshake(Dialect dialect) {
  dialect_ = dialect;
  return handshake_lines(dialect, options_);
}

void Session::set_debug(std::string_view arguments) {
  const std::string word = lower_case(arguments);
  if (word != "on" && word != "off") {
    throw BadInput(fmt::format("debug takes on or off, not {}", in_quotes(arguments)));
  }
  log().use_standard_error(word == "on");
}

void Session::set_option(std::string_view arguments) {
  if (lower_case(take_word(arguments)) != "name") {
    throw BadInput("an option is set with: setoption name NAME value VALUE");
  }
  const Option& option = options_.named(take_until_word(arguments, "value"));
  options_.set(option.name, trimmed(arguments));
  if (option.name == "UCI_Variant") set_start();
  if (game_) game_->set_draw_settings(options_.draw_settings());
}

void Session::set_start() {
  game_ = options_.new_game();
  game_text_.clear();
}

void Session::set_position(std::string_view arguments) {
  std::string_view moves = arguments;
  const bool continues = game_ && !game_text_.empty() && take_prefix(moves, game_text_) &&
                         (moves.empty() || is_space(moves.front()));
  if (!continues) {
    game_.reset();
    moves = arguments;
    game_ = options_.new_game(parse_start(options_.rules(), take_until_word(moves, "moves")));
  }
  add_moves(moves);
  if (!game_->moves().empty()) game_text_ = arguments;
}

void Session::add_moves(std::string_view list) {
  game_text_.clear();
  game();  // refuses if there is none
  try {
    play_moves(*game_, list);
  } catch (...) {
    game_.reset();
    throw;
  }
}

const Game& Session::game() const {
  if (!game_) throw BadInput("there is no position, because the last one was refused");
  return *game_;
}

std::string Session::static_eval() const {
  const Position& position = game().position();
  return fmt::format("Static score: cp {} for {}, who is to move",
                     engine_.evaluate(game().rules(), position), side_name(position.turn));
}

std::string Session::warning_lines() {
  std::string lines;
  for (const std::string& warning : options_.take_warnings()) lines += error_line(warning);
  return lines;
}

std::string Session::go(SearchTask& task) {
  for (const std::string& error : task.go.errors) send(error_line(error));
  if (task.go.is_perft) return perft(task);
  try {
    return search(task);
  } catch (const std::exception& failure) {
    send(error_line(failure.what()));
    task.search.wait_until_released(task.go.infinite);
    return "bestmove (none)";
  }
}

std::string Session::search(SearchTask& task) {
  std::vector<std::string> errors;
  Limits limits = limits_of(task.go, game(), errors);
  limits.start = task.received;
  const auto is_late = [&] { return task.search.is_stopped() || is_overdue(limits); };
  limits.only = moves_to_search(task.go, game(), is_late, errors);
  for (const std::string& error : errors) send(error_line(error));
  send(warning_lines());
  const bool ends_by_itself = !task.needs_stop();
  std::string held;
  const auto report_lines = [&](const SearchReport& report) {
    held += info_lines(dialect_, game(), report, options_.shows_wdl());
    if (!ends_by_itself || report.time >= kHoldInfoLines) send(std::exchange(held, {}));
  };
  SearchReport result;
  if (game().rules().has_move(game().position())) {
    result = engine_.search(game(), limits, task.search, report_lines);
  } else {
    report_lines(result);
    task.search.wait_until_released(limits.infinite);
  }
  held += warning_lines();
  if (!result.lines.empty() && result.lines.front().is_spoiled) {
    held += "info string the tables hold a win, but a draw by rule comes first\n";
  }
  return held + bestmove_line(dialect_, game(), result);
}

std::string Session::perft(SearchTask& task) {
  if (!task.go.perft) return {};
  const auto depth = static_cast<int>(
      number_within("the depth of perft", std::to_string(*task.go.perft), 0, kMaxPerftDepth));
  const PerftOptions options{.threads = engine_.settings().threads, .stop = &task.stopped};
  const std::optional<PerftDivide> leaves = perft_divide(game(), depth, MoveStyle::kWire, options);
  if (!leaves) return "info string perft was stopped";
  return fmt::format("{}Nodes searched: {}", divide_lines(*leaves), leaves->total);
}

std::string Session::bench(SearchTask& task) {
  const auto totals = run_bench({.stop = &task.stopped},
                                [this](const std::string& line) { send("info string " + line); });
  return totals ? bench_total_text(*totals) : "info string bench was stopped";
}

}  // namespace orloj::uci
