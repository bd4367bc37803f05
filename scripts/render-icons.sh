#!/usr/bin/env bash
# Renders the PNG and ICO files in resources/ from their SVG sources. Needs librsvg2-bin and imagemagick.
set -euo pipefail
cd "$(dirname "$0")/../resources"

png() { rsvg-convert --width "$2" --height "$2" "$1.svg"; }
ico() { png "$1" 256 | convert png:- -define "icon:auto-resize=$2" "$1.ico"; }

png icon 1024 >icon.png
# For the window and notifications, which keep their icon in memory, decoded.
png icon 128 >icon-small.png
ico icon 256,64,48,32,24,16

for state in tray/idle tray/running; do
  png "$state" 24 >"$state.png"
  png "$state" 48 >"$state@2x.png"
  png "${state}Template" 16 >"${state}Template.png"
  png "${state}Template" 32 >"${state}Template@2x.png"
  ico "$state" 48,32,24,20,16
done
