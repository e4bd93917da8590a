//! From the press to the strike: the swinging bar, the pull-back, and the stroke by hand.

use bevy::ecs::system::SystemParam;
use bevy::math::DVec2;
use bevy::prelude::*;

use super::clearance::balls_and_cue_index;
use super::hand::{DRIFT_SHARE, HandPath};
use super::power::SHARE_PER_STEP;
use super::{ButtonHold, CurrentGesture, ExactStroke, LastStroke, PowerScale, speed_of_share};
use crate::game::controls::{Control, Cue, Gesture, Gestures, StrokeMade};
use crate::game::platform::{AgreedAids, Seeds, Settings, StrokeStyle, Wake};
use crate::game::table::{Balls, TableInPlay};
use crate::game::ui::{Canvas, Device, Notice, Text, tr};
use crate::physics::Stroke;
use crate::rules::cue_body;
use crate::skill::Precision;

/// Ticks from the press until the bar starts to swing. A shorter press is a click, and no stroke.
const CLICK_TICKS: u64 = 180;
/// Ticks from then to the peak, which comes 1.2 s after the press, and for which it stays there.
const SWING_TICKS: f64 = 1020.0;
const PEAK_TICKS: f64 = 70.0;
/// The pull of the pointer for full power, in metres: overhead on the table, or else the hand's.
const FULL_PULL: f64 = 0.45;
/// A finger's pull within this share of the bar of a power that was set is taken for exactly that.
const DETENT: f64 = 0.06;

/// What a stroke sets off.
#[derive(SystemParam)]
pub(super) struct StrokeMaker<'w, 's> {
    field: Res<'w, TableInPlay>,
    balls: Balls<'w, 's>,
    text: Res<'w, Text>,
    exact: Option<Res<'w, ExactStroke>>,
    agreed: Res<'w, AgreedAids>,
    scale: Res<'w, PowerScale>,
    seeds: ResMut<'w, Seeds>,
    control: ResMut<'w, Control>,
    last: ResMut<'w, LastStroke>,
    strokes: MessageWriter<'w, StrokeMade>,
    notices: MessageWriter<'w, Notice>,
}

