"""Balls, traced ray by ray over a picture of their table."""

from dataclasses import dataclass
from random import Random

import cv2
import numpy as np
from canvas import hsv
from numpy import ndarray as Array
from scene import Ball, Camera, Table, unit

# For each hue from 1 to 8: degrees, saturation and value.
CLASSIC = [(45, 0.9, 0.97), (222, 0.85, 0.58), (357, 0.87, 0.85), (262, 0.65, 0.38)]
CLASSIC += [(20, 0.87, 0.97), (160, 0.88, 0.42), (355, 0.72, 0.43), (220, 0.2, 0.09)]
TELEVISION = [
    *CLASSIC[:3],
    (340, 0.42, 0.98),
    *CLASSIC[4:6],
    (22, 0.68, 0.6),
    CLASSIC[7],
]
# Sold with stripes that have black ends.
BLACK_ENDED = [
    *CLASSIC[:3],
    (352, 0.53, 0.97),
    (268, 0.42, 0.68),
    (152, 0.72, 0.66),
    (24, 0.72, 0.72),
    CLASSIC[7],
]
SNOOKER = [
    CLASSIC[0],
    CLASSIC[1],
    (356, 0.92, 0.7),
    (352, 0.45, 0.98),
    CLASSIC[4],
    CLASSIC[5],
    (28, 0.8, 0.5),
    CLASSIC[7],
]
GAMMA = 2.2


@dataclass
class BallFinish:
    """Colours are in linear light."""

    hues: list[Array]
    stripe_ends: Array
    number_disc: Array
    disc_size: float
    stripe_width: float
    cue_dots: bool
    lamps: Array
    gloss: float
    highlight_size: float
    ambient: float
    shadow: float


def linear(colour: Array) -> Array:
    return (colour / 255) ** GAMMA


def random_ball_finish(rng: Random, table: Table) -> BallFinish:
    numbered = table.name not in ("snooker", "carom")
    palette = (
        rng.choices([CLASSIC, TELEVISION, BLACK_ENDED], [5, 2, 2.5])[0]
        if numbered
        else SNOOKER
    )
    white = linear(
        hsv(rng.uniform(40, 70), rng.uniform(0, 0.5) ** 1.7, rng.uniform(0.88, 1))
    )
    hues = [
        linear(
            hsv(
                h + rng.gauss(0, 3.5 if h < 60 or h > 350 else 8),
                s + rng.gauss(0, 0.07),
                min(v * rng.gauss(1, 0.11), 1),
            )
        )
        for h, s, v in palette
    ]
    ends = hues[7] if palette is BLACK_ENDED else white
    spread, height = rng.uniform(0.1, 1), rng.uniform(0.8, 2.5)
    lamps = [
        [rng.uniform(-1.4, 1.4) * spread, rng.uniform(-0.9, 0.9) * spread, height]
        for _ in range(rng.randint(1, 4))
    ]
    return BallFinish(
        hues=[white, *hues],
        stripe_ends=ends,
        number_disc=ends,
        disc_size=rng.uniform(0.3, 0.45) if numbered else 0,
        stripe_width=rng.uniform(0.48, 0.66),
        cue_dots=rng.random() < 0.4,
        lamps=np.array(lamps),
        gloss=rng.uniform(0.2, 1.5),
        highlight_size=rng.uniform(0.006, 0.04),
        ambient=rng.uniform(0.12, 0.6),
        shadow=rng.uniform(0.3, 0.85),
    )


def draw_balls(
    rng: Random,
    picture: Array,
    camera: Camera,
    table: Table,
    balls: list[Ball],
    cloth: Array,
    blur_share: float,
) -> None:
    finish = random_ball_finish(rng, table)
    far_first = sorted(balls, key=lambda ball: -float(camera.depth(ball.centre)))
    views = [BallView(picture, camera, table, ball) for ball in far_first]
    views = [view for view in views if view.pixels.size]
    for view in views:
        view.cast_shadow(finish)
    for view in views:
        view.paint(rng, finish, linear(cloth), rng.random() < blur_share)


