"""Flat shapes on a picture, and the random colours and textures that fill them."""

from colorsys import hsv_to_rgb
from random import Random

import cv2
import numpy as np
from numpy import ndarray as Array

SUBPIXEL_BITS = 3
_TURN = np.linspace(0, 2 * np.pi, 20, endpoint=False)
CIRCLE = np.column_stack([np.cos(_TURN), np.sin(_TURN), np.zeros_like(_TURN)])


class Canvas:
    """Drawn `oversampling` times too large, which smooths the edges when it is shrunk."""

    def __init__(self, picture: Array, oversampling: int) -> None:
        self.oversampling = oversampling
        self.pixels = cv2.resize(
            picture,
            None,
            fx=oversampling,
            fy=oversampling,
            interpolation=cv2.INTER_NEAREST,
        )

    def fill(self, outline: Array, colour: Array) -> None:
        cv2.fillPoly(
            self.pixels,
            [fixed(outline * self.oversampling)],
            colour.tolist(),
            shift=SUBPIXEL_BITS,
        )

    def shrunk(self) -> Array:
        scale = 1 / self.oversampling
        return cv2.resize(
            self.pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA
        )


def fixed(points: Array) -> Array:
    """As OpenCV takes them: in fixed point, with a pixel's centre at a whole number."""
    return np.rint((points - 0.5) * (1 << SUBPIXEL_BITS)).astype(np.int32)


def hsv(hue: float, saturation: float, value: float) -> Array:
    """`hue` in degrees. Gives red, green and blue from 0 to 255."""
    return 255 * np.array(
        hsv_to_rgb(hue / 360 % 1, min(max(saturation, 0), 1), max(value, 0))
    )


def any_colour(rng: Random) -> Array:
    hue = rng.choice([rng.uniform(0, 360), rng.gauss(25, 12)])
    return hsv(hue, rng.random() ** 2, rng.random() ** 1.3)


def mottle(rng: Random, cells: int, size: tuple[int, int], strength: float) -> Array:
    """Smooth noise about 128, for `shade`."""
    noise = np.random.default_rng(rng.getrandbits(32)).normal(
        128, 128 * strength, (cells, cells)
    )
    return cv2.resize(noise.clip(0, 255).astype(np.uint8), size)


def shade(picture: Array, light: Array) -> Array:
    """Multiplies by a grey picture in which 128 changes nothing."""
    return cv2.multiply(picture, cv2.cvtColor(light, cv2.COLOR_GRAY2RGB), scale=1 / 128)
