//! The cue: who holds it, and how gestures make a stroke.

mod aim;
mod clearance;
mod delivery;
#[cfg(test)]
mod delivery_tests;
mod dock_widget;
mod elevation;
mod hand;
mod hand_trace;
mod place;
mod pointer_aim;
mod power;
#[cfg(test)]
mod tests;
mod tip;
mod touch_widgets;

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::ecs::system::SystemParam;
use bevy::math::DVec2;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::game::controls::{Gesture, Gestures};
use crate::game::mode_scope::ModeScope;
use crate::game::platform::{StrokeStyle, Wake};
use crate::game::step::Step;
use crate::game::table::{Balls, Playback, ShotFinished, Strike, TableInPlay};
use crate::game::ui::{Draw, Overlay, Screen};
use crate::physics::Stroke;
use crate::rules::cue_body::{Obstacle, Rise};
use crate::rules::placement::Area;

pub use clearance::balls_and_cue_index;
pub use power::{PowerScale, share_of_speed, speed_of_share};

/// The cue's speed that aids assume until the player has chosen one, in m/s.
pub const USUAL_SPEED: f64 = 2.0;

/// What the player may do. A mode sets it; a placement moves it on to `Aim`, and a strike to `Wait`.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Control {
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

impl Control {
    pub fn has_cue(control: Res<Self>) -> bool {
        *control != Self::Off
    }

    /// The cue is lined up, by the player or by someone else.
    pub fn is_addressing(self) -> bool {
        matches!(self, Self::Aim | Self::Watch)
    }
}

#[derive(Resource, Clone, Debug)]
pub struct Cue {
    pub stroke: Stroke,
    /// The pointer does not turn the cue.
    pub pinned: bool,
    /// The turn begins with this aim, and not on the nearest ball.
    pub aim_given: bool,
    /// A click shoots at the stroke's speed, with no swing.
    pub power_set: bool,
    /// The pointer has been to a panel, and has not yet taken the aim back.
    pub aim_kept: bool,
    /// What the cue has risen over, or what leaves it no room.
    pub rise: Result<Rise, Obstacle>,
    lift: Option<clearance::AutoElevation>,
    hold: Option<ButtonHold>,
    /// Where the cue ball may go, from its placing until the strike.
    in_hand: Option<Area>,
}

/// Reads the cue, who holds it, and what is on the table.
#[derive(SystemParam)]
pub struct CueOnTable<'w, 's> {
    pub control: Res<'w, Control>,
    pub cue: Res<'w, Cue>,
    pub field: Res<'w, TableInPlay>,
    pub balls: Balls<'w, 's>,
}

impl CueOnTable<'_, '_> {
    /// The cue ball's place, while the cue is lined up on it.
    pub fn addressed_ball(&self) -> Option<DVec2> {
        self.balls
            .cue_ball()
            .filter(|_| self.control.is_addressing())
    }
}

/// The player has played this stroke. The mode decides what comes of it.
#[derive(Message, Clone, Copy, Debug)]
pub struct StrokeMade(pub Stroke);

/// The player's latest stroke in this mode.
#[derive(Resource, Default)]
pub struct LastStroke {
    /// As it was meant, and as it came out.
    pub made: Option<(Stroke, Stroke)>,
    /// The hand's way to the ball, if it was made by hand.
    trace: Vec<DVec2>,
    scale: PowerScale,
}

impl LastStroke {
    pub fn was_by_hand(&self) -> bool {
        !self.trace.is_empty()
    }
}

/// Where the balls lie that may be hit first. Empty if any may.
#[derive(Resource, Default)]
pub struct BallsOn(pub Vec<DVec2>);

/// While this exists, a stroke is played just as it is set: with no error, and through anything.
#[derive(Resource, Default)]
pub struct ExactStroke;

/// When and where the shooting button went down, and what the hand has done since.
#[derive(Clone, Debug)]
struct ButtonHold {
    tick: u64,
    place: Option<DVec2>,
    style: StrokeStyle,
    hand: hand::HandPath,
    /// To the right, in ball radii.
    tip_drift: f64,
    /// The speed that was set before a finger pulled, which is kept if the pull comes to nothing.
    set_speed: Option<f64>,
}

impl Default for Cue {
    fn default() -> Self {
        let speed = speed_of_share(0.0);
        Self {
            stroke: Stroke { speed, ..default() },
            pinned: false,
            aim_given: false,
            power_set: false,
            aim_kept: false,
            rise: Ok(Rise::default()),
            lift: None,
            hold: None,
            in_hand: None,
        }
    }
}

