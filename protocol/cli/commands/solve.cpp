// orloj solve: proves the value of one position, or of each position of a file.
#include <fmt/format.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "engine/platform/atomic_file.hpp"
#include "engine/platform/memory.hpp"
#include "engine/platform/threads.hpp"
#include "protocol/cli/commands/solve/solution_output.hpp"
#include "protocol/cli/shared_flags.hpp"
#include "protocol/console/progress_bar.hpp"
#include "protocol/notation/board_text.hpp"
#include "protocol/notation/names.hpp"
#include "protocol/notation/proof_text.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

constexpr std::size_t kUsualSolverMegabytes = 1024;
// Checkpoints begin soon, and then take at most about a twentieth of the time.
constexpr std::chrono::seconds kFirstCheckpoint{1};
constexpr std::chrono::seconds kLongestBetweenCheckpoints{60};
constexpr int kTimeForWorkAgainstCheckpoints = 20;

std::size_t solver_megabytes(const Arguments& arguments) {
  const std::size_t usual = std::min(kUsualSolverMegabytes, available_memory() / kMegabyte / 2);
  return chosen_hash_megabytes(arguments, std::max<std::size_t>(usual, 1));
}

SolveRequest chosen_request(const Arguments& arguments) {
  const Limits limits = chosen_limits(arguments);
  SolveRequest request{.nodes = limits.nodes,
                       .movetime = limits.movetime,
                       .wants_proof = arguments.has("proof"),
                       .wants_every_move = arguments.has("all")};
  if (const std::optional<std::string> side = arguments.text("whether-wins")) {
    if (request.wants_every_move) throw BadUsage("--whether-wins cannot be given with --all");
    try {
      request.only = static_cast<Colour>(choice_among("--whether-wins", *side, {"white", "black"}));
    } catch (const BadInput& bad) {
      throw BadUsage(bad.what());
    }
  }
  return request;
}

// Finds out at once whether it can be written, and writes over nothing but a proof.
void require_place_for_proof(const std::string& file) {
  if (file == "-") throw BadUsage("--proof needs a file: standard output holds the result");
  std::string start(kProofMagic.size(), '\0');
  if (std::error_code absent; std::filesystem::is_regular_file(file, absent)) {
    std::ifstream old(file, std::ios::binary);
    start.resize(old.read(start.data(), std::ssize(start)).gcount());
    if (!kProofMagic.starts_with(start)) {
      throw BadUsage(fmt::format("--proof would overwrite {}, which is not a proof", file));
    }
  } else if (std::filesystem::exists(file, absent)) {
    throw BadUsage(fmt::format("--proof needs a file, and {} is none", file));
  }
  const AtomicFile trial(file);
}

// About the same position.
bool proves_more(const std::string& file, const Proof& proof) try {
  const Proof old = read_proof(file);
  return old.rules == proof.rules && old.position.repeats(proof.position) &&
         value_of(old.claims, Colour::kWhite) && !value_of(proof.claims, Colour::kWhite);
} catch (const std::runtime_error&) {
  return false;
}

class SolveCommand {
 public:
  SolveCommand(const Arguments& arguments, RuleSet rules)
      : arguments_(arguments), request_(chosen_request(arguments)) {
    // The memory is the solver's: the engine only makes short searches for it.
    Arguments for_engine = arguments;
    for_engine.flags.erase("hash");
    configure(options_, for_engine, rules, core_count());
    options_.set("Hash", "1");
    if (const auto file = arguments.text("proof")) require_place_for_proof(*file);
    if (most_pieces_in(options_.tablebases().get()) == 0) {
      print_message(fmt::format(
          "there are no tables for {0}, and without them few draws can be proved: run orloj "
          "tablebase build --variant {0}, or give --option TablebasePath=DIR",
          rules.name()));
    }
  }

  const EngineOptions& options() const { return options_; }

  // Returns false if Ctrl-C ended it.
  bool solve(const AnalysisTarget& target) {
    const InterruptCatcher interrupt;
    // So that a position's result does not depend on those before it.
    engine_.clear();
    Solver solver(engine_, options_.rules(), solver_megabytes(arguments_));
    take_up_earlier_work(solver);
    const bool json = arguments_.has("json");
    if (!json) {
      if (target.line_number != 0) print(fmt::format("Line {}: ", target.line_number));
      print(position_heading(target.game, wants_colour(Stream::kOutput)) + target.source);
    }
    const Solution solution = solve_showing_progress(solver, target.game, interrupt);
    json ? print_json(solution_json(target, solution, request_.wants_every_move))
         : print(solution_text(target, solution) + (target.line_number != 0 ? "\n" : ""));
    if (const auto file = arguments_.text("checkpoint")) solver.save(*file);
    if (const auto file = arguments_.text("proof")) write_proof(*file, solution);
    print_warnings(options_);
    return !interrupt.caught();
  }

