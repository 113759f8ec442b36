#include "protocol/cli/commands/play/terminal_game.hpp"

#include <fmt/format.h>

#include <iostream>
#include <utility>

#include "protocol/cli/output.hpp"
#include "protocol/cli/shared_flags.hpp"
#include "protocol/console/terminal.hpp"
#include "protocol/host/draw_offers.hpp"
#include "protocol/notation/board_text.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/notation/move_parser.hpp"
#include "protocol/notation/move_text.hpp"
#include "protocol/notation/names.hpp"
#include "protocol/notation/score_text.hpp"
#include "protocol/notation/text_reader.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

constexpr Milliseconds kHintTime{1000};
constexpr std::size_t kPliesBetweenOffers = 20;

constexpr std::string_view kTypedCommands =
    R"(Type a move as c3-d4 or c3d4. For a capture its start and end are enough.
  moves        list the legal moves
  hint         ask the engine, at full strength, for a move
  undo         take back your last move
  flip         turn the board round
  board        show the board again, with its FEN
  level N      change the engine's strength, from 1 to 10
  save [FILE]  save the game as PDN; orloj play --pdn FILE goes on from it
  draw         offer a draw, or accept one
  clock        show the time left
  resign       give up the game
  help         show this list
  quit         leave)";

// In double quotes, which every shell knows, unless something in it would act there.
std::string shell_word(std::string_view file) {
  std::string word = (file.starts_with('-') ? "./" : "") + terminal_safe(file);
  if (word.find_first_of("\"$`!") == std::string::npos && !word.ends_with('\\')) {
    return '"' + word + '"';
  }
  replace_all(word, "'", "'\\''");
  return "'" + word + "'";
}

class TerminalGame {
 public:
  TerminalGame(Engine& engine, EngineOptions& options, PlayedGame played, Players players,
               Limits limits)
      : engine_(engine),
        options_(options),
        played_(std::move(played)),
        players_(players),
        limits_(std::move(limits)),
        at_bottom_(opponent(players.engine_side.value_or(Colour::kBlack))) {}

  void run() {
    print_line(rules_heading(game().rules()));
    print_line(players_.engine_side
                   ? fmt::format("You play {} against level {} of {}.", side_name(at_bottom_),
                                 players_.level, kFullStrength)
                   : "You play both sides.");
    print_line("Type a move, such as c3-d4 or c3d4, or help.");
    play_engine_move();
    TextReader input = TextReader::verbatim(std::cin);
    while (true) {
      try {
        if (!execute_next_line(input)) break;
      } catch (const BadInput& refusal) {
        print_line(refusal.what());
      }
    }
    print(resume_command());
  }

 private:
  const Game& game() const { return played_.game(); }

  // False after `quit`, and at the end of the input.
  bool execute_next_line(TextReader& input) {
    // A Ctrl-C that was meant to hurry the engine may come a moment late.
    const std::string last_message = "\n" + resume_command();
    const InterruptHandler on_interrupt = write_on_interrupt(last_message);
    const bool prompts = is_terminal(Stream::kInput);
    if (prompts) print(played_.is_over() ? "> " : move_number_text(played_.ply()) + " ");
    std::string line;
    if (!input.next(line)) {
      if (prompts) print("\n");
      return false;
    }
    std::string_view rest = line;
    const std::string word = lower_case(take_word(rest));
    if (word == "quit" || word == "exit") return false;
    // A move that comes too late is not played, but the game can still be saved.
    const bool is_late = played_.check_flag();
    if (is_late) show_status();
    if (!word.empty() && (!is_late || word == "save")) execute(word, trimmed(rest), trimmed(line));
    return true;
  }

  void execute(const std::string& word, std::string_view rest, std::string_view line) {
    if (word == "moves") return list_moves();
    if (word == "hint") return hint();
    if (word == "undo") return undo();
    if (word == "flip") return flip();
    if (word == "board") return show_again();
    if (word == "level") return set_level(rest);
    if (word == "save") return save(rest);
    if (word == "draw") return draw();
    if (word == "clock") return show_clocks();
    if (word == "resign") return resign();
    if (word == "help" || word == "?") return help();
    play_typed(line);
  }

