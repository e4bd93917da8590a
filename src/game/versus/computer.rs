//! The computer at the table: it thinks on other threads, then lines up and strokes in view.

use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use super::calling::Calling;
use super::{InMatch, Request, Scene, Versus};
use crate::game::cue::{share_of_speed, speed_of_share};
use crate::game::prelude::*;
use crate::opponent::{self, Action, Plan};
use crate::rules::CUE;

/// Seconds that it takes at the least over a shot and over a choice, so that the last verdict
/// can be read.
const LEAST_THOUGHT: (f32, f32) = (0.6, 2.0);
/// Seconds for each part of a stroke.
const PLACING: f32 = 0.7;
const TURNING: f32 = 0.9;
const SETTLING: f32 = 0.35;
const DRAWING_BACK: f32 = 0.55;
/// Seconds between looks at a search that is running.
pub(super) const POLL: f32 = 0.1;

#[derive(Resource, Default)]
pub(super) enum Computer {
    #[default]
    Idle,
    Thinking {
        search: Task<Action>,
        seconds: f32,
    },
    Stroking {
        plan: Plan,
        played: Stroke,
        from_aim: f64,
        seconds: f32,
    },
    /// Until the next turn is set up.
    Done,
}

pub(super) fn plugin(app: &mut App) {
    // It waits for a new turn to be set out, and for an open menu, so that the player misses nothing.
    let systems = (think, stroke)
        .chain()
        .run_if(not(resource_exists_and_changed::<Versus>))
        .run_if(|screen: Res<Screen>| !screen.is_covered());
    app.init_resource::<Computer>()
        .add_systems(Update, systems.in_set(Step::Intercept).in_set(InMatch));
}

fn think(
    (versus, cue, time): (Res<Versus>, Res<Cue>, Res<Time>),
    (mut computer, mut calling): (ResMut<Computer>, ResMut<Calling>),
    mut requests: MessageWriter<Request>,
    mut wake: ResMut<Wake>,
) {
    let contest = &versus.contest;
    let Some(level) = contest
        .computer()
        .filter(|_| versus.scene == Scene::Playing)
    else {
        return;
    };
    if let Computer::Idle = *computer {
        let (field, situation) = (contest.field.clone(), contest.situation);
        let seed = opponent::turn_seed(&situation, contest.shots);
        let search = async move { opponent::act(&field, &situation, level, seed) };
        *computer = Computer::Thinking {
            search: AsyncComputeTaskPool::get().spawn(search),
            seconds: 0.0,
        };
    }
    let Computer::Thinking { search, seconds } = &mut *computer else {
        return;
    };
    wake.after(POLL);
    *seconds += time.delta_secs();
    let least = match contest.situation.options().is_empty() {
        true => LEAST_THOUGHT.0,
        false => LEAST_THOUGHT.1,
    };
    if *seconds < least {
        return;
    }
    match check_ready(search) {
        Some(Action::Pick(pick)) => {
            requests.write(Request::Pick(pick));
            *computer = Computer::Done;
        }
        Some(Action::Shoot { plan, played }) => {
            calling.declare(plan.call);
            *computer = Computer::Stroking {
                plan,
                played,
                from_aim: cue.stroke.aim,
                seconds: contest.situation.in_hand.map_or(0.0, |_| -PLACING),
            };
        }
        None => {}
    }
}

fn stroke(
    (versus, time, settings): (Res<Versus>, Res<Time>, Res<Settings>),
    (mut computer, mut cue, mut control): (ResMut<Computer>, ResMut<Cue>, ResMut<Control>),
    mut balls: Query<(&Face, &mut Position)>,
    (mut strikes, mut wake): (MessageWriter<Strike>, ResMut<Wake>),
) {
    let Computer::Stroking {
        plan,
        played,
        from_aim,
        seconds,
    } = &mut *computer
    else {
        return;
    };
    wake.now();
    *seconds += time.delta_secs();
    let progress = |start: f32, length: f32| {
        let share = f64::from((*seconds - start) / length).clamp(0.0, 1.0);
        if settings.reduced_motion {
            share.ceil()
        } else {
            share * share * (3.0 - 2.0 * share)
        }
    };

    let lying = versus.contest.situation.layout[CUE];
    let place = plan.place + (lying - plan.place) * (1.0 - progress(-PLACING, PLACING));
    for (_, mut position) in balls.iter_mut().filter(|(face, _)| **face == Face::Cue) {
        position.set_if_neq(Position(place.extend(0.0)));
    }
    if *seconds < 0.0 {
        return;
    }

    // The player sees the stroke that it means; its error comes only with the hit.
    let (meant, turned) = (plan.stroke, progress(0.0, TURNING));
    let short_way = (meant.aim - *from_aim + 180.0).rem_euclid(360.0) - 180.0;
    let drawn_back = progress(TURNING + SETTLING, DRAWING_BACK);
    cue.stroke = Stroke {
        aim: *from_aim + short_way * turned,
        speed: speed_of_share(share_of_speed(meant.speed) * drawn_back),
        tip: meant.tip * turned,
        elevation: meant.elevation * turned,
    };
    control.set_if_neq(Control::Watch);
    if *seconds >= TURNING + SETTLING + DRAWING_BACK {
        strikes.write(Strike(*played));
        *computer = Computer::Done;
    }
}
