// The targets for a host's lines, in UCI or UGI and in XBoard's protocol. Searches are cut short.
#include <algorithm>
#include <sstream>

#include "protocol/notation/words.hpp"
#include "protocol/uci/session.hpp"
#include "protocol/xboard/session.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/program.hpp"

namespace orloj {
namespace {

// Leaves out what would name a file, log, take much memory or many threads, or search for a while.
bool is_fit_to_fuzz(const HostLine& line) {
  std::string text = lower_case(line.text);
  std::erase_if(text, is_space);
  const auto names = [&](std::initializer_list<std::string_view> words) {
    return std::any_of(words.begin(), words.end(), [&](auto word) { return mentions(text, word); });
  };
  if (names({"evalfile", "pressfile", "bookfile", "tablebasepath", "debuglogfile", "debugon",
             "hint"}))
    return false;
  return !names({"hash", "memory", "threads", "cores"}) ||
         std::count_if(text.begin(), text.end(), is_digit) < 2;
}

// A session turns every exception into an error line, where the library's own would hide.
void promise_own_words(std::string_view input, const std::string& output) {
  promise_printable(output);
  for (const std::string_view sign : {"std::", "basic_string", "vector::", "bad optional"}) {
    promise(!mentions(output, sign) || mentions(lower_case(input), sign),
            "an error names its cause", output);
  }
}

void cut_short(uci::SearchTask& task) {
  task.go.infinite = false;
  task.go.nodes = std::min<std::int64_t>(task.go.nodes.value_or(20), 20);
  if (task.search.is_pondering()) task.search.ponderhit();
  if (task.go.perft > 2) task.stop();
}

void promise_one_legal_answer(const std::string& answer, const std::string& legal_moves) {
  Lines lines;
  for (std::string_view rest = answer; !rest.empty();) lines.emplace_back(take_line(rest));
  promise(starting_with(lines, "bestmove ").size() == 1, "go gets one bestmove", answer);
  const std::string move = word_after(lines.back(), "bestmove");
  const std::vector<std::string_view> legal = split_words(legal_moves);
  const bool has_none = legal.size() == 1 || legal.back() == "error";
  promise(has_none ? move == "(none)" : std::count(legal.begin(), legal.end(), move) == 1,
          "bestmove is legal", answer);
}

}  // namespace

void fuzz_uci(std::string_view input) {
  std::istringstream stream{std::string(input)};
  std::ostringstream output;
  HostInput lines(stream);
  uci::Session session(output);
  const auto ask = [&](const char* text) {
    return session.execute(uci::parse_request({text, ""}));
  };
  ask("setoption name Hash value 1");
  ask("setoption name EvalFile value <none>");
  while (const std::optional<HostLine> line = lines.next()) {
    if (!is_fit_to_fuzz(*line)) continue;
    const uci::Request request = uci::parse_request(*line);
    if (request.task) request.name == "go" ? cut_short(*request.task) : request.task->stop();
    const std::string before = ask("query fen");
    const std::string answer = session.execute(request);
    session.send(answer);
    if (request.name == "go" && !request.task->go.is_perft) {
      promise_one_legal_answer(answer, ask("query moves"));
    } else if (answer.starts_with("info string error") && request.name != "position" &&
               request.name != "moves") {
      promise(ask("query fen") == before, "a bad command changes nothing", line->text);
    }
  }
  promise_own_words(input, output.str());
}

void fuzz_xboard(std::string_view input) {
  std::istringstream stream{"memory 1\noption EvalFile=<none>\n"};
  std::ostringstream output;
  {
    xboard::Session session(output);
    const auto tell = [&](const HostLine& line) {
      session.receive(line);
      session.receive({"?", ""});
      session.wait_for_move();
    };
    for (HostInput set_up(stream); const auto line = set_up.next();) tell(*line);
    stream = std::istringstream(std::string(input));
    for (HostInput lines(stream); const auto line = lines.next();) {
      if (is_fit_to_fuzz(*line)) tell(*line);
    }
    tell({"force", ""});
    tell({"ping last", ""});
  }
  promise(output.str().ends_with("pong last\n"), "it answers to the end", output.str());
  promise(!mentions(output.str(), " The search failed: ") || mentions(input, "failed"),
          "no search fails", output.str());
  promise_own_words(input, output.str());
}

}  // namespace orloj
