//! The cue: who holds it, and how gestures make a stroke.

mod aim;
mod elevation;
mod guide;
mod place;
mod power;
#[cfg(test)]
mod tests;
mod tip;

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};

use super::prelude::*;
use super::ui::{Dock, Overlay};
pub(super) use power::{share_of_speed, speed_of_share};

/// What the player may do. A mode sets it; a placement moves it on to `Aim`, and a strike to `Wait`.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Control {
    /// No cue, and none of its widgets.
    #[default]
    Off,
    Wait,
    /// The cue ball is in hand.
    Place(Area),
    Aim,
    /// The cue shows a stroke that the player cannot touch.
    Watch,
}

#[derive(Resource, Clone, Debug)]
pub(super) struct Cue {
    pub(super) stroke: Stroke,
    /// The pointer does not turn the cue.
    pub(super) pinned: bool,
    /// A click shoots at the stroke's speed, with no swing.
    pub(super) power_set: bool,
    /// How far ahead of the cue ball the ghost ball is held, in metres.
    reach: f64,
    hold: Option<Hold>,
    /// Where the cue ball may go, from its placing until the strike.
    in_hand: Option<Area>,
}

/// While this exists, a mode draws its own prediction in place of the aiming aids.
#[derive(Resource, Default)]
pub(super) struct Unguided;

/// When and where the shooting button went down.
#[derive(Clone, Copy, Debug)]
struct Hold {
    tick: u64,
    place: Option<DVec2>,
}

impl Default for Cue {
    fn default() -> Self {
        let speed = speed_of_share(0.0);
        Self {
            stroke: Stroke { speed, ..default() },
            pinned: false,
            power_set: false,
            reach: f64::INFINITY,
            hold: None,
            in_hand: None,
        }
    }
}

impl Cue {
    /// Holds exactly this stroke, ready for a click to play it.
    pub(super) fn set(&mut self, stroke: Stroke) {
        let in_hand = self.in_hand;
        *self = Self {
            stroke,
            pinned: true,
            power_set: true,
            in_hand,
            ..default()
        };
    }

    pub(super) fn is_drawn_back(&self) -> bool {
        self.hold.is_some()
    }

    pub(super) fn may_pick_up(&self) -> bool {
        self.in_hand.is_some() && self.hold.is_none()
    }
}

/// Runs once for each gesture, so that their order counts whatever the frame rate.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct CueStep;

#[derive(Resource)]
struct Current {
    tick: u64,
    gesture: Gesture,
}

pub(super) fn plugin(app: &mut App) {
    let aiming = (
        tip::adjust,
        elevation::adjust,
        power::adjust,
        power::draw_back,
    )
        .chain()
        .run_if(resource_equals(Control::Aim));
    // Placing comes last, so that its click does not also draw the cue back.
    let mut schedule = Schedule::new(CueStep);
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule.add_systems(
        (
            back_out,
            fast_forward,
            aim::turn,
            aiming,
            place::move_cue_ball,
        )
            .chain(),
    );

    let widgets = (power::bar, tip::widget, elevation::widget).chain();
    let between_shots = (follow_shot.after(Step::Physics)).before(Step::Turn);
    app.init_resource::<Control>()
        .init_resource::<Cue>()
        .add_schedule(schedule)
        .add_systems(Update, (play_gestures.in_set(Step::Cue), between_shots))
        .add_systems(
            EguiPrimaryContextPass,
            (
                widgets.run_if(Dock::is_shown).in_set(Draw::Panels),
                (
                    guide::draw.run_if(not(resource_exists::<Unguided>)),
                    place::draw,
                )
                    .chain()
                    .in_set(Draw::Table),
            ),
        );
}

fn play_gestures(world: &mut World) {
    for (tick, gesture) in world.resource_mut::<Gestures>().take_due() {
        world.insert_resource(Current { tick, gesture });
        world.run_schedule(CueStep);
    }
}

/// Undoes the latest commitment: a held button, or else a set power and a pinned aim.
fn back_out(
    current: Res<Current>,
    control: Res<Control>,
    mut cue: ResMut<Cue>,
    mut overlay: ResMut<Overlay>,
) {
    let aiming = *control == Control::Aim;
    let backing = matches!(current.gesture, Gesture::Back | Gesture::Cancel);
    if cue.hold.is_some() && (backing || !aiming || current.gesture == Gesture::Interrupt) {
        cue.put_down();
    } else if backing && aiming && (cue.power_set || cue.pinned) {
        (cue.power_set, cue.pinned) = (false, false);
        cue.put_down();
    } else if current.gesture == Gesture::Back {
        *overlay = Overlay::Menu;
    } else if backing && aiming {
        cue.pinned = true;
    }
}

fn fast_forward(current: Res<Current>, mut playback: ResMut<Playback>, control: Res<Control>) {
    if current.gesture == Gesture::FastForward && *control != Control::Off {
        playback.fast_forward = playback.is_running();
    }
}

/// The widgets show a stroke while it plays, and are reset when it ends.
fn follow_shot(
    mut strikes: MessageReader<Strike>,
    mut finished: MessageReader<ShotFinished>,
    mut control: ResMut<Control>,
    mut cue: ResMut<Cue>,
) {
    if finished.read().count() > 0 {
        let aim = cue.stroke.aim;
        *cue = Cue::default();
        cue.stroke.aim = aim;
    }
    if let Some(&Strike(stroke)) = strikes.read().last() {
        *cue = Cue {
            stroke,
            ..default()
        };
        *control = Control::Wait;
    }
}
