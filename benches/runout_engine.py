"""Runout, through its command line."""

import json
import os
import subprocess
from typing import Any

from shots import Shot, Step

SIMULATE = [os.environ["RUNOUT"], "simulate"]


def results(shots: list[Shot], *options: str) -> list[Any]:
    lines = "".join(shot.line() for shot in shots)
    answers = subprocess.check_output([*SIMULATE, *options], input=lines, text=True)
    return [json.loads(answer) for answer in answers.splitlines()]


def play(shot: Shot) -> list[Step]:
    return [
        Step(
            event["time"],
            event["kind"],
            shot.ids().index(ball["id"]),
            complex(*ball["position"][:2]),
            complex(*ball["velocity"][:2]),
        )
        for event in results([shot])[0]["events"]
        for ball in event["after"]
    ]
