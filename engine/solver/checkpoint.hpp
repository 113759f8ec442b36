// Saves what a solver has learnt, so that a long proof can go on after it was killed.
#pragma once

#include <filesystem>

#include "engine/solver/prover.hpp"

namespace orloj {

// The file appears whole or not at all. Throws std::system_error.
void write_checkpoint(const std::filesystem::path& file, Prover& prover);
// What it holds is true from any position, and for any size of table.
// Throws std::runtime_error, naming the file and the cause.
void read_checkpoint(const std::filesystem::path& file, Prover& prover);

}  // namespace orloj
