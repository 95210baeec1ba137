# shellcheck shell=bash
# What the scripts share: installing what is missing, and the two ways in which cargo is called.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck disable=SC2034
programs=${CARGO_TARGET_DIR:-$root/target}/release
# Tools and builds that outlast a clone.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/gloam

# The renderer takes a quarter of an hour to compile, and any other choice of packages, features or
# profile would compile it again. So everything is built in one of these two shapes.
# shellcheck disable=SC2034
headless=(--release --locked --manifest-path "$root/Cargo.toml" --workspace --exclude gloam)
# shellcheck disable=SC2034
window=(--release --locked --manifest-path "$root/Cargo.toml" --package gloam)

# Installs those of the Debian packages that are missing. On other systems it only names them.
need_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This system has no apt-get. If the build fails, install the equivalents of: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    echo "Installing ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Makes sure of a C toolchain, and of a Rust that is new enough. A newer default one is left alone.
need_rust() {
    need_packages build-essential ca-certificates curl iproute2 pkg-config util-linux
    PATH=${CARGO_HOME:-$HOME/.cargo}/bin:$PATH
    local wanted found
    wanted=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' "$root/Cargo.toml")
    found=$(rustc --version 2>/dev/null | cut -d' ' -f2) || true
    if printf '%s\n' "$wanted" "${found:-0}" | sort --check=quiet --version-sort; then
        return
    fi
    echo "Installing Rust $wanted with rustup" >&2
    if ! command -v rustup >/dev/null; then
        curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs |
            sh -s -- -y --no-modify-path --default-toolchain none >&2
    fi
    rustup toolchain install "$wanted" --profile minimal --component clippy,rustfmt >&2
    export RUSTUP_TOOLCHAIN=$wanted
}

# What the window needs in order to be built, and to draw with or without a GPU.
need_window_packages() {
    need_packages libasound2-dev libudev-dev libwayland-dev libxkbcommon-dev \
        libvulkan1 mesa-vulkan-drivers libxcursor1 libxi6 libxkbcommon-x11-0 libx11-xcb1
}

# build_with_steam PROGRAM SHAPE...: builds a program with Steam, and copies it and Valve's library
# to with-steam/ among the programs. A later build without Steam leaves that copy alone.
build_with_steam() {
    local built library file
    built=$(cargo build "${@:2}" --bin "$1" --features "$1/steam" \
        --message-format json-render-diagnostics)
    # The build script of steamworks-sys leaves this platform's library in its own folder.
    library=$(sed -n '/steamworks-sys/s/.*"out_dir":"\([^"]*\)".*/\1/p' <<<"$built" | sed 's|\\\\|/|g')
    mkdir -p "$programs/with-steam"
    for file in "$programs/$1"{,.exe} "$library"/*steam_api*.{so,dylib,dll}; do
        [ ! -f "$file" ] || install "$file" "$programs/with-steam"
    done
}

# need_conda NAME PACKAGE...: puts conda-forge's packages on the path, from a folder of that name.
need_conda() {
    local prefix=$cache/conda/$1
    if [ ! -e "$prefix/.complete" ]; then
        if ! command -v micromamba >/dev/null; then
            echo "This needs ${*:2}. Install that, or install micromamba, which can fetch it." >&2
            exit 2
        fi
        echo "Installing ${*:2} from conda-forge" >&2
        micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "${@:2}" >&2
        touch "$prefix/.complete"
    fi
    PATH=$prefix/bin:$PATH
}

# need_target TARGET VERSION: puts a Rust that can build for a target on the path: this one if rustup
# can add the target to it, and otherwise that version from conda-forge.
need_target() {
    if [ ! -d "$(rustc --print target-libdir --target "$1")" ] && ! rustup target add "$1" >&2; then
        need_conda "rust-$2-$1" "rust=$2" "rust-std-$1"
    fi
}

# need_crate NAME VERSION: puts a program from crates.io on the path. It is built unoptimised,
# which is much quicker.
need_crate() {
    cargo install --quiet --debug --locked --root "$cache/tools" "$1@$2"
    PATH=$cache/tools/bin:$PATH
}
