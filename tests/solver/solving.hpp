// An engine with small tablebases, for the solver's tests.
#pragma once

#include <gtest/gtest.h>

#include <map>

#include "engine/solver/solver.hpp"
#include "engine/tablebase/building/builder.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/notation/names.hpp"
#include "tests/support/scratch_folder.hpp"

namespace orloj {

inline const RuleSet kSolvedRules = parse_rule_set("czech-federation");
// Both have kings in their proofs.
inline constexpr const char* kWonEnding = "B:WKa1,Kc1,Ke1:BKb8";
inline constexpr const char* kDrawnEnding = "B:WKc1,Ke1,Kg1:BKh8";

// Built on first use.
inline const std::filesystem::path& folder_of_pieces(RuleSet rules, int pieces) {
  static std::map<std::pair<std::size_t, int>, ScratchFolder> folders;
  const auto [folder, is_new] = folders.try_emplace({rules.index(), pieces});
  if (is_new) build_tablebases({{folder->second.path(), rules, pieces, 2}, Distances::kProgress});
  return folder->second.path();
}

inline Engine engine_with_pieces(int pieces, RuleSet rules = kSolvedRules) {
  Engine engine(1);
  engine.use_tablebases(std::make_shared<Tablebases>(folder_of_pieces(rules, pieces), rules));
  return engine;
}

inline Game ending(const std::string& fen) { return {kSolvedRules, parse_fen(kSolvedRules, fen)}; }

}  // namespace orloj
