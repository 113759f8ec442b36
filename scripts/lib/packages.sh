# shellcheck shell=bash
# Installs the Debian packages that a script needs, and builds the engine. Source it.
# A host may be using the script as its engine, so nothing here reads standard input or writes to
# standard output. This and the launchers also run on macOS: on Bash 3.2, without GNU's tools.

ORLOJ_ROOT=$(CDPATH='' cd -P "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
ORLOJ_BUILD=$ORLOJ_ROOT/build
ORLOJ_ENGINE=$ORLOJ_BUILD/orloj

# An installed copy has a link to its engine in place of the sources. It builds and installs nothing.
is_installed() { [[ ! -f $ORLOJ_ROOT/CMakeLists.txt ]]; }
! is_installed || ORLOJ_ENGINE=$ORLOJ_ROOT/orloj

ORLOJ_BUILD_PACKAGES=(
  g++ cmake ninja-build esbuild libboost-program-options-dev libfmt-dev libgtest-dev
  libhwy-dev librsvg2-bin libspdlog-dev libzstd-dev nlohmann-json3-dev zlib1g-dev
)
# One file for each target, so that heavy headers are compiled once for each: it halves a full build.
ORLOJ_UNITY=(-G Ninja -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0)

# Only nproc counts the cores that this process may use, but not every system has it.
core_count() { nproc 2>/dev/null || getconf _NPROCESSORS_ONLN; }

has_apt() { command -v dpkg-query >/dev/null && command -v apt-get >/dev/null; }

# What a Debian package is called by its makers, and so by most other systems.
upstream_name() {
  case $1 in
    g++) echo "a C++20 compiler" ;;
    cmake) echo "CMake 3.20 or later" ;;
    ninja-build) echo Ninja ;;
    libboost-*) echo Boost ;;
    libfmt-dev) echo fmt ;;
    libgtest-dev) echo GoogleTest ;;
    libhwy-dev) echo Highway ;;
    librsvg2-bin) echo "librsvg, if you want diagrams as PNG" ;;
    libspdlog-dev) echo spdlog ;;
    libzstd-dev) echo zstd ;;
    nlohmann-json3-dev) echo nlohmann-json ;;
    zlib1g-dev) echo zlib ;;
    python3-*) echo "Python's ${1#python3-}" ;;
    *) echo "$1" ;;
  esac
}

# name_packages PACKAGE...: says what to install, where this script cannot do it.
name_packages() {
  echo "Orloj needs these, the libraries with their headers. Install what is missing, then try again:"
  local package
  for package in "$@"; do echo "  $(upstream_name "$package")"; done | uniq
} >&2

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
# does and exits. Without apt it does nothing: only trying shows what is missing there.
need_packages() {
  has_apt || return 0
  local package missing=() as_root=(env)
  for package in $(missing_packages "$@"); do missing+=("$package"); done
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

# Finishes a configuration that has failed before, and otherwise begins one with these arguments.
# shellcheck disable=SC2120
configure_build() {
  if [[ -f $ORLOJ_BUILD/CMakeCache.txt ]]; then
    cmake -S "$ORLOJ_ROOT" -B "$ORLOJ_BUILD"
  else
    cmake -S "$ORLOJ_ROOT" -B "$ORLOJ_BUILD" "${ORLOJ_UNITY[@]}" "$@"
  fi
}

# build_targets TARGET...: brings them up to date in build/, silently if they already are.
build_targets() {
  mkdir -p "$ORLOJ_BUILD" || exit 1
  (
    set -o pipefail
    # A host may start two engines at once.
    if command -v flock >/dev/null; then flock 9; fi
    need_packages "${ORLOJ_BUILD_PACKAGES[@]}"
    if [[ ! -f $ORLOJ_BUILD/build.ninja && ! -f $ORLOJ_BUILD/Makefile ]]; then
      configure_build || {
        has_apt || name_packages "${ORLOJ_BUILD_PACKAGES[@]}"
        exit 1
      }
    fi
    cmake --build "$ORLOJ_BUILD" --parallel "$(core_count)" --target "$@" |
      while IFS= read -r line; do
        case $line in
          *"Re-checking globbed"* | *"no work to do"* | *"Built target"*) ;;
          *) echo "$line" ;;
        esac
      done
  ) 9>"$ORLOJ_BUILD/.lock" || exit 1
} >&2 </dev/null

# Brings $ORLOJ_ENGINE up to date or, in an installed copy, sees that it is there.
need_engine() {
  if ! is_installed; then
    build_targets orloj
  elif [[ ! -x $ORLOJ_ENGINE ]]; then
    echo "The engine is missing from $ORLOJ_ENGINE: install Orloj again, or name another in ORLOJ" >&2
    exit 1
  fi
}

# $ORLOJ_PYTHON, or else the system's: only Debian's own Python sees Debian's packages.
python_command() {
  local usual=python3
  ! has_apt || usual=/usr/bin/python3
  echo "${ORLOJ_PYTHON:-$usual}"
}

# run_python MODULE ARGUMENT...: becomes that module of the package in scripts/.
run_python() {
  local python
  python=$(python_command)
  "$python" -S -P -c '' 2>/dev/null || {
    echo "This needs Python 3.11 or later, which $python is not: name one in ORLOJ_PYTHON" >&2
    exit 1
  }
  PYTHONPATH=$ORLOJ_ROOT/scripts exec "$python" -P -m "$@"
}
