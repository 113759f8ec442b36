# shellcheck shell=bash
# Gathers the libraries that a cross build needs, from Debian 12's archive. Source it.

# $DEBIAN_MIRROR, or else the archive that this machine's apt uses.
debian_mirror() {
  local mirror=${DEBIAN_MIRROR:-}
  # shellcheck disable=SC2016
  [[ -n $mirror ]] || mirror=$(apt-get indextargets --format '$(REPO_URI)' \
    'Created-By: Packages' 'Origin: Debian' 'Codename: bookworm' | sed -n 1p)
  [[ -n $mirror ]] || {
    echo "apt knows no archive of Debian 12: run apt-get update, or set DEBIAN_MIRROR" >&2
    return 1
  }
  echo "$mirror"
}

# download_into FOLDER SOURCE-TYPE ARGUMENT...: runs apt-get there with lists of its own, so that
# the machine's settings need neither another architecture nor sources.
download_into() (
  mkdir -p "$1/lists/partial"
  cd "$1" || exit
  local mirror
  mirror=$(debian_mirror) || exit
  echo "$2 $mirror bookworm main" >sources.list
  local apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$PWD/lists" -o Dir::State::status=/dev/null -o "Dir::Cache=$PWD"
    -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o Acquire::Languages=none
    -o "APT::Sandbox::User=$(id -un)")
  "${apt[@]}" update && "${apt[@]}" "${@:3}"
)

# link_headers ROOT: those that are the same on every system.
link_headers() {
  mkdir -p "$1"/usr/{include,lib,share/cmake}
  ln -sf /usr/include/{boost,fmt,hwy,nlohmann,spdlog,zconf.h,zlib.h,zstd.h,zstd_errors.h} \
    "$1/usr/include"
  cp -r /usr/share/cmake/nlohmann_json "$1/usr/share/cmake"
}

# arm64_libraries ROOT SCRATCH
arm64_libraries() {
  local package
  download_into "$2" deb download libc6 libboost-program-options1.74-dev libzstd-dev zlib1g-dev
  for package in "$2"/*.deb; do dpkg-deb --extract "$package" "$2"; done
  cp "$2"/usr/lib/aarch64-linux-gnu/lib{boost_program_options,z,zstd}.a "$1/usr/lib"
  # For running under QEMU: the cross compiler's C library comes without the modules of iconv.
  cp -r "$2/usr/lib/aarch64-linux-gnu/gconv" "$1/usr/lib"
}

# windows_libraries ROOT SCRATCH: Debian has only zlib ready made.
windows_libraries() (
  local tool=x86_64-w64-mingw32 libraries=$1/usr/lib
  download_into "$2" deb-src source --download-only boost1.74 libzstd
  cd "$2" || exit
  cp "/usr/$tool/lib/libz.a" "$libraries"
  ln -sf "/usr/$tool"/include/{zconf,zlib}.h "$1/usr/include"

  mkdir -p zstd boost
  tar -xf libzstd_*.orig.tar.?z -C zstd --strip-components 1
  (cd zstd && "$tool-gcc-posix" -O2 -DZSTD_DISABLE_ASM -c lib/{common,compress,decompress}/*.c)
  "$tool-ar" rcs "$libraries/libzstd.a" zstd/*.o

  tar -xf boost1.74_*.orig.tar.?z -C boost --strip-components 1 --wildcards \
    '*/libs/program_options/src' '*/libs/locale/src/encoding'
  (cd boost && "$tool-g++-posix" -O1 -DBOOST_BIND_GLOBAL_PLACEHOLDERS -isystem "$1/usr/include" \
    -c libs/program_options/src/*.cpp)
  "$tool-ar" rcs "$libraries/libboost_program_options.a" boost/*.o

  # Of Boost.Locale only the conversions, which use Windows' own code pages.
  "$tool-g++-posix" -O1 -isystem "$1/usr/include" -c boost/libs/locale/src/encoding/codepage.cpp
  "$tool-ar" rcs "$libraries/libboost_locale.a" codepage.o
)

# web_libraries ROOT SCRATCH: with atomics, so that they serve the build with threads too.
web_libraries() (
  local compile=(emcc -O2 -pthread -w -c)
  download_into "$2" deb-src source --download-only libzstd zlib
  cd "$2" || exit
  mkdir -p zstd zlib
  tar -xf libzstd_*.orig.tar.?z -C zstd --strip-components 1
  (cd zstd && "${compile[@]}" -Os -DZSTD_DISABLE_ASM lib/{common,compress,decompress}/*.c)
  emar rcs "$1/usr/lib/libzstd.a" zstd/*.o
  tar -xf zlib_*.orig.tar.* -C zlib --strip-components 1
  (cd zlib && "${compile[@]}" crc32.c)
  emar rcs "$1/usr/lib/libz.a" zlib/*.o
)

# cross_libraries arm64|windows|web ROOT: fills that folder, unless this version of the script has.
cross_libraries() {
  [[ ! $2/complete -nt ${BASH_SOURCE[0]} ]] || return 0
  link_headers "$2"
  "$1_libraries" "$2" "$2/scratch"
  rm -r "$2/scratch"
  touch "$2/complete"
}
