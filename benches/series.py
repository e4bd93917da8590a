"""The experiments of tests/measured, set up for any engine."""

import cmath
import csv
import math
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from shots import RADIUS, Ball, R, Shot, Step, Stroke
from workloads import bearing, triangle

Engine = Callable[[Shot], list[Step]]

MEASURED = Path(__file__).resolve().parent.parent / "tests/measured"
OPEN_CLOTH = 40 + 40j
INCH = 0.0254
# m. Close enough to a contact that the cloth changes nothing on the way.
RUN_UP = 2e-4


class Point(NamedTuple):
    x: float
    real: float
    simulated: float


def rows(series: str) -> list[list[float]]:
    _, *body = csv.reader((MEASURED / f"{series}.csv").read_text().splitlines())
    return [[float(cell) for cell in row] for row in body]


def of(steps: list[Step], kind: str, ball: int) -> list[Step]:
    return [step for step in steps if (step.kind, step.ball) == (kind, ball)]


def cut(degrees: float, speed: float, equipment: str) -> Shot:
    """The snooker series were played rolling, and the pool series stunned."""
    cue = Ball(-RUN_UP, speed, rolling=equipment == "snooker")
    struck = Ball(cmath.rect(2 * RADIUS[equipment], math.radians(degrees)))
    return Shot([cue, struck], None, OPEN_CLOTH, equipment, until=1.5)


def cushion(play: Engine) -> Iterator[Point]:
    for speed, real in rows("cushion"):
        ball = Ball(10 - RADIUS["snooker"] - RUN_UP, speed, rolling=True)
        steps = play(Shot([ball], None, 20 + 2j, "snooker", until=0.1))
        yield Point(speed, real, abs(of(steps, "cushion", 0)[0].velocity))


def head_on(play: Engine) -> Iterator[Point]:
    for speed, real in rows("head_on"):
        struck = of(play(cut(0, speed, "snooker")), "ball", 1)[0]
        yield Point(speed, real, abs(struck.velocity))


def oblique(play: Engine) -> Iterator[Point]:
    for speed, direction, *real_speeds, _ in rows("oblique"):
        # The source gives where the object ball went, so the cut for that is sought.
        angle = direction
        for _ in range(5):
            steps = play(cut(angle, speed, "snooker"))
            angle += direction - bearing(of(steps, "roll", 1)[0].velocity)
        since = steps[steps.index(of(steps, "ball", 0)[0]) :]
        for ball, real in enumerate(real_speeds):
            yield Point(direction, real, abs(of(since, "roll", ball)[0].velocity))


def throw(play: Engine) -> Iterator[Point]:
    for angle, speed, real in rows("throw"):
        struck = of(play(cut(angle, speed, "pool")), "ball", 1)[0]
        yield Point(real, real, angle - bearing(struck.velocity))


def bank(play: Engine) -> Iterator[Point]:
    nose, diamond = 0.635, 12.5 * INCH
    sights = nose + 3.6875 * INCH
    for aim, origin in rows("bank"):
        target = complex(aim * diamond, sights)
        line = target - complex(origin * diamond, -sights)
        start = target - line * (sights - nose + R + RUN_UP) / line.imag
        steps = play(
            Shot([Ball(start, 3 * line / abs(line))], None, 20 + 1.27j, until=3)
        )
        yield Point(aim, 0, 100 * (of(steps, "cushion", 0)[1].position.real - R))


def squirt(play: Engine) -> Iterator[Point]:
    for speed in (1, 2, 4):
        stroke = Stroke(0, speed, (0.51 * INCH / R, 0))
        steps = play(Shot([Ball(0)], stroke, OPEN_CLOTH, until=0.1))
        yield Point(speed, 2.5, bearing(of(steps, "stroke", 0)[0].velocity))


def spread(
    play: Engine, frozen: list[complex], speed: float, thousandths: list[int]
) -> Iterator[Point]:
    balls = [Ball(-2 * R - RUN_UP, speed), *map(Ball, frozen)]
    steps = play(Shot(balls, None, OPEN_CLOTH, "ideal", until=0.003))
    latest = {step.ball: abs(step.velocity) for step in steps if step.time <= 0.003}
    for ball, share in enumerate(thousandths):
        yield Point(ball, share / 1000, latest.get(ball, 0) / speed)


def frozen_pair(play: Engine) -> Iterator[Point]:
    return spread(play, [0, 2 * R], 1, [71, 76, 995])


def perfect_break(play: Engine) -> Iterator[Point]:
    hertz = [
        179,
        120,
        157,
        157,
        142,
        12,
        142,
        131,
        25,
        25,
        131,
        560,
        257,
        263,
        257,
        560,
    ]
    return spread(play, triangle(0, 2 * R), 10, hertz)
