// Every position of some tablebases against the naive solver, under the rule set's own draws:
// naive_check VARIANT FOLDER MATERIAL...
#include <fmt/format.h>

#include "engine/tablebase/tablebases.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/notation/names.hpp"
#include "protocol/notation/tablebase_text.hpp"
#include "tests/tablebase/naive/naive_solver.hpp"
#include "tests/tablebase/random_endgames.hpp"

namespace orloj {
namespace {

// Returns the number of positions on which they differ.
std::size_t compare(const Tablebases& tablebases, NaiveSolver& naive, const Material& material) {
  const int limit = Game(tablebases.rules()).draw_limits().no_progress;
  std::size_t positions = 0;
  std::size_t spoiled = 0;
  std::size_t wrong = 0;
  for_each_endgame(tablebases.rules(), material, [&](const Position& position) {
    const LimitedWdl stored = tablebases.probe_limited(position, limit).value();
    ++positions;
    spoiled += static_cast<std::size_t>(with_limit(stored) != without_limit(stored));
    if (with_limit(stored) == naive.outcome(position)) return;
    if (++wrong <= 10) fmt::print("they differ on {}\n", fen_text(position));
  });
  fmt::print("{}: {} positions, {} spoiled, {} wrong\n", material_text(material), positions,
             spoiled, wrong);
  std::fflush(stdout);
  return wrong;
}

}  // namespace
}  // namespace orloj

int main(int argc, char** argv) try {
  if (argc < 4) throw std::runtime_error("usage: naive_check VARIANT FOLDER MATERIAL...");
  const orloj::RuleSet rules = orloj::parse_rule_set(argv[1]);
  const orloj::Tablebases tablebases(argv[2], rules);
  orloj::NaiveSolver naive(rules, orloj::Game(rules).draw_limits());
  std::size_t wrong = 0;
  for (int word = 3; word < argc; ++word) {
    wrong += orloj::compare(tablebases, naive, orloj::parse_material(argv[word]));
  }
  return wrong == 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