  void play_typed(std::string_view text) {
    const std::string plain = with_plain_spaces(std::string(text));
    text = plain;
    if (text.find_first_of("0123456789") == std::string_view::npos) {
      throw BadInput(in_quotes(text) + " is neither a move nor a command; type help");
    }
    require_game_in_play();
    // A move number may stand before it.
    if (const std::size_t dot = text.rfind('.'); dot < text.size() - 1) {
      text = trimmed(text.substr(dot + 1));
    }
    try {
      play(parse_move(game().rules(), game().position(), text).move,
           players_.engine_side ? "You play"
                                : fmt::format("{} plays", side_name(game().position().turn)));
    } catch (const BadInput& refusal) {
      throw BadInput(fmt::format("You cannot play {}: {}", in_quotes(text), refusal.what()));
    }
    play_engine_move();
  }

  void play(const Move& move, std::string_view who) {
    print_line(
        fmt::format("{} {} {}", who, move_number_text(played_.ply()), move_text(game(), move)));
    if (offer_ == opponent(game().position().turn)) offer_.reset();
    played_.play(move);
  }

  void play_engine_move() {
    if (!played_.is_over() && game().position().turn == players_.engine_side) {
      const std::vector<Move> moves = game().legal_moves();
      const Position position = game().position();
      const std::optional<Line> best =
          moves.size() > 1 ? std::optional(think(move_limits())) : std::nullopt;
      if (!played_.check_flag()) play(best ? best->moves[0] : moves[0], "Orloj plays");
      if (best && !played_.is_over() && played_.ply() >= next_offer_ply_ &&
          offers_draw(position, *best) && accepts_draw(engine_, game(), position.turn)) {
        offer_ = position.turn;
        next_offer_ply_ = played_.ply() + kPliesBetweenOffers;
        print_line("Orloj offers a draw. Type draw to accept it, or play on.");
      }
    }
    show_board();
  }

  Limits move_limits() const {
    Limits limits = limits_;
    if (const std::optional<GameClock>& clock = played_.clock()) {
      limits.clock = {played_.time_left(game().position().turn), clock->increment, std::nullopt};
    }
    return limits;
  }

  // Ctrl-C makes it move at once.
  Line think(const Limits& limits) {
    const InterruptCatcher interrupt;
    SearchControl control(interrupt.flag());
    Line best = engine_.search(game(), limits, control).lines.front();
    print_warnings(options_);
    return best;
  }

  void show_board() const {
    BoardStyle style{.coloured = wants_colour(Stream::kOutput), .at_bottom = at_bottom_};
    if (!game().moves().empty()) {
      const Move& last = game().moves().back();
      style.marked = bit(last.from) | bit(last.to);
      style.captured = last.captured;
    }
    print_line("\n" + board_text(game().rules(), game().position(), style));
    show_status();
  }

  void show_status() const {
    std::string text = played_.status_text();
    if (played_.is_over()) {
      text += ". You can save, undo or quit";
    } else if (game().rules().can_capture(game().position())) {
      text += ", and must capture";
    }
    print_line(text + ".");
    if (played_.clock() && !played_.is_over()) show_clocks();
  }

  void show_clocks() const {
    if (!played_.clock()) throw BadInput("This game has no clock: --clock 5+3 starts one with it.");
    require_game_in_play();
    print_line(fmt::format("Clock: White {}, Black {}",
                           clock_text(played_.time_left(Colour::kWhite)),
                           clock_text(played_.time_left(Colour::kBlack))));
  }

  // Between two people an offer goes with a move, and the other answers it in their turn.
  void draw() {
    require_game_in_play();
    const Colour side = game().position().turn;
    const bool is_offered = offer_ == opponent(side);
    if (!is_offered && !players_.engine_side) {
      offer_ = side;
      return print_line(
          fmt::format("{} offers a draw, and moves. {} may then type draw to accept it.",
                      side_name(side), side_name(opponent(side))));
    }
    if (!is_offered && !accepts_draw(engine_, game(), opponent(side))) {
      return print_line("Orloj declines the draw.");
    }
    offer_.reset();
    played_.agree_to_draw();
    show_status();
  }