class BallView:
    """The pixels about one ball, and their rays."""

    def __init__(
        self, picture: Array, camera: Camera, table: Table, ball: Ball
    ) -> None:
        self.eye, self.table, self.ball = camera.eye, table, ball
        self.pixel_radius = (
            camera.focal * table.radius / float(camera.depth(ball.centre))
        )
        middle, reach = camera.project(ball.centre), 2.1 * self.pixel_radius + 1
        left, top = np.maximum(middle - reach, 0).astype(int)
        right, bottom = np.clip(middle + reach, 0, camera.size).astype(int)
        self.pixels = picture[top:bottom, left:right]
        self.rays = camera.rays(
            *np.meshgrid(np.arange(left, right) + 0.5, np.arange(top, bottom) + 0.5)
        )
        # How far each ray goes before it meets the level of the cushions' noses, if it meets a cushion.
        to_nose = (table.nose_height - self.eye[2]) / np.minimum(
            self.rays[..., 2], -1e-6
        )
        at_nose = self.eye[:2] + self.rays[..., :2] * to_nose[..., None]
        self.to_cushion = np.where((abs(at_nose) > table.half).any(-1), to_nose, np.inf)

    def cast_shadow(self, finish: BallFinish) -> None:
        centre, radius = self.ball.centre, self.table.radius
        on_bed = self.eye[:2] - self.rays[..., :2] * self.eye[2] / np.minimum(
            self.rays[..., 2:], -1e-6
        )
        slant = ((centre - finish.lamps)[:, :2] / finish.lamps[:, 2:]).clip(-0.8, 0.8)
        apart = (
            np.sqrt(((on_bed[:, :, None] - centre[:2] - slant * radius) ** 2).sum(-1))
            / radius
        )
        darkness = ((1.15 - apart) * 2.5).clip(0, 1).mean(-1) * np.isinf(
            self.to_cushion
        )
        self.pixels[:] = self.pixels * (1 - finish.shadow * darkness[..., None])

    def paint(
        self, rng: Random, finish: BallFinish, cloth: Array, moving: bool
    ) -> None:
        radius, to_centre = self.table.radius, self.ball.centre - self.eye
        along = self.rays @ to_centre
        miss = np.sqrt(np.maximum(to_centre @ to_centre - along**2, 0)) / radius
        distance = along - radius * np.sqrt(np.maximum(1 - miss**2, 0))
        cover = ((1 - miss) * self.pixel_radius + 0.5).clip(0, 1) * (
            distance < self.to_cushion
        )
        hit = cover > 0
        rays = self.rays[hit]
        normals = unit(rays * distance[hit, None] - to_centre)
        lit = self.light(
            self.markings(rng, finish, normals), finish, cloth, normals, rays
        )
        layer = np.zeros((*cover.shape, 4), np.float32)
        layer[hit] = (
            np.column_stack([255 * lit.clip(0, 1) ** (1 / GAMMA), np.ones(len(lit))])
            * cover[hit, None]
        )
        if moving:
            smear = [
                1 + 2 * int(rng.random() * self.pixel_radius * 0.7) for _ in range(2)
            ]
            layer = cv2.blur(layer, smear)
        self.pixels[:] = (self.pixels * (1 - layer[..., 3:]) + layer[..., :3]).clip(
            0, 255
        )

    def markings(self, rng: Random, finish: BallFinish, normals: Array) -> Array:
        axes = np.linalg.qr(
            np.array([[rng.gauss(0, 1) for _ in range(3)] for _ in range(3)])
        )[0]
        local = abs(normals @ axes)
        colour = np.tile(finish.hues[self.ball.hue], (len(normals), 1))

        def mark(inside: Array, paint: Array) -> None:
            colour[:] += (paint - colour) * (inside * self.pixel_radius + 0.5).clip(
                0, 1
            )[:, None]

        from_poles = np.sqrt(np.maximum(1 - local**2, 0))
        if self.ball.striped:
            mark(local[:, 2] - finish.stripe_width, finish.stripe_ends)
        if self.ball.hue == 0 and finish.cue_dots:
            mark(0.1 - from_poles.min(1), rng.choice([finish.hues[3], finish.hues[8]]))
        elif self.ball.hue and finish.disc_size:
            pole = 2 if self.ball.striped and rng.random() < 0.3 else 0
            ink = finish.hues[0] if finish.number_disc.max() < 0.1 else finish.hues[8]
            mark(finish.disc_size - from_poles[:, pole], finish.number_disc)
            mark(
                0.03
                - abs(from_poles[:, pole] - finish.disc_size * rng.uniform(0.2, 0.6)),
                ink,
            )
        return colour

    def light(
        self,
        colour: Array,
        finish: BallFinish,
        cloth: Array,
        normals: Array,
        rays: Array,
    ) -> Array:
        to_lamps = unit(finish.lamps - self.ball.centre)
        direct = (normals @ to_lamps.T * 0.8 + 0.2).clip(0).mean(1, keepdims=True)
        from_cloth = cloth * (1 - normals[:, 2:]) * 0.25
        facing = -(rays * normals).sum(1, keepdims=True)
        mirrored = rays + 2 * facing * normals
        highlights = np.exp((mirrored @ to_lamps.T - 1) / finish.highlight_size).sum(
            1, keepdims=True
        )
        fresnel = 0.03 + 0.6 * (1 - facing.clip(0, 1)) ** 4
        surroundings = np.where(mirrored[:, 2:] < 0, cloth, finish.ambient * 0.3)
        diffuse = colour * (
            finish.ambient + (1.15 - finish.ambient) * direct + from_cloth
        )
        return diffuse + fresnel * surroundings + finish.gloss * highlights
