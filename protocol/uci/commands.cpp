// The list of UCI's and UGI's commands, and their help. A new command is a line in each;
// one that runs until it is stopped also needs a task from parse_request().
#include <fmt/format.h>

#include "protocol/notation/words.hpp"
#include "protocol/uci/query.hpp"
#include "protocol/uci/session.hpp"

namespace orloj::uci {
namespace {

constexpr const char* kHelp =
    R"(Orloj plays Czech Draughts and Gothic Checkers, and speaks UCI and UGI. Commands:
  uci, ugi                        the engine's name and options
  setoption name NAME [value V]   such as: setoption name UCI_Variant value gothic
  isready                         answered once earlier commands are done, or at once in a search
  ucinewgame, uginewgame          forget earlier searches, and set up the start
  position startpos [moves ...]   such as: position startpos moves c3d4 f6g5
  position fen FEN [moves ...]    such as: position fen W:Wa1,Kc3:Bb8,Kd8
  moves MOVE...                   add moves to the game
  go [LIMIT...]                   wtime btime winc binc movestogo movetime (all times in ms)
                                  depth nodes mate infinite ponder searchmoves
  go perft N                      count the leaves under each move
  stop, ponderhit, quit           act at once, even in a search
  query WHAT                      moves routes fen pdn p1turn gameover result reason, or move MOVE
  d, eval                         draw the board; give its static score
  bench                           run fixed searches, and give their speed
  debug on|off                    copy the exchange to standard error
For analysis at the command line, run: orloj --help
)";

}  // namespace

// `stop`, `ponderhit` and `quit` never wait their turn, so uci.cpp has them.
std::string Session::dispatch(const Request& request) {
  const std::string& name = request.name;
  if (name == "query") return answer_query(game_, request.arguments);
  if (name == "go") return go(*request.task);
  if (name == "isready") {
    options_.get_ready();
    return warning_lines() + "readyok";
  }
  if (name == "uci") return handshake(Dialect::kUci);
  if (name == "ugi") return handshake(Dialect::kUgi);
  if (name == "d") return board_lines(game());
  if (name == "eval") return warning_lines() + static_eval();
  if (name == "bench") return bench(*request.task);
  if (name == "help") return kHelp;
  if (name == "position") {
    set_position(request.arguments);
  } else if (name == "moves") {
    add_moves(request.arguments);
  } else if (name == "setoption") {
    set_option(request.arguments);
  } else if (name == "ucinewgame" || name == "uginewgame") {
    engine_.clear();
    set_start();
  } else if (name == "debug") {
    set_debug(request.arguments);
  } else {
    throw BadInput(fmt::format("unknown command {}: help lists the commands", in_quotes(name)));
  }
  return {};
}

}  // namespace orloj::uci
