"""The effects of the crew's hands and feet, and of what happens during a shift."""
import numpy as np

from .effects import LOUD, PLAIN, SOFT, chord, phrase, pop, ratchet, scatter, servo, steam
from .instruments import DRUMS, bell, blip, chip, hiss, marimba, metal, thump, whistle, wood
from .waves import Wave, buzz, curve, decay, gate, glide, in_hall, layer, noise, sine, whoosh

# The first two formants of some vowels.
AH, EH, EE, OH, OO = (800, 1250), (560, 1900), (320, 2400), (520, 900), (350, 800)


def syllable(seconds: float, start: float, end: float, vowel: tuple[int, int]) -> Wave:
    """Harmonics, each as strong as the vowel's formants let it be."""
    pitch = curve(seconds, (0, start), (seconds, end))
    voice = layer(*[(0, sine(seconds, pitch * harmonic)
                     * strength / (1 + ((pitch * harmonic - at) / 160) ** 2))
                    for harmonic in range(1, 10) for at, strength in zip(vowel, (1, 0.5))])
    return np.asarray((voice + 0.4 * sine(seconds, pitch)) * gate(seconds, 0.012, seconds / 2))


def hand_saw() -> Wave:
    return layer(*[(0.27 * stroke, noise(0.25, 900 + 500 * stroke, 3200 + 900 * stroke)
                    * (1 + 0.8 * sine(0.25, 62 + 18 * stroke)) * gate(0.25, 0.07, 0.12))
                   for stroke in range(2)])


def breakdown() -> Wave:
    spring = sine(0.5, glide(0.5, 620, 330, 0.2) * (1 + 0.12 * sine(0.5, 17))) * decay(0.5, 0.2)
    return layer((0, thump(190, 60, 0.25)), (0, 0.6 * metal(247, 0.4)),
                 (0.05, 0.5 * servo(0.6, 420, 260, 130, 60)),
                 (0.16, 0.5 * spring), (0.2, 0.4 * scatter(0.5, 6, lambda x: metal(900 + 1200 * x, 0.09))),
                 (0.45, 0.2 * steam(0.6)))


def mains(start: float, end: float) -> Wave:
    """The hall's hum, winding down or up."""
    pitch = glide(1.1, start, end, 0.35)
    return np.asarray((buzz(1.1, pitch, pitch * 6) + 0.25 * sine(1.1, pitch * 8)) * gate(1.1, 0.04, 0.6))


def horn(seconds: float) -> Wave:
    return layer(*[(0, buzz(seconds, pitch * glide(seconds, 0.93, 1, 0.015), 2200)
                    * gate(seconds, 0.01, 0.04))
                   for pitch in (392, 494)])


def crew() -> dict[str, tuple[int, Wave]]:
    chatter = ((300, 330, AH), (370, 340, EH), (280, 260, OH), (400, 450, EE), (330, 370, OO), (350, 290, AH))
    bubbles = scatter(0.25, 4, lambda x: pop(260, 500 + 400 * x, 0.06))
    return {
        'dash': (SOFT, layer((0, 0.7 * thump(240, 120, 0.07)),
                             (0, whoosh(0.28, 700, 2400, 1500, 600) * gate(0.28, 0.04, 0.2)))),
        'throw': (SOFT, layer((0, whoosh(0.26, 400, 1000, 2200) * gate(0.26, 0.08, 0.14)),
                              (0.03, 0.4 * sine(0.22, curve(0.22, (0, 380), (0.22, 950)))
                               * gate(0.22, 0.04, 0.12)))),
        'catch': (PLAIN, layer((0, thump(280, 150, 0.1)), (0, 0.5 * hiss(0.05, 700, 3000)),
                               (0.05, 0.6 * pop(520, 1050, 0.13)))),
        'land': (SOFT, layer((0, thump(200, 90, 0.14)), (0, 0.6 * wood(340)), (0.12, 0.35 * wood(400)),
                             (0.19, 0.15 * wood(440)))),
        'pick-up': (SOFT, layer((0, 0.35 * wood(760)), (0.01, pop(480, 1100, 0.11)))),
        'put-down': (SOFT, layer((0, pop(860, 430, 0.09)), (0.05, 0.7 * wood(500)))),
        'kick': (PLAIN, layer((0, 0.3 * whoosh(0.08, 600, 1600) * gate(0.08, 0.04, 0.02)),
                              (0.05, thump(330, 110, 0.15)), (0.05, 0.6 * wood(290)),
                              (0.05, 0.4 * hiss(0.04, 800, 3500)))),
        'call': (PLAIN, in_hall(layer((0, syllable(0.17, 480, 590, OO)), (0.2, syllable(0.3, 500, 440, OH))),
                                0.4, 0.4)),
        **{f'talk-{take + 1}': (SOFT, syllable(0.09, *said)) for take, said in enumerate(chatter)},
        'hand-slicer': (SOFT, hand_saw()),
        'hand-press': (SOFT, layer((0, 0.5 * ratchet(5, 0.06, 700, 0.94)), (0.34, thump(220, 95, 0.16)),
                                   (0.34, 0.3 * metal(415, 0.18)))),
        'hand-refiner': (SOFT, layer((0, whoosh(0.36, 1300, 700, 300) * gate(0.36, 0.12, 0.18)),
                                     (0.22, 0.6 * bubbles))),
        'mend': (SOFT, layer((0, metal(1480, 0.2)), (0, 0.6 * wood(560)),
                             (0.15, 0.4 * ratchet(3, 0.035, 1300)))),
        'flip': (PLAIN, layer((0, 0.5 * ratchet(2, 0.04, 1100)), (0.1, thump(300, 150, 0.09)),
                              (0.1, 0.5 * metal(620, 0.16)))),
        'joined': (PLAIN, layer((0, 0.7 * pop(200, 800, 0.12)),
                                (0.06, phrase(whistle, 0.09, 72, 76, 79, 84, last=0.2)))),
        'left': (SOFT, layer((0, phrase(whistle, 0.11, 79, 76, 72, last=0.14)), (0.38, pop(700, 220, 0.14)))),
    }


