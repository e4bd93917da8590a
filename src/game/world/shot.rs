//! A shot's life: the strike, the passing of time, and the end.

use std::time::Instant;

use super::components::{Fixtures, components_of};
use super::record::Record;
use super::step::{Clock, Engine, PhysicsStep};
use super::{Anchor, Slot};
use crate::game::prelude::*;
use crate::physics::{Motion, Outcome, Setup};

const FAST_FORWARD_RATE: f64 = 8.0;
/// Past this many events in one frame, time slows instead of the window freezing.
const MOST_EVENTS_PER_FRAME: usize = 2_000;

/// Plays this stroke on the cue ball.
#[derive(Message, Clone, Copy, Debug)]
pub(in crate::game) struct Strike(pub(in crate::game) Stroke);

/// Lets the balls go with the velocities that they have. No record is kept, as it may never end.
#[derive(Message)]
pub(in crate::game) struct SetInMotion;

pub(super) fn plugin(app: &mut App) {
    // Time passes before a strike, so that none of the wait for it counts toward the shot.
    let systems = (pass_time, finish, begin).chain();
    app.init_resource::<Playback>()
        .init_resource::<Record>()
        .add_message::<Strike>()
        .add_message::<SetInMotion>()
        .add_message::<Impact>()
        .add_message::<ShotFinished>()
        .add_systems(Update, systems.in_set(Step::Physics));
}

fn begin(
    (mut strikes, mut releases): (MessageReader<Strike>, MessageReader<SetInMotion>),
    (balls, fallen): (Balls, Query<Entity, With<Down>>),
    (venue, fixtures): (Res<Venue>, Fixtures),
    (mut playback, mut wake): (ResMut<Playback>, ResMut<Wake>),
    mut impacts: MessageWriter<Impact>,
    mut commands: Commands,
) {
    let stroke = strikes
        .read()
        .last()
        .filter(|_| !playback.running)
        .map(|it| it.0);
    let released = releases.read().count() > 0;
    if stroke.is_none() && !released {
        return;
    }
    let (entities, (faces, start)): (Vec<_>, (Vec<_>, Vec<_>)) = balls.with_entities().unzip();
    let cue = faces.iter().position(|&face| face == Face::Cue);
    let launch = |&ball| Motion::launch(ball, 0.0, &venue.equipment);
    let motions: Vec<_> = start.iter().map(launch).collect();
    let outcome = Outcome {
        duration: 0.0,
        at_rest: true,
        events: Vec::new(),
        tracks: motions.iter().map(|&motion| vec![motion]).collect(),
    };
    let shot = |(cue, stroke)| ShotFinished {
        faces,
        start,
        cue,
        stroke,
        outcome,
    };
    let mut record = Record(cue.zip(stroke).map(shot));

    let table = fixtures.within(&venue.table);
    let (engine, hit) = Engine::start(table, venue.equipment, motions, cue.zip(stroke), entities);
    if let Some(hit) = hit {
        record.note(&hit);
        impacts.write(Impact(hit));
    }
    for (slot, (&entity, &motion)) in engine.entities.iter().zip(&engine.motions).enumerate() {
        let state = components_of(motion.at(0.0));
        commands
            .entity(entity)
            .insert((Slot(slot), Anchor(motion), state));
    }
    for entity in fallen {
        commands.entity(entity).despawn();
    }
    let limit = stroke.map_or(f64::INFINITY, |_| Setup::DEFAULT_UNTIL);
    commands.insert_resource(Clock::new(limit));
    commands.insert_resource(engine);
    commands.insert_resource(record);
    playback.running = true;
    wake.now();
}

/// Repeats the physics step until the frame's time is spent.
fn pass_time(world: &mut World) {
    let playback = world.resource::<Playback>();
    if !playback.running || playback.paused {
        return;
    }
    let haste = if playback.fast_forward {
        FAST_FORWARD_RATE
    } else {
        1.0
    };
    let seconds = world.resource::<Time>().delta_secs_f64() * playback.rate * haste;
    world.resource_mut::<Wake>().now();
    world.resource_mut::<Clock>().allow(seconds);
    let started = Instant::now();
    for _ in 0..MOST_EVENTS_PER_FRAME {
        world.run_schedule(PhysicsStep);
        if world.resource::<Clock>().due.is_none() || world.resource::<Playback>().paused {
            break;
        }
    }
    debug!("physics took {} µs", started.elapsed().as_micros());
}

fn finish(
    clock: Res<Clock>,
    balls: Query<(&mut Velocity, &mut Spin)>,
    mut playback: ResMut<Playback>,
    mut record: ResMut<Record>,
    mut finished: MessageWriter<ShotFinished>,
) {
    let Some(at_rest) = clock.ended_at_rest.filter(|_| playback.running) else {
        return;
    };
    playback.stop();
    for (mut velocity, mut spin) in balls {
        (velocity.0, spin.0) = (DVec3::ZERO, DVec3::ZERO);
    }
    if let Some(mut shot) = record.0.take() {
        (shot.outcome.duration, shot.outcome.at_rest) = (clock.now, at_rest);
        finished.write(shot);
    }
}
