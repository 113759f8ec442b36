# shellcheck shell=bash
# Makes the board as static files, for scripts/package. Source it after cross_libraries.sh.

# Puts Emscripten in PATH: the user's own, or else conda-forge's.
need_emscripten() {
  local own=$OUT/emscripten
  ! command -v emcmake >/dev/null || return 0
  if [[ ! -x $own/bin/emcmake ]]; then
    command -v micromamba >/dev/null || {
      echo "The web package needs Emscripten 3.1.58 or later in PATH, or micromamba to get it." >&2
      exit 1
    }
    micromamba create --yes --quiet --prefix "$own" --override-channels --channel conda-forge \
      emscripten=3.1.58
  fi
  export PATH=$PATH:$own/bin CONDA_PREFIX=$own
}

# build_wasm plain|threads CMAKE-FLAG...
build_wasm() {
  emcmake cmake -S "$ORLOJ_ROOT" -B "$OUT/web-$1" --log-level=WARNING -Wno-dev \
    --no-warn-unused-cli "${ORLOJ_UNITY[@]}" -DORLOJ_STATIC=ON -DORLOJ_TESTS=OFF \
    -DCMAKE_FIND_ROOT_PATH="$OUT/web-libraries" -DCMAKE_PREFIX_PATH=/usr "${@:2}"
  cmake --build "$OUT/web-$1" --target orloj_wasm
}

# gather_site_files FOLDER: all that goes under the version's name.
gather_site_files() {
  local page=$ORLOJ_ROOT/protocol/web/page build size flags
  for build in plain threads; do
    mkdir -p "$1/$build"
    cp "$OUT/web-$build"/engine.{js,wasm} "$1/$build"
  done
  mapfile -t flags <"$ORLOJ_ROOT/protocol/pages/esbuild.flags"
  esbuild "${flags[@]}" --minify "$page"/main.{js,css} --outdir="$1"
  cp "$page/icon.svg" "$ORLOJ_ROOT"/{protocol/wasm/site/worker.js,engine/book/books/*.book} \
    "$ORLOJ_ROOT"/protocol/study/puzzles/*.jsonl "$1"
  for size in 192 512; do
    rsvg-convert --width=$size --background-color='#edebe7' "$page/icon.svg" >"$1/icon-$size.png"
  done
}

build_web() {
  need_packages xz-utils
  need_emscripten
  cross_libraries web "$OUT/web-libraries"
  build_wasm plain
  build_wasm threads -DORLOJ_WASM_THREADS=ON

  local site=$OUT/web own=$ORLOJ_ROOT/protocol/wasm/site package version emscripten
  rm -rf "$site"
  gather_site_files "$site/new"
  sed -e 's/ \(href\|src\)="\(main\|icon\)\./ \1="@VERSION@\/\2./' -e "/<title>/r $own/head.html" \
    "$ORLOJ_ROOT/protocol/web/page/index.html" >"$site/index.html"
  cp "$own/manifest.webmanifest" "$site"
  version=v-$(find "$site" -type f | sort | xargs -d '\n' cat "$own/offline.js" | sha256sum | cut -c1-12)
  mv "$site/new" "$site/$version"
  sed -i "s/@VERSION@/$version/" "$site"/{index.html,manifest.webmanifest}
  {
    echo "self.SITE = { version: \"$version\", files: {"
    (cd "$site" && find "$version" -type f | sort | xargs sha256sum) |
      sed -E 's/(\w+) +(.*)/"\2": "\1",/'
    echo "} };"
    cat "$own/offline.js"
  } >"$OUT/offline.js"
  mv "$OUT/offline.js" "$site"

  # The terms of the libraries that are inside the engine, as Debian states them.
  mkdir "$site/licences"
  for package in libboost1.74 libfmt libhwy libspdlog libzstd nlohmann-json3 zlib1g; do
    [[ ! -f /usr/share/doc/$package-dev/copyright ]] ||
      cp "/usr/share/doc/$package-dev/copyright" "$site/licences/$package.txt"
  done
  # Emscripten's runtime and its C library are inside it too.
  emscripten=$(em-config EMSCRIPTEN_ROOT)
  cat "$emscripten"/{LICENSE,system/lib/libc/musl/COPYRIGHT} >"$site/licences/emscripten.txt" ||
    echo "Add Emscripten's licence to $site/licences by hand." >&2
  echo "The site is in $site"
}
