# shellcheck shell=bash
# Works the built app on a screen of its own, finding its controls by name. Sourced, not run.
# SWARMLINE_APP names another app than the one in build/.

# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

app=${SWARMLINE_APP:-$build/Source/App/swarmline_app_artefacts/Release/Swarmline}
app_bar_height=36

fail() {
    echo "$(basename "$0"): $*" >&2
    exit 1
}

[[ -x $app ]] || fail "there is no app at $app: run scripts/run first"
install_packages pictures

scratch=$(mktemp -d)
map=$scratch/controls.tsv
frame=$scratch/Xvfb_screen0
started=()

stop() {
    while ((${#started[@]})); do
        kill "${started[-1]}" 2>/dev/null || true
        wait "${started[-1]}" || true
        unset 'started[-1]'
    done
}
trap 'stop; rm -rf "$scratch"' EXIT

await() {
    for _ in {1..300}; do
        "$@" >/dev/null 2>&1 && return
        sleep 0.1
    done
    fail "gave up waiting for: $*"
}

# Prints the x, y, width and height of a control.
area_of() {
    awk -F '\t' -v name="$1" '$1 == name { area = $3 " " $4 " " $5 " " $6 } END { if (!area) exit 1; print area }' "$map"
}

listed_since() {
    (($(head -n 1 "$map") > $1 + 1))
}

# The app may be slow to answer, so this waits until it has looked at itself again.
settle() {
    sleep "$1"
    await listed_since "$(head -n 1 "$map")"
}

# point_at CONTROL [XDOTOOL'S COMMANDS]...
point_at() {
    local x y width height
    await area_of "$1"
    read -r x y width height < <(area_of "$1")
    xdotool mousemove $((x + width / 2)) $((y + height / 2)) sleep 0.1 "${@:2}"
    settle 0.3
}

press() {
    local name
    for name in "$@"; do
        point_at "$name" click 1
    done
}

# Types into whatever has the focus, and presses Return.
enter() {
    xdotool type "$1"
    settle 0.2
    xdotool key Return
    settle 0.3
}

# set_to CONTROL VALUE
set_to() {
    point_at "$1" click 1 sleep 0.4 key Return sleep 0.2 key ctrl+a
    enter "$2"
}

# start WIDTH HEIGHT [PRESET FILE]: the app, filling its screen, with no settings or presets of the user's.
start() {
    local width=$1 height=$(($2 + app_bar_height)) home
    home=$(mktemp -d -p "$scratch")
    rm -f "$map" "$scratch/display"
    export DISPLAY=:$((23000 + $$ % 10000))
    Xvfb "$DISPLAY" -displayfd 1 -screen 0 "${width}x${height}x24" -fbdir "$scratch" -nocursor -nolisten tcp -noreset \
        >"$scratch/display" 2>/dev/null &
    started+=($!)
    await test -s "$scratch/display"

    HOME=$home XDG_CONFIG_HOME=$home XDG_DATA_HOME=$home XDG_CACHE_HOME=$home JACK_DEFAULT_SERVER=swarmline-none-$$ \
        JACK_NO_START_SERVER=1 SWARMLINE_CONTROL_MAP=$map "$app" --play "${@:3}" >/dev/null 2>&1 &
    started+=($!)
    await area_of Wasp
    xdotool search --sync --onlyvisible --name '^Swarmline$' windowsize "$width" "$height" windowmove 0 0 windowfocus
    sleep 1
}

# shoot FILE [SECONDS TO WAIT FIRST]: the window without the app's own bar, as a DAW shows it.
shoot() {
    xdotool mousemove 2 $((app_bar_height + 2))
    settle "${2:-0.2}"
    cp "$frame" "$scratch/still.xwd"
    convert "$scratch/still.xwd" -chop "0x$app_bar_height" +repage -strip "$1"
}
