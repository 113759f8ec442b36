// Endings with kings, solved with smaller tablebases and compared with larger ones:
// solver_check VARIANT SMALLER_FOLDER LARGER_FOLDER ENDINGS NODES THREADS
#include <fmt/format.h>

#include "protocol/notation/names.hpp"
#include "tests/solver/king_endings.hpp"

int main(int argc, char** argv) try {
  if (argc != 7) {
    throw std::runtime_error("usage: solver_check VARIANT SMALLER LARGER ENDINGS NODES THREADS");
  }
  const orloj::RuleSet rules = orloj::parse_rule_set(argv[1]);
  orloj::Engine engine(1);
  engine.use_tablebases(std::make_shared<orloj::Tablebases>(argv[2], rules));
  engine.settings().threads = std::stoi(argv[6]);
  const orloj::KingEndings found = orloj::solve_king_endings(
      engine, orloj::Tablebases(argv[3], rules), std::stoi(argv[4]), std::stoull(argv[5]), 64);
  for (const std::string& fen : found.wrong) fmt::print("wrong: {}\n", fen);
  fmt::print("{} wins, {} draws, {} unproved, {} wrong\n", found.wins, found.draws, found.unproved,
             found.wrong.size());
  return found.wrong.empty() ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
