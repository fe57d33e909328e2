"""The title's tune, and one for each hall."""
from . import instruments as play
from .score import Song, Strain

TITLE = Song(
    tempo=116, swing=0.35,
    verse=Strain('C | Am | F | G | C | E7 | F G | C',
                 'G4 C5 E5 G5:2 E5 G5:2 | A5:3 G5 E5:2 C5:2 | F5 F5 r A5:2 G5 F5 E5 | D5:4 r:2 B4 A4 |'
                 'G4 C5 E5 G5:2 E5 G5:2 | B5:3 G#5 E5:2 D5:2 | C5 F5 A5:2 G5 F5 D5:2 | C5:5 r:3'),
    chorus=Strain('F | G | Em | Am | Dm7 | G | D7 | G7',
                  'r:2 A5 A5 C6:2 A5:2 | B5:3 A5 G5:4 | r:2 G5 G5 B5:2 G5:2 | A5:3 G5 E5:4 |'
                  'F5:2 E5 F5:2 A5:3 | G5:2 F5 G5:2 B5:3 | A5:2 F#5 A5:2 C6:3 | B5:2 A5 G5:2 F5 D5:2'),
    lead=play.whistle, second=play.marimba,
    keys=play.electric_piano, keys_pattern='x--...x-..x-....',
    ripple=play.banjo, ripple_pattern='0-2-1-2-3-2-1-2-',
    bass=play.upright_bass, bass_pattern='1---..5-8---5->-',
    drums={'kick': 'x.....o.x.......', 'clap': '....x...', 'shaker': 'x.o.', 'tock': '..............o.'})

SAWMILL = Song(
    tempo=108, swing=0.55,
    verse=Strain('G | G | C | G | G | Em | A7 D7 | G',
                 'D5 E5 G5:2 G5 A5 B5:2 | B5 A5 G5 E5 D5:3 r | E5 G5:2 E5 G5:2 A5 G5 | B5:3 G5 D5:3 r |'
                 'D5 E5 G5:2 G5 A5 B5:2 | B5 A5 G5 B5 E5:3 G5 | A5:2 G5 E5 D5 E5 F#5 A5 | G5:5 r:3'),
    chorus=Strain('C | C | G | E7 | Am | C | A7 | D7',
                  'E5:3 G5 C6:3 B5 | A5 G5 E5 G5:4 r | D5:3 G5 B5:3 A5 | G#5 E5 D5 E5:4 r |'
                  'C5 E5 A5:2 A5 B5 C6:2 | C6 A5 G5:2 E5:3 r | C#5 E5 A5:2 G5:2 E5:2 | F#5:2 A5:2 D5:2 r:2'),
    lead=play.whistle, second=play.banjo,
    keys=play.banjo, keys_pattern='....x-......x-x-',
    ripple=play.marimba, ripple_pattern='0-1-3-0-1-3-2-1-',
    bass=play.upright_bass, bass_pattern='1---....5---....1---....5--->---',
    drums={'kick': 'x.......', 'brush': '....x.o.', 'tock': '..o.......o.....', 'tick': '..............o.'})

QUARRY = Song(
    tempo=104, swing=0,
    verse=Strain('Dm | C | Dm | G | Dm | F | C Am | Dm',
                 'D5:1.5 F5:1.5 A5 r A5 G5 F5 | G5:1.5 E5:1.5 C5 r:2 C5 E5 | D5:1.5 F5:1.5 A5 r A5 C6 A5 |'
                 'B5:1.5 A5:1.5 G5:3 r:2 | D5:1.5 F5:1.5 A5 r A5 G5 F5 | A5:1.5 C6:1.5 A5 r F5 G5 A5 |'
                 'G5:1.5 E5:1.5 C5 E5:1.5 C5:1.5 A4 | D5:4 r:4'),
    chorus=Strain('Bb | F | C | Dm | Bb | F | Gm | A',
                  'F5:3 G5 F5:2 D5:2 | C5:3 F5 A5:4 | G5:3 A5 G5:2 E5:2 | F5 E5 D5:4 r:2 |'
                  'F5:3 G5 Bb5:2 D6:2 | C6:3 A5 F5:4 | G5:1.5 A5:1.5 Bb5 D5:2 G5:2 | E5:3 C#5 A4:2 r:2'),
    lead=play.marimba, second=play.whistle,
    keys=play.electric_piano, keys_pattern='..x-..x-...x-.x-',
    ripple=play.banjo, ripple_pattern='0--2--3-0--2--1-',
    bass=play.upright_bass, bass_pattern='1--..15-1--.5->-',
    drums={'kick': 'x.....x.x.......', 'conga': '...x..o....xo.x.', 'tom': '............x...',
           'shaker': 'xoox', 'tick': 'x..x..x...x.x...'})

