"""Synthesises, encodes and measures every sound. Run it through make-sounds."""
import subprocess
import sys
from dataclasses import dataclass
from fnmatch import fnmatch
from functools import partial
from pathlib import Path
from typing import Callable, Iterator

import numpy as np

from studio import effects, happenings, songs
from studio.arranger import arrange, arrange_rushed
from studio.meters import limited, loudness, punch, seam
from studio.waves import RATE, Wave, band, gain, gate, samples

FOLDER = Path(__file__).resolve().parents[2] / 'media' / 'sounds'
MUSIC_LEVEL = -19


@dataclass(frozen=True)
class Recording:
    name: str
    level: int
    play: Callable[[], Wave]
    loop: bool = False

    def meter(self, wave: Wave) -> float:
        return loudness(wave) if self.loop else punch(wave)


def trimmed(wave: Wave) -> Wave:
    """Without its silent tail or any offset, and with ends that cannot click."""
    wave = band(np.pad(wave, samples(0.1)), 25, 16000)[samples(0.097):]
    wave = wave[:np.flatnonzero(np.abs(wave) > np.abs(wave).max() * gain(-54))[-1] + samples(0.01)]
    window = gate(len(wave) / RATE, 0.003, 0.02)
    return np.asarray((wave - np.average(wave, weights=window)) * window)


def recordings() -> Iterator[Recording]:
    for group in (effects.actions, effects.machines, effects.signals, happenings.crew, happenings.events):
        for name, (level, wave) in group().items():
            yield Recording(f'effects/{name}', level, partial(trimmed, wave))
    yield Recording('effects/belts', effects.FAINT, effects.belts, loop=True)
    yield Recording('music/title', MUSIC_LEVEL, partial(arrange, songs.TITLE), loop=True)
    for name, song in songs.HALLS.items():
        yield Recording(f'music/{name}', MUSIC_LEVEL, partial(arrange, song), loop=True)
        yield Recording(f'music/{name}-rushed', MUSIC_LEVEL, partial(arrange_rushed, song), loop=True)


def encode(wave: Wave, file: Path) -> Wave:
    """Writes Ogg Vorbis, and returns what a player will decode from it."""
    rows = np.atleast_2d(wave)
    file.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(['oggenc', '--quiet', '--raw', f'--raw-chan={len(rows)}', f'--raw-rate={RATE}',
                    '--serial=1',
                    f'--quality={2.5 if len(rows) == 2 else 5}', f'--output={file}', '-'],
                   input=np.round(rows.T * 32767).astype('<i2').tobytes(), check=True)
    raw = subprocess.run(['oggdec', '--quiet', '--raw', '--output=-', file], capture_output=True, check=True)
    return np.asarray(np.frombuffer(raw.stdout, '<i2').reshape(-1, len(rows)).T / 32767)


def make(recording: Recording) -> list[str]:
    """Returns what is wrong with the result."""
    wave = recording.play()
    for _ in range(2):  # limiting takes a little of the loudness away again
        wave = limited(wave * gain(recording.level - recording.meter(wave)))
    heard = encode(wave, FOLDER / f'{recording.name}.ogg')
    peak, offset, level = np.abs(heard).max(), np.abs(heard.mean(axis=1)).max(), recording.meter(heard)
    ends = seam(heard) if recording.loop else np.abs(heard[:, [0, -1]]).max()
    print(f'{recording.name:24}{heard.shape[1] / RATE:6.2f} s  level {level:6.1f} dB  '
          f'peak {20 * np.log10(peak):5.1f} dB  offset {offset:.4f}  '
          f'{"seam" if recording.loop else "ends"} {ends:.3f}')
    checks = [(peak < gain(-0.5), 'it clips'), (offset < 0.002, 'it has a DC offset'),
              (abs(level - recording.level) < 1, f'it is not at {recording.level} dB'),
              (ends < (1.5 if recording.loop else 0.02), 'it clicks at its ends'),
              (heard.shape[1] == wave.shape[-1], 'encoding changed its length')]
    return [f'{recording.name}: {fault}' for passed, fault in checks if not passed]


def main(patterns: list[str]) -> int:
    chosen = [recording for recording in recordings()
              if any(fnmatch(part, pattern) for pattern in patterns or ['*']
                     for part in recording.name.split('/'))]
    faults = [fault for recording in chosen for fault in make(recording)]
    if not chosen:
        faults.append('No sound has that name.')
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == '__main__':
    sys.exit(main(sys.argv[1:]))
