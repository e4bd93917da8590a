#!/usr/bin/env python3
"""Trains the networks that read a photo, and writes their weights. docs/photo.md has the method."""

import argparse
import copy
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

import cv2
import numpy as np
import torch
from networks import Answer, BallNetwork, Both, TableNetwork
from samples import Sample, labelled_samples, rendered_samples
from torch import Tensor

WEIGHTS = Path(__file__).parents[2] / "assets" / "photo" / "weights.onnx"
Batch = tuple[Tensor, Tensor]


def drawn(samples: list[Sample], count: int) -> list[Sample]:
    return [samples[index] for index in torch.randint(len(samples), (count,)).tolist()]


def varied(samples: list[Sample], of_balls: bool) -> Batch:
    """Mirrored half the time, under another light. Only a ball's colour must be kept."""
    pictures, answers = (
        torch.from_numpy(np.stack(it)).float() for it in zip(*samples, strict=True)
    )
    if torch.rand(()) < 0.5:
        pictures, answers = pictures.flip(2), answers.flip(3)
        if of_balls:
            answers[:, Answer.RIGHT] *= -1
    count, spread = len(pictures), 0.035 if of_balls else 0.09
    gains = (
        torch.randn(count, 1, 1, 3) * spread + torch.randn(count, 1, 1, 1) * 0.14
    ).exp()
    pictures = (pictures * gains / 255).clamp(0, 1) ** (
        torch.randn(count, 1, 1, 1) * 0.15
    ).exp()
    return pictures.permute(0, 3, 1, 2) - 0.5, answers


def fit(
    network: TableNetwork | BallNetwork,
    batch: Callable[[], Batch],
    steps: int,
    rate: float,
) -> None:
    network.to(memory_format=torch.channels_last).train()
    optimiser = torch.optim.AdamW(
        network.parameters(), rate, weight_decay=0.03, fused=True
    )
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, rate, total_steps=steps, pct_start=0.08, anneal_strategy="linear"
    )
    totals: dict[str, float] = defaultdict(float)
    for step in range(1, steps + 1):
        pictures, answers = batch()
        losses = network.losses(network(pictures), answers)
        optimiser.zero_grad()
        torch.stack(list(losses.values())).sum().backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 5)
        optimiser.step()
        schedule.step()
        for name, loss in losses.items():
            totals[name] += loss.item()
        if step % 250 == 0:
            print(
                f"step {step} of {steps}:",
                *(f"{name} {it / 250:.3f}" for name, it in totals.items()),
                flush=True,
            )
            totals.clear()


def rendered(scenes: int) -> tuple[list[Sample], list[Sample]]:
    tables: list[Sample] = []
    tiles: list[Sample] = []
    for seed in range(scenes):
        more_tables, more_tiles = rendered_samples(seed)
        tables += more_tables
        tiles += more_tiles
    return tables, tiles


def tuned(
    balls: BallNetwork, tiles: list[Sample], labelled: list[Sample], steps: int
) -> BallNetwork:
    """Rendered tiles stay in each batch, since only they have other cloths and true centres."""
    balls = copy.deepcopy(balls)
    fit(
        balls,
        lambda: varied(drawn(tiles, 22) + drawn(labelled, 10), True),
        steps,
        1.2e-3,
    )
    return balls


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    parser.add_argument("--photos", type=Path, help="a folder of labelled photos")
    parser.add_argument(
        "--test-only",
        nargs="*",
        default=[],
        metavar="ROOM",
        help="rooms never to train on",
    )
    parser.add_argument(
        "--held-out",
        type=Path,
        metavar="DIR",
        help="also write ROOM.onnx, trained without that room",
    )
    parser.add_argument(
        "--effort",
        type=float,
        default=1,
        help="a multiple of the pictures and the steps",
    )
    arguments = parser.parse_args()
    torch.manual_seed(0)
    cv2.setNumThreads(0)

    def scaled(count: int) -> int:
        return max(20, int(count * arguments.effort))

    rooms = labelled_samples(arguments.photos) if arguments.photos else {}
    for room in arguments.test_only:
        if rooms.pop(room, None) is None:
            parser.error(f"the photos have no room called {room}")
    tables, tiles = rendered(scaled(8000))
    table, balls = TableNetwork(), BallNetwork()
    fit(table, lambda: varied(drawn(tables, 16), False), scaled(10000), 5e-3)
    fit(balls, lambda: varied(drawn(tiles, 32), True), scaled(16000), 5e-3)

    def write(path: Path, without: str | None) -> None:
        labelled = [
            tile for room, its in rooms.items() if room != without for tile in its
        ]
        path.parent.mkdir(parents=True, exist_ok=True)
        Both(
            table, tuned(balls, tiles, labelled, scaled(1500)) if labelled else balls
        ).export(path)

    write(arguments.out, None)
    for room in rooms if arguments.held_out else []:
        write(arguments.held_out / f"{room}.onnx", room)


if __name__ == "__main__":
    main()
