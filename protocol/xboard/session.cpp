#include "protocol/xboard/session.hpp"

#include <fmt/format.h>

#include "protocol/notation/move_parser.hpp"
#include "protocol/notation/words.hpp"
#include "protocol/xboard/output.hpp"

namespace orloj::xboard {
namespace {

constexpr std::string_view kSavedCapture =
    "XBoard cannot read a capture back from a saved game; start a new game";
// Of a command that is quoted back. XBoard's buffers are small.
constexpr std::size_t kMaxEchoBytes = 100;

Square clicked_square(std::string_view text) {
  const std::optional<Square> square = take_any_square(text);
  if (!square) throw BadInput("it takes a square");
  return *square;
}

}  // namespace

void Session::run(HostInput& input) {
  while (std::optional<HostLine> line = input.next()) {
    if (line->text == "quit") return;
    receive(std::move(*line));
  }
  wait_for_move();
}

void Session::receive(HostLine line) {
  const std::lock_guard lock(background_.mutex());
  options_.log().write("<<", line.text);
  // A host that has turned down the feature `usermove` sends moves bare.
  if (parse_gui_move(line.text) || line.text == "@@@@") line.text.insert(0, "usermove ");
  const Timing timing = handler_of(line.text).timing;
  if (timing == Timing::kInterrupts) {
    cancel_search();
    for (const HostLine& earlier : std::exchange(queued_, {})) execute(earlier);
  } else if (timing != Timing::kAtOnce && player_.owes_move()) {
    queued_.push_back(std::move(line));
    return;
  }
  execute(line);
  update();
}

void Session::wait_for_move() {
  const std::lock_guard lock(background_.mutex());
  background_.wait_until([this] { return !player_.owes_move(); });
}

void Session::move_now() {
  if (player_.owes_move()) background_.stop();
}

void Session::on_search_end(std::future<SearchReport> result) {
  try {
    player_.use_result(game_.value(), result.get());
  } catch (const std::exception& failure) {
    report_search_failure(failure);
  }
  show_warnings();
  update();
  for (; !queued_.empty() && !player_.owes_move(); queued_.pop_front()) {
    execute(queued_.front());
    update();
  }
}

void Session::execute(const HostLine& line) {
  const Handler& handler = handler_of(line.text);
  if (handler.timing == Timing::kRestarts) cancel_search();
  std::string_view arguments = line.text;
  take_word(arguments);
  try {
    if (!line.error.empty()) {
      if (handler.name == "setboard") invalidate_position(line.error);
      throw BadInput(line.error);
    }
    handler.run(*this, trimmed(arguments));
  } catch (const std::exception& failure) {
    send(fmt::format("Error ({}): {}", failure.what(),
                     terminal_safe(line.text.substr(0, kMaxEchoBytes))));
  }
  last_command_ = handler.name;
}

void Session::update() {
  try {
    if (game_) player_.update(*game_);
  } catch (const std::exception& failure) {
    report_search_failure(failure);
  }
}

void Session::cancel_search() {
  if (!background_.is_busy()) return;
  background_.cancel();
  show_warnings();
}

void Session::show_warnings() {
  for (const std::string& warning : options_.take_warnings()) send(user_error_line(warning));
}

void Session::report_search_failure(const std::exception& failure) {
  enter_force_mode();
  send(user_error_line(fmt::format("The search failed: {}", failure.what())));
}

void Session::new_game() {
  engine_.clear();
  start_from(options_.rules().start());
  mode().time.start_game();
  mode().against_engine = false;
  mode().is_paused = false;
  if (!mode().analyses) mode().side = Colour::kBlack;
}

void Session::set_variant(std::string_view name) {
  try {
    options_.set_rules(parse_variant(name));
  } catch (const BadInput& refusal) {
    invalidate_position(refusal.what());
    return send(user_error_line(refusal.what()));
  }
  start_from(options_.rules().start());
  send(setup_line(options_.rules().start()));
  setup_may_hide_position_ = true;
}

void Session::set_board(std::string_view text) {
  Position position;
  try {
    position = parse_position(options_.rules(), text);
  } catch (const BadInput& refusal) {
    invalidate_position(fmt::format("the position is not legal: {}", refusal.what()));
    // Dots are XBoard's own chess pieces, which it sends just before a position that is pasted.
    if (text.starts_with("......../")) return;
    return send(user_error_line(fmt::format("Illegal position: {}", refusal.what())));
  }
  if (game_ && game_->go_to_pass(position)) return;
  // XBoard loads a position before it reads the answer to `variant`, which then puts the usual
  // start on its board. It ignores `setup` when Black is to move.
  if (setup_may_hide_position_ && position.turn == Colour::kWhite &&
      position != options_.rules().start()) {
    send(second_setup_lines(position));
  }
  start_from(position);
  // A new game's position follows `force`. Any other is a pass that a person made in analysis.
  has_unknown_past_ = last_command_ != "force" && last_command_ != "new";
  // As after `new`, the first move is the other side's unless `go` follows.
  if (mode().side) mode().side = opponent(position.turn);
}

void Session::start_from(const Position& position) {
  options_.get_ready();
  game_.emplace(options_.new_game(position));
  player_.forget_last_search();
  has_unknown_past_ = false;
  setup_may_hide_position_ = false;
}

void Session::invalidate_position(std::string_view reason) {
  game_.reset();
  why_no_game_ = reason;
}

void Session::enter_move(std::string_view text) {
  try {
    // XBoard has then wiped the capturing piece off its board, and more moves are on their way.
    if (text.ends_with(';')) invalidate_position(kSavedCapture);
    if (!game_) throw BadInput(why_no_game_);
    if (game_->game().moves().size() >= kMaxGamePlies) throw BadInput("the game is too long");
    if (text == "@@@@") {
      if (!game_->is_pass_due()) throw BadInput("a side passes only inside the other's capture");
      return game_->pass();
    }
    const std::optional<GuiMove> gui_move = parse_gui_move(text);
    if (!gui_move)
      throw BadInput("a move is a start, any pieces taken and an end, and =D if it crowns");
    game_->play(*gui_move);
  } catch (const BadInput& refusal) {
    return send(illegal_move_lines(text.substr(0, kMaxEchoBytes), refusal.what()));
  }
  setup_may_hide_position_ = false;
  // Someone is moving both sides with the mouse. A move that XBoard replays has no `put` before it,
  // and its pass is already in the game.
  if (game_->is_pass_due() && last_command_ == "put") player_.pass(*game_);
  if (!mode().analyses) send(result_line(*game_));
}

void Session::take_back(std::size_t plies) {
  if (game_ && game_->plies() < plies && has_unknown_past_) {
    invalidate_position("a pass was taken back; set the position up again");
    return send(user_error_line("Orloj cannot follow: " + why_no_game_));
  }
  if (!game_ || game_->plies() < plies) throw BadInput("command not legal now");
  game_->undo(plies);
  player_.forget_last_search();
  if (game_->is_pass_due() && mode().side == game_->game().position().turn) {
    send("telluser This is the middle of the engine's capture: retract once more.");
  }
}

void Session::enter_force_mode() {
  mode().side.reset();
  mode().time.take_paused_time();
  mode().analyses = false;
  mode().against_engine = false;
  mode().is_paused = false;
}

void Session::analyse() {
  enter_force_mode();
  mode().analyses = true;
  if (!game_) send(user_error_line("Orloj cannot analyse: " + why_no_game_));
}

void Session::go(bool on_move) {
  if (!game_) return send(user_error_line("Orloj cannot play: " + why_no_game_));
  const Colour turn = game_->gui_position().turn;
  mode().side = on_move ? turn : opponent(turn);
  mode().analyses = false;
  send(result_line(*game_));
}

void Session::set_level(std::string_view arguments) {
  mode().time.set_level(arguments, game_ ? game_->plies() : 0);
}

void Session::give_hint() {
  if (game_) player_.give_hint(*game_);
}

void Session::answer_draw_offer() {
  if (player_.would_take_draw()) send("offer draw");
}

void Session::lift(std::string_view text) {
  const Square square = clicked_square(text);
  // With no marks the move comes through, and its refusal says what is wrong.
  if (game_) send(highlighter_.lift(*game_, square));
}

void Session::put(std::string_view text) { send(highlighter_.put(clicked_square(text))); }

void Session::set_option(std::string_view setting) {
  std::string_view value = setting;
  const Option& option = options_.named(take_until(value, '='));
  if (option.name == "UCI_Variant") throw BadInput("the rule set is chosen with variant");
  if (option.kind == OptionKind::kCheck) value = value == "0" ? "false" : "true";
  configure(option.name, value);
  if (game_) game_->set_draw_settings(options_.draw_settings());
}

// It comes before every game, and a new transposition table takes time.
void Session::set_memory(std::string_view megabytes) {
  if (megabytes != hash_megabytes_ && configure("Hash", megabytes)) hash_megabytes_ = megabytes;
}

// A person chose the value, and XBoard would not show them an `Error` line.
bool Session::configure(std::string_view name, std::string_view value) {
  try {
    options_.set(name, value);
    return true;
  } catch (const std::exception& failure) {
    send(user_error_line(failure.what()));
    return false;
  }
}

}  // namespace orloj::xboard
