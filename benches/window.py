"""Start-up, memory and processor time of the game in a real window.

xvfb-run -s "-screen 0 1280x720x24" python3 benches/window.py target/release/runout
"""

import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

IDLE_SECONDS = 30
BREAKS = 5


class Game:
    def __init__(self, executable: str, folder: str, seed: int) -> None:
        Path(folder, "settings.toml").write_text("version = 1\ntips = false\n")
        self.process = subprocess.Popen(
            [executable, f"--seed={seed}", f"--data-dir={folder}"],
            env=os.environ | {"RUST_LOG": "runout=debug", "NO_COLOR": "1"},
            stderr=subprocess.PIPE,
            text=True,
        )
        self.physics_microseconds: list[int] = []
        self.log = self.states()

    def states(self) -> Iterator[Any]:
        for line in self.process.stderr or []:
            self.physics_microseconds += map(int, re.findall(r"took (\d+) µs", line))
            yield from map(json.loads, re.findall(r" state (.*)", line))

    def wait_for(self, wanted: Callable[[Any], bool]) -> Any:
        return next(filter(wanted, self.log))

    def processor_share(self, activity: Callable[[], object]) -> float:
        def seconds() -> float:
            stat = Path(f"/proc/{self.process.pid}/stat").read_text().split()
            return (int(stat[13]) + int(stat[14])) / os.sysconf("SC_CLK_TCK")

        used, began = seconds(), time.monotonic()
        activity()
        return (seconds() - used) / (time.monotonic() - began)

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) * 1024 / 1e6


def xdotool(words: str) -> None:
    subprocess.run(["xdotool", *words.split()], check=True)


def play_a_break(executable: str, folder: str, seed: int) -> dict[str, float]:
    began = time.monotonic()
    game = Game(executable, folder, seed)
    try:
        x, y = game.wait_for(lambda state: state["tip_pixel"][0] > 0)["origin_pixel"]
        start_up = time.monotonic() - began
        time.sleep(3)
        idle = game.processor_share(lambda: time.sleep(IDLE_SECONDS / BREAKS))
        xdotool(f"mousemove {x:.0f} {y:.0f} click 1")
        game.wait_for(lambda state: state["control"] == "Aim")
        xdotool("mousemove_relative 100 0 mousedown 1")
        game.wait_for(lambda state: state["speed"] > 7)
        before = game.peak_megabytes()
        xdotool("mouseup 1")
        game.wait_for(lambda state: state["moving"])
        shot = game.processor_share(lambda: game.wait_for(lambda it: not it["moving"]))
        return {
            "seconds to the first frame": start_up,
            "peak memory, MB": game.peak_megabytes(),
            "of that, gained during the break, MB": game.peak_megabytes() - before,
            "processor while idle, % of a core": 100 * idle,
            "processor during a break, % of a core": 100 * shot,
            "physics in a break's median frame, µs": statistics.median(
                game.physics_microseconds
            ),
            "physics in a break's worst frame, µs": max(game.physics_microseconds),
        }
    finally:
        game.process.kill()
        game.process.wait()


def main(executable: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        runs = [play_a_break(executable, folder, seed) for seed in range(BREAKS)]
    print("| | median | highest |\n|---|---|---|")
    for name in runs[0]:
        values = [run[name] for run in runs]
        print(f"| {name} | {statistics.median(values):.1f} | {max(values):.1f} |")


if __name__ == "__main__":
    main(sys.argv[1])
