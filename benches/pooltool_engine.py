"""pooltool, the peer, with its default laws and constants.

Its y axis is our x, and its origin is a corner, so our vectors are turned by i.
"""

import time
from typing import Any

import pooltool
from pooltool.objects.table.specs import BilliardTableSpecs, PocketTableSpecs
from pooltool.physics.engine import PhysicsEngine
from pooltool.physics.resolve.ball_ball.frictionless_elastic import FrictionlessElastic
from shots import RADIUS, Shot, Step, pair

# Some breaks never end in pooltool. Stopping them early only flatters its time.
MOST_EVENTS = 10_000
SNOOKER = {"m": 0.1406, "u_r": 0.0128}
KINDS = {
    "stick_ball": "stroke",
    "ball_ball": "ball",
    "ball_linear_cushion": "cushion",
    "sliding_rolling": "roll",
}


def system_of(shot: Shot) -> Any:
    length, width = pair(shot.cloth())
    kind = PocketTableSpecs if isinstance(shot.table, str) else BilliardTableSpecs
    specs = kind(l=length, w=width, cushion_height=0.0363)
    radius = RADIUS[shot.equipment]
    constants = SNOOKER if shot.equipment == "snooker" else {}
    balls = {}
    for name, ball in zip(shot.ids(), shot.balls):
        place = 1j * ball.position + complex(width, length) / 2
        balls[name] = pooltool.Ball.create(name, xy=pair(place), R=radius, **constants)
        if ball.velocity:
            state = balls[name].state
            state.rvw[1, :2] = pair(1j * ball.velocity)
            state.rvw[2, :2] = pair(1j * ball.spin(radius))
            state.s = getattr(
                pooltool.constants, "rolling" if ball.rolling else "sliding"
            )
    cue = pooltool.Cue(cue_ball_id="cue", V0=0)
    if stroke := shot.stroke:
        phi, (right, up) = (stroke.aim + 90) % 360, stroke.tip
        cue.set_state(V0=stroke.speed, phi=phi, theta=stroke.elevation, a=-right, b=up)
    table = pooltool.Table.from_table_specs(specs)
    return pooltool.System(cue=cue, table=table, balls=balls)


def simulate(shot: Shot) -> tuple[Any, float]:
    """The finished system, and the processor seconds of the simulation alone."""
    system, engine = system_of(shot), PhysicsEngine()
    if shot.equipment == "ideal":
        engine.resolver.ball_ball = FrictionlessElastic()
    started = time.process_time()
    pooltool.simulate(
        system, engine, inplace=True, t_final=shot.until, max_events=MOST_EVENTS
    )
    return system, time.process_time() - started


def play(shot: Shot) -> list[Step]:
    steps = []
    for event in simulate(shot)[0].events:
        kind = KINDS.get(event.event_type.value)
        for agent in event.agents:
            if kind and agent.agent_type == "ball":
                place, velocity, _ = (
                    -1j * complex(*row[:2]) for row in agent.final.state.rvw
                )
                position = place - shot.cloth().conjugate() / 2
                ball = shot.ids().index(agent.id)
                steps.append(Step(event.time, kind, ball, position, velocity))
    return steps
