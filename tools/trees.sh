# shellcheck shell=bash
# The build trees that ./dev and the scripts beside this one use. Source it from the repository's root.
#
#   build           Release with g++: the program, the libraries, the tests and the benchmarks
#   build-sanitize  clang with assertions, ASan and UBSan
#   build-threads   g++ with TSan
#   build-fuzz      as build-sanitize, with coverage for libFuzzer
#   build-web       WebAssembly, for the npm package
#   build-python    the wheel, and an environment that has it
#   build-tidy      never built: clang-tidy reads its commands

build_packages=(g++ cmake ninja-build ccache pkgconf libcli11-dev libfmt-dev nlohmann-json3-dev libicu-dev libcsv-dev
  libtinygltf-dev libdraco-dev libmeshoptimizer-dev libassimp-dev libpugixml-dev libglu1-mesa-dev
  zlib1g-dev libzstd-dev libpng-dev libstb-dev libyaml-cpp-dev libcairo2-dev fonts-dejavu-core libcpp-httplib-dev)
test_packages=("${build_packages[@]}" libgtest-dev libgmock-dev librecast-dev gltfpack)

export WEND_JOBS=${WEND_JOBS:-$(getconf _NPROCESSORS_ONLN)}
export CCACHE_SLOPPINESS=pch_defines,time_macros # or it won't cache what uses a precompiled header
export CCACHE_BASEDIR=$PWD                       # so that trees with the same flags share their objects
export NINJA_STATUS='[%f/%t, %e s] '
export LSAN_OPTIONS="suppressions='$PWD/tools/leak-suppressions.txt':print_suppressions=0"
export UBSAN_OPTIONS=print_stacktrace=1 TSAN_OPTIONS=halt_on_error=1
# It comes with the compiler, whereas llvm-symbolizer is in a large package of its own.
export ASAN_SYMBOLIZER_PATH=/usr/bin/addr2line

step() { printf '\n== %s\n' "$*"; }

toolchains=${WEND_TOOLCHAINS:-${XDG_CACHE_HOME:-$HOME/.cache}/wend}

# install_from_conda_forge FOLDER PACKAGES
install_from_conda_forge() {
  [[ $(cat "$1/.installed" 2>/dev/null) != "${*:2}" ]] || return 0
  if ! command -v micromamba >/dev/null; then
    echo "This needs micromamba, with which it installs ${*:2} in $toolchains." >&2
    exit 1
  fi
  step "Installing ${*:2} in $1"
  rm -rf "$1"
  micromamba create --yes --quiet --prefix "$1" --override-channels --channel conda-forge "${@:2}"
  echo "${*:2}" >"$1/.installed"
}

# in_turn TREE COMMAND: scripts that run side by side may want the same tree.
in_turn() {
  mkdir -p "$1"
  flock --close "$1" "${@:2}"
}

# configure TREE [CMAKE ARGS]
configure() {
  in_turn "$1" cmake -S . -B "$1" -G Ninja --log-level=WARNING -DCMAKE_CXX_COMPILER_LAUNCHER=ccache \
    -DWEND_STRICT="${WEND_STRICT:-OFF}" -DWEND_UNITY="${WEND_UNITY:-ON}" "${@:2}" | sed '/^-- /d'
}

# compile TREE [TARGETS]
compile() {
  step "Building ${2:+${*:2} }in $1/"
  in_turn "$1" ninja -C "$1" -j "$WEND_JOBS" "${@:2}"
}

install_clang() { tools/install-packages "${test_packages[@]}" clang-22 libclang-rt-22-dev; }

# Each of these takes the targets to build, by default all.
build_plain() {
  configure build -DCMAKE_BUILD_TYPE=Release -DWEND_TOOLS=ON -DWEND_TESTS=OFF -DWEND_BENCH=OFF
  compile build "$@"
}

build_tested() {
  tools/install-packages "${test_packages[@]}"
  tools/install-npm-packages viewer
  configure build -DCMAKE_BUILD_TYPE=Release -DWEND_TOOLS=ON -DWEND_TESTS=ON -DWEND_BENCH=ON
  compile build "$@"
}

# configure_sanitized TREE [FLAGS]. The vptr check needs RTTI, which the core is built without. Unoptimised,
# clang calls templates of fmt by names that its library lacks.
configure_sanitized() {
  install_clang
  tools/install-npm-packages viewer
  configure "$1" -DCMAKE_CXX_COMPILER=clang++-22 -DCMAKE_C_COMPILER=clang-22 -DCMAKE_BUILD_TYPE=Checked \
    -DWEND_TOOLS=ON -DWEND_TESTS=ON -DWEND_BENCH=ON -DWEND_FUZZ=ON -DWEND_ASSERTIONS=ON -DWEND_TOOLS_FLAGS=-O0 \
    -DCMAKE_CXX_FLAGS_CHECKED="-O1 -g1 -fsanitize=address,undefined -fno-sanitize=vptr -fno-sanitize-recover=all \
-fno-omit-frame-pointer -DFMT_HEADER_ONLY -D_GLIBCXX_ASSERTIONS ${2:-}"
}

build_sanitized() {
  configure_sanitized build-sanitize
  compile build-sanitize "$@"
}

build_fuzzed() {
  configure_sanitized build-fuzz -fsanitize=fuzzer-no-link
  compile build-fuzz wend_fuzz
}

build_threaded() {
  configure build-threads -DCMAKE_BUILD_TYPE=Threaded -DWEND_TOOLS=ON -DWEND_TESTS=ON -DWEND_TOOLS_FLAGS=-O0 \
    -DCMAKE_CXX_FLAGS_THREADED="-Og -g1 -fsanitize=thread"
  compile build-threads wend_threaded_tests
}

configure_tidy() {
  WEND_UNITY=OFF configure build-tidy -DCMAKE_CXX_COMPILER=clang++-22 -DCMAKE_C_COMPILER=clang-22 \
    -DCMAKE_BUILD_TYPE=Debug -DWEND_TOOLS=ON -DWEND_TESTS=ON -DWEND_BENCH=ON -DWEND_FUZZ=ON \
    -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON
}
