"""A random table, its balls, and a camera that looks at it. Metres; z is up from the bed."""

from dataclasses import dataclass
from math import cos, pi, radians, sin
from random import Random

import numpy as np
from numpy import ndarray as Array

# Length, width and a ball's radius, under the names that `--table` takes.
TABLES = {
    "7ft": (1.9812, 0.9906, 0.028575),
    "8ft": (2.3368, 1.1684, 0.028575),
    "9ft": (2.54, 1.27, 0.028575),
    "snooker": (3.569, 1.778, 0.02625),
    "carom": (2.84, 1.42, 0.03075),
}
# A ball's hue is the number of the solid pool ball that has it, and 0 for white.
SNOOKER_HUES = {"yellow": 1, "blue": 2, "pink": 4, "green": 6, "brown": 7, "black": 8}
RED = 3
CORNER_SIGNS = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]])


@dataclass
class Table:
    name: str
    half: Array
    radius: float
    cushion_width: float
    nose_height: float
    rail_height: float

    def outline(self, margin: float, height: float) -> Array:
        """The corners, this far outside the cushions' noses."""
        return np.column_stack(
            [CORNER_SIGNS * (self.half + margin), np.full(4, height)]
        )

    def cloth_outline(self) -> Array:
        """Where the cloth meets the wood, which is the edge that the networks learn."""
        return self.outline(self.cushion_width, self.rail_height)


@dataclass
class Ball:
    id: str
    hue: int
    striped: bool
    centre: Array


@dataclass
class Camera:
    """A pixel's centre is at a half, so that a picture scales about its corner."""

    eye: Array
    rotation: Array
    focal: float
    size: tuple[int, int]

    def depth(self, points: Array) -> Array:
        return (points - self.eye) @ self.rotation[2]

    def project(self, points: Array) -> Array:
        local = (points - self.eye) @ self.rotation.T
        return (
            local[..., :2] * self.focal / np.maximum(local[..., 2:], 0.05)
            + self.middle()
        )

    def middle(self) -> Array:
        return np.array(self.size) / 2

    def rays(self, x: Array, y: Array) -> Array:
        centre = self.middle()
        local = np.stack(
            [x - centre[0], y - centre[1], np.full_like(x, self.focal)], -1
        )
        return unit(local @ self.rotation)

    def moved(self, by: Array) -> "Camera":
        return Camera(self.eye + by, self.rotation, self.focal, self.size)


def unit(vectors: Array) -> Array:
    return vectors / np.sqrt((vectors * vectors).sum(-1, keepdims=True))


def random_table(rng: Random) -> Table:
    name = rng.choices(list(TABLES), [2, 2, 6, 2, 1])[0]
    length, width, radius = TABLES[name]
    nose = radius * rng.uniform(1.25, 1.32)
    half = np.array([length, width]) / 2
    return Table(
        name,
        half,
        radius,
        rng.uniform(0.046, 0.055),
        nose,
        nose + rng.uniform(0.002, 0.007),
    )


def random_balls(rng: Random, table: Table, cluster_share: float) -> list[Ball]:
    if table.name == "snooker":
        looks = [(name, hue, False) for name, hue in SNOOKER_HUES.items()]
        looks += [(f"red{n + 1}", RED, False) for n in range(rng.randint(0, 15))]
    elif table.name == "carom":
        looks = [("yellow", 1, False), ("red", RED, False)]
    else:
        highest = rng.choice([9, 10, 15, 15, 15])
        numbers = rng.sample(range(1, highest + 1), rng.randint(highest // 2, highest))
        looks = [(str(n), n if n <= 8 else n - 8, n > 8) for n in numbers]
    balls: list[Ball] = []
    limit = table.half - table.radius
    for name, hue, striped in [*looks, ("cue", 0, False)]:
        while True:
            place = limit * [rng.uniform(-1, 1), rng.uniform(-1, 1)]
            if balls and rng.random() < cluster_share:
                angle, gap = rng.uniform(0, 2 * pi), 2.001 + rng.expovariate(2)
                place = rng.choice(balls).centre[:2] + table.radius * gap * np.array(
                    [cos(angle), sin(angle)]
                )
            elif rng.random() < 0.2:
                axis = rng.randrange(2)
                place[axis] = np.sign(place[axis]) * (limit[axis] - rng.expovariate(40))
            centre = np.append(place, table.radius)
            clear = all(
                ((centre - it.centre) ** 2).sum() > 4 * table.radius**2 for it in balls
            )
            if clear and (abs(place) <= limit).all():
                balls.append(Ball(name, hue, striped, centre))
                break
    return balls


def hand_held(rng: Random, table: Table, size: tuple[int, int], whole: bool) -> Camera:
    """A phone at head height or above, carried back until the table fits."""
    bearing = rng.choice(
        [rng.uniform(0, 2 * pi), rng.randrange(4) * pi / 2 + rng.gauss(0, 0.1)]
    )
    focal = max(size) * rng.uniform(0.5, 0.95)
    height, roll = rng.uniform(0.65, 1.35), rng.gauss(0, 0.05)
    fill = rng.uniform(0.75, 0.96 if whole else 1.12)
    distance = 0.8
    while True:
        eye = np.array([distance * cos(bearing), distance * sin(bearing), height])
        camera = facing(table, eye, roll, focal, size)
        if (
            camera.depth(table.outline(0.2, 0)).min() > 0.3
            and filled(camera, table) < fill
        ):
            return camera
        distance *= 1.06


def broadcast(rng: Random, table: Table, size: tuple[int, int]) -> Camera:
    """A fixed camera, further off and zoomed in, usually square to the table."""
    bearing = rng.choice([0, 0, 0, pi / 2, rng.uniform(0, pi)]) + rng.gauss(0, 0.04)
    pitch = radians(
        rng.choice([rng.uniform(13, 35), rng.uniform(20, 65), rng.uniform(20, 89)])
    )
    distance = table.half[0] * rng.uniform(2.0, 5.0)
    eye = distance * np.array(
        [cos(pitch) * cos(bearing), cos(pitch) * sin(bearing), sin(pitch)]
    )
    camera = facing(table, eye, rng.gauss(0, 0.015), max(size), size)
    camera.focal *= rng.uniform(0.5, 1.05) / filled(camera, table)
    return camera


def facing(
    table: Table, eye: Array, roll: float, focal: float, size: tuple[int, int]
) -> Camera:
    forward = unit(unit(table.cloth_outline() - eye).mean(0))
    right = unit(np.array([forward[1], -forward[0], 0]))
    down = np.cross(forward, right)
    rolled = [
        right * cos(roll) + down * sin(roll),
        down * cos(roll) - right * sin(roll),
    ]
    return Camera(eye, np.array([*rolled, forward]), focal, size)


def filled(camera: Camera, table: Table) -> float:
    """1 when a corner of the cloth touches the edge of the picture."""
    return float(abs(camera.project(table.cloth_outline()) / camera.middle() - 1).max())
