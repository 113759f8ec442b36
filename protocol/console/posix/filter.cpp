#include "protocol/console/filter.hpp"

#include <spawn.h>
#include <sys/wait.h>

extern "C" char** environ;

namespace orloj {

bool run_program(char* const* arguments, int input, int output) {
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_adddup2(&streams, input, 0);
  posix_spawn_file_actions_adddup2(&streams, output, 1);
  pid_t program = 0;
  const int failure = posix_spawnp(&program, arguments[0], &streams, nullptr, arguments, environ);
  posix_spawn_file_actions_destroy(&streams);
  int status = -1;
  return failure == 0 && waitpid(program, &status, 0) == program && status == 0;
}

}  // namespace orloj
