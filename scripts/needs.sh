# Sourced by the other scripts. It does not change folder, so paths on their command lines keep their meaning.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
manifest=(--locked --manifest-path "$root/Cargo.toml")
target=$(cd "$root" && mkdir -p "${CARGO_TARGET_DIR:-target}" && cd "${CARGO_TARGET_DIR:-target}" && pwd)

# Debian's names. The core and the inspector need none of these.
to_build_game=(pkg-config libasound2-dev libudev-dev)
to_open_window=(libvulkan1 mesa-vulkan-drivers libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2 libx11-xcb1)
to_drive_window=(xvfb xauth xdotool tmux imagemagick)
to_vary_desktop=(openbox wmctrl weston pulseaudio pulseaudio-utils libasound2-plugins)

# Installs the packages that are missing, and says which first.
need() {
    if ! command -v cargo >/dev/null; then
        echo "Labrys needs Rust 1.95 or later: https://rustup.rs" >&2
        exit 2
    fi
    local missing=() package as_root=()
    if [ "$(uname)" != Linux ]; then
        # The other packages serve only Linux.
        for package in "$@"; do
            case $package in tmux | python3) command -v "$package" >/dev/null || missing+=("$package") ;; esac
        done
        [ ${#missing[@]} = 0 ] || echo "Some of this will fail without ${missing[*]}. On macOS: brew install ${missing[*]}" >&2
        return 0
    fi
    if ! command -v apt-get >/dev/null; then
        [ $# = 0 ] || echo "No apt here. Labrys needs what Debian calls: $*" >&2
        return 0
    fi
    for package in build-essential "$@"; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -x installed >/dev/null || missing+=("$package")
    done
    [ ${#missing[@]} != 0 ] || return 0
    echo "Installing system packages: ${missing[*]}" >&2
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}
