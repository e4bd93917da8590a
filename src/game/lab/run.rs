//! Setting out the discs, and starting, pausing and stepping them.

use super::experiment::{Experiment, the_box};
use super::readings::Readings;
use super::{Lab, Order, is_colliding};
use crate::game::prelude::*;
use crate::game::world::SetInMotion;

const SLOW_MOTION_RATE: f64 = 0.25;
/// Discs that have lost nearly all their speed may be hours from their next impact, so time
/// hurries toward it: its rate doubles this many times a second, up to the limit.
const DOUBLINGS_PER_SECOND: f64 = 3.0;
const FASTEST_RATE: f64 = 1e5;
/// Light enough to stand out on any cloth, and none like the arrows or the red of a touch.
const COLOURS: [[u8; 3]; 5] = [
    [226, 222, 206],
    [150, 186, 226],
    [190, 164, 222],
    [226, 176, 150],
    [164, 212, 200],
];

pub(super) fn plugin(app: &mut App) {
    let systems = (read_keys.run_if(is_colliding), obey, pace).chain();
    app.add_systems(
        Update,
        systems.run_if(in_state(Mode::Lab)).in_set(Step::Intercept),
    );
}

pub(super) fn face(index: usize) -> Face {
    Face::Disc(COLOURS[index % COLOURS.len()])
}

fn read_keys(mut gestures: ResMut<Gestures>, shortcuts: Res<Shortcuts>, mut lab: ResMut<Lab>) {
    gestures.intercept(|gesture| {
        let wanted = gesture == Gesture::Press(None);
        if wanted {
            lab.order = Some(Order::Toggle);
        }
        wanted
    });
    for (key, order) in [
        (KeyCode::KeyN, Order::NextImpact),
        (KeyCode::KeyR, Order::Reset),
    ] {
        if shortcuts.pressed(key) {
            lab.order = Some(order);
        }
    }
}

fn obey(
    (mut lab, mut readings): (ResMut<Lab>, ResMut<Readings>),
    (mut new_games, mut seeds): (MessageReader<NewGame>, ResMut<Seeds>),
    (balls, mut playback): (Balls, ResMut<Playback>),
    mut releases: MessageWriter<SetInMotion>,
    mut commands: Commands,
) {
    if new_games.read().count() > 0 {
        lab.conditions.seed = seeds.next();
    }
    let conditions = lab.conditions;
    let order = lab.order.take();
    let before = lab.applied.replace(conditions);
    let equipment = conditions.equipment();
    let mut set_out = |discs: &[Ball]| {
        commands.set_table(the_box(), equipment);
        let faced = discs
            .iter()
            .enumerate()
            .map(|(index, &disc)| (face(index), disc));
        commands.set_balls(faced.collect());
    };

    let same_discs = before.is_some_and(|before| before.shares_discs_with(&conditions));
    if !same_discs || order == Some(Order::Reset) {
        *readings = Readings::default();
        set_out(&conditions.discs());
        return;
    }
    let moving = playback.is_running();
    let launched = if moving && before != Some(conditions) {
        // New laws take over from the discs as they are.
        Some(balls.in_play().into_iter().map(|(_, disc)| disc).collect())
    } else if !moving && order.is_some() && conditions.experiment != Experiment::Detection {
        *readings = Readings::default();
        Some(conditions.launched(seeds.next()))
    } else {
        None
    };
    if let Some(discs) = launched {
        set_out(&discs);
        readings.follow(&discs, &equipment);
        releases.write(SetInMotion);
    }
    if let Some(order) = order {
        playback.pause_at_impact = order == Order::NextImpact;
        playback.paused = order == Order::Toggle && moving && !playback.paused;
    }
}

fn pace(lab: Res<Lab>, time: Res<Time>, mut playback: ResMut<Playback>) {
    playback.rate = if playback.pause_at_impact && playback.is_running() {
        let growth = (DOUBLINGS_PER_SECOND * time.delta_secs_f64()).exp2();
        (playback.rate * growth).min(FASTEST_RATE)
    } else if lab.slow_motion {
        SLOW_MOTION_RATE
    } else {
        1.0
    };
}
