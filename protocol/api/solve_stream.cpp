#include "protocol/api/solve_stream.hpp"

#include <nlohmann/json.hpp>

#include "protocol/api/position_json.hpp"
#include "protocol/api/search_stream.hpp"
#include "protocol/notation/proof_text.hpp"

namespace orloj {
namespace {

constexpr std::size_t kPageSolverMegabytes = 256;
constexpr Milliseconds kSolveReportInterval{200};

PageJson claims_json(const Claims& claims, std::uint64_t nodes) {
  return {{"white", claim_name(claims[0])}, {"black", claim_name(claims[1])}, {"nodes", nodes}};
}

// It stays with the engine, so that whoever plays against a proof meets one and the same strategy.
Solver& solver_of(PooledEngine& pooled, RuleSet rules) {
  pooled.options.set_rules(rules);
  if (!pooled.solver || !pooled.solver->is_for(rules)) {
    pooled.solver.emplace(pooled.engine, rules, kPageSolverMegabytes);
  }
  // Its short searches are at full strength, and a Level must not learn from them.
  pooled.tt_owner = "solve";
  pooled.engine.settings().level = kFullStrength;
  return *pooled.solver;
}

void run_page_solve(PooledEngine& pooled, const Game& game, Milliseconds movetime,
                    const LineSink& send, const std::atomic<bool>& stop) {
  std::chrono::microseconds next_report{0};
  const auto progress = [&](const SolveProgress& so_far) {
    if (so_far.time < next_report) return;
    next_report = so_far.time + kSolveReportInterval;
    send(json_line(claims_json(so_far.claims, so_far.nodes)));
  };
  const Solution solution =
      solver_of(pooled, game.rules())
          .solve(game, {.movetime = movetime, .cancel = &stop, .progress = progress});
  PageJson last = claims_json(solution.claims, solution.nodes);
  last["exact"] = solution.value && solution.outcome == solution.value;
  last["steps"] = steps_json(game.rules(), game.position(), solution.line);
  last["done"] = true;
  send(json_line(last));
}

}  // namespace

LineStream solve_stream(std::string_view request, EnginePool& engines) {
  const PageJson fields = parse_fields(request, {"tab", "variant", "fen", "moves", "movetime"});
  const std::int64_t longest = kMaxPageSearchTime.count();
  const Milliseconds movetime(number_field(fields, "movetime", 1, longest, longest));
  return [&engines, movetime, game = game_in(fields, engines.draw_settings()),
          tab = tab_in(fields)](const LineSink& send, const std::atomic<bool>& stop) {
    engines.with_engine(
        tab, [&](PooledEngine& pooled) { run_page_solve(pooled, game, movetime, send, stop); });
  };
}

}  // namespace orloj
