"""Seeded shots to time."""

import cmath
import math
from random import Random

from shots import CLOTH, Ball, R, Shot, Stroke

# m. No rack is perfect: each ball is up to this far from its place.
RACK_LOOSENESS = 2e-5


def rounded(place: complex) -> complex:
    """To the micrometre, as a layout is stored."""
    return complex(round(place.real, 6), round(place.imag, 6))


def bearing(line: complex) -> float:
    return math.degrees(cmath.phase(line))


def in_disc(random: Random, radius: float) -> complex:
    return cmath.rect(radius * math.sqrt(random.random()), random.uniform(0, math.tau))


def scatter(random: Random, count: int, cloth: complex) -> list[complex]:
    x, y = cloth.real / 2 - 1.1 * R, cloth.imag / 2 - 1.1 * R
    places: list[complex] = []
    while len(places) < count:
        place = rounded(complex(random.uniform(-x, x), random.uniform(-y, y)))
        if all(abs(place - other) > 2 * R for other in places):
            places.append(place)
    return places


def triangle(apex: complex, pitch: float) -> list[complex]:
    left, right = (cmath.rect(pitch, side * math.pi / 6) for side in (1, -1))
    return [
        apex + k * left + (row - k) * right for row in range(5) for k in range(row + 1)
    ]


def loose_rack(random: Random, table: str, looseness: float) -> list[Ball]:
    places = triangle(CLOTH[table].real / 4, 2 * (R + looseness + 1e-6))
    return [Ball(rounded(place + in_disc(random, looseness))) for place in places]


def midgame(seed: int) -> Shot:
    """Ten balls, and a cut on one of them at a playing speed with any spin."""
    random = Random(seed)
    places = scatter(random, 10, CLOTH["9ft"])
    target = places[1] + in_disc(random, 2 * R)
    tip = rounded(in_disc(random, 0.45))
    aim, speed = bearing(target - places[0]), random.uniform(0.8, 3.0)
    stroke = Stroke(round(aim, 4), round(speed, 3), (tip.real, tip.imag))
    return Shot([Ball(place) for place in places], stroke)


def hard_break(seed: int) -> Shot:
    random = Random(seed)
    rack = loose_rack(random, "9ft", RACK_LOOSENESS)
    cue = rounded(complex(-CLOTH["9ft"].real / 4, random.uniform(-0.4, 0.4)))
    aim, speed = bearing(rack[0].position - cue), random.uniform(6.0, 9.0)
    return Shot([Ball(cue), *rack], Stroke(round(aim, 4), round(speed, 3)))


def gas(count: int, until: float) -> Shot:
    """Lossless balls at 1 m/s, in a box that gives each the same room at any count."""
    random = Random(count)
    box = math.sqrt(count) * 0.2 * (1 + 1j)
    balls = [
        Ball(place, cmath.rect(1, random.uniform(0, math.tau)))
        for place in scatter(random, count, box)
    ]
    return Shot(balls, table=box, equipment="ideal", until=until)
