// orloj book: builds an opening book, and shows what one says.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "engine/book/book_file.hpp"
#include "engine/book/building/drop_out.hpp"
#include "engine/platform/atomic_file.hpp"
#include "protocol/cli/engine_crew.hpp"
#include "protocol/cli/output.hpp"
#include "protocol/cli/shared_flags.hpp"
#include "protocol/cli/targets.hpp"
#include "protocol/console/progress_bar.hpp"
#include "protocol/notation/board_text.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/notation/move_text.hpp"
#include "protocol/notation/score_text.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

constexpr std::int64_t kUsualBookPositions = 10'000;
constexpr std::int64_t kUsualBookNodes = 100'000;
constexpr std::chrono::seconds kBetweenBookSaves{5};
constexpr std::size_t kBookPliesShown = 8;

Book book_to_grow(const std::string& file, const Arguments& arguments) {
  if (file == "-") throw BadUsage("--output needs a file, which the book can be read back from");
  if (std::error_code absent; !std::filesystem::exists(file, absent)) {
    return Book(chosen_rules(arguments));
  }
  Book book = read_book(file);
  if (!book.serves(asked_rules(arguments).value_or(book.rules()))) {
    throw BadInput(fmt::format("{} is a book for {}", file, book.rules().name()));
  }
  return book;
}

int run_book_build(const Arguments& arguments) {
  const std::string file = arguments.text("output").value_or(
      fmt::format("{}.book", chosen_rules(arguments).description().family));
  const auto positions =
      arguments.number("positions", 1, kMaxBookPositions).value_or(kUsualBookPositions);
  Book book = book_to_grow(file, arguments);
  EngineCrew crew(arguments);
  const std::span<Engine* const> engines = crew.engines_for(book.rules());
  const std::vector<Move> line = chosen_game(arguments, book.rules()).moves();
  const std::size_t before = book.size();
  const InterruptCatcher interrupt;
  std::chrono::steady_clock::time_point saved;
  const auto save = [&] {
    AtomicFile written(file);
    written.write(encode_book(book));
    written.commit();
    saved = std::chrono::steady_clock::now();
  };
  save();
  ProgressBar bar("Searching", std::max<std::int64_t>(positions - std::ssize(book), 0));
  const auto progress = [&] {
    bar.show(book.size() - before, counted(book.size(), "position"));
    if (std::chrono::steady_clock::now() > saved + kBetweenBookSaves) save();
  };
  grow_book(
      book, engines,
      {static_cast<std::size_t>(positions),
       chosen_limits(arguments).nodes.value_or(kUsualBookNodes), line, interrupt.flag(), progress});
  save();
  bar.wipe();
  crew.print_warnings();
  if (arguments.has("json")) {
    print_json({{"variant", book.rules().name()},
                {"file", file},
                {"positions", book.size()},
                {"added", book.size() - before}});
  } else {
    print_line(fmt::format("{} holds {}, {} of them new. To play from it: --option BookFile=FILE",
                           terminal_safe(file), counted(book.size(), "position"),
                           grouped_digits(book.size() - before)));
  }
  if (interrupt.caught()) print_message("interrupted: the same command goes on");
  return interrupt.caught() ? kExitFailure : kExitSuccess;
}

void print_book_json(const Game& game, const Book& book) {
  Json moves = Json::array();
  for (const BookMove& each : book.moves(game.position())) {
    const std::vector<Move> line = book.line(game.position(), each.move, kBookPliesShown);
    moves.push_back({{"move", move_text(game, each.move, MoveStyle::kWire)},
                     {"score", score_json(each.score)},
                     {"plies", each.plies},
                     {"pv", move_texts(game.rules(), game.position(), line, MoveStyle::kWire)}});
  }
  print_json(
      {{"variant", game.rules().name()}, {"fen", fen_text(game.position())}, {"moves", moves}});
}

void print_book_moves(const AnalysisTarget& target, const Book& book) {
  const Game& game = target.game;
  print(position_heading(game, wants_colour(Stream::kOutput)) + target.source);
  const std::vector<BookMove> moves = book.moves(game.position());
  print_line(moves.empty() ? "\nThe book does not have this position." : "\nscore  line");
  for (const BookMove& each : moves) {
    print_line(fmt::format(
        "{:>5}  {}", score_text(each.score),
        numbered_line(game.rules(), game.position(),
                      book.line(game.position(), each.move, kBookPliesShown), target.ply / 2 + 1)));
  }
}

int run_book_probe(const Arguments& arguments) {
  const std::optional<ChosenGame> chosen = chosen_pdn_game(arguments);
  RuleSet rules = chosen ? chosen->record.rules : chosen_rules(arguments);
  ConfiguredEngine own{Engine(1)};
  if (!arguments.operands.empty() && !chosen && !asked_rules(arguments)) {
    if (const Book book = read_book(arguments.operands[0]); !book.serves(rules)) {
      rules = book.rules();
    }
  }
  configure(own.options, arguments, rules, 1);
  if (!arguments.operands.empty()) own.engine.load_book(rules, arguments.operands[0]);
  const Book none(rules);
  const Book* book = own.engine.book(rules);
  const auto show = [&](const AnalysisTarget& target) {
    arguments.has("json") ? print_book_json(target.game, book != nullptr ? *book : none)
                          : print_book_moves(target, book != nullptr ? *book : none);
    return true;
  };
  if (arguments.has("positions")) {
    refuse_beside_positions(arguments, {});
    return for_each_listed_target(arguments, own.options, show);
  }
  show(chosen_target(chosen, arguments, own.options));
  return kExitSuccess;
}

}  // namespace

Command book_command() {
  const Command build{
      .name = "build",
      .summary = "Grow an opening book from the engine's own searches",
      .details =
          "It adds to the file if that is there already, and saves it every few seconds, so the "
          "same command goes on after Ctrl-C or a kill.",
      .flags = shared_flags(
          {"variant", "moves", "nodes", "threads", "hash", "option", "json"},
          with_crew_flags({{"moves", "MOVES", "grow only this line, and what follows it"},
                           {"nodes", "N",
                            fmt::format("for each move of a position (default: {})",
                                        grouped_digits(kUsualBookNodes))},
                           {"output", "FILE", "the book (default: czech.book or gothic.book)"},
                           {"positions", "N",
                            fmt::format("stop when it holds so many (default: {})",
                                        grouped_digits(kUsualBookPositions))}})),
      .examples = {"orloj book build --output club.book --positions 2000",
                   "orloj book build --output club.book --positions 2500 --moves \"1. c3-b4\""},
      .run = run_book_build};
  const Command probe{
      .name = "probe",
      .summary = "Show a position's moves in the built-in book, or in a file",
      .details = "Scores are in men, for the side to move.",
      .operands = {"[FILE]", 0, 1},
      .flags = shared_flags({"variant", "fen", "moves", "option", "json"},
                            {{"positions", "FILE", "each line of FILE, a FEN; - is standard input"},
                             pdn_flag("take the position from a game in a PDN file"),
                             game_flag(),
                             move_flag(),
                             encoding_flag()}),
      .examples = {"orloj book probe --moves \"1. c3-d4\""},
      .run = run_book_probe};
  return {.name = "book",
          .summary = "Look into the opening book, or build another",
          .examples = {probe.examples[0], build.examples[0]},
          .subcommands = {probe, build}};
}

}  // namespace orloj
