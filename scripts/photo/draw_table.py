"""A table of random make, painted from its legs up to its diamonds."""

from dataclasses import dataclass
from random import Random

import numpy as np
from canvas import CIRCLE, Canvas, any_colour, hsv
from numpy import ndarray as Array
from scene import CORNER_SIGNS, Camera, Table


@dataclass
class Finish:
    cloth: Array
    wood: Array
    metal: Array
    rail_width: float
    pocket_radius: float
    shadow_width: float
    shadow: float


def random_finish(rng: Random, table: Table) -> Finish:
    green = hsv(rng.uniform(95, 175), rng.uniform(0.45, 1), rng.uniform(0.3, 0.8))
    blue = hsv(rng.uniform(188, 225), rng.uniform(0.5, 1.1), rng.uniform(0.45, 1))
    grey = hsv(rng.uniform(150, 250), rng.uniform(0, 0.15), rng.uniform(0.4, 0.88))
    red = hsv(rng.uniform(335, 368), rng.uniform(0.6, 1), rng.uniform(0.35, 0.85))
    other = hsv(rng.uniform(0, 360), rng.uniform(0.2, 0.8), rng.uniform(0.25, 0.8))
    shares = (
        [8, 0.5, 0.2, 0.5, 0.2] if table.name == "snooker" else [2.5, 3.5, 2.5, 1, 0.6]
    )
    brown = hsv(rng.uniform(5, 35), rng.uniform(0.3, 0.85), rng.uniform(0.15, 0.7))
    black = hsv(rng.uniform(0, 360), rng.uniform(0, 0.4), rng.uniform(0.03, 0.3))
    pale = hsv(rng.uniform(0, 360), rng.uniform(0, 0.25), rng.uniform(0.3, 0.9))
    wood = rng.choices([brown, black, pale], [4, 4, 1.5])[0]
    return Finish(
        cloth=rng.choices([green, blue, grey, red, other], shares)[0],
        wood=wood,
        metal=rng.choice(
            [wood, wood, black, hsv(40, rng.uniform(0, 0.3), rng.uniform(0.5, 0.9))]
        ),
        rail_width=rng.uniform(0.06, 0.15),
        pocket_radius=rng.uniform(0.04, 0.05)
        if table.name == "snooker"
        else rng.uniform(0.052, 0.07),
        shadow_width=rng.uniform(0, 0.025),
        shadow=rng.uniform(0.35, 1),
    )


