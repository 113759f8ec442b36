#include "protocol/console/filter.hpp"

#include <io.h>
#include <process.h>

namespace orloj {

bool run_program(char* const* arguments, int input, int output) {
  const int own_input = _dup(0);
  const int own_output = _dup(1);
  _dup2(input, 0);
  _dup2(output, 1);
  const bool succeeded = _spawnvp(_P_WAIT, arguments[0], arguments) == 0;
  _dup2(own_input, 0);
  _dup2(own_output, 1);
  _close(own_input);
  _close(own_output);
  return succeeded;
}

}  // namespace orloj