impl Cue {
    /// Holds exactly this stroke, ready for a click to play it.
    pub fn set(&mut self, stroke: Stroke) {
        let in_hand = self.in_hand;
        *self = Self {
            stroke,
            pinned: true,
            power_set: true,
            in_hand,
            ..default()
        };
    }

    pub fn is_drawn_back(&self) -> bool {
        self.hold.is_some()
    }

    /// How far the hand has drawn the cue back, in metres, in a stroke by hand.
    pub fn backswing(&self) -> Option<f64> {
        let hold = self.hold.as_ref().filter(|_| !self.power_set)?;
        (hold.style == StrokeStyle::ByHand).then(|| hold.hand.place().y)
    }

    /// With the tip where the hand has it now.
    pub fn drifted(&self) -> Stroke {
        self.hold.as_ref().map_or(self.stroke, |hold| {
            delivery::drifted(self.stroke, hold.tip_drift)
        })
    }

    /// The stroke that aids and warnings are for.
    pub fn previewed(&self) -> Stroke {
        let is_chosen = self.power_set || self.is_drawn_back() && self.backswing().is_none();
        let mut stroke = self.stroke;
        stroke.speed = if is_chosen { stroke.speed } else { USUAL_SPEED };
        stroke
    }

    pub fn may_pick_up(&self) -> bool {
        self.in_hand.is_some() && self.hold.is_none()
    }
}

/// Runs once for each gesture, so that their order counts whatever the frame rate.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct CueStep;

#[derive(Resource)]
struct CurrentGesture {
    tick: u64,
    gesture: Gesture,
}

pub fn plugin(app: &mut App) {
    let aiming = (
        tip::adjust,
        elevation::adjust,
        power::adjust,
        clearance::keep_clear,
        delivery::draw_back,
    )
        .chain()
        .run_if(resource_equals(Control::Aim));
    // Placing comes last, so that its click does not also draw the cue back.
    let mut schedule = Schedule::new(CueStep);
    schedule.set_executor(SingleThreadedExecutor::new());
    let first = (back_out, fast_forward, aim::turn).chain();
    schedule.add_systems((first, aiming, place::move_cue_ball).chain());

    let widgets = (power::bar, tip::widget, elevation::widget).chain();
    let for_fingers = (
        touch_widgets::slider,
        touch_widgets::wheel,
        touch_widgets::tip_button,
    );
    let is_handheld = |screen: Res<Screen>| screen.is_handheld();
    let drawing = (
        widgets.run_if(not(is_handheld)).in_set(Draw::Panels),
        for_fingers.chain().run_if(is_handheld).in_set(Draw::Panels),
        touch_widgets::tip_picker
            .run_if(is_handheld)
            .in_set(Draw::Overlay),
        hand_trace::draw.in_set(Draw::Overlay),
    );
    let wake = (|mut wake: ResMut<Wake>| wake.now()).run_if(resource_changed::<Control>);
    let between_shots = (follow_shot.after(Step::Physics)).before(Step::Turn);
    app.reset_with_mode::<Control>()
        .reset_with_mode::<Cue>()
        .reset_with_mode::<LastStroke>()
        .reset_with_mode::<BallsOn>()
        .reset_with_mode::<PowerScale>()
        .reset_with_mode::<touch_widgets::TipPicker>()
        .add_message::<StrokeMade>()
        .add_schedule(schedule)
        .add_systems(Update, (play_gestures.in_set(Step::Cue), between_shots))
        .add_systems(Update, wake.in_set(Step::View))
        .add_systems(EguiPrimaryContextPass, drawing.run_if(Control::has_cue));
}

fn play_gestures(world: &mut World) {
    for (tick, gesture) in world.resource_mut::<Gestures>().take() {
        world.insert_resource(CurrentGesture { tick, gesture });
        world.run_schedule(CueStep);
    }
}

/// Undoes the latest commitment: a held button, or else a set power and a pinned aim.
fn back_out(
    current: Res<CurrentGesture>,
    control: Res<Control>,
    mut cue: ResMut<Cue>,
    mut overlay: ResMut<Overlay>,
) {
    let aiming = *control == Control::Aim;
    let backing = matches!(current.gesture, Gesture::Back | Gesture::Cancel);
    if cue.hold.is_some() && (backing || !aiming || current.gesture == Gesture::Interrupt) {
        cue.end_hold();
    } else if backing && aiming && (cue.power_set || cue.pinned) {
        (cue.power_set, cue.pinned) = (false, false);
        cue.end_hold();
    } else if current.gesture == Gesture::Back {
        *overlay = Overlay::Menu;
    } else if backing && aiming {
        cue.pinned = true;
    }
}

fn fast_forward(
    current: Res<CurrentGesture>,
    mut playback: ResMut<Playback>,
    control: Res<Control>,
) {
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