  void require_game_in_play() const {
    if (played_.is_over()) throw BadInput("The game is over. " + played_.status_text());
  }

  // So that leaving without saving loses nothing.
  std::string resume_command() const {
    const Position& start = game().positions().front();
    if (played_.is_saved() || game().moves().empty()) return {};
    const std::size_t first_number = (played_.ply() - game().moves().size()) / 2 + 1;
    return fmt::format(
        "The game was not saved. This brings it back:\norloj play --variant {} --side {} "
        "--level {}{}{} --moves \"{}\"\n",
        game().rules().name(),
        players_.engine_side ? lower_case(side_name(opponent(*players_.engine_side))) : "both",
        players_.level, start == game().rules().start() ? "" : " --fen " + fen_text(start),
        played_.clock() ? " --clock " + played_.clock()->text() : "",
        numbered_line(game().rules(), start, game().moves(), first_number));
  }

  void list_moves() {
    require_game_in_play();
    const std::vector<RoutedMove> moves = routed_moves(game().rules(), game().position());
    print_line(joined(move_texts(moves, MoveStyle::kPeople), " "));
  }

  // A weak level must neither colour the hint nor learn from it.
  void hint() {
    require_game_in_play();
    engine_.settings().level = kFullStrength;
    engine_.clear();
    Limits limits = limits_;
    limits.analysis = true;
    if (!limits.has_limit()) limits.movetime = kHintTime;
    const Line best = think(limits);
    engine_.settings().level = players_.level;
    engine_.clear();
    print_line(fmt::format("Hint: {} ({} for {})", move_text(game(), best.moves.front()),
                           score_text(best.score), side_name(game().position().turn)));
  }

  void undo() {
    const std::optional<std::size_t> plies = played_.take_back(players_);
    if (!plies) throw BadInput("You have no move to take back.");
    offer_.reset();
    print_line(*plies == 0   ? "The game goes on."
               : *plies == 1 ? "Your move is taken back."
                             : "Your move and the reply are taken back.");
    play_engine_move();
  }

  void flip() {
    at_bottom_ = opponent(at_bottom_);
    show_board();
  }

  void show_again() {
    show_board();
    print_line(fen_text(game().position()));
  }

  void set_level(std::string_view rest) {
    if (!rest.empty()) {
      players_.level = static_cast<int>(number_within("The level", rest, 1, kFullStrength));
      engine_.settings().level = players_.level;
      engine_.clear();
    }
    print_line(fmt::format("Level {} of {}.", players_.level, kFullStrength));
  }

  void save(std::string_view rest) {
    std::string file;
    try {
      file = played_.save(std::string(rest), players_);
    } catch (const std::runtime_error& failure) {
      throw BadInput("Not saved: " + terminal_safe(failure.what()));
    }
    print_line(fmt::format("Saved in {}. To {}: orloj {} {}", terminal_safe(file),
                           played_.is_over() ? "review it" : "go on later",
                           played_.is_over() ? "annotate" : "play --pdn", shell_word(file)));
  }

  void resign() {
    require_game_in_play();
    played_.resign(game().position().turn);
    show_status();
  }

  void help() {
    print_line(kTypedCommands);
    print_line(
        wants_colour(Stream::kOutput)
            ? "The last move's squares are green, and a cross is a piece that it took."
            : "w and b are men, W and B kings; [ ] is the last move, and x a piece it took.");
    print_line(fmt::format("For the rules, run: orloj rules {}", game().rules().name()));
  }

  Engine& engine_;
  EngineOptions& options_;
  PlayedGame played_;
  Players players_;
  Limits limits_;
  Colour at_bottom_;
  std::optional<Colour> offer_;  // the side whose offer of a draw stands
  std::size_t next_offer_ply_ = 0;
};

}  // namespace

void play_in_terminal(Engine& engine, EngineOptions& options, PlayedGame played, Players players,
                      Limits limits) {
  TerminalGame(engine, options, std::move(played), players, std::move(limits)).run();
}

}  // namespace orloj