 private:
  void take_up_earlier_work(Solver& solver) const {
    if (const auto file = arguments_.text("checkpoint")) {
      if (std::error_code absent; std::filesystem::exists(*file, absent)) solver.load(*file);
      const std::filesystem::path path = linked_file(std::filesystem::absolute(*file));
      { const AtomicFile trial(path); }
      remove_stale_parts(path.parent_path(),
                         [&](const std::string& name) { return name == path.filename(); });
    }
    for (const std::string& file : arguments_.texts("lemma")) {
      const Proof lemma = read_proof(file);
      if (lemma.rules != options_.rules()) {
        throw BadInput(fmt::format("{} is a proof for {}", file, lemma.rules.name()));
      }
      if (const auto flaw = solver.learn(lemma)) throw BadInput(file + ": " + flaw_text(*flaw));
    }
  }

  Solution solve_showing_progress(Solver& solver, const Game& game,
                                  const InterruptCatcher& interrupt) const {
    ProgressBar bar("solving", 0);
    const std::optional<std::string> checkpoint = arguments_.text("checkpoint");
    std::chrono::microseconds next_checkpoint = kFirstCheckpoint;
    SolveRequest request = request_;
    request.cancel = interrupt.flag();
    request.progress = [&](const SolveProgress& progress) {
      bar.show(progress.nodes, fmt::format("does {} win? Proved: {}", side_name(progress.attacker),
                                           claims_text(progress.claims)));
      if (!checkpoint || progress.time < next_checkpoint) return;
      const auto start = std::chrono::steady_clock::now();
      solver.save(*checkpoint);
      const auto taken = std::chrono::duration_cast<std::chrono::microseconds>(
          std::chrono::steady_clock::now() - start);
      next_checkpoint = progress.time + std::max(kTimeForWorkAgainstCheckpoints * taken,
                                                 std::min<std::chrono::microseconds>(
                                                     progress.time, kLongestBetweenCheckpoints));
    };
    return solver.solve(game, request);
  }

  static void write_proof(const std::string& file, const Solution& solution) {
    if (!solution.proof) return print_message("there is no proof yet to write to " + file);
    if (proves_more(file, *solution.proof))
      return print_message(file + " proves more, and is kept");
    AtomicFile written(file);
    written.write(encode_proof(*solution.proof));
    written.commit();
    print_message(fmt::format("{} proves: {}", file, claims_text(solution.proof->claims)));
  }

  const Arguments& arguments_;
  SolveRequest request_;
  Engine engine_{1};
  EngineOptions options_{engine_};
};

int run_solve(const Arguments& arguments) {
  if (arguments.has("positions")) {
    refuse_beside_positions(arguments, {"proof", "checkpoint"});
    SolveCommand command(arguments, chosen_rules(arguments));
    return for_each_listed_target(arguments, command.options(),
                                  [&](const auto& target) { return command.solve(target); });
  }
  const std::optional<std::string> checkpoint = arguments.text("checkpoint");
  if (checkpoint == "-" ||
      (checkpoint && are_one_file(*checkpoint, arguments.text("proof").value_or("-")))) {
    throw BadUsage("--proof and --checkpoint need a file each");
  }
  const std::optional<ChosenGame> chosen = chosen_pdn_game(arguments);
  SolveCommand command(arguments, chosen ? chosen->record.rules : chosen_rules(arguments));
  command.solve(chosen_target(chosen, arguments, command.options()));
  return kExitSuccess;
}

}  // namespace

Command solve_command() {
  return {
      .name = "solve",
      .summary = "Prove whether a position is won, drawn or lost",
      .details =
          "It reaches a few pieces beyond the endgame tables. At a limit or Ctrl-C it says "
          "what it has proved so far.",
      .flags = shared_flags(
          {"variant", "fen", "moves", "movetime", "nodes", "threads", "hash", "option", "json"},
          {{"threads", "N", "the number of threads (default: all cores)"},
           {"hash", "MB",
            fmt::format("the most that its table may take (default: {})", kUsualSolverMegabytes)},
           {"positions", "FILE", "solve each line of FILE, a FEN; - is standard input"},
           pdn_flag("take the position from a game in a PDN file"),
           game_flag(),
           move_flag(),
           encoding_flag(),
           {"all", "", "give each move's value, and name any second way to win"},
           {"proof", "FILE", "write a proof, which orloj proof verify checks"},
           {"checkpoint", "FILE", "save the work there now and then, and go on from it"},
           {"whether-wins", "SIDE", "ask only whether white, or black, wins"},
           {"lemma", "FILE", "use the proof of a later position; may be given several times",
            true}}),
      .examples = {"orloj solve --fen W:Wg1,a3:Ba5",
                   "orloj solve --variant czech-federation --fen W:Wc1,d2,f2,f6:Bf4,c5,b6,f8",
                   "orloj solve --pdn club.pdn --game 3 --move 24 --all",
                   "orloj solve --fen W:Wc3,e3,g3:Bd6,f6,h6 --proof draw.proof"},
      .run = run_solve};
}

}  // namespace orloj
