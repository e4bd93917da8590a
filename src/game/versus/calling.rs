//! The call: read from the aim, shown on the pocket, and changed with a click.

use super::{InMatch, Versus};
use crate::game::prelude::*;
use crate::physics::{Pocket, PocketId, Simulator};
use crate::rules::{CUE, Call, Number, Playfield, Record, Situation, Stage};

/// How near a pocket's centre a click calls it, in metres. No ghost ball can be there.
const POCKET_REACH: f64 = 0.062;
/// The cue speed at which the first hit is looked for until the player has chosen one, in m/s.
const USUAL_SPEED: f64 = 2.0;

/// What the shooter has said. The aim supplies the rest.
#[derive(Resource, Default)]
pub(super) struct Calling {
    pub(super) ball: Option<Number>,
    pub(super) pocket: Option<PocketId>,
    /// A safety or a push-out.
    pub(super) no_pot: Option<Call>,
    /// All that came with a stroke that was set up, and goes when the cue is freed.
    is_the_coachs: bool,
    /// The call for the cue as it points now.
    shown: Option<Call>,
    /// The ball that it would hit first, if that is a foul.
    pub(super) illegal_first: Option<Number>,
}

impl Calling {
    pub(super) fn call(&self, field: &Playfield, situation: &Situation, stroke: Stroke) -> Call {
        if let Some(call) = self.no_pot.filter(|_| situation.stage != Stage::Break) {
            return call;
        }
        match Call::inferred(field, situation, stroke) {
            Call::Pot { ball, pocket } if situation.stage != Stage::Break => Call::Pot {
                ball: self.ball.unwrap_or(ball),
                pocket: self.pocket.unwrap_or(pocket),
            },
            _ => Call::Safety,
        }
    }

    pub(super) fn declare(&mut self, call: Call) {
        let shown = Some(call);
        *self = match call {
            Call::Pot { ball, pocket } => Self {
                ball: Some(ball),
                pocket: Some(pocket),
                shown,
                ..default()
            },
            _ => Self {
                no_pot: shown,
                shown,
                ..default()
            },
        };
    }

    pub(super) fn take_from_coach(&mut self, call: Call) {
        self.declare(call);
        self.is_the_coachs = true;
    }

    pub(super) fn shown(&self) -> Option<Call> {
        self.shown
    }

    pub(super) fn toggle_pocket(&mut self, pocket: PocketId) {
        toggle(&mut self.pocket, pocket);
        self.no_pot = None;
    }
}

pub(super) fn toggle<T: PartialEq>(slot: &mut Option<T>, value: T) {
    *slot = Some(value).filter(|value| slot.as_ref() != Some(value));
}

pub(super) fn plugin(app: &mut App) {
    let aiming = || resource_equals(Control::Aim);
    app.init_resource::<Calling>().add_systems(
        Update,
        (
            click_pocket.run_if(aiming()).in_set(Step::Intercept),
            follow_aim.run_if(aiming()).in_set(Step::View),
        )
            .in_set(InMatch),
    );
}

pub(super) fn pocket_at(versus: &Versus, place: DVec2) -> Option<&Pocket> {
    let mut pockets = versus.contest.field.table.pockets.iter();
    let found = pockets.find(|pocket| pocket.centre.distance(place) < POCKET_REACH);
    found.filter(|_| versus.contest.situation.needs_call())
}

fn click_pocket(versus: Res<Versus>, mut gestures: ResMut<Gestures>, mut calling: ResMut<Calling>) {
    gestures.intercept(|gesture| {
        let Gesture::Press(Some(place)) = gesture else {
            return false;
        };
        let pocket = pocket_at(&versus, place);
        pocket
            .inspect(|pocket| calling.toggle_pocket(pocket.id))
            .is_some()
    });
}

fn follow_aim(versus: Res<Versus>, cue: Res<Cue>, balls: Balls, mut calling: ResMut<Calling>) {
    let (field, mut situation) = (&versus.contest.field, versus.contest.situation);
    let Some(place) = balls.cue_ball() else {
        return;
    };
    situation.layout.put(CUE, place);
    if calling.is_the_coachs && !cue.pinned {
        *calling = Calling::default();
    }
    let call = calling.call(field, &situation, cue.stroke);
    calling.shown = Some(call);

    let speed = if cue.power_set {
        cue.stroke.speed
    } else {
        USUAL_SPEED
    };
    let shot = Record::play(
        &mut Simulator::default(),
        field,
        &situation,
        Stroke {
            speed,
            ..cue.stroke
        },
    );
    let hit = shot.map(|shot| shot.first_hit).unwrap_or_default();
    let is_legal = call == Call::PushOut || hit.meets(situation.targets(situation.player));
    calling.illegal_first = hit.lowest().filter(|_| !is_legal);
}
