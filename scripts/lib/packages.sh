# shellcheck shell=bash
# Installs the Debian packages that a script needs, and builds the engine. Source it.
# A host may be using the script as its engine, so nothing here reads standard input or writes to
# standard output.

ORLOJ_ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
ORLOJ_BUILD=$ORLOJ_ROOT/build
ORLOJ_ENGINE=$ORLOJ_BUILD/orloj

# An installed copy has a link to its engine in place of the sources. It builds and installs nothing.
is_installed() { [[ ! -f $ORLOJ_ROOT/CMakeLists.txt ]]; }
! is_installed || ORLOJ_ENGINE=$ORLOJ_ROOT/orloj

ORLOJ_BUILD_PACKAGES=(
  g++ cmake ninja-build esbuild libboost-program-options-dev libfmt-dev libgtest-dev
  libhwy-dev libspdlog-dev libzstd-dev nlohmann-json3-dev zlib1g-dev
)
# One file for each target, so that heavy headers are compiled once for each: it halves a full build.
ORLOJ_UNITY=(-G Ninja -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0)

# Prints those of the packages that are not installed, one a line.
missing_packages() {
  local installed package
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
  for package in "$@"; do
    [[ $'\n'$installed$'\n' == *$'\n'"installed $package"$'\n'* ]] || echo "$package"
  done
}

can_become_root() {
  command -v sudo >/dev/null || return 1
  # A password is asked for only where a person can see the question.
  sudo -n true 2>/dev/null || { [[ -t 2 ]] && sudo -v; }
}

# need_packages PACKAGE...: installs the missing ones or, without the right to, prints the line that
# does and exits. On a system without dpkg it leaves CMake or Python to name what is missing.
need_packages() {
  command -v dpkg-query >/dev/null || return 0
  local missing as_root=(env)
  mapfile -t missing < <(missing_packages "$@")
  ((${#missing[@]})) || return 0
  if is_installed || { ((EUID != 0)) && ! can_become_root; }; then
    echo "Some packages are missing. Install them with this line, then try again:"
    echo "  sudo apt-get update && sudo apt-get install --no-install-recommends ${missing[*]}"
    exit 1
  fi
  ((EUID == 0)) || as_root=(sudo env)
  echo "Installing ${missing[*]}"
  local apt=("${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300)
  # One broken source among many need not stand in the way.
  "${apt[@]}" update || true
  "${apt[@]}" install -y --no-install-recommends "${missing[@]}" || exit 1
} >&2 </dev/null

# build_targets TARGET...: brings them up to date in build/, silently if they already are.
build_targets() {
  mkdir -p "$ORLOJ_BUILD" || exit 1
  (
    set -o pipefail
    # A host may start two engines at once.
    if command -v flock >/dev/null; then flock 9; fi
    need_packages "${ORLOJ_BUILD_PACKAGES[@]}"
    if [[ ! -f $ORLOJ_BUILD/build.ninja && ! -f $ORLOJ_BUILD/Makefile ]]; then
      local settings=()
      [[ -f $ORLOJ_BUILD/CMakeCache.txt ]] || settings=("${ORLOJ_UNITY[@]}")
      cmake -S "$ORLOJ_ROOT" -B "$ORLOJ_BUILD" "${settings[@]}" || exit 1
    fi
    cmake --build "$ORLOJ_BUILD" --parallel "$(nproc)" --target "$@" |
      sed -u -e '/Re-checking globbed/d' -e '/no work to do/d' -e '/Built target/d'
  ) 9>"$ORLOJ_BUILD/.lock" || exit 1
} >&2 </dev/null

# Brings $ORLOJ_ENGINE up to date or, in an installed copy, sees that it is there.
need_engine() {
  if ! is_installed; then
    build_targets orloj
  elif [[ ! -x $ORLOJ_ENGINE ]]; then
    echo "The engine is missing from $(readlink -m "$ORLOJ_ENGINE"):" \
      "install Orloj again, or name another in ORLOJ" >&2
    exit 1
  fi
}
