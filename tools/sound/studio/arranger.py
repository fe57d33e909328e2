"""Turns a song into a stereo loop: who plays what in each section, and the mix."""
from dataclasses import replace
from functools import cache

import numpy as np

from . import instruments
from .instruments import DRUMS, Instrument
from .meters import loudness
from .score import STEPS, Chord, Song, Strain, read_chords, read_melody, read_pattern
from .waves import Wave, band, dice, echoes, gain, samples

# Each part's loudness against the tune's in decibels, its place from left to right, and its share of echo.
DESK = {'tune': (0, -0.05, 0.5), 'answer': (-1, 0.15, 0.5), 'harmony': (-7, 0.45, 0.6),
        'keys': (-7, -0.5, 0.4),
        'ripple': (-10, 0.6, 0.6), 'pad': (-11, -0.25, 1.2), 'bass': (-3.5, 0, 0), 'drums': (-4, 0, 0.15),
        'trim': (-12, 0.35, 0.3)}
HEAVY_DRUMS = {'kick', 'snare', 'clap', 'brush', 'tom', 'crash'}
FILL = [(8, 'snare', 0.4), (10, 'conga', 0.8), (11, 'conga', 0.6), (12, 'tom', 0.9), (14, 'snare', 0.6),
        (15, 'snare', 0.8)]


@cache
def sounded(instrument: Instrument, pitch: int, seconds: float) -> Wave:
    return instrument(pitch, seconds)


