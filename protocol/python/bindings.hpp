// The parts of the module orloj._native. It is private: scripts/orloj/library is what users see,
// and scripts/orloj/_native.pyi has the types.
#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "engine/game/game.hpp"

namespace orloj {

namespace py = pybind11;

// As objects of the class Move. These are legal in turn.
py::list python_line(RuleSet rules, Position position, const std::vector<Move>& moves);
py::object python_move(RuleSet rules, const Position& position, const Move& move);

void bind_board(py::module_& module);
void bind_engine(py::module_& module);
void bind_games(py::module_& module);

}  // namespace orloj
