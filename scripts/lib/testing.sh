# shellcheck shell=bash
# What scripts/test and .ci/run share. Source it after packages.sh.

# Prints all that the tests need. A suite names its own packages in a packages.txt beside it.
test_packages() {
  printf '%s\n' "${ORLOJ_BUILD_PACKAGES[@]}" ccache python3-pytest python3-pytest-xdist
  find "$ORLOJ_ROOT/tests" -name packages.txt -exec grep -hEv '^(#|$)' {} + | sort -u
}

# For the build folders that are configured from now on.
use_ccache() {
  if command -v ccache >/dev/null; then export CMAKE_CXX_COMPILER_LAUNCHER=ccache; fi
}

# run_ctest FOLDER ARGUMENT...
run_ctest() {
  ctest --test-dir "$@" --parallel "$(core_count)" --output-on-failure --no-tests=error
}

# run_pytest ARGUMENT...: on all cores. A file's tests stay in one process, so that its fixtures
# (a server, a display, an installation) are made once.
run_pytest() {
  PYTHONPATH=$ORLOJ_ROOT/scripts "$(python_command)" -m pytest -q \
    --numprocesses "$(core_count)" --dist loadfile "$@"
}

# build_with_python_module CMAKE-FLAG...: all targets, which scripts/run has no need of.
# shellcheck disable=SC2120
build_with_python_module() {
  local python
  python=$("$(python_command)" -c 'import sys; print(sys.executable)')
  local flags=(-DORLOJ_PYTHON_MODULE=ON "-DPython_EXECUTABLE=$python" "$@")
  [[ -f $ORLOJ_BUILD/CMakeCache.txt ]] || flags+=("${ORLOJ_UNITY[@]}")
  cmake -S "$ORLOJ_ROOT" -B "$ORLOJ_BUILD" "${flags[@]}" >/dev/null
  build_targets all
}
