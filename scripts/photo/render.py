"""A whole photograph of a random table, with the truth about it."""

from dataclasses import dataclass
from random import Random

import cv2
import numpy as np
from canvas import Canvas, mottle, shade
from clutter import Foreground, room
from draw_balls import draw_balls
from draw_table import TablePainter, random_finish
from numpy import ndarray as Array
from scene import Ball, Camera, Table, broadcast, hand_held, random_balls, random_table

SHAPES = [(1, 0.75), (1, 0.75), (1, 0.5625), (1, 0.5625), (0.75, 1)]


@dataclass
class Photograph:
    picture: Array
    camera: Camera
    table: Table
    balls: list[Ball]
    # Not zero where a person, a cue or a caption is in the way.
    hidden: Array
    # In pixels: this table's, and then its neighbours'.
    cloth_outlines: list[Array]


def training_photograph(seed: int, long_side: int) -> Photograph:
    rng = Random(seed)
    table = random_table(rng)
    wide, high = rng.choice(SHAPES)
    size = (int(long_side * wide), int(long_side * high))
    camera = (
        hand_held(rng, table, size, whole=False)
        if rng.random() < 0.5
        else broadcast(rng, table, size)
    )
    return photograph(rng, camera, table, random_balls(rng, table, 0.3), busy=True)


def hand_held_photograph(seed: int, size: tuple[int, int]) -> Photograph:
    """As a player would take it for the coach: the whole table, at rest, with nobody in the way."""
    rng = Random(f"hand-held {seed}")
    table = random_table(rng)
    camera = hand_held(rng, table, size, whole=True)
    return photograph(rng, camera, table, random_balls(rng, table, 0.1), busy=False)


def photograph(
    rng: Random, camera: Camera, table: Table, balls: list[Ball], busy: bool
) -> Photograph:
    finish = random_finish(rng, table)
    canvas = Canvas(room(rng, camera.size, finish.cloth), 2)
    views = [camera]
    for _ in range(rng.choice([0, 0, 0, 1, 2])):
        step = np.zeros(3)
        axis = rng.randrange(2)
        step[axis] = rng.choice([-1, 1]) * (2 * table.half[axis] + rng.uniform(1.3, 2))
        neighbour = camera.moved(step)
        if (
            neighbour.depth(table.outline(0.2, 0)).min() > 0.3
            and step @ camera.eye > -0.5
        ):
            views.append(neighbour)
    for view in reversed(views):
        TablePainter(rng, canvas, view, table, finish).paint()
    picture = shade(
        canvas.shrunk(),
        mottle(rng, rng.randint(30, 300), camera.size, rng.uniform(0, 0.025)),
    )
    draw_balls(rng, picture, camera, table, balls, finish.cloth, 0.05 * busy)
    foreground = Foreground(rng, picture, camera, table)
    if busy:
        for draw in foreground.player, foreground.loose_cue, foreground.caption:
            for _ in range(rng.choice([0, 0, 1, 1, 2, 3])):
                draw()
    outlines = [view.project(table.cloth_outline()) for view in views]
    return Photograph(
        develop(rng, picture), camera, table, balls, foreground.hidden, outlines
    )


def develop(rng: Random, picture: Array) -> Array:
    """What the light, the lens, the camera's own processing and JPEG do to a picture."""
    height, width = picture.shape[:2]
    picture = shade(
        picture,
        mottle(rng, rng.randint(2, 7), (width, height), rng.uniform(0.02, 0.13)),
    )
    warmth, tint = rng.gauss(0.015, 0.05), rng.gauss(0, 0.025)
    gains = np.exp(np.array([warmth, tint, -1.4 * warmth]) + rng.gauss(0, 0.12))
    saturation = rng.uniform(0.75, 1.25)
    mix = (np.eye(3) * saturation + (1 - saturation) / 3) * gains
    haze = rng.choice([0, 0, rng.uniform(-20, 20), rng.uniform(0, 60)])
    picture = cv2.transform(
        picture, np.column_stack([mix * (1 - haze / 300), np.full(3, haze)])
    )
    picture = cv2.GaussianBlur(picture, (5, 5), rng.uniform(0.3, 1.2))
    if rng.random() < 0.4:
        amount = rng.uniform(0.3, 1.8)
        picture = cv2.addWeighted(
            picture, 1 + amount, cv2.GaussianBlur(picture, (7, 7), 1.5), -amount, 0
        )
    jpeg = cv2.imencode(
        ".jpg", picture[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, rng.randint(40, 95)]
    )[1]
    return cv2.cvtColor(cv2.imdecode(jpeg, cv2.IMREAD_COLOR), cv2.COLOR_BGR2RGB)
