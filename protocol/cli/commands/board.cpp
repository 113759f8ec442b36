// orloj board: serves the browser board.
#include <fmt/format.h>

#include "engine/platform/threads.hpp"
#include "protocol/cli/output.hpp"
#include "protocol/cli/shared_flags.hpp"
#include "protocol/web/browser.hpp"
#include "protocol/web/server.hpp"

namespace orloj {
namespace {

// A browser keeps the games of each port apart, so a busy port is an error, and no other is tried.
constexpr std::uint16_t kBoardPort = 8410;
constexpr std::uint16_t kLastPort = 65535;

int run_board(const Arguments& arguments) {
  const auto port = arguments.number("port", 0, kLastPort).value_or(kBoardPort);
  const RuleSet rules = chosen_rules(arguments);
  const auto set_up = [&](EngineOptions& options) {
    // The page runs the clocks, and a move takes longer to reach it than to go down a pipe.
    options.set("Move Overhead", "150");
    options.set("OwnBook", arguments.has("no-book") ? "false" : "true");
    configure(options, arguments, rules, core_count());
  };
  EnginePool engines(set_up, print_warnings);
  Api api(engines, rules, asked_rules(arguments).has_value());
  serve_board(static_cast<std::uint16_t>(port), api, [&](const std::string& address) {
    print_line(fmt::format("The board is at {} (Ctrl-C stops it)", address));
    if (!arguments.has("no-browser")) open_in_browser(address);
  });
  return kExitSuccess;
}

}  // namespace

Command board_command() {
  return {.name = "board",
          .summary = "Play and analyse on a board in your web browser",
          .details =
              "It serves the page to this computer alone, and needs no network. The browser keeps "
              "your games, separately for each port.",
          .flags = shared_flags(
              {"variant", "style", "hash", "option"},
              {{"threads", "N", "the number of threads of a search (default: all cores)"},
               {"port", "N", fmt::format("0 for any free one (default: {})", kBoardPort)},
               no_book_flag(),
               {"no-browser", "", "only print the address"}}),
          .examples = {"orloj board", "orloj board --variant gothic --port 8080 --no-browser"},
          .run = run_board};
}

}  // namespace orloj
