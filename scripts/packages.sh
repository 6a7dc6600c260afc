# shellcheck shell=bash disable=SC2034
# The system packages that dev.sh needs, by their Debian names.

build_packages=(
    g++ cmake ninja-build ccache pkg-config
    qt6-base-dev qt6-svg-dev qt6-qpa-plugins libqt6sql6-sqlite libgl-dev
    qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n
    qtkeychain-qt6-dev libsecret-1-0
    libyaml-cpp-dev libcmark-gfm-dev libcmark-gfm-extensions-dev libexpected-dev libstemmer-dev libzip-dev libssl-dev
    libtomlplusplus-dev libhunspell-dev hunspell-en-us
    git bubblewrap python3 python3-pygments python3-venv ca-certificates fontconfig fonts-dejavu-core
)
test_packages=(dbus-daemon dbus-bin gnome-keyring git-lfs strace poppler-utils python3-openpyxl)
# The machine may have a Node from elsewhere, whose package conflicts with Debian's.
command -v node >/dev/null || test_packages+=(nodejs)
deb_packages=(dpkg-dev file)
bench_packages=(time curl)
fuzz_packages=(clang-19 libclang-rt-19-dev llvm-19)
lint_packages=(clang-format-19 clang-tidy-19 shellcheck)

as_root() {
    if [[ $EUID -eq 0 ]]; then "$@"; else sudo "$@"; fi
}

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

is_installed() {
    grep -qx installed <<<"$(dpkg-query --show --showformat '${db:Status-Status}\n' "$1" 2>/dev/null)"
}

apt_install() {
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

install_packages() {
    if ! has_apt; then
        echo "This is not Debian or Ubuntu, so nothing is installed. If the build fails, install" >&2
        echo "your system's equivalents of these packages (Qt 6.4 or later): $*" >&2
        return
    fi

    local package missing=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    if [[ ${#missing[@]} -gt 0 ]]; then
        echo "Installing: ${missing[*]}" >&2
        as_root apt-get update -qq || echo "Some package lists could not be updated." >&2
        apt_install "${missing[@]}"
    fi
    # Newer releases ship Qt's SVG plugins apart from the library.
    if ! is_installed qt6-svg-plugins && [[ $(apt-cache show qt6-svg-plugins 2>/dev/null) ]]; then
        apt_install qt6-svg-plugins
    fi
}

install_chinese_font() {
    if has_apt && [[ -z $(fc-list :lang=zh-cn) ]]; then
        install_packages fonts-noto-cjk
    fi
}
