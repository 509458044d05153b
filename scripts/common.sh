# shellcheck shell=bash
# What the scripts share: the packages that each job needs, and the build. Sourced, not run.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/build
jobs=$(getconf _NPROCESSORS_ONLN)

# Prints the Debian packages of each job named.
packages_for() {
    local job
    for job in "$@"; do
        case $job in
        build)
            echo ccache cmake g++ ninja-build pkg-config juce-modules-source libcli11-dev libxsimd-dev \
                libfast-float-dev libfmt-dev rapidjson-dev \
                libjack-jackd2-dev libxcomposite-dev libxcursor-dev libxrender-dev lv2-dev
            ;;
        test)
            echo catch2 ardour binutils calf-plugins dpf-plugins-lv2 file git imagemagick jackd2 jalv liblo-tools locales \
                mda-lv2 midicsv openbox python3-jsonschema sox synthv1-lv2 x11-apps x11-utils xauth xdotool xvfb \
                desktop-file-utils dpkg-dev ffmpeg
            ;;
        lint) echo clang-format-22 clang-tidy-22 git python3 shellcheck universal-ctags ;;
        sanitize) echo clang-22 libclang-rt-22-dev llvm-22 ;;
        cross) echo clang-22 libc++-22-dev libc++abi-22-dev g++-aarch64-linux-gnu qemu-user ;;
        windows) echo catch2 g++-mingw-w64-x86-64-posix libz-mingw-w64-dev nsis wine wine64 xauth xvfb ;;
        bench) echo libxdamage-dev nlohmann-json3-dev pd-boids puredata-core ;; # the JSON is the first release's
        pictures) echo fonts-dejavu-core gnuplot-nox imagemagick mda-lv2 pngquant xdotool xvfb ;;
        esac
    done
}

# Installs whichever packages of these jobs are missing.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "There is no apt here. Install the equivalents of: $(packages_for "$@" | xargs)" >&2
        return
    fi

    local package missing=() as_root=()
    for package in $(packages_for "$@"); do
        dpkg-query --show --showformat '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing: ${missing[*]}"
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Builds the plugins, the app and the command, without needing what only the tests use.
build_products() {
    install_packages build
    [[ -f $build/build.ninja ]] || cmake -S "$root" -B "$build" -G Ninja -DSWARMLINE_TESTS=OFF
    cmake --build "$build" --parallel "$jobs" --target swarmline_products
}
