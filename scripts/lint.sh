#!/usr/bin/env bash
# Checks all C++, shell and Python code and the translations, after a build. With --format it formats the C++ instead.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

mapfile -t sources < <(find app core ui tests -name '*.cpp' | sort)
mapfile -t headers < <(find app core ui tests -name '*.h')

if [[ ${1:-} == --format ]]; then
    exec clang-format-19 -i "${sources[@]}" "${headers[@]}"
fi

clang-format-19 --dry-run --Werror "${sources[@]}" "${headers[@]}"
shellcheck --external-sources dev.sh .ci/run scripts/*.sh
shellcheck --shell bash packaging/completion.bash
scripts/translations.sh

python_tools=${XDG_CACHE_HOME:-$HOME/.cache}/skillwright/python-lint
[[ -x $python_tools/bin/mypy ]] ||
    { python3 -m venv "$python_tools" && "$python_tools/bin/pip" install --quiet ruff==0.14.0 mypy==1.18.2; }
mapfile -t python_sources < <(find resources scripts skills -name '*.py')
"$python_tools/bin/ruff" check --quiet --no-cache "${python_sources[@]}" tests/fixtures/mcp
"$python_tools/bin/mypy" --strict --no-error-summary --cache-dir build/mypy "${python_sources[@]}"

# Clang cannot read GCC's precompiled headers. Without them each batch's own includes are checked too.
database=build/lint
mkdir -p "$database"
sed -E 's/ -Winvalid-pch -include [^ ]+( [^ -][^ ]*)*//' build/compile_commands.json \
    >"$database/compile_commands.json"

# What the build compiles: batches of sources, and those that stand alone.
mapfile -t units < <(grep -oP '"file": "\K[^"]+' "$database/compile_commands.json" |
    grep -vE '/(cmake_pch\.hxx\.cxx|mocs_compilation\.cpp|qrc_\w+\.cpp)$' | sort -u)

# A unit that passed is not checked again until a file of ours that it includes, its compiler flags,
# the checks or the tools change.
passed=${XDG_CACHE_HOME:-$HOME/.cache}/skillwright/lint
mkdir -p "$passed"
find "$passed" -type f -mtime +30 -delete
tools=$({ clang-tidy-19 --version; c++ --version; pkg-config --modversion Qt6Core yaml-cpp || true; cat .clang-tidy; } 2>&1)

tidy() {
    local unit=$1 command key inputs
    command=$(grep -F '"command"' "$database/compile_commands.json" | grep -F "$unit")
    mapfile -t inputs < <(c++ -MM -MG -nostdinc -I. "$unit" 2>/dev/null | grep -oE '[^ ]+\.(cpp|h)\b' |
        sed "s|^$PWD/||" | grep -E '^(app|core|ui|tests)/')
    key=$({ echo "$tools ${command//$PWD/}"; cat /dev/null "${inputs[@]}"; } | sha256sum)
    local stamp=$passed/${key%% *} report
    if [[ -e $stamp ]] || report=$(clang-tidy-19 --quiet --config-file .clang-tidy -p "$database" "$unit" 2>&1); then
        touch "$stamp"
    else
        echo "$report" >&2
        return 1
    fi
}
export -f tidy
export database passed tools

# shellcheck disable=SC2016
printf '%s\n' "${units[@]}" | xargs -d '\n' -P "$(getconf _NPROCESSORS_ONLN)" -n 1 bash -c 'tidy "$0"'
echo "Lint passed: ${#sources[@]} sources, ${#headers[@]} headers."
