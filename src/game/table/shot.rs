//! A shot's life: the strike, the passing of time, and the end.

use bevy::ecs::system::SystemParam;
use bevy::math::DVec3;
use bevy::prelude::*;
use web_time::Instant;

use super::components::components_of;
use super::physics_step::{ShotEnd, record};
use super::recording::Recording;
use super::responses::adopt_outside_changes;
use super::{Anchor, EngineIndex};
use crate::game::mode_scope::ModeScope;
use crate::game::platform::Wake;
use crate::game::step::Step;
use crate::game::table::{
    Balls, Engine, OutOfPlay, PhysicsStep, Playback, ShotAbandoned, ShotEvent, ShotFinished,
    SimulationClock, Spin, TableInPlay, Velocity,
};
use crate::physics::{Setup, Stroke};

/// Past this much [work](super::work_of) in one frame, time slows instead of the window freezing.
const MOST_WORK_PER_FRAME: usize = 8_000;

/// Plays this stroke on the cue ball.
#[derive(Message, Clone, Copy, Debug)]
pub struct Strike(pub Stroke);

/// Lets the balls go with the velocities that they have. No record is kept, as it may never end.
#[derive(Message)]
pub struct SetInMotion;

pub fn plugin(app: &mut App) {
    // Time passes before a strike, so that none of the wait for it counts toward the shot.
    let running = |playback: Res<Playback>| playback.running;
    let adopt = (adopt_outside_changes, record).chain().run_if(running);
    let systems = (adopt, pass_time, finish, begin).chain();
    app.reset_with_mode::<Playback>()
        .init_resource::<Recording>()
        .add_message::<Strike>()
        .add_message::<SetInMotion>()
        .add_message::<ShotEvent>()
        .add_message::<ShotFinished>()
        .add_message::<ShotAbandoned>()
        .add_systems(Update, systems.in_set(Step::Physics));
}

/// The two ways in which a shot begins.
#[derive(SystemParam)]
struct Starts<'w, 's> {
    strikes: MessageReader<'w, 's, Strike>,
    releases: MessageReader<'w, 's, SetInMotion>,
}

fn begin(
    mut starts: Starts,
    balls: Balls,
    fallen: Query<Entity, With<OutOfPlay>>,
    field: Res<TableInPlay>,
    mut playback: ResMut<Playback>,
    mut wake: ResMut<Wake>,
    mut commands: Commands,
) {
    let stroke = starts.strikes.read().last().map(|it| it.0);
    let stroke = stroke.filter(|_| !playback.running);
    let released = starts.releases.read().count() > 0;
    if stroke.is_none() && !released {
        return;
    }
    let (entities, faced): (Vec<_>, Vec<_>) = balls.with_entities().unzip();
    let mut record =
        Recording(stroke.and_then(|stroke| ShotFinished::begin(&field, &faced, stroke)));
    let struck = record.0.as_ref().map(|shot| (shot.cue, shot.stroke));
    let start = Vec::from_iter(entities.into_iter().zip(faced.iter().map(|it| it.1)));
    let (engine, hit) = Engine::start(field.0.clone(), &start, struck);
    if let Some(hit) = hit {
        record.note(&hit);
        commands.write_message(ShotEvent(hit));
    }
    for (index, (&entity, &motion)) in engine.entities.iter().zip(&engine.motions).enumerate() {
        let state = components_of(motion.at(0.0));
        commands
            .entity(entity)
            .insert((EngineIndex(index), Anchor(motion), state));
    }
    for entity in fallen {
        commands.entity(entity).despawn();
    }
    let limit = stroke.map_or(f64::INFINITY, |_| Setup::DEFAULT_UNTIL);
    commands.insert_resource(SimulationClock::new(limit));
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
    let seconds = world.resource::<Time>().delta_secs_f64() * playback.speed();
    world.resource_mut::<Wake>().now();
    world.resource_mut::<SimulationClock>().allow(seconds);
    let started = Instant::now();
    world.resource_mut::<Engine>().work = 0;
    while world.resource::<Engine>().work < MOST_WORK_PER_FRAME {
        world.run_schedule(PhysicsStep);
        if !world.resource::<SimulationClock>().at_event || world.resource::<Playback>().paused {
            break;
        }
    }
    debug!("physics took {} µs", started.elapsed().as_micros());
}

fn finish(
    clock: Res<SimulationClock>,
    balls: Query<(&mut Velocity, &mut Spin)>,
    mut playback: ResMut<Playback>,
    mut record: ResMut<Recording>,
    mut finished: MessageWriter<ShotFinished>,
    mut abandoned: MessageWriter<ShotAbandoned>,
) {
    let Some(end) = clock.end.filter(|_| playback.running) else {
        return;
    };
    playback.stop();
    for (mut velocity, mut spin) in balls {
        (velocity.0, spin.0) = (DVec3::ZERO, DVec3::ZERO);
    }
    if end == ShotEnd::Abandoned {
        abandoned.write(ShotAbandoned);
    } else if let Some(mut shot) = record.0.take() {
        (shot.outcome.duration, shot.outcome.at_rest) = (clock.now, end == ShotEnd::AtRest);
        finished.write(shot);
    }
}
