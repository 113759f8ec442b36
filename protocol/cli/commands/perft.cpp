// orloj perft: counts the leaves of the move tree.
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <nlohmann/json.hpp>

#include "protocol/cli/output.hpp"
#include "protocol/cli/shared_flags.hpp"
#include "protocol/console/progress_bar.hpp"
#include "protocol/host/perft_divide.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/notation/move_text.hpp"
#include "protocol/notation/names.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

int perft_depth(Arguments arguments) {
  if (arguments.has("depth") == !arguments.operands.empty()) {
    throw BadUsage("give the depth once, as in: orloj perft --depth 9");
  }
  arguments.flags.try_emplace("depth", arguments.operands);
  return static_cast<int>(*arguments.number("depth", 0, kMaxPerftDepth));
}

int run_perft(const Arguments& arguments) {
  const int depth = perft_depth(arguments);
  const PerftOptions options{.threads = chosen_threads(arguments, 1),
                             .hash_megabytes = static_cast<std::size_t>(
                                 arguments.number("hash", 0, kMaxHashMegabytes).value_or(0))};
  const Game game = chosen_game(arguments, chosen_rules(arguments));
  const bool json = arguments.has("json");
  if (!json) print_line(fmt::format("{}, depth {}", rules_heading(game.rules()), depth));
  const auto start = std::chrono::steady_clock::now();
  const PerftDivide leaves =
      perft_divide(game, depth, json ? MoveStyle::kWire : MoveStyle::kPeople, options).value();
  const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
  const auto speed =
      static_cast<std::uint64_t>(static_cast<double>(leaves.total) / std::max(time.count(), 1e-9));
  if (json) {
    Json object{{"variant", game.rules().name()},
                {"fen", fen_text(game.position())},
                {"depth", depth},
                {"nodes", leaves.total},
                {"time", std::chrono::duration_cast<Milliseconds>(time).count()},
                {"nps", speed}};
    if (arguments.has("divide"))
      object["divide"] = Json::object_t(leaves.branches.begin(), leaves.branches.end());
    print_json(object);
  } else {
    if (arguments.has("divide")) print(divide_lines(leaves));
    print_line(fmt::format("Time: {}, {} leaves/s", duration_text(time), grouped_digits(speed)));
    print_line(fmt::format("Nodes searched: {}", leaves.total));
  }
  return kExitSuccess;
}

}  // namespace

Command perft_command() {
  return {.name = "perft",
          .summary = "Count the positions at the end of all lines of a given length",
          .details =
              "It checks and times the move generator. Routes with the same start, end and "
              "captured pieces count as one move, and the draw rules are ignored.",
          .operands = {"[DEPTH]", 0, 1},
          .flags = shared_flags({"variant", "fen", "moves", "json"},
                                {{"depth", "N", "the length of the lines, in plies"},
                                 {"divide", "", "give the count under each move too"},
                                 {"threads", "N", "the number of threads (default: 1)"},
                                 {"hash", "MB", "remember counts in a table (default: none)"}}),
          .examples = {"orloj perft --variant czech-federation --depth 11",
                       "orloj perft 5 --variant gothic --moves d2-d3 --divide"},
          .run = run_perft};
}

}  // namespace orloj
