#!/bin/sh
# Synthesizes move.wav, the built-in move sound: a layer slides, then clicks into place.
# Needs sox. -R fixes the noise and -D turns off dither, so every run gives the same file.
set -eu

here=$(dirname "$0")
parts=$(mktemp -d)
trap 'rm -r "$parts"' EXIT

part() {
    name=$1
    shift
    sox -R -D -r 48000 -c 1 -n "$parts/$name.wav" "$@"
}

# Plastic rubbing on plastic: a soft swell of noise.
part slide synth 0.085 pinknoise vol 0.5 highpass 700 bandpass 1900 0.9q fade h 0.03 0.085 0.05 vol 0.9
# The catch: a bright tick, the ring of a hollow piece, and the thud of the whole cube.
part tick synth 0.016 whitenoise vol 0.5 bandpass 3200 1.5q fade l 0 0.016 0.016 pad 0.058
part ring synth 0.06 sine 1250-1050 fade l 0 0.06 0.06 vol 0.3 pad 0.058
part thud synth 0.09 sine 390-260 fade l 0 0.09 0.09 vol 0.35 pad 0.058

sox -R -D -m "$parts/slide.wav" "$parts/tick.wav" "$parts/ring.wav" "$parts/thud.wav" \
    -b 16 "$here/move.wav" lowpass 7000 trim 0 0.13 fade t 0.001 0.13 0.01 norm -9
