// orloj proof: checks a proof that orloj solve wrote.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "protocol/cli/commands/solve/solution_output.hpp"
#include "protocol/cli/shared_flags.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/notation/names.hpp"
#include "protocol/notation/proof_text.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

// Fills in `report`, and returns what is wrong; nothing if the proof holds.
std::string verify_proof(const Arguments& arguments, Json& report) {
  Proof proof;
  try {
    proof = read_proof(arguments.operands.at(0));
  } catch (const std::runtime_error& refusal) {
    return refusal.what();
  }
  report["variant"] = proof.rules.name();
  report["fen"] = fen_text(proof.position);
  Engine engine(1);
  EngineOptions options(engine);
  configure(options, arguments, proof.rules, 1);
  const auto start = std::chrono::steady_clock::now();
  const ProofCheck check = check_proof(proof, options.tablebases().get());
  report["positions"] = check.positions;
  report["time"] =
      std::chrono::duration_cast<Milliseconds>(std::chrono::steady_clock::now() - start).count();
  print_warnings(options);
  if (check.flaw && check.flaw->kind == ProofFlaw::Kind::kUnknownLeaf) {
    return fmt::format(
        "{}; the proof rests on the {} tables of {} pieces, whose folder --option "
        "TablebasePath=DIR names",
        flaw_text(*check.flaw), proof.rules.name(), proof.table_pieces);
  }
  if (check.flaw) return flaw_text(*check.flaw);
  add_claims(report, proof.claims, proof.position.turn);
  if (!arguments.has("json")) {
    print_line(fmt::format("{}\n{}\nThe proof holds, in {}: {}.", rules_heading(proof.rules),
                           fen_text(proof.position), counted(check.positions, "position"),
                           claims_text(proof.claims)));
  }
  return {};
}

int run_proof_verify(const Arguments& arguments) {
  Json report{{"ok", false},
              {"variant", nullptr},
              {"fen", nullptr},
              {"value", nullptr},
              {"error", nullptr}};
  const std::string error = verify_proof(arguments, report);
  report["ok"] = error.empty();
  if (!error.empty()) report["error"] = terminal_safe(error);
  if (arguments.has("json")) {
    print_json(report);
  } else if (!error.empty()) {
    print_message(error);
  }
  return error.empty() ? kExitSuccess : kExitFailure;
}

}  // namespace

Command proof_command() {
  const std::vector<std::string> examples{"orloj proof verify draw.proof"};
  return {.name = "proof",
          .summary = "Check a proof that orloj solve wrote",
          .examples = examples,
          .subcommands = {{.name = "verify",
                           .summary = "Check a proof with the rules and the endgame tables alone",
                           .details = "It names the first position that fails.",
                           .operands = {"FILE", 1, 1},
                           .flags = shared_flags({"option", "json"}),
                           .examples = examples,
                           .run = run_proof_verify}}};
}

}  // namespace orloj
