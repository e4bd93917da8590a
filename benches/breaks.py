"""How often a hard 8-ball break on the 7 ft table pots a ball, or scratches."""

from random import Random

import runout_engine
from shots import CLOTH, Ball, Shot, Stroke
from workloads import RACK_LOOSENESS, bearing, loose_rack

BREAKS = 10_000
# m/s of the cue, which send the ball at 11 to 13 m/s.
POWER = (8.4, 9.9)


def attempt(seed: int, looseness: float, aim_error: float) -> Shot:
    """A full hit on the apex is meant, from anywhere along the head string."""
    random = Random(seed)
    rack = loose_rack(random, "7ft", looseness)
    cue = complex(-CLOTH["7ft"].real / 4, random.uniform(-0.4, 0.4))
    aim = bearing(rack[0].position - cue) + random.gauss(0, aim_error)
    stroke = Stroke(aim, random.uniform(*POWER), elevation=4)
    return Shot([Ball(cue), *rack], stroke, "7ft")


def main() -> None:
    print("| rack | aim error | pots a ball | scratches | ball off the table |")
    print("|---|---|---|---|---|")
    for looseness, aim_error in [
        (RACK_LOOSENESS, 0.1),
        (RACK_LOOSENESS, 0.25),
        (10 * RACK_LOOSENESS, 0.1),
    ]:
        shots = [attempt(seed, looseness, aim_error) for seed in range(BREAKS)]
        ends = [
            [ball["pocket"] for ball in result["balls"]]
            for result in runout_engine.results(shots, "--summary")
        ]
        pots = sum(bool(set(end[1:]) - {None, "floor"}) for end in ends)
        scratches = sum(end[0] not in (None, "floor") for end in ends)
        leaves = sum("floor" in end for end in ends)
        shares = " | ".join(f"{it / BREAKS:.1%}" for it in (pots, scratches, leaves))
        print(f"| ±{looseness * 1e3:g} mm | {aim_error}° | {shares} |")


if __name__ == "__main__":
    main()
