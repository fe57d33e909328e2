"""The notation that the songs are written in.

A melody is bars between `|`. A note is `F#5`, a rest is `r`, and `:3` makes either last three eighths.
Chords are bars too, and two chords in a bar share it. A pattern has one character for each sixteenth.
"""
import re
from dataclasses import dataclass

from .instruments import Instrument

STEPS = 16
LETTERS = {'C': 0, 'D': 2, 'E': 4, 'F': 5, 'G': 7, 'A': 9, 'B': 11}
QUALITIES = {'': (0, 4, 7), 'm': (0, 3, 7), '7': (0, 4, 7, 10), 'm7': (0, 3, 7, 10), 'maj7': (0, 4, 7, 11),
             'sus': (0, 5, 7)}


@dataclass(frozen=True)
class Note:
    step: int
    length: int
    pitch: int


@dataclass(frozen=True)
class Chord:
    root: int
    intervals: tuple[int, ...]

    def tones_from(self, lowest: int) -> list[int]:
        """Its notes in two octaves from there. Keeping to one range makes the voices move by little."""
        return [note for note in range(lowest, lowest + 24) if (note - self.root) % 12 in self.intervals]


@dataclass(frozen=True)
class Strain:
    chords: str
    melody: str


@dataclass(frozen=True)
class Song:
    tempo: int
    swing: float  # how late every other eighth is, in sixteenths
    verse: Strain
    chorus: Strain
    lead: Instrument
    second: Instrument  # takes the tune over, and harmonises it
    keys: Instrument
    keys_pattern: str  # x strikes the chord, - holds it
    ripple: Instrument
    ripple_pattern: str  # a digit is that note of the chord, counted upwards
    bass: Instrument
    bass_pattern: str  # 1, 3, 5 and 8 are degrees of the chord, and > leads into the next one
    drums: dict[str, str]  # x is a hit, o a soft one


def split_pitch(name: str) -> tuple[int, str]:
    """The semitone that a name starts with, and the rest of the name."""
    accidental = {'#': 1, 'b': -1}.get(name[1:2], 0)
    return LETTERS[name[0]] + accidental, name[1 + abs(accidental):]


def read_melody(text: str) -> list[Note]:
    notes = []
    step = 0
    for number, bar in enumerate(text.split('|'), 1):
        for word in bar.split():
            name, _, eighths = word.partition(':')
            length = round(2 * float(eighths or 1))
            if name != 'r':
                semitone, octave = split_pitch(name)
                notes.append(Note(step, length, semitone + 12 * (int(octave) + 1)))
            step += length
        if step != number * STEPS:
            raise ValueError(f'the bar "{bar.strip()}" is not eight eighths long')
    return notes


def read_chords(text: str) -> list[Chord]:
    """The chord at each step."""
    chords = []
    for bar in text.split('|'):
        for name in bar.split():
            root, quality = split_pitch(name)
            chords += [Chord(root % 12, QUALITIES[quality])] * (STEPS // len(bar.split()))
    return chords


def read_pattern(pattern: str, steps: int) -> list[tuple[int, int, str]]:
    """Repeats it over that many steps, and gives each strike's step, length and character."""
    if STEPS % len(pattern) and len(pattern) % STEPS:
        raise ValueError(f'the pattern "{pattern}" does not fit a bar')
    whole = (pattern * steps)[:steps]
    return [(hit.start(), len(hit.group()), hit.group()[0]) for hit in re.finditer(r'[^.-]-*', whole)]
