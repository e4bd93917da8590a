"""What is neither table nor ball: the room, players, cues and captions."""

from random import Random
from string import ascii_letters, digits

import cv2
import numpy as np
from canvas import any_colour, hsv, mottle, shade
from numpy import ndarray as Array
from scene import Camera, Table, unit

ROOM_PIXELS = 400


def room(rng: Random, size: tuple[int, int], cloth: Array) -> Array:
    """A heap of shapes of every size, which has the statistics of a photograph: the dead leaves model."""
    picture = np.empty((ROOM_PIXELS, ROOM_PIXELS, 3), np.uint8)
    palette = [any_colour(rng) for _ in range(rng.randint(2, 12))] + [cloth] * (
        rng.random() < 0.4
    )
    picture[:] = palette[0]
    floor = rng.choice([0, rng.randrange(ROOM_PIXELS // 2), ROOM_PIXELS])
    for count in range(rng.randint(5, 160)):
        x, y = rng.randrange(ROOM_PIXELS), rng.randrange(ROOM_PIXELS)
        wide, high = (
            1 + int(rng.random() * 400 / (count + 2) ** 0.65) for _ in range(2)
        )
        colour = (rng.choice(palette) * rng.uniform(0.6, 1.3)).tolist()
        shape = rng.random()
        if shape < 0.45:
            cv2.rectangle(
                picture, (x - wide, y - high), (x + wide, y + high), colour, -1
            )
        elif shape < 0.8:
            cv2.ellipse(
                picture, (x, y), (wide, high), rng.uniform(0, 180), 0, 360, colour, -1
            )
        else:
            cv2.line(
                picture,
                (x, y),
                (rng.randrange(ROOM_PIXELS), rng.randrange(ROOM_PIXELS)),
                colour,
                rng.randint(1, 3),
            )
    if floor < ROOM_PIXELS and rng.random() < 0.6:
        pale = hsv(rng.uniform(0, 360), rng.uniform(0, 0.2), rng.uniform(0.3, 0.85))
        picture[floor:] = (
            picture[floor:] * 0.15 + rng.choice([pale, any_colour(rng)]) * 0.85
        )
    for cells in rng.randint(3, 10), rng.randint(20, 200):
        picture = shade(
            picture,
            mottle(rng, cells, (ROOM_PIXELS, ROOM_PIXELS), rng.uniform(0, 0.5) ** 2),
        )
    return cv2.resize(
        cv2.convertScaleAbs(picture, alpha=rng.choice([1, 1, rng.uniform(0.1, 1)])),
        size,
    )


class Foreground:
    """Draws over the balls, and keeps in `hidden` what it has covered."""

    def __init__(
        self, rng: Random, picture: Array, camera: Camera, table: Table
    ) -> None:
        self.rng, self.picture, self.camera, self.table = rng, picture, camera, table
        self.hidden = np.zeros(picture.shape[:2], np.uint8)

    def limb(self, start: Array, end: Array, thickness: float, colour: Array) -> None:
        points = np.array([start, end])
        depths = self.camera.depth(points)
        if depths.min() < 0.5:
            return
        ends = self.camera.project(points).astype(int)
        width = max(1, int(self.camera.focal * thickness / depths.mean()))
        cv2.line(self.hidden, *ends.tolist(), 1, width)
        # Narrower and brighter toward the top, so that it looks round.
        for share, light in (1, 0.65), (0.75, 0.85), (0.4, 1):
            lifted = ends - [0, int(width * (1 - share) * 0.3)]
            cv2.line(
                self.picture,
                *lifted.tolist(),
                (colour * light).tolist(),
                max(1, int(width * share)),
                cv2.LINE_AA,
            )

    def player(self) -> None:
        rng = self.rng
        place = np.array([rng.uniform(-1, 1), rng.uniform(-1, 1)])
        axis = rng.randrange(2)
        place[axis] = np.sign(place[axis])
        hips = np.append(place * (self.table.half + 0.35), 0.15)
        inward = unit(np.array([rng.gauss(0, 0.5), rng.gauss(0, 0.3), 0.15]) - hips)
        lean = rng.choice([0, 0.2, 1])
        neck = hips + inward * 0.5 * lean + [0, 0, 0.55 - 0.4 * lean]
        skin = hsv(rng.uniform(10, 30), rng.uniform(0.25, 0.6), rng.uniform(0.35, 1))
        shirt = rng.choice(
            [any_colour(rng), any_colour(rng) * 0.2, hsv(rng.uniform(0, 360), 0.8, 0.8)]
        )
        if hips[:2] @ self.camera.eye[:2] > 0:
            self.limb(hips, hips - [0, 0, 0.8], 0.33, any_colour(rng) * 0.4)
        self.limb(hips + [0, 0, 0.1], neck, rng.uniform(0.3, 0.45), shirt)
        self.limb(
            neck + [0, 0, 0.2],
            neck + [0, 0, 0.24],
            0.18,
            rng.choice([skin, skin * 0.15]),
        )
        if lean:
            self.bridge(
                neck, (hips + inward * rng.uniform(0.5, 1.2)) * [1, 1, 0.2], skin, shirt
            )

    def bridge(self, shoulder: Array, hand: Array, skin: Array, shirt: Array) -> None:
        rng = self.rng
        forward = unit((hand - shoulder) * [1, 1, 0])
        glove = rng.choice([skin, skin, any_colour(rng), skin * 0.1])
        self.limb(shoulder, hand, 0.075, rng.choice([skin, shirt]))
        self.limb(hand, hand + forward * 0.03, 0.075, glove)
        for _ in range(5):
            finger = unit(forward + [rng.gauss(0, 0.5), rng.gauss(0, 0.5), 0])
            self.limb(hand + finger * 0.03, hand + finger * 0.13, 0.018, glove)
        self.cue(hand + forward * 0.25, unit([0, 0, 0.15] - forward))

    def cue(self, tip: Array, backward: Array) -> None:
        shaft = self.rng.choice([hsv(38, 0.35, 0.9), np.full(3, 25)])
        self.limb(tip, tip + backward * 0.75, 0.014, shaft)
        self.limb(
            tip + backward * 0.75, tip + backward * 1.45, 0.024, any_colour(self.rng)
        )
        self.limb(tip, tip + backward * 0.015, 0.013, np.full(3, 235))

    def loose_cue(self) -> None:
        rng = self.rng
        tip = np.append(
            self.table.half * [rng.uniform(-1, 1), rng.uniform(-1, 1)], 0.02
        )
        self.cue(
            tip, unit(np.array([rng.gauss(0, 1), rng.gauss(0, 1), rng.uniform(0, 0.5)]))
        )

    def caption(self) -> None:
        rng = self.rng
        width, height = self.camera.size
        x, y = (
            rng.randrange(width),
            int(height * rng.choice([rng.random(), rng.uniform(0.8, 1)])),
        )
        tall = max(2, int(width * rng.uniform(0.012, 0.04)))
        words = "".join(
            rng.choices(ascii_letters + digits + " " * 10, k=rng.randint(1, 14))
        )
        if rng.random() < 0.6:
            box = (
                (x - tall // 2, y - tall * 3 // 2),
                (x + tall * len(words), y + tall // 2),
            )
            cv2.rectangle(
                self.picture,
                *box,
                hsv(rng.uniform(0, 360), rng.random(), rng.random()).tolist(),
                -1,
            )
            cv2.rectangle(self.hidden, *box, 1, -1)
        ink = rng.choice([np.full(3, 240), any_colour(rng)]).tolist()
        cv2.putText(
            self.picture,
            words,
            (x, y),
            cv2.FONT_HERSHEY_SIMPLEX,
            tall / 22,
            ink,
            1 + tall // 10,
            cv2.LINE_AA,
        )