class Band:
    """Plays section after section onto one loop for each part. What rings past the end wraps round."""

    def __init__(self, song: Song, bars: int, transpose: int = 0) -> None:
        self.song = song
        self.transpose = transpose
        self.step_seconds = 15 / song.tempo
        # Whole blocks keep the transforms fast, and move the seam by under 6 ms.
        self.length = 512 * round(samples(bars * STEPS * self.step_seconds) / 512)
        self.parts: dict[str, Wave] = {}
        self.start = 0
        self.chords: list[Chord] = []
        self.touch = dice(song.tempo, bars)

    def section(self, strain: Strain, bars: int = 8) -> None:
        """Starts the next one, on the strain's last so many bars."""
        self.start += len(self.chords)
        self.chords = read_chords(strain.chords)[-bars * STEPS:]

    def time_of(self, step: int) -> float:
        return (step + self.song.swing * (0, 0.5, 1, 0.5)[step % 4]) * self.step_seconds

    def strike(self, part: str, step: int, wave: Wave, force: float = 1) -> None:
        track = self.parts.setdefault(part, np.zeros(self.length))
        accent = (1 if step % 4 == 0 else 0.86) * self.touch.uniform(0.9, 1)
        first = samples(self.time_of(self.start + step))
        track[np.arange(first, first + len(wave)) % self.length] += wave * force * accent

    def note(self, part: str, instrument: Instrument, step: int, length: int, pitch: int) -> None:
        seconds = round(0.9 * (self.time_of(step + length) - self.time_of(step)), 3)
        self.strike(part, step, sounded(instrument, pitch + self.transpose, seconds))

    def tune(self, part: str, instrument: Instrument, strain: Strain) -> None:
        for note in read_melody(strain.melody):
            self.note(part, instrument, note.step, note.length, note.pitch)

    def harmony(self, strain: Strain) -> None:
        """Shadows the tune's chord notes from a third or more below, and leaves its passing notes alone."""
        for note in read_melody(strain.melody):
            tones = self.chords[note.step].tones_from(note.pitch - 12)
            if note.pitch in tones:
                below = max(tone for tone in tones if tone <= note.pitch - 3)
                self.note('harmony', self.song.second, note.step, note.length, below)

    def chord(self, part: str, instrument: Instrument, pattern: str, lowest: int) -> None:
        for step, length, _ in read_pattern(pattern, len(self.chords)):
            chord = self.chords[step + length // 2]
            for pitch in chord.tones_from(lowest)[:len(chord.intervals)]:
                self.note(part, instrument, step, length, pitch)

    def keys(self) -> None:
        self.chord('keys', self.song.keys, self.song.keys_pattern, 53)

    def pad(self) -> None:
        self.chord('pad', instruments.strings, 'x-------', 57)

    def ripple(self) -> None:
        for step, length, digit in read_pattern(self.song.ripple_pattern, len(self.chords)):
            self.note('ripple', self.song.ripple, step, length, self.chords[step].tones_from(60)[int(digit)])

    def bass(self) -> None:
        for step, length, degree in read_pattern(self.song.bass_pattern, len(self.chords)):
            chord = self.chords[step]
            root = 35 + (chord.root - 35) % 12
            if degree == '>':
                goal = 35 + (self.chords[(step + length) % len(self.chords)].root - 35) % 12
                pitch = min((tone for tone in chord.tones_from(33) if tone != goal),
                            key=lambda t: abs(t - goal))
            else:
                pitch = root + {'1': 0, '3': chord.intervals[1], '5': 7, '8': 12}[degree]
            self.note('bass', self.song.bass, step, length, pitch)

    def drums(self, heavy: bool = True, crash: bool = False) -> None:
        last_bar = len(self.chords) - STEPS
        hits = [(step, drum, 1 if mark == 'x' else 0.5) for drum, pattern in self.song.drums.items()
                for step, _, mark in read_pattern(pattern, len(self.chords) - STEPS // 2)
                if heavy or drum not in HEAVY_DRUMS]
        hits += [(last_bar + step, drum, force) for step, drum, force in FILL] + [(0, 'crash', 1)] * crash
        for step, drum, force in hits:
            self.strike('drums' if drum in HEAVY_DRUMS else 'trim', step, DRUMS[drum], force)

    def mix(self) -> Wave:
        stereo = np.zeros((2, self.length))
        sent = np.zeros(self.length)
        for name, track in self.parts.items():
            level, place, wet = DESK[name]
            track = track * gain(level - 20 - loudness(track))
            angle = (place + 1) * np.pi / 4
            stereo += np.outer([np.cos(angle), np.sin(angle)], track)
            sent += wet * track
            if name in ('tune', 'answer', 'ripple'):
                stereo[int(place < 0)] += 0.12 * np.roll(track, samples(4 * self.step_seconds))
        return band(stereo + 0.55 * np.stack([echoes(sent, 1.5, side) for side in (0, 1)]), 32, 15000)


def arrange(song: Song) -> Wave:
    """A light verse, the verse on the second instrument, the chorus, the verse in full, and a breather."""
    players = Band(song, 36)

    players.section(song.verse)
    players.tune('tune', song.lead, song.verse)
    players.keys()
    players.bass()
    players.drums()

    players.section(song.verse)
    players.tune('answer', song.second, song.verse)
    players.keys()
    players.ripple()
    players.bass()
    players.drums()

    for strain in (song.chorus, song.verse):
        players.section(strain)
        players.tune('tune', song.lead, strain)
        players.harmony(strain)
        players.pad()
        players.ripple()
        if strain is song.verse:
            players.keys()
        players.bass()
        players.drums(crash=True)

    players.section(song.chorus, bars=4)
    players.pad()
    players.ripple()
    players.bass()
    players.drums(heavy=False)
    return players.mix()


def arrange_rushed(song: Song) -> Wave:
    """For when time runs out: faster, a semitone up, over a driving bass and a ticking clock."""
    drums = {**song.drums, 'kick': 'x...', 'snare': '....x..o', 'hat': 'xoxo', 'tick': 'x.......',
             'tock': '....x...'}
    song = replace(song, tempo=round(song.tempo * 1.25), swing=song.swing / 2, bass_pattern='1-8-',
                   drums=drums)
    players = Band(song, 16, transpose=1)
    for strain in (song.verse, song.chorus):
        players.section(strain)
        players.tune('tune', song.lead, strain)
        players.harmony(strain)
        players.keys()
        players.ripple()
        players.bass()
        players.drums(crash=True)
    return players.mix()
