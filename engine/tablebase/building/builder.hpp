// Builds the tablebases that a folder lacks.
#pragma once

#include <functional>

#include "engine/tablebase/building/plan.hpp"
#include "engine/tablebase/building/progress.hpp"

namespace orloj {

// Each may be left empty.
struct BuildListener {
  std::function<void()> waiting;  // another builder has the folder
  std::function<void(const BuildPlan&)> planned;
  TablebaseProgress progress;
};

// Returns the plan, having carried it out if it can start. Throws std::system_error if a file
// cannot be written, BadTablebaseFile if one cannot be read, and whatever the listener throws; the
// tablebases finished until then stay. The files do not depend on the number of threads.
BuildPlan build_tablebases(const BuildJob& job, const BuildListener& listener = {});

}  // namespace orloj