def events() -> dict[str, tuple[int, Wave]]:
    breaker = layer((0, thump(160, 55, 0.3)), (0, 0.5 * hiss(0.06, 800, 4000)), (0, 0.3 * metal(175, 0.3)))
    tear = scatter(0.18, 14, lambda x: hiss(0.03, 1200, 3000 + 3000 * x))
    return {
        'breakdown': (LOUD, breakdown()),
        'mended': (PLAIN, layer((0, 0.7 * ratchet(3, 0.04, 1000)), (0.1, 0.4 * servo(0.3, 140, 380, 520)),
                                (0.34, 0.7 * phrase(bell, 0.08, 84, 91)))),
        'power-cut': (LOUD, in_hall(layer((0, breaker), (0.03, 0.6 * mains(220, 35))), 0.6, 0.5)),
        'power-back': (PLAIN, in_hall(layer((0, 0.7 * breaker), (0.08, 0.6 * mains(40, 200)),
                                            (0.7, 0.4 * phrase(blip, 0.09, 72, 79, 84))), 0.5, 0.4)),
        'gate': (PLAIN, layer((0, 0.5 * metal(350, 0.15)), (0.02, 0.5 * servo(0.46, 90, 150, 150, 100)),
                              (0.04, 0.3 * ratchet(8, 0.05, 380, 1)), (0.45, thump(170, 70, 0.22)),
                              (0.45, 0.4 * metal(220, 0.45)))),
        'door-open': (PLAIN, layer((0, 0.6 * thump(220, 130, 0.1)), (0.03, ratchet(10, 0.036, 430, 1.08)),
                                   (0.4, 0.4 * bell(84, 0)))),
        'door-close': (PLAIN, layer((0, 0.6 * ratchet(9, 0.034, 860, 0.92)), (0.31, thump(180, 62, 0.26)),
                                    (0.31, 0.4 * metal(262, 0.35)))),
        'warning': (PLAIN, in_hall(phrase(chip, 0.15, 81, 75, 81, 75), 0.4, 0.4)),
        'ticket': (PLAIN, layer((0, 0.5 * ratchet(7, 0.024, 1700, 1)), (0.17, 0.3 * hiss(0.09, 2000, 6000)),
                                (0.24, bell(93, 0.1)))),
        'ticket-paid': (LOUD, layer((0, DRUMS['snare']), (0.02, 0.6 * wood(480)),
                                    (0.1, chord(bell, 0.2, 91, 96)),
                                    (0.14, 0.4 * scatter(0.45, 9, lambda x: metal(2400 + 1500 * x, 0.12))))),
        'ticket-missed': (PLAIN, layer((0, 0.5 * tear), (0.16, phrase(marimba, 0.15, 64, 61, 55)),
                                       (0.46, 0.35 * chip(43, 0.25)))),
        'horn': (PLAIN, in_hall(layer((0, horn(0.12)), (0.19, horn(0.26))), 0.4, 0.4)),
    }
