#!/usr/bin/env bash
# Builds, runs and tests Skillwright. On Debian and Ubuntu it first installs what is missing.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"
# shellcheck source=scripts/models.sh
source "$root/scripts/models.sh"

usage() {
    cat <<'USAGE'
Usage: ./dev.sh COMMAND

  run [PATH...]   build and open the window
  build           build the programs into build/bin
  package         build a .deb into build
  test [ARG...]   build and run the tests; each ARG goes to ctest
  live            chat, compare and route on real servers with real models
  clients [SUITE] run the real Claude Code, Codex and MCP package on a scripted model
  bench [SUITE]   measure speed beside floors and peers
  fuzz [NAME|all] [SECONDS]
                  run the fuzzers of tests/fuzz, each for two minutes by default
  lint            check the formatting, then run clang-tidy, shellcheck, ruff and mypy
  format          format the C++ sources
  translate       add the window's new texts to the file of translations
USAGE
}

# Arguments are targets; with none, everything is built.
build() (
    cd "$root"
    [[ -f build/build.ninja ]] || cmake --preset default
    cmake --build --preset default --parallel "$(getconf _NPROCESSORS_ONLN)" ${1:+--target "$@"}
)

# A virtual environment of that name in the cache, with these packages.
provide_python() {
    local folder=$cache/$1
    shift
    [[ $(cat "$folder/packages" 2>/dev/null) == "$*" ]] && return
    python3 -m venv "$folder"
    "$folder/bin/pip" install --quiet "$@"
    echo "$*" >"$folder/packages"
}

# Runs the fuzzer $1 for $2 seconds. The bundled skills and the recorded clients are seeds too.
fuzz() {
    local corpus=build-fuzz/corpus-$1 options=()
    cmake --build build-fuzz --parallel "$(getconf _NPROCESSORS_ONLN)" --target "$1_fuzz"
    mkdir -p "$corpus"
    [[ ! -f tests/fuzz/$1.dict ]] || options+=(-dict="tests/fuzz/$1.dict")
    [[ ! -d tests/fuzz/seeds/$1 ]] || options+=("tests/fuzz/seeds/$1")
    "build-fuzz/tests/$1_fuzz" -max_total_time="$2" -timeout=5 -max_len=4096 -artifact_prefix="$corpus-" \
        "$corpus" "${options[@]}" skills tests/fixtures/clients
}

command=${1:-}
[[ $# -eq 0 ]] || shift

case $command in
run)
    install_packages "${build_packages[@]}"
    install_chinese_font
    build skillwright skillwright-cli
    provide_model_servers "$root/build/bin" || echo "Going on without a local model server." >&2
    exec "$root/build/bin/skillwright" "$@"
    ;;
build)
    install_packages "${build_packages[@]}"
    build skillwright skillwright-cli
    ;;
package)
    install_packages "${build_packages[@]}" "${deb_packages[@]}"
    build skillwright skillwright-cli
    cd "$root/build"
    cpack
    ;;
test)
    install_packages "${build_packages[@]}" "${test_packages[@]}"
    build
    cd "$root"
    ctest --preset default "$@"
    ;;
live)
    install_packages "${build_packages[@]}" curl ca-certificates
    build live_tests
    provide_model_servers "$root/build/bin"
    provide_live_model SKILLWRIGHT_LIVE_MODEL HuggingFaceTB/SmolLM2-135M-Instruct
    provide_live_model SKILLWRIGHT_LIVE_EMBEDDER sentence-transformers/all-MiniLM-L6-v2
    PATH=$root/build/bin:$PATH "$root/build/tests/live_tests" "$@"
    ;;
clients)
    install_packages "${build_packages[@]}"
    build client_tests
    provide_python clients/current claude-agent-sdk==0.2.205 openai-codex-cli-bin==0.173.0 mcp==2.4.1
    provide_python clients/previous mcp==1.26.0
    # With no variables of yours, and no network but the tests' own servers.
    env -i PATH=/usr/bin:/bin LANG=C.UTF-8 SKILLWRIGHT_CLIENTS="$cache/clients" \
        bwrap --dev-bind / / --unshare-net --die-with-parent "$root/build/tests/client_tests" "$@"
    ;;
bench)
    install_packages "${build_packages[@]}" "${bench_packages[@]}"
    build benchmarks
    provide_python peers skills-ref agnix
    if [[ ${1:-localmodel} == localmodel ]]; then
        provide_model_servers "$root/build/bin" &&
            provide_live_model SKILLWRIGHT_LIVE_MODEL HuggingFaceTB/SmolLM2-135M-Instruct ||
            echo "Going on without a local model." >&2
    fi
    PATH=$root/build/bin:$PATH QTEST_FUNCTION_TIMEOUT=3600000 SKILLWRIGHT_PEERS=$cache/peers/bin "$root/build/tests/benchmarks" "$@" -silent
    ;;
fuzz)
    install_packages "${build_packages[@]}" "${fuzz_packages[@]}"
    cd "$root"
    cmake --preset fuzz
    names=("${1:-all}")
    [[ ${names[0]} != all ]] || mapfile -t names < <(basename --suffix _fuzz.cpp tests/fuzz/*_fuzz.cpp)
    for name in "${names[@]}"; do
        fuzz "$name" "${2:-120}"
    done
    ;;
lint)
    install_packages "${build_packages[@]}" "${lint_packages[@]}"
    build
    "$root/scripts/lint.sh"
    ;;
format)
    install_packages "${lint_packages[@]}"
    "$root/scripts/lint.sh" --format
    ;;
translate)
    install_packages "${build_packages[@]}"
    "$root/scripts/translations.sh" --update
    ;;
-h | --help | help)
    usage
    ;;
*)
    usage >&2
    exit 2
    ;;
esac