class TablePainter:
    def __init__(
        self, rng: Random, canvas: Canvas, camera: Camera, table: Table, finish: Finish
    ) -> None:
        self.rng, self.canvas, self.camera, self.table, self.finish = (
            rng,
            canvas,
            camera,
            table,
            finish,
        )
        self.outside = table.cushion_width + finish.rail_width

    def paint(self) -> None:
        skirt = self.rng.choice([self.finish.wood, any_colour(self.rng)])
        self.legs(skirt * 0.5)
        self.bed()
        for side in range(4):
            self.cushion(side)
        self.apron(skirt)
        for side in range(4):
            self.rail(side)
        if self.table.name != "carom":
            self.pocket_castings()

    def fill(self, points: Array, colour: Array) -> None:
        self.canvas.fill(self.camera.project(np.asarray(points)), colour)

    def along(self, side: int, places: list[tuple[float, float, float]]) -> Array:
        """Points given as distance along a side from its middle, distance behind its nose, and height."""
        across = 1 - side % 2
        sign = -1 if side in (0, 3) else 1
        points = np.array(places)
        points[:, 1] = sign * (self.table.half[across] + points[:, 1])
        return points if across else points[:, [1, 0, 2]]

    def band(
        self, side: int, near: tuple[float, float], far: tuple[float, float]
    ) -> Array:
        """A mitred strip between two lines, each a distance behind the nose and a height."""
        half = self.table.half[side % 2]
        ends = [(-1, near), (1, near), (1, far), (-1, far)]
        return self.along(
            side, [(sign * (half + out), out, z) for sign, (out, z) in ends]
        )

    def legs(self, colour: Array) -> None:
        leg = np.array(
            [
                [-0.08, -0.08, 0],
                [0.08, 0.08, 0],
                [0.06, 0.06, -0.75],
                [-0.06, -0.06, -0.75],
            ]
        )
        for corner in self.table.outline(-0.1, 0):
            self.fill(corner + leg, colour)

    def apron(self, colour: Array) -> None:
        rng, top = self.rng, (self.outside, self.table.rail_height)
        depth, trim = -rng.uniform(0.12, 0.3), rng.uniform(-0.02, 0.03)
        for side in range(4):
            middle = self.along(side, [(0, self.outside, 0)])[0]
            if middle @ (self.camera.eye - middle) > 0:
                self.fill(
                    self.band(side, top, (self.outside, depth)),
                    colour * rng.uniform(0.3, 0.9),
                )
                self.fill(self.band(side, top, (self.outside, trim)), self.finish.metal)

    def bed(self) -> None:
        rng, table, finish = self.rng, self.table, self.finish
        self.fill(table.outline(self.outside, table.rail_height), finish.wood * 0.5)
        self.fill(table.outline(table.cushion_width, 0), finish.cloth)
        for side in range(4):
            for share in 1.0, 0.5:
                shadow = self.band(
                    side, (-finish.shadow_width * share, 0), (table.cushion_width, 0)
                )
                self.fill(shadow, finish.cloth * finish.shadow ** (1.1 - share * 0.7))
        if rng.random() < 0.5:
            x, y = -table.half[0] * rng.uniform(0.5, 0.6), table.half[1]
            line = [[x, -y, 0], [x, y, 0], [x + 0.003, y, 0], [x + 0.003, -y, 0]]
            self.fill(line, finish.cloth * rng.uniform(0.6, 1.4))
        for _ in range(rng.randint(0, 8)):
            spot = np.append(
                table.half * [rng.uniform(-0.9, 0.9), rng.uniform(-0.9, 0.9)], 0
            )
            colour = rng.choice(
                [finish.cloth * rng.uniform(0.1, 0.9), finish.cloth * 0.6 + 100]
            )
            self.fill(spot + CIRCLE * rng.uniform(0.003, 0.017), colour)
        for centre in self.pockets():
            self.fill(centre + CIRCLE * finish.pocket_radius, finish.cloth * 0.1)

    def pockets(self) -> list[Array]:
        if self.table.name == "carom":
            return []
        radius = self.finish.pocket_radius
        corners = self.table.outline(radius * 0.6, 0)
        return [
            *corners,
            *(np.array([0, y * (self.table.half[1] + radius), 0]) for y in (-1, 1)),
        ]

    def cushion(self, side: int) -> None:
        table, finish = self.table, self.finish
        half, back = table.half[side % 2], table.cushion_width
        mouth = finish.pocket_radius
        # Each run's ends: at the nose, and at the back.
        runs = [
            (
                -half + mouth * 1.4,
                half - mouth * 1.4,
                -half + mouth * 0.4,
                half - mouth * 0.4,
            )
        ]
        if table.name == "carom":
            runs = [(-half, half, -half - back, half + back)]
        elif side % 2 == 0:
            start, end, back_start, back_end = runs[0]
            runs = [
                (start, -mouth * 1.1, back_start, -mouth * 0.85),
                (mouth * 1.1, end, mouth * 0.85, back_end),
            ]
        nose, top = table.nose_height, table.rail_height
        top_colour = finish.cloth * self.rng.uniform(0.88, 1.1)
        for start, end, back_start, back_end in runs:
            face = [
                (start, 0, nose),
                (end, 0, nose),
                (end, 0.015, 0),
                (start, 0.015, 0),
            ]
            self.fill(self.along(side, face), finish.cloth * finish.shadow)
            for at_nose, at_back in (start, back_start), (end, back_end):
                jaw = [
                    (at_nose, 0, nose),
                    (at_back, back, top),
                    (at_back, back, 0),
                    (at_nose, 0.015, 0),
                ]
                self.fill(self.along(side, jaw), finish.cloth * finish.shadow * 0.8)
            above = [
                (start, 0, nose),
                (end, 0, nose),
                (back_end, back, top),
                (back_start, back, top),
            ]
            self.fill(self.along(side, above), top_colour)

    def rail(self, side: int) -> None:
        rng, table, finish = self.rng, self.table, self.finish
        top, half = table.rail_height, table.half[side % 2]
        sheen = rng.expovariate(1 / 12)
        self.fill(
            self.band(side, (table.cushion_width, top), (self.outside, top)),
            finish.wood + sheen,
        )
        if rng.random() < 0.5:
            start = rng.uniform(table.cushion_width + 0.01, self.outside)
            glare = self.band(
                side,
                (start, top),
                (min(start + rng.uniform(0.005, 0.06), self.outside), top),
            )
            self.fill(glare, finish.wood + sheen + rng.uniform(10, 120))
        if table.name != "snooker":
            count = 8 if side % 2 == 0 else 4
            behind = table.cushion_width + min(0.043, finish.rail_width / 2)
            places = [
                (half * (2 * n / count - 1), behind, top) for n in range(1, count)
            ]
            for diamond in self.along(side, places):
                self.fill(
                    diamond + CIRCLE[::5] * 0.008,
                    np.full(3, 220 if finish.wood.max() < 170 else 50),
                )
        if rng.random() < 0.3:
            chalk = self.along(
                side, [(rng.uniform(-half, half), rng.uniform(0.06, self.outside), top)]
            )
            colour = any_colour(rng)
            for height in 0, 0.008, 0.016, 0.024:
                self.fill(
                    chalk + CIRCLE[::5] * 0.018 + [0, 0, height],
                    colour * (0.6 + height * 20),
                )

    def pocket_castings(self) -> None:
        table, finish = self.table, self.finish
        top, back, reach = (
            table.rail_height,
            table.cushion_width,
            self.rng.uniform(0.05, 0.16),
        )
        for signs in CORNER_SIGNS:
            out = self.outside
            plate = [
                (back, back),
                (-reach, back),
                (-reach, out),
                (out, out),
                (out, -reach),
                (back, -reach),
            ]
            self.fill([[*signs * (table.half + it), top] for it in plate], finish.metal)
        liner = self.rng.choice(
            [np.full(3, 25), finish.metal * 0.8, any_colour(self.rng)]
        )
        hole = np.full(3, self.rng.uniform(0, 35))
        for centre in self.pockets():
            outward = np.append(np.sign(centre[:2]), 0)
            for radius, colour in (
                (finish.pocket_radius * 1.2, liner),
                (finish.pocket_radius, hole),
            ):
                rim = centre + [0, 0, top] + CIRCLE * radius
                # Only the part behind the cushions is cut into the rail.
                self.fill(rim[CIRCLE @ outward > -0.35], colour)
