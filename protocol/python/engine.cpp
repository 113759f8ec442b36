// Searching, probing and proving, for library/engine.py.
#include <future>
#include <memory>

#include "engine/book/book.hpp"
#include "engine/solver/solver.hpp"
#include "protocol/host/bench.hpp"
#include "protocol/host/engine_options.hpp"
#include "protocol/notation/proof_text.hpp"
#include "protocol/notation/tablebase_text.hpp"
#include "protocol/python/bindings.hpp"

namespace orloj {
namespace {

using namespace py::literals;

// Runs `work(stop)` on a thread of its own, and waits for it without the GIL. Only so can Python
// see to its signals meanwhile; if a handler raises, as that of Ctrl-C does, the work is stopped.
auto interruptible(const auto& work) {
  constexpr Milliseconds kBetweenLooks{20};
  std::atomic<bool> stop = false;
  auto running = std::async(std::launch::async, [&] { return work(stop); });
  // Destroyed before `running`, whose destructor waits.
  const std::unique_ptr<std::atomic<bool>, void (*)(std::atomic<bool>*)> stopper(
      &stop, [](std::atomic<bool>* flag) { *flag = true; });
  for (;;) {
    // Not by a guard: at the interpreter's exit, taking the GIL back unwinds a daemon thread.
    PyThreadState* const thread = PyEval_SaveThread();
    const bool is_done = running.wait_for(kBetweenLooks) == std::future_status::ready;
    PyEval_RestoreThread(thread);
    if (is_done) return running.get();
    if (PyErr_CheckSignals() != 0) throw py::error_already_set();
  }
}

std::optional<std::string_view> python_wdl(std::optional<Wdl> wdl) {
  return wdl ? std::optional<std::string_view>(wdl_name(*wdl)) : std::nullopt;
}

// Its caller lets only one thread at a time use it.
class PythonEngine : ConfiguredEngine {
 public:
  void set(std::string_view name, std::string_view value) { options.set(name, value); }
  std::vector<std::string> warnings() { return options.take_warnings(); }

  py::dict search(const Game& given, bool analysis, std::optional<Depth> depth,
                  std::optional<std::int64_t> nodes, std::optional<std::int64_t> movetime) {
    const Game game = prepared(given);
    Limits limits;
    limits.analysis = analysis;
    limits.depth = depth;
    limits.nodes = nodes;
    if (movetime) limits.movetime = Milliseconds(*movetime);
    const SearchReport report = interruptible([&](const std::atomic<bool>& stop) {
      SearchControl control(&stop);
      return engine.search(game, limits, control);
    });
    py::list lines;
    for (const Line& line : report.lines) {
      const bool mates = is_mate(line.score);
      lines.append(
          py::dict("moves"_a = python_line(game.rules(), game.position(), line.moves),
                   "score"_a = line.score,
                   "mate"_a = mates ? std::optional(mate_moves(line.score)) : std::nullopt,
                   "wdl"_a = std::tuple(line.chances.win, line.chances.draw, line.chances.loss),
                   "exact"_a = mates || line.from_tables));
    }
    return py::dict("lines"_a = lines, "depth"_a = report.depth, "nodes"_a = report.nodes,
                    "seconds"_a = std::chrono::duration<double>(report.time).count());
  }

  py::dict solve(const Game& given, std::optional<std::uint64_t> nodes,
                 std::optional<std::int64_t> movetime, std::size_t megabytes, bool every_move,
                 bool wants_proof) {
    const Game game = prepared(given);
    SolveRequest request{
        .nodes = nodes, .wants_proof = wants_proof, .wants_every_move = every_move};
    if (movetime) request.movetime = Milliseconds(*movetime);
    const Solution solution = interruptible([&](const std::atomic<bool>& stop) {
      request.cancel = &stop;
      return Solver(engine, game.rules(), megabytes).solve(game, request);
    });
    py::dict moves;
    for (const auto& [move, value] : solution.moves) {
      moves[python_move(game.rules(), game.position(), move)] = python_wdl(value);
    }
    return py::dict("value"_a = python_wdl(solution.value),
                    "outcome"_a = python_wdl(solution.outcome),
                    "proved"_a = claims_text(solution.claims),
                    "line"_a = python_line(game.rules(), game.position(), solution.line),
                    "moves"_a = moves, "nodes"_a = solution.nodes,
                    "proof"_a = solution.proof ? py::bytes(encode_proof(*solution.proof))
                                               : py::object(py::none()));
  }

  py::object probe(const Game& given) {
    const Game game = prepared(given);
    const Tablebases* tablebases = options.tablebases().get();
    const auto result =
        tablebases != nullptr ? tablebases->probe_distances(game.position()) : std::nullopt;
    if (!result) return py::none();
    const std::vector<RankedMove> ranked = tablebases->rank_moves(game);
    py::dict moves;
    for (const RankedMove& each : ranked) {
      moves[python_move(game.rules(), game.position(), each.move)] = wdl_name(each.result.wdl);
    }
    return py::dict("value"_a = wdl_name(result->wdl),
                    "outcome"_a = python_wdl(tablebases->outcome_of(game, ranked)),
                    "dtm"_a = result->dtm, "dtz"_a = result->dtz, "moves"_a = moves);
  }

  py::dict book_moves(const Game& given) {
    const Game game = prepared(given);
    const Book* book = engine.book(game.rules());
    py::dict moves;
    for (const BookMove& each :
         book != nullptr ? book->moves(game.position()) : std::vector<BookMove>()) {
      moves[python_move(game.rules(), game.position(), each.move)] = each.score;
    }
    return moves;
  }

 private:
  // A copy, since another thread may play on in the board.
  Game prepared(Game game) {
    options.set_rules(game.rules());
    options.refresh_tablebases();
    game.set_draw_settings(options.draw_settings());
    return game;
  }
};

}  // namespace

void bind_engine(py::module_& module) {
  py::class_<PythonEngine>(module, "Engine")
      .def(py::init())
      .def("set", &PythonEngine::set)
      .def("warnings", &PythonEngine::warnings)
      .def("search", &PythonEngine::search)
      .def("solve", &PythonEngine::solve)
      .def("probe", &PythonEngine::probe)
      .def("book_moves", &PythonEngine::book_moves);
  module.def("bench", [] {
    return interruptible([](const std::atomic<bool>& stop) {
      const SearchReport totals =
          run_bench({.stop = &stop}, [](const std::string&) {}).value_or(SearchReport());
      return std::pair(totals.nodes, totals.nodes_per_second());
    });
  });
}

}  // namespace orloj
