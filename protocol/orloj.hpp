// The public headers of the C++ library. A program that keeps to them works with later releases.
#pragma once

#include "engine/engine.hpp"
#include "engine/game/game.hpp"
#include "engine/platform/memory.hpp"
#include "engine/solver/solver.hpp"
#include "engine/tablebase/tablebases.hpp"
#include "protocol/notation/fen.hpp"
#include "protocol/notation/move_parser.hpp"
#include "protocol/notation/move_text.hpp"
#include "protocol/pdn/reader.hpp"
#include "protocol/pdn/writer.hpp"
