#!/usr/bin/env bash
# Remakes the manual's recordings and pictures from the real game, on a virtual display.
# Needs Debian's xvfb, xterm, kitty, libgl1-mesa-dri, xdotool, ffmpeg, gifsicle and fonts-dejavu-core.
set -euo pipefail
cd "$(dirname "$0")/.."
[[ -n ${HANOI:-} ]] || cargo build --release --locked
hanoi=${HANOI:-${CARGO_TARGET_DIR:-target}/release/hanoi}
background='#16181d' foreground='#d8dee9' font='DejaVu Sans Mono'

work=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null; rm -rf "$work"' EXIT
Xvfb -displayfd 3 -screen 0 1400x1000x24 -noreset -nolisten tcp 3>"$work/display" 2>/dev/null &
until [[ -s $work/display ]]; do sleep 0.1; done
DISPLAY=:$(<"$work/display")
export DISPLAY

in_xterm() {
  exec xterm -tn xterm-256color -geometry "${size:-80x24}+0+0" -b 8 -bw 0 -fa "$font" -fs 12 \
    -bg "$background" -fg "$foreground" -e "$@"
}

in_kitty() {
  exec kitty --config NONE -o update_check_interval=0 -o remember_window_size=no \
    -o initial_window_width=80c -o initial_window_height=24c -o "font_family=$font" \
    -o font_size=12 -o "background=$background" -o "foreground=$foreground" "$@" 2>/dev/null
}

# start TERMINAL ARGUMENTS...: opens the game as a new player would find it, or with the practice `log`.
start() {
  local terminal=$1 home window
  shift
  home=$(mktemp -d -p "$work")
  [[ -z ${log:-} ]] || install -D "$log" "$home/hanoi/practice.txt"
  HOME=$home XDG_DATA_HOME=$home XDG_CONFIG_HOME=$home LANG=C.UTF-8 "in_$terminal" "$hanoi" "$@" &
  game=$!
  window=$(xdotool search --sync --onlyvisible --class "$terminal" | head -n 1)
  xdotool mousemove 2 2 windowfocus "$window"
  sleep 3
  eval "$(xdotool getwindowgeometry --shell "$window")"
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
    -video_size "${WIDTH}x$HEIGHT" -i "$DISPLAY+$X,$Y" "$@"
}

# picture NAME
picture() {
  sleep 0.8
  grab -frames:v 1 "$work/$1.png"
  ffmpeg -loglevel error -y -i "$work/$1.png" \
    -vf 'split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none' "assets/pictures/$1.png"
  quit
}

# recording NAME SECONDS COMMAND...: films the window while the command plays.
recording() {
  local name=$1 seconds=$2 recorder
  shift 2
  grab -t "$seconds" -c:v rawvideo "$work/$name.nut" &
  recorder=$!
  sleep 0.8
  "$@"
  wait "$recorder"
  quit
  ffmpeg -loglevel error -i "$work/$name.nut" \
    -vf 'split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none' "$work/$name.gif"
  gifsicle -O3 "$work/$name.gif" -o "assets/pictures/$name.gif"
}

# A made-up three weeks of practice, so that the progress page has something to show.
example_log() {
  entry() { echo "{$2,\"on\":\"$(date -d "$1 days ago" +%F)\"}"; }
  echo 'hanoi practice 1'
  sed -n 's/^id = //p' assets/lessons.toml | head -n 12 | while read -r id; do entry 21 "\"passed\":$id"; done
  local puzzles=('classic 3 ABB BAA' 'classic 4 AABB BAAC' 'bicolor 3 AaAa AbCc')
  local stars=(unaided perfect unaided solved) count=0 day
  while read -r puzzle; do
    entry 20 "\"climbed\":{\"puzzle\":$puzzle,\"stars\":\"${stars[count++ % 4]}\"}"
  done < <(sed -n 's/^puzzle = //p' assets/ladder.toml | head -n 17)
  for day in 19 18 17 15 14 13 12 10 8 7 6 5 4 3 2 1; do
    for count in 0 1 2; do
      entry $day "\"rated\":{\"puzzle\":\"${puzzles[count]}\",\"grade\":$((1500 - 20 * day)),\"right\":$( (((day + count * count) % 4)) && echo true || echo false)}"
    done
    entry $day "\"daily\":{\"date\":\"$(date -d "$day days ago" +%F)\",\"result\":\"\",\"grid\":\"\",\"perfect\":$( ((day % 3)) && echo true || echo false)}"
    entry $day "\"rush\":$((14 - day / 2 - day % 3))"
  done
}

mkdir -p assets/pictures
# Three disks earn tower moves, and four then take three steps.
three_then_four() {
  press 0.2 1 3 1 2 3 2 1 3 2 1 2 3 1 3
  press 1.2 shift plus
  press 0.45 1 Up 2 shift shift 1 3 2 Up 3
}
start kitty 3
recording pixels 13 three_then_four
start xterm watch 5 --paused --speed 2
recording characters 8.4 press 0 space

start kitty watch 4 --paused
for moves in 0 7 8 15; do
  xdotool key g
  xdotool type "$moves"
  press 1.5 Return
  grab -frames:v 1 -vf 'crop=iw:ih*0.72:0:ih*0.08,scale=iw/2:-1' "$work/step-$(printf %02d "$moves").png"
done
quit
ffmpeg -loglevel error -y -pattern_type glob -i "$work/step-*.png" -vf tile=2x2 -frames:v 1 \
  assets/pictures/three-steps.png

start xterm --from BACACC
press 0.2 h h
picture hint
start xterm watch 3 --paused --at 2 --code python
press 0.2 slash slash
picture code
example_log >"$work/log"
log=$work/log start kitty practice
picture practice
log=$work/log start xterm
press 0.3 shift+Tab
picture progress
