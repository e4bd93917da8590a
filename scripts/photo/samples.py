"""Cutting photographs into the squares that the networks learn from, with the right answers."""

import json
from dataclasses import dataclass
from math import cos, exp, hypot, log, log2, pi, sin
from pathlib import Path
from random import Random
from typing import Any

import cv2
import numpy as np
from clutter import room
from networks import BALL_CELL, BALL_RADIUS, EDGE_RAMP, TABLE_CELL, TABLE_SIDE, Answer
from numpy import ndarray as Array
from render import Photograph, training_photograph

TILE_SIDE = 48
# Pixels from a ball's centre: cells this near say that it is there, and those further than that say it is not.
ON_CENTRE, OFF_CENTRE = 3, 5
UNKNOWN = -1

Sample = tuple[Array, Array]


@dataclass
class Sighting:
    """A ball in a picture. A hue or a stripe may be UNKNOWN."""

    centre: Array
    radius: float
    hue: int
    striped: int
    # A drawn box is too rough to teach a centre.
    exact: bool
    hidden: bool = False


class Pyramid:
    def __init__(self, picture: Array) -> None:
        self.levels = [picture]
        while min(self.levels[-1].shape[:2]) > 32:
            last = self.levels[-1]
            even = last[: last.shape[0] // 2 * 2, : last.shape[1] // 2 * 2]
            self.levels.append(
                cv2.resize(even, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
            )

    def cut(self, to_square: Array, side: int) -> Array:
        step = np.linalg.det(to_square[:, :2]) ** -0.5
        level = min(max(int(log2(step / 0.75)), 0), len(self.levels) - 1)
        turn = to_square[:, :2] * 2**level
        shift = to_square[:, 2] + turn.sum(1) / 2 - 0.5
        return cv2.warpAffine(
            self.levels[level], np.column_stack([turn, shift]), (side, side)
        )


def square_about(rng: Random, middle: Array, scale: float, side: int) -> Array:
    """An affine map from the picture, a little turned and stretched."""
    angle = rng.gauss(0, 0.06) if rng.random() < 0.94 else rng.uniform(0, 2 * pi)
    stretch = exp(rng.gauss(0, 0.04))
    turn = (
        scale
        * np.array([[cos(angle), -sin(angle)], [sin(angle), cos(angle)]])
        * [stretch, 1 / stretch]
    )
    return np.column_stack([turn, side / 2 - turn @ middle])


def mapped(to_square: Array, points: Array) -> Array:
    return points @ to_square[:, :2].T + to_square[:, 2]


def cell_centres(side: int, cell: int) -> Array:
    steps = np.arange(cell / 2, side, cell)
    return np.stack(np.meshgrid(steps, steps), -1)


def inside_sides(outline: Array, points: Array) -> Array:
    """How far each point is inside each of a convex outline's four sides."""
    along = outline[[1, 2, 3, 0]] - outline
    normals = along[:, ::-1] * [1, -1] / np.hypot(*along.T)[:, None]
    normals *= np.sign(normals[0] @ (outline[2] - outline[0]))
    return points @ normals.T - (normals * outline).sum(1)


def table_sample(rng: Random, pyramid: Pyramid, photo: Photograph) -> Sample:
    size = np.array(photo.camera.size)
    if rng.random() < 0.45:
        middle, span = size / 2, size.max() * rng.choice([1, rng.uniform(1, 1.7)])
    else:
        outline = photo.cloth_outlines[0].clip(0, size)
        middle, span = (
            (outline.min(0) + outline.max(0)) / 2,
            np.ptp(outline, axis=0).max() * rng.uniform(1.05, 1.6),
        )
    middle = middle + span * np.array([rng.gauss(0, 0.05), rng.gauss(0, 0.05)])
    to_square = square_about(rng, middle, TABLE_SIDE / span, TABLE_SIDE)
    cells = cell_centres(TABLE_SIDE, TABLE_CELL)
    depths = [inside_sides(mapped(to_square, it), cells) for it in photo.cloth_outlines]
    cloth = (0.5 + np.max([it.min(-1) for it in depths], 0) / 4).clip(0, 1)
    by_long_side = np.where(
        depths[0].min(-1) > -1, depths[0].argmin(-1) % 2 == 0, UNKNOWN
    )
    return pyramid.cut(to_square, TABLE_SIDE), np.array(
        [cloth, by_long_side], np.float16
    )


def tableless_sample(rng: Random) -> Sample:
    picture = room(
        rng, (TABLE_SIDE, TABLE_SIDE), np.array([rng.uniform(0, 200) for _ in range(3)])
    )
    cells = np.zeros((TABLE_SIDE // TABLE_CELL,) * 2)
    return picture, np.array([cells, cells + UNKNOWN], np.float16)


def ball_sample(
    rng: Random,
    pyramid: Pyramid,
    about: Array,
    radius: float,
    balls: list[Sighting],
    outline: Array | None,
) -> Sample:
    scale = BALL_RADIUS * 2 ** rng.triangular(-0.8, 0.7, 0) / radius
    middle = about + np.array([rng.uniform(-12, 12), rng.uniform(-12, 12)]) / scale
    to_square = square_about(rng, middle, scale, TILE_SIDE)
    cells = cell_centres(TILE_SIDE, BALL_CELL)
    answer = np.zeros((len(Answer), *cells.shape[:2]), np.float32)
    answer[[Answer.HUE, Answer.STRIPED, Answer.CLOTH]] = UNKNOWN
    nearest = np.full(cells.shape[:2], float(OFF_CENTRE))
    for ball in balls:
        if hypot(*(ball.centre - middle)) * scale > TILE_SIDE:
            continue
        offset = mapped(to_square, ball.centre) - cells
        apart = np.hypot(offset[..., 0], offset[..., 1])
        near = apart < nearest
        nearest[near] = apart[near]
        answer[Answer.BALL][near] = (
            UNKNOWN if ball.hidden else np.where(apart[near] < ON_CENTRE, 1, UNKNOWN)
        )
        answer[[Answer.RIGHT, Answer.DOWN]] = np.where(
            near, offset.transpose(2, 0, 1), answer[[Answer.RIGHT, Answer.DOWN]]
        )
        answer[Answer.SIZE][near] = log(ball.radius * scale / BALL_RADIUS)
        answer[Answer.EXACT][near] = ball.exact and not ball.hidden
        answer[Answer.HUE][near] = UNKNOWN if ball.hidden else ball.hue
        answer[Answer.STRIPED][near] = UNKNOWN if ball.hidden else ball.striped
    if outline is not None:
        depth = inside_sides(mapped(to_square, outline), cells).min(-1)
        # Far from the edge, a tile cannot tell cloth from a floor.
        answer[Answer.CLOTH] = np.where(
            abs(depth) < EDGE_RAMP, (0.5 + depth / EDGE_RAMP).clip(0, 1), UNKNOWN
        )
    return pyramid.cut(to_square, TILE_SIDE), answer.astype(np.float16)


def rendered_samples(seed: int) -> tuple[list[Sample], list[Sample]]:
    """For the table's network, and for the balls'."""
    rng = Random(f"samples {seed}")
    photo = training_photograph(seed, rng.choice([720, 960, 1280, 1600]))
    pyramid, camera, table = Pyramid(photo.picture), photo.camera, photo.table
    tables = [table_sample(rng, pyramid, photo) for _ in range(5)]
    tables += [tableless_sample(rng)] * (rng.random() < 0.25)

    def sighting(point: Array, hue: int = UNKNOWN, striped: int = UNKNOWN) -> Sighting:
        centre, radius = (
            camera.project(point),
            camera.focal * table.radius / float(camera.depth(point)),
        )
        (left, top), (right, bottom) = (
            (centre + it * radius).clip(0).astype(int) for it in (-0.8, 0.8)
        )
        cover = photo.hidden[top : bottom + 1, left : right + 1]
        unseen = (
            cover.size == 0 or cover.mean() > 0.55 or radius < 2.5 or centre.min() < 0
        )
        return Sighting(centre, radius, hue, striped, True, unseen)

    balls = [sighting(it.centre, it.hue, it.striped) for it in photo.balls]
    places = [it for it in balls if not it.hidden]
    places = rng.sample(places, min(len(places), 16))
    outline = table.cloth_outline()
    for _ in range(8):
        side, share = (
            rng.randrange(4),
            rng.choice([0, 0.5, *(rng.random() for _ in range(6))]),
        )
        places.append(sighting(outline[side] * share + outline[side - 1] * (1 - share)))
    anywhere = [
        sighting(np.append(table.half * [rng.uniform(-1, 1), rng.uniform(-1, 1)], 0))
        for _ in range(30)
    ]
    places += [it for it in anywhere if it.hidden][:4] + anywhere[:1]
    in_view = [
        it
        for it in places
        if it.radius > 2.5 and (abs(it.centre / camera.middle() - 1) < 1).all()
    ]
    return tables, [
        ball_sample(rng, pyramid, it.centre, it.radius, balls, photo.cloth_outlines[0])
        for it in in_view
    ]


def labelled_look(name: str) -> tuple[int, int]:
    """The hue, and whether it is striped."""
    if name.isdigit():
        return (int(name), False) if int(name) <= 8 else (int(name) - 8, True)
    return {"cue": (0, False), "solid": (UNKNOWN, False), "stripe": (UNKNOWN, True)}[
        name.lower()
    ]


def read_labels(folder: Path) -> list[dict[str, Any]]:
    lines = (folder / "labels.jsonl").read_text("utf-8-sig").splitlines()
    return [json.loads(line) for line in lines if line.strip()]


def labelled_samples(folder: Path) -> dict[str, list[Sample]]:
    """Tiles for the balls' network, by room."""
    rng = Random(0)
    rooms: dict[str, list[Sample]] = {}
    for label in read_labels(folder):
        balls = []
        for ball in label["balls"]:
            left, top, width, height = ball["box"]
            centre = np.array([left + width / 2, top + height / 2])
            balls.append(
                Sighting(
                    centre,
                    (width + height) * 0.23,
                    *labelled_look(ball["is"]),
                    exact=False,
                )
            )
        if not balls:
            continue
        pyramid = Pyramid(cv2.imread(str(folder / label["file"]), cv2.IMREAD_COLOR_RGB))
        places = [(it.centre, it.radius) for it in balls * 5]
        # Rails, pockets and hands are somewhere near the balls.
        for ball in rng.choices(balls, k=30):
            away = np.array([rng.gauss(0, 13), rng.gauss(0, 7)]) * ball.radius
            places.append((ball.centre + away, ball.radius))
        tiles = [ball_sample(rng, pyramid, *place, balls, None) for place in places]
        rooms.setdefault(label["room"], []).extend(tiles)
    return rooms
