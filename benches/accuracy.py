"""Scores Runout and pooltool against measurement, and redraws the plots in the docs."""

import math
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import pooltool_engine
import runout_engine
import series
from matplotlib.figure import Figure

PICTURE = Path(__file__).resolve().parent.parent / "docs/images/accuracy.png"
ENGINES = {
    "Runout": (runout_engine.play, {"marker": "o", "color": "#0b7a4b", "ms": 4.5}),
    "pooltool": (pooltool_engine.play, {"marker": "x", "color": "#c8553d", "ms": 5}),
}
REAL = {"marker": "o", "color": "black", "ms": 9, "mfc": "none"}


def rms(errors: list[float]) -> float:
    return math.hypot(*errors) / math.sqrt(len(errors))


def worst(errors: list[float]) -> float:
    return max(map(abs, errors))


class Check(NamedTuple):
    points: Callable[[series.Engine], Iterator[series.Point]]
    score: Callable[[list[float]], float]
    x_label: str
    y_label: str


CHECKS = [
    Check(series.cushion, rms, "speed in, m/s", "speed out, m/s"),
    Check(series.head_on, rms, "cue ball, m/s", "object ball, m/s"),
    Check(series.oblique, rms, "object ball's direction, °", "both speeds, m/s"),
    Check(series.throw, rms, "measured throw, °", "throw, °"),
    Check(series.bank, rms, "diamond aimed at", "miss, cm"),
    Check(series.squirt, worst, "cue speed, m/s", "squirt, °"),
    Check(series.frozen_pair, worst, "ball", "share of the cue ball's speed"),
    Check(series.perfect_break, worst, "ball", "share of the cue ball's speed"),
]


def main() -> None:
    figure = Figure(figsize=(13, 6.6), layout="constrained")
    print("| check | error | Runout | pooltool |\n|---|---|---|---|")
    for check, plot in zip(CHECKS, figure.subplots(2, 4).flat):
        name, scores = check.points.__name__.replace("_", " "), []
        for engine, (play, style) in ENGINES.items():
            x, real, simulated = zip(*check.points(play))
            scores.append(
                f"{check.score([a - b for a, b in zip(real, simulated)]):.3f}"
            )
            plot.plot(x, simulated, linestyle="none", label=engine, **style)
        plot.plot(x, real, linestyle="none", label="measurement or theory", **REAL)
        plot.set(title=name, xlabel=check.x_label, ylabel=check.y_label)
        plot.locator_params("x", integer=check.x_label == "ball")
        plot.grid(alpha=0.25)
        print(f"| {name} | {check.score.__name__} | {' | '.join(scores)} |", flush=True)
    figure.legend(
        *plot.get_legend_handles_labels(), loc="outside upper center", ncols=3
    )
    figure.savefig(PICTURE, dpi=100, metadata={"Software": None})


if __name__ == "__main__":
    main()
