#!/usr/bin/env bash
# Remakes assets/demo.gif from the real game, in an xterm on a virtual display.
# Needs Debian's xvfb, xterm, xdotool, ffmpeg, gifsicle and fonts-dejavu-core.
set -euo pipefail
cd "$(dirname "$0")/.."
cargo build --release --locked

work=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null; rm -rf "$work"' EXIT
Xvfb -displayfd 3 -screen 0 1280x800x24 -nolisten tcp 3>"$work/display" 2>/dev/null &
until [[ -s $work/display ]]; do sleep 0.1; done
DISPLAY=:$(<"$work/display")
export DISPLAY

HOME=$work XDG_DATA_HOME=$work XDG_CONFIG_HOME=$work LANG=C.UTF-8 COLORTERM=truecolor \
  xterm -tn xterm-256color -geometry 80x24+0+0 -b 8 -bw 0 -fa 'DejaVu Sans Mono' -fs 11 \
  -bg '#16181d' -fg '#d8dee9' -e target/release/hanoi 4 --coach &
window=$(xdotool search --sync --onlyvisible --class xterm | head -n 1)
eval "$(xdotool getwindowgeometry --shell "$window")"
xdotool mousemove 2 2
sleep 1

press() {
  local pause=$1
  shift
  for key; do xdotool key "$key"; sleep "$pause"; done
}
ffmpeg -loglevel error -f x11grab -draw_mouse 0 -framerate 20 -video_size "${WIDTH}x$HEIGHT" \
  -t 17 -i "$DISPLAY" -c:v ffv1 "$work/demo.mkv" &
recorder=$!
sleep 1
press 0.25 1 2 1 3 2 1   # two good moves and a mistake
sleep 1.2
press 0.5 u
press 1.2 h h h
press 0.25 2 3 1 2
press 0.1 Tab Up         # the recursion
sleep 4.2
press 0.1 m Down Home space Up
wait $recorder

ffmpeg -loglevel error -i "$work/demo.mkv" \
  -vf 'split[a][b];[a]palettegen=max_colors=48[p];[b][p]paletteuse=dither=none' "$work/demo.gif"
gifsicle -O3 "$work/demo.gif" -o assets/demo.gif