FOUNDRY = Song(
    tempo=112, swing=0.15,
    verse=Strain('Em7 | Em7 | A7 | A7 | Em7 | G | C7 B7 | Em7',
                 'E4 r G4 A4 B4 r D5 B4 | E5:3 D5 B4:2 r:2 | A4 r C#5 E5 G5:2 E5 D5 | E5:3 C#5 A4:2 r:2 |'
                 'E4 r G4 A4 B4 r D5 B4 | G5:3 E5 D5:2 B4:2 | C5 E5 Bb4:2 B4 A4 F#4 D#4 | E4:4 r:4'),
    chorus=Strain('C | D | Bm7 | Em | Am7 | D | C | B7',
                  'E5:3 E5 r E5 D5 C5 | D5:3 A4:3 r:2 | D5:3 D5 r D5 C5 B4 | B4:3 G4:3 r:2 |'
                  'A4 C5 E5 G5:3 E5:2 | F#5:3 E5 D5:2 A4:2 | G5:3 E5 C5:2 E5:2 | F#5:2 D#5:2 B4:2 r:2'),
    lead=play.brass, second=play.organ,
    keys=play.organ, keys_pattern='..x..x-...x...x.',
    ripple=play.blip, ripple_pattern='0.02.1.30.02.3.1',
    bass=play.synth_bass, bass_pattern='1-.1..8.1-.5-.>-',
    drums={'kick': 'x..o....x.x.....', 'snare': '....x..o....x...', 'hat': 'x.xo',
           'anvil': '....x.......x.o.'})

CLEANROOM = Song(
    tempo=120, swing=0,
    verse=Strain('Amaj7 | F#m7 | Dmaj7 | E | Amaj7 | C#m7 | Dmaj7 E | A',
                 'E5:2 C#5 E5:2 G#5:2 A5 | A5:2 E5 C#5:3 r:2 | F#5:2 D5 F#5:2 A5:2 C#6 | B5:3 G#5 E5:2 r:2 |'
                 'E5:2 C#5 E5:2 G#5:2 A5 | B5:2 G#5 E5:3 C#5 E5 | F#5:2 A5 F#5 E5:2 B4:2 | C#5:5 r:3'),
    chorus=Strain('Dmaj7 | E | C#m7 | F#m7 | Bm7 | C#m7 | Dmaj7 | Esus E',
                  'r A5 A5 G#5 A5:2 F#5:2 | r G#5 G#5 F#5 G#5:2 B5:2 | E5:3 G#5:3 B5:2 | C#6:3 A5:3 r:2 |'
                  'D5 F#5 A5 B5:3 A5:2 | E5 G#5 B5 C#6:3 B5:2 | A5:3 F#5:3 A5:2 | B5:4 G#5:2 r:2'),
    lead=play.chip, second=play.bell,
    keys=play.electric_piano, keys_pattern='x----.x----.x--.',
    ripple=play.blip, ripple_pattern='0123421301235432',
    bass=play.synth_bass, bass_pattern='1.1-..8.1.1-..5-',
    drums={'kick': 'x...', 'clap': '....o...', 'open': '..o.', 'hat': 'oo.o'})

LAUNCH = Song(
    tempo=126, swing=0,
    verse=Strain('D | A | Bm | G | D | F#m | Bb C | D',
                 'D4:1.5 D4:0.5 A4:4 D5:2 | E5:3 C#5 A4:4 | B4:1.5 C#5:0.5 D5:2 F#5:3 E5 | D5:3 B4 G4:3 r |'
                 'D4:1.5 D4:0.5 A4:4 D5:2 | F#5:3 E5 C#5:4 | D5:1.5 D5:0.5 F5:2 E5:1.5 E5:0.5 G5:2 |'
                 'F#5:6 r:2'),
    chorus=Strain('G | A | F#m | Bm | Em | G | Bb | Asus A',
                  'B4:3 D5 G5:4 | E5:3 C#5 A4:2 E5:2 | F#5:3 C#5 A4:2 C#5:2 | D5:2 C#5 B4:4 r |'
                  'G4:3 B4 E5:4 | B4:3 D5 G5:4 | F5:3 D5 F5:2 G5:2 | A5:4 E5:3 r'),
    lead=play.brass, second=play.bell,
    keys=play.brass, keys_pattern='x-....x-....x.x.',
    ripple=play.blip, ripple_pattern='0121',
    bass=play.synth_bass, bass_pattern='1-1.1-1.1-1.5-8.',
    drums={'kick': 'x.....x.x.......', 'snare': '....x..o.o..x.oo', 'hat': 'x.o.', 'tom': 'x...............'})

HALLS = {'sawmill': SAWMILL, 'quarry': QUARRY, 'foundry': FOUNDRY, 'cleanroom': CLEANROOM, 'launch': LAUNCH}
