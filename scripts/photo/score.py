#!/usr/bin/env python3
"""Scores `runout photo` on labelled photos, room by room, or on rendered hand-held views."""

import argparse
import json
import subprocess
from collections import Counter, defaultdict
from collections.abc import Callable
from math import dist, inf
from pathlib import Path
from statistics import mean, median, quantiles
from typing import Any

import cv2
from render import hand_held_photograph
from samples import labelled_look, read_labels

Ball = dict[str, Any]
# In widths of a label's box, from its middle: the box grown by a quarter each way.
REACH = 0.75


def read(runout: Path, picture: bytes, *flags: str) -> list[Ball]:
    """A refused photo has no balls."""
    done = subprocess.run(
        [runout, "photo", "-", "--report", *flags],
        input=picture,
        capture_output=True,
        check=False,
    )
    balls: list[Ball] = json.loads(done.stdout)["balls"] if done.returncode == 0 else []
    return balls


def matched(truth: list[Ball], seen: list[Ball]) -> list[tuple[Ball, Ball]]:
    """Nearest first, and each at most once."""

    def apart(true: Ball, ball: Ball) -> float:
        left, top, width, height = true["box"]
        x, y = ball["pixel"]
        return float(max(abs((x - left) / width - 0.5), abs((y - top) / height - 0.5)))

    pairs: list[tuple[Ball, Ball]] = []
    for true, ball in sorted(
        ((a, b) for a in truth for b in seen), key=lambda pair: apart(*pair)
    ):
        if apart(true, ball) <= REACH and all(
            a is not true and b is not ball for a, b in pairs
        ):
            pairs.append((true, ball))
    return pairs


def is_named(true: Ball, ball: Ball) -> bool:
    if true["is"] in ("solid", "stripe"):
        return ball["id"] not in ("cue", "8") and labelled_look(ball["id"])[1] == (
            true["is"] == "stripe"
        )
    return bool(true["is"] == ball["id"] or true["is"][:3] == ball["id"][:3] == "red")


def tally(
    counts: Counter[str], truth: list[Ball], seen: list[Ball]
) -> list[tuple[Ball, Ball]]:
    pairs = matched(truth, seen)
    right = [ball for true, ball in pairs if is_named(true, ball)]
    wrong = [ball for ball in seen if ball not in right]
    counts.update(
        photos=1,
        empty=not seen,
        true=len(truth),
        seen=len(seen),
        found=len(pairs),
        named=len(right),
    )
    counts.update(wrong=len(wrong), wrong_marked=sum(it["doubtful"] for it in wrong))
    counts.update(marked=sum(it["doubtful"] for it in seen))
    return pairs


def print_scores(groups: dict[str, Counter[str]]) -> None:
    shares = {
        "found": ("found", "true"),
        "real": ("found", "seen"),
        "named": ("named", "found"),
        "marked": ("marked", "seen"),
        "of wrong": ("wrong_marked", "wrong"),
    }
    rows = {
        name: [it[a] / max(it[b], 1) for a, b in shares.values()]
        for name, it in sorted(groups.items())
    }
    print(f"{'':10}{'photos':>7}{'empty':>7}", *(f"{name:>8}" for name in shares))
    for name, row in rows.items():
        print(
            f"{name:10}{groups[name]['photos']:7}{groups[name]['empty']:7}",
            *(f"{it:8.1%}" for it in row),
        )
    print(
        f"{'mean':24}",
        *(f"{mean(column):8.1%}" for column in zip(*rows.values(), strict=True)),
    )


def score_labelled(
    runout: Path, folder: Path, weights: Callable[[str], list[str]]
) -> None:
    rooms: dict[str, Counter[str]] = defaultdict(Counter)
    for label in read_labels(folder):
        seen = read(
            runout, (folder / label["file"]).read_bytes(), *weights(label["room"])
        )
        tally(rooms[label["room"]], label["balls"], seen)
    print_scores(rooms)


def score_rendered(runout: Path, count: int, flags: list[str]) -> None:
    kinds: dict[str, Counter[str]] = defaultdict(Counter)
    errors: dict[str, list[float]] = defaultdict(list)
    for seed in range(count):
        photo = hand_held_photograph(seed, (4000, 3000))
        camera, table = photo.camera, photo.table
        truth = []
        for ball in photo.balls:
            radius = camera.focal * table.radius / camera.depth(ball.centre)
            box = [*(camera.project(ball.centre) - radius), 2 * radius, 2 * radius]
            truth.append({"box": box, "is": ball.id, "position": ball.centre[:2]})
        jpeg = cv2.imencode(".jpg", photo.picture[..., ::-1])[1].tobytes()
        kind = table.name if table.name in ("snooker", "carom") else "pool"
        pairs = tally(
            kinds[kind], truth, read(runout, jpeg, "--table", table.name, *flags)
        )
        # Nothing says which end is the head, so either will do.
        either = [
            [dist(sign * true["position"], ball["position"]) for true, ball in pairs]
            for sign in (1, -1)
        ]
        errors[kind] += min(either, key=sum) + [inf] * (len(truth) - len(pairs))
    print_scores(kinds)
    print("\nError of place, in cm. A ball that was not found counts as infinite.")
    for kind, lengths in [
        *sorted(errors.items()),
        ("all", [it for its in errors.values() for it in its]),
    ]:
        print(
            f"{kind:10} median {100 * median(lengths):.2f}, upper quartile {100 * quantiles(lengths)[2]:.2f}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runout", type=Path, help="the program")
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("--photos", type=Path, help="a folder of labelled photos")
    source.add_argument(
        "--rendered",
        type=int,
        metavar="COUNT",
        help="12-megapixel views that no training has",
    )
    parser.add_argument("--weights", type=Path, help="in place of those built in")
    parser.add_argument(
        "--held-out",
        type=Path,
        metavar="DIR",
        help="use ROOM.onnx for each room that has one there",
    )
    arguments = parser.parse_args()
    usual = ["--weights", str(arguments.weights)] if arguments.weights else []

    def weights(room: str) -> list[str]:
        own = arguments.held_out and arguments.held_out / f"{room}.onnx"
        return ["--weights", str(own)] if own and own.exists() else usual

    if arguments.photos:
        score_labelled(arguments.runout, arguments.photos, weights)
    else:
        score_rendered(arguments.runout, arguments.rendered, usual)


if __name__ == "__main__":
    main()