pub(super) fn draw_back(
    current: Res<CurrentGesture>,
    (settings, scale): (Res<Settings>, Res<PowerScale>),
    Canvas { screen, device, .. }: Canvas,
    mut cue: ResMut<Cue>,
    mut gestures: ResMut<Gestures>,
    mut wake: ResMut<Wake>,
    mut maker: StrokeMaker,
) {
    let CurrentGesture { tick, gesture } = *current;
    let grip = match gesture {
        Gesture::Press(place) => Some((place, settings.stroke)),
        Gesture::Pull(_) => Some((None, StrokeStyle::PullBack)),
        _ => None,
    };
    if let (Some((place, style)), None, Some(_)) = (grip, &cue.hold, maker.balls.cue_ball()) {
        // Keys cannot push a cue.
        let style = match style {
            StrokeStyle::ByHand if place.is_none() && *device != Device::Gamepad => {
                StrokeStyle::Swing
            }
            style => style,
        };
        cue.hold = Some(ButtonHold {
            tick,
            place,
            style,
            hand: HandPath::default(),
            tip_drift: 0.0,
            set_speed: cue.set_speed(),
        });
    }
    let Some(mut hold) = cue.hold.take() else {
        return;
    };
    wake.now();
    let sensitivity = f64::from(settings.hand_sensitivity) / 100.0;
    let share = match (hold.style, gesture, hold.place) {
        (_, Gesture::Pull(share), _) => {
            let detent = hold
                .set_speed
                .filter(|&it| (scale.share(it) - share).abs() < DETENT);
            cue.stroke.speed = detent.unwrap_or(scale.speed(share));
            None
        }
        _ if cue.power_set => None,
        (StrokeStyle::Swing, ..) => {
            // The player lets go on what the screen shows, which is a little behind.
            let lag = gestures.display_lag * u64::from(gesture == Gesture::Release);
            Some(share_after_swinging(
                tick.saturating_sub(hold.tick + CLICK_TICKS + lag),
            ))
        }
        (StrokeStyle::ByHand, Gesture::Hand(place), _) => {
            let delivery = hold.hand.move_to(tick, place, sensitivity);
            let in_radii = |drift| drift * DRIFT_SHARE / maker.field.radius();
            hold.tip_drift = in_radii(hold.hand.place().x);
            if let Some(delivery) = delivery {
                let mut meant = cue.stroke;
                meant.speed = (delivery.speed).clamp(speed_of_share(0.0), speed_of_share(1.0));
                let played = drifted(meant, in_radii(delivery.drift));
                return maker.strike(&cue, meant, played, delivery.trace);
            }
            None
        }
        (StrokeStyle::ByHand, ..) => {
            hold.hand.rest(tick);
            None
        }
        (_, Gesture::Hand(place), Some(_)) if !screen.is_overhead() => {
            hold.hand.move_to(tick, place, 1.0);
            Some(hold.hand.place().y / FULL_PULL)
        }
        (_, Gesture::Point(place) | Gesture::PointFinely(place), Some(from))
            if screen.is_overhead() =>
        {
            Some((from - place).dot(DVec2::from_angle(cue.stroke.aim.to_radians())) / FULL_PULL)
        }
        (_, Gesture::Steer(steps), _) => {
            Some(scale.share(cue.stroke.speed) - steps.y * SHARE_PER_STEP)
        }
        _ => None,
    };
    if let Some(share) = share {
        cue.stroke.speed = scale.speed(share);
    }
    if gesture != Gesture::Release {
        cue.hold = Some(hold);
    } else if cue.power_set || cue.stroke.speed > speed_of_share(0.0) {
        let played = maker.with_error(cue.stroke, &settings);
        maker.strike(&cue, cue.stroke, played, Vec::new());
        cue.end_hold();
    } else if let Some(place) = hold.place.filter(|_| !hold.hand.has_drawn_back()) {
        gestures.push(Gesture::AimAt(place));
    }
}

/// The bar's share after swinging for so many ticks.
fn share_after_swinging(ticks: u64) -> f64 {
    let round = 2.0 * SWING_TICKS + PEAK_TICKS;
    let into = ticks as f64 % round;
    (into.min(round - into) / SWING_TICKS).min(1.0)
}

pub(super) fn drifted(stroke: Stroke, radii: f64) -> Stroke {
    let tip = (stroke.tip + DVec2::X * radii).clamp_length_max(Stroke::MAX_TIP * (1.0 - 1e-9));
    Stroke { tip, ..stroke }
}

impl StrokeMaker<'_, '_> {
    fn with_error(&mut self, meant: Stroke, settings: &Settings) -> Stroke {
        match (settings.added_error(), balls_and_cue_index(&self.balls)) {
            (Some(rating), Some((balls, cue)))
                if self.exact.is_none() && !self.agreed.is_error_drawn_later() =>
            {
                Precision::from(rating).deliver(&self.field, &balls, cue, meant, self.seeds.next())
            }
            _ => meant,
        }
    }

    /// Nothing comes of a stroke that has no room; the prompt says why.
    fn strike(&mut self, cue: &Cue, meant: Stroke, mut played: Stroke, trace: Vec<DVec2>) {
        let Some((balls, index)) = balls_and_cue_index(&self.balls) else {
            return;
        };
        if self.exact.is_none() {
            if cue.rise.is_err() {
                return;
            }
            played = cue_body::raised(&self.field, &balls, index, played).unwrap_or(meant);
        }
        if played.is_miscue() {
            self.notices.write(Notice(tr!(self.text, "miscue")));
        }
        *self.last = LastStroke {
            made: Some((meant, played)),
            trace,
            scale: *self.scale,
        };
        self.strokes.write(StrokeMade(played));
        *self.control = Control::Wait;
    }
}
