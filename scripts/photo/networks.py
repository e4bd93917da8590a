"""The two networks and their losses. `src/photo/network.rs` reads their outputs, and shares these constants."""

from enum import IntEnum
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

TABLE_SIDE, TABLE_CELL = 128, 2
# In pixels: the radius that a picture is scaled to give its balls, and the side of one cell of the answer.
BALL_RADIUS, BALL_CELL = 7, 4
# Pixels over which the answer for cloth rises from 0 to 1, so that its edge can be read between cells.
EDGE_RAMP = 16
HUES = 9


class Answer(IntEnum):
    """The planes of a tile's right answer. The network gives the first six, and then one for each hue."""

    BALL = 0
    RIGHT = 1
    DOWN = 2
    SIZE = 3
    CLOTH = 4
    STRIPED = 5
    HUE = 6
    EXACT = 7


def layer(
    inputs: int, outputs: int, stride: int = 1, dilation: int = 1, kernel: int = 3
) -> nn.Module:
    convolution = nn.Conv2d(
        inputs, outputs, kernel, stride, dilation * (kernel // 2), dilation, bias=False
    )
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


def doubled(planes: Tensor) -> Tensor:
    return functional.interpolate(planes, scale_factor=2.0)


class TableNetwork(nn.Module):
    """A U-Net. Its two planes say where the cloth is, hidden or not, and whether its nearest side is a long one."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(layer(3, 16, 2), layer(16, 24, 2), layer(24, 24))
        self.middle = nn.Sequential(layer(24, 40, 2), layer(40, 40))
        self.coarse = nn.Sequential(layer(40, 64, 2), layer(64, 64))
        self.wide = nn.Sequential(layer(64, 64, dilation=2), layer(64, 64, dilation=2))
        self.to_middle = layer(64, 40, kernel=1)
        self.to_fine = nn.Sequential(layer(40, 40), layer(40, 24, kernel=1))
        self.head = nn.Sequential(
            layer(24, 24), nn.Conv2d(24, 8, 1), nn.PixelShuffle(2)
        )

    def forward(self, pictures: Tensor) -> Tensor:
        fine = self.fine(pictures)
        middle = self.middle(fine)
        coarse = self.coarse(middle)
        middle = middle + doubled(self.to_middle(coarse + self.wide(coarse)))
        return self.head(fine + doubled(self.to_fine(middle)))

    @staticmethod
    def losses(given: Tensor, right: Tensor) -> dict[str, Tensor]:
        cloth, truth = given[:, 0].sigmoid(), right[:, 0]
        overlap = (torch.minimum(cloth, truth).sum((1, 2)) + 10) / (
            torch.maximum(cloth, truth).sum((1, 2)) + 10
        )
        return {
            "cloth": 3 * cross_entropy(given[:, 0], truth),
            "overlap": 1 - overlap.mean(),
            "sides": 0.3 * cross_entropy(given[:, 1], right[:, 1]),
        }


class BallNetwork(nn.Module):
    """Fully convolutional, in the manner of CenterNet: each cell near a ball points at its centre."""

    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Sequential(layer(3, 24, 2), layer(24, 24), layer(24, 48, 2))
        self.near = layer(48, 48)
        self.far = nn.Sequential(layer(48, 48), layer(48, 48))
        self.head = nn.Sequential(
            layer(48, 96, kernel=1), nn.Conv2d(96, Answer.HUE + HUES, 1)
        )

    def forward(self, pictures: Tensor) -> Tensor:
        planes = self.stem(pictures)
        planes = planes + self.near(planes)
        return self.head(planes + self.far(planes))

    @staticmethod
    def losses(given: Tensor, right: Tensor) -> dict[str, Tensor]:
        error = (given[:, : Answer.STRIPED] - right[:, : Answer.STRIPED]).abs()
        exact, cloth = right[:, Answer.EXACT], right[:, Answer.CLOTH]
        on_edge = (cloth > 0) & (cloth < 1)
        hue = right[:, Answer.HUE].long()
        return {
            "ball": 25 * cross_entropy(given[:, Answer.BALL], right[:, Answer.BALL]),
            "centre": mean_where(error[:, Answer.RIGHT] + error[:, Answer.DOWN], exact),
            "size": 2 * mean_where(error[:, Answer.SIZE], exact),
            "edge": 8
            * mean_where(error[:, Answer.CLOTH], on_edge + 0.25 * (cloth >= 0)),
            "stripe": 1.5
            * cross_entropy(given[:, Answer.STRIPED], right[:, Answer.STRIPED]),
            "hue": functional.cross_entropy(
                given[:, Answer.HUE :], hue, ignore_index=-1, label_smoothing=0.02
            ),
        }


def mean_where(values: Tensor, weights: Tensor) -> Tensor:
    return (values * weights).sum() / weights.sum().clamp(min=1)


def cross_entropy(logits: Tensor, right: Tensor) -> Tensor:
    """A negative answer is unknown, and is left out."""
    each = functional.binary_cross_entropy_with_logits(
        logits, right.clamp(min=0), reduction="none"
    )
    return mean_where(each, right >= 0)


class Both(nn.Module):
    def __init__(self, table: TableNetwork, balls: BallNetwork) -> None:
        super().__init__()
        self.table, self.balls = table, balls

    def forward(self, room: Tensor, tiles: Tensor) -> tuple[Tensor, Tensor]:
        return self.table(room), self.balls(tiles)

    def export(self, path: Path) -> None:
        sizes = {0: "count", 2: "height", 3: "width"}
        torch.onnx.export(
            self.eval(),
            (torch.zeros(1, 3, TABLE_SIDE, TABLE_SIDE), torch.zeros(1, 3, 48, 48)),
            path,
            input_names=["room", "tiles"],
            output_names=["table", "balls"],
            dynamic_axes={
                "tiles": sizes,
                "balls": {0: "count", 2: "rows", 3: "columns"},
            },
            dynamo=False,
        )
