// Tablebases that are quick to build.
#pragma once

#include <gtest/gtest.h>

#include "engine/tablebase/building/builder.hpp"
#include "engine/tablebase/tablebases.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/notation/names.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/tablebase/random_endgames.hpp"

namespace orloj {

// Four pieces on 32 squares and three on 64, built on first use and shared by all tests.
const TablebaseJob& small_tablebases(RuleSet rules);

// Under repetition and 80 plies without progress.
inline Game plain_game(RuleSet rules, const Position& start) {
  Game game(rules, start);
  game.set_draw_settings({.rules = DrawRules::kPlain});
  return game;
}

}  // namespace orloj
