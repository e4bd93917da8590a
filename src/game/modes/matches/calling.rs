//! The call: read from the aim, shown on the pocket, and changed with a click.

use bevy::math::DVec2;
use bevy::prelude::*;

use super::{InMatch, ShownMatch};
use crate::game::controls::{Control, Cue, Gesture, Gestures, Pointer};
use crate::game::mode::Mode;
use crate::game::mode_scope::ModeScope;
use crate::game::step::Step;
use crate::game::table::Balls;
use crate::matches::{Due, Match};
use crate::physics::{PocketId, Simulator, Stroke};
use crate::rules::{CUE, Call, Calls, Lineup, Number, Playfield, Situation, Stage, judge};

/// How near a pocket's centre a click calls it, in metres. No ghost ball can be there.
const POCKET_REACH: f64 = 0.062;
/// The same for a finger, which covers more.
const TAP_REACH: f64 = 0.1;
/// The cue speed at which the first hit is looked for until the player has chosen one, in m/s.
const USUAL_SPEED: f64 = 2.0;

/// What the shooter has said. The aim supplies the rest.
#[derive(Resource, Default)]
pub(super) struct Calling {
    pub ball: Option<Number>,
    pub pocket: Option<PocketId>,
    /// A safety or a push-out.
    pub no_pot: Option<Call>,
    suggestion: Option<Suggestion>,
    /// The one call that is on screen. From the press it no longer changes.
    shown: Option<Call>,
    /// The ball that the cue would hit first, if that is a foul.
    pub illegal_first: Option<Number>,
    pub pointed_pocket: Option<PocketId>,
}

/// The coach's call. It stands until the player names another, or turns the cue to another shot.
#[derive(Clone, Copy)]
struct Suggestion {
    call: Call,
    aim: f64,
}

impl Calling {
    pub fn call(&self, field: &Playfield, situation: &Situation, stroke: Stroke) -> Call {
        // Where a break may be called, that is left to the player.
        if situation.stage == Stage::Break && self.ball.is_none() && self.pocket.is_none() {
            return Call::Safety;
        }
        self.no_pot
            .unwrap_or_else(|| match Call::inferred(field, situation, stroke) {
                Call::Pot { ball, pocket } => Call::Pot {
                    ball: self.ball.unwrap_or(ball),
                    pocket: self.pocket.unwrap_or(pocket),
                },
                Call::Ball(ball) => Call::Ball(self.ball.unwrap_or(ball)),
                _ => Call::Safety,
            })
    }

    pub fn declare(&mut self, call: Call) {
        *self = Self {
            shown: Some(call),
            ..default()
        };
    }

    /// `aim` is where the cue points now.
    pub fn suggest(&mut self, call: Call, aim: f64) {
        self.declare(call);
        self.suggestion = Some(Suggestion { call, aim });
    }

    pub fn drop_suggestion(&mut self) {
        (self.suggestion, self.shown) = (None, None);
    }

    pub fn shown(&self) -> Option<Call> {
        self.shown
    }

    pub fn toggle_pocket(&mut self, pocket: PocketId) {
        toggle(&mut self.pocket, pocket);
        (self.no_pot, self.suggestion) = (None, None);
    }

    pub fn toggle_ball(&mut self, ball: Number) {
        toggle(&mut self.ball, ball);
        (self.no_pot, self.suggestion) = (None, None);
    }

    pub fn toggle_no_pot(&mut self, call: Call) {
        (self.no_pot, self.suggestion) = (Some(call).filter(|_| self.shown != Some(call)), None);
    }
}

fn toggle<T: PartialEq>(slot: &mut Option<T>, value: T) {
    *slot = Some(value).filter(|value| slot.as_ref() != Some(value));
}

pub(super) fn plugin(app: &mut App) {
    let systems = (
        click_pocket.in_set(Step::Intercept),
        follow_aim.in_set(Step::View),
    );
    let aiming = |control: Res<Control>, cue: Res<Cue>, shown: Res<ShownMatch>| {
        *control == Control::Aim && !cue.is_drawn_back() && matches!(shown.due(), Due::Shot(_))
    };
    app.init_in_modes::<Calling>(Mode::matches()).add_systems(
        Update,
        systems
            .run_if(resource_exists::<ShownMatch>.and_then(aiming))
            .in_set(InMatch),
    );
}

fn pocket_at(shown: &Match, place: DVec2, reach: f64) -> Option<PocketId> {
    let mut pockets = shown.field().table.pockets.iter();
    let found = pockets.find(|pocket| pocket.centre.distance(place) < reach)?;
    matches!(shown.situation().calls(), Calls::Pot | Calls::PotOrSafety).then_some(found.id)
}

fn click_pocket(
    shown: Res<ShownMatch>,
    mut gestures: ResMut<Gestures>,
    mut calling: ResMut<Calling>,
) {
    gestures.intercept(|gesture| {
        let (Gesture::Press(Some(place)) | Gesture::Tap(place)) = gesture else {
            return false;
        };
        let reach = if let Gesture::Tap(_) = gesture {
            TAP_REACH
        } else {
            POCKET_REACH
        };
        pocket_at(&shown, place, reach)
            .inspect(|&pocket| calling.toggle_pocket(pocket))
            .is_some()
    });
}

fn follow_aim(
    (shown, cue, pointer): (Res<ShownMatch>, Res<Cue>, Res<Pointer>),
    control: Res<Control>,
    balls: Balls,
    mut calling: ResMut<Calling>,
) {
    // The run condition was met before this frame's press.
    let Some(place) = balls
        .cue_ball()
        .filter(|_| *control == Control::Aim && !cue.is_drawn_back())
    else {
        return;
    };
    let (field, mut situation) = (shown.field(), *shown.situation());
    situation.layout.put(CUE, place);
    let speed = if cue.power_set {
        cue.stroke.speed
    } else {
        USUAL_SPEED
    };
    let shot = Lineup::new(field, &situation.layout).play(
        &mut Simulator::default(),
        Stroke {
            speed,
            ..cue.stroke
        },
    );
    let hit = shot
        .as_ref()
        .map(|shot| shot.first_hit())
        .unwrap_or_default();
    let hits_legally = hit.meets(situation.targets());
    let standing = calling
        .suggestion
        .filter(|coachs| coachs.aim == cue.stroke.aim || cue.pinned || !hits_legally);
    let call = standing.map_or_else(
        || calling.call(field, &situation, cue.stroke),
        |coachs| coachs.call,
    );
    calling.shown = Some(call);
    // A push-out, or a stroke away from a touching ball, may hit any ball.
    let is_foul = || {
        shot.as_ref()
            .is_ok_and(|facts| judge(field, &situation, call, facts).foul.is_some())
    };
    let misses_nominee = matches!(call, Call::Ball(named) if !hit.contains(named));
    calling.illegal_first = hit
        .lowest()
        .filter(|_| (!hits_legally || misses_nominee) && call != Call::PushOut && is_foul());
    calling.pointed_pocket = pointer
        .at
        .and_then(|place| pocket_at(&shown, place, POCKET_REACH));
}
