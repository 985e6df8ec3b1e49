#!/usr/bin/env bash
# Remakes the README's recording and pictures from the real game, in an xterm on a virtual display.
# Needs Debian's xvfb, xterm, xdotool, ffmpeg, gifsicle and fonts-dejavu-core.
set -euo pipefail
cd "$(dirname "$0")/.."
cargo build --release --locked

work=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null; rm -rf "$work"' EXIT
Xvfb -displayfd 3 -screen 0 1400x1000x24 -noreset -nolisten tcp 3>"$work/display" 2>/dev/null &
until [[ -s $work/display ]]; do sleep 0.1; done
DISPLAY=:$(<"$work/display")
export DISPLAY

# start SIZE ARGUMENTS...: opens the game as a new player would find it.
start() {
  local size=$1 home
  shift
  home=$(mktemp -d -p "$work")
  HOME=$home XDG_DATA_HOME=$home XDG_CONFIG_HOME=$home LANG=C.UTF-8 \
    xterm -tn xterm-256color -geometry "$size+0+0" -b 8 -bw 0 -fa 'DejaVu Sans Mono' -fs 12 \
    -bg '#16181d' -fg '#d8dee9' -e env COLORTERM=truecolor target/release/hanoi "$@" &
  game=$!
  window=$(xdotool search --sync --onlyvisible --class xterm | head -n 1)
  eval "$(xdotool getwindowgeometry --shell "$window")"
  xdotool mousemove 2 2
  sleep 1
}

quit() {
  xdotool key q
  wait "$game"
}

# press PAUSE KEYS...
press() {
  local pause=$1
  shift
  for key; do xdotool key "$key"; sleep "$pause"; done
}

grab() {
  ffmpeg -loglevel error -y -f x11grab -draw_mouse 0 -framerate 20 \
    -video_size "${WIDTH}x$HEIGHT" -i "$DISPLAY" "$@"
}

picture() {
  sleep 0.6
  grab -frames:v 1 "assets/pictures/$1.png"
  quit
}

mkdir -p assets/pictures
start 80x24 --from BACACC
press 0.2 h h
picture hint
start 80x24 watch 4 --paused --at 4
press 0.2 slash slash slash slash slash
picture code
start 118x35 practice
press 0.1 Down Down Down
picture practice

start 118x30
grab -t 18 -c:v ffv1 "$work/demo.mkv" &
recorder=$!
sleep 1.5
press 0.28 1 3 1 2 3 2 1 3 2 1 2 3 1 3 # a perfect first game
sleep 2.5
press 0.6 plus Tab                     # four disks, and the recursion
wait "$recorder"
quit
ffmpeg -loglevel error -i "$work/demo.mkv" \
  -vf 'split[a][b];[a]palettegen=max_colors=128[p];[b][p]paletteuse=dither=none' "$work/demo.gif"
gifsicle -O3 "$work/demo.gif" -o assets/pictures/demo.gif
