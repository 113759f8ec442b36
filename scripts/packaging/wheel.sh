# shellcheck shell=bash
# Makes the Python package's wheel, for scripts/package. Source it.

# pip fetches its own build tools, unless that Python has them.
build_wheel() {
  local python isolation=()
  [[ -n ${ORLOJ_PYTHON:-} ]] || need_packages python3-dev python3-pip
  python=$(python_command)
  ! "$python" -c 'import pybind11, scikit_build_core' 2>/dev/null || isolation=(--no-build-isolation)
  "$python" -m pip wheel --no-deps "${isolation[@]}" --wheel-dir "$OUT" \
    --config-settings "build-dir=$OUT/wheel-{cache_tag}" "$ORLOJ_ROOT/scripts"
}
