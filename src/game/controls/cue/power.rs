//! How hard: the scale of the power bar, and the bar itself.

use std::sync::LazyLock;

use bevy::math::DVec2;
use bevy::prelude::*;
use bevy_egui::egui;
use bevy_egui::egui::{Align2, Color32, Rect, Shape, vec2};

use super::CurrentGesture;
use super::dock_widget::DockWidget;
use crate::game::controls::{Cue, Gesture};
use crate::game::table::TableInPlay;
use crate::game::ui::{PaintExt, theme, tr};
use crate::physics::{Ball, Setup, Stroke, simulate};
use crate::text_key::key;

/// How far the softest stroke sends the ball, in metres.
const NUDGE: f64 = 0.1;
/// The cue's speed in a professional's break, which sends the ball at about 11 m/s.
const BREAK_SPEED: f64 = 8.5;
/// Shares of the bar and their speeds. Between these, each step is the same share faster, since a
/// player judges speed in proportion; and most of the bar goes to the speeds that position needs.
const SOFT_TO_FIRM: [(f64, f64); 3] = [(0.1, 0.5), (0.3, 1.0), (0.88, 3.0)];
/// A release a quarter of a second from the top of the swing is at three quarters of the bar.
const FIRM_TO_HARD: [(f64, f64); 3] = [(0.1, 1.0), (0.3, 4.5), (0.7, 7.0)];
pub(super) const SHARE_PER_STEP: f64 = 0.005;

const BAR_HEIGHT: f32 = 18.0;

/// A ball's run grows with the square of its speed, so one trial finds the nudge.
static NUDGE_SPEED: LazyLock<f64> = LazyLock::new(|| {
    let field = TableInPlay::default();
    let trial = Stroke {
        speed: 0.2,
        ..default()
    };
    let balls = [Ball::at(DVec2::ZERO, &field.equipment)];
    let outcome = simulate(&Setup::new(&field.table, &field.equipment, &balls).struck(0, trial));
    let run = outcome.map_or(NUDGE, |it| it.ball_at(0, it.duration).position.x);
    trial.speed * (NUDGE / run).sqrt()
});

/// Follows the line through `knots`, as far as its ends.
fn interpolate(knots: [(f64, f64); 5], at: f64) -> f64 {
    let at = at.clamp(knots[0].0, knots[4].0);
    let piece = (1..4).find(|&end| at <= knots[end].0).unwrap_or(4);
    let ((from, low), (to, high)) = (knots[piece - 1], knots[piece]);
    low + (high - low) * (at - from) / (to - from)
}

/// Which speeds have most of the power bar.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PowerScale {
    #[default]
    Play,
    /// For a break that is meant to scatter the rack.
    Break,
}

impl PowerScale {
    /// Shares of the bar, with the logarithms of their speeds over the softest.
    fn knots(self) -> [(f64, f64); 5] {
        let [low, middle, high] = match self {
            Self::Play => SOFT_TO_FIRM,
            Self::Break => FIRM_TO_HARD,
        };
        [(0.0, *NUDGE_SPEED), low, middle, high, (1.0, BREAK_SPEED)]
            .map(|(share, speed)| (share, libm::log(speed / *NUDGE_SPEED)))
    }

    /// The cue's speed at a share of the bar.
    pub fn speed(self, share: f64) -> f64 {
        (*NUDGE_SPEED * libm::exp(interpolate(self.knots(), share))).min(BREAK_SPEED)
    }

    pub fn share(self, speed: f64) -> f64 {
        let ratio = libm::log(speed.max(*NUDGE_SPEED) / *NUDGE_SPEED);
        interpolate(self.knots().map(|(share, ratio)| (ratio, share)), ratio)
    }
}

/// On the usual scale.
pub fn speed_of_share(share: f64) -> f64 {
    PowerScale::Play.speed(share)
}

pub fn share_of_speed(speed: f64) -> f64 {
    PowerScale::Play.share(speed)
}

impl Cue {
    pub(super) fn end_hold(&mut self) {
        self.stroke.speed = self.set_speed().unwrap_or(speed_of_share(0.0));
        self.hold = None;
    }

    /// The speed that was chosen beforehand, if one was.
    pub(super) fn set_speed(&self) -> Option<f64> {
        let before_pull = self.hold.as_ref().and_then(|hold| hold.set_speed);
        (self.power_set).then(|| before_pull.unwrap_or(self.stroke.speed))
    }
}

/// Sets the power beforehand, from the bar or the keys.
pub(super) fn adjust(current: Res<CurrentGesture>, scale: Res<PowerScale>, mut cue: ResMut<Cue>) {
    let share = match current.gesture {
        _ if cue.hold.is_some() => return,
        Gesture::SetPower(share) => share,
        // A stick that is turning the cue is never quite level.
        Gesture::Steer(steps) if steps.y.abs() > 2.0 * steps.x.abs() => {
            scale.share(cue.stroke.speed) + steps.y * SHARE_PER_STEP
        }
        _ => return,
    };
    (cue.stroke.speed, cue.power_set) = (scale.speed(share), share > 0.0);
}

pub(super) fn bar(mut widget: DockWidget, scale: Res<PowerScale>) {
    let area = widget.dock.power.translate(vec2(0.0, 12.0));
    let track = Rect::from_center_size(area.center(), vec2(area.width(), BAR_HEIGHT));
    let painter = widget.begin("power", track.expand(6.0), |pointer| {
        Gesture::SetPower(((pointer.x - track.left()) / track.width()).into())
    });
    let (cue, text) = (&widget.cue, &widget.text);

    let share = scale.share(cue.stroke.speed) as f32;
    let caption = track.left_top() - vec2(0.0, 17.0);
    let name = match *scale {
        PowerScale::Play => key!("power"),
        PowerScale::Break => key!("power-break"),
    };
    let name = tr!(text, name).to_uppercase();
    let font = theme::strong(theme::SMALL);
    painter.text(caption, Align2::LEFT_CENTER, name, font, theme::MUTED);
    // A break's power says nothing on the other scale.
    let last = widget.last.made.filter(|_| widget.last.scale == *scale);
    let last = last.map(|(_, played)| scale.share(played.speed) as f32);
    let (key, shown, colour) = match last.filter(|_| share == 0.0) {
        Some(last) => (key!("power-last"), last, theme::MUTED),
        None => (key!("percent"), share, theme::TEXT),
    };
    let amount = tr!(text, key, amount = (shown * 100.0).round());
    let at = caption + vec2(track.width(), 0.0);
    let font = theme::strong(theme::BODY + 1.0);
    painter.text(at, Align2::RIGHT_CENTER, amount, font, colour);

    let edge = match cue.power_set {
        true => theme::ACCENT,
        false => theme::LINE,
    };
    painter.framed(track.expand(3.0), 5, theme::BACKDROP, edge);
    let level = egui::lerp(track.x_range(), share);
    let (soft, hard) = track.split_left_right_at_fraction(0.55);
    for (half, colours) in [
        (soft, [theme::GOOD, theme::ACCENT]),
        (hard, [theme::ACCENT, theme::BAD]),
    ] {
        let ramp = |colours| Shape::gradient_rect(half, egui::Direction::LeftToRight, colours);
        painter.add(ramp(colours.map(|colour| colour.gamma_multiply(0.16))));
        painter
            .with_clip_rect(track.with_max_x(level))
            .add(ramp(colours));
    }
    for tenth in 1..10 {
        let x = egui::lerp(track.x_range(), tenth as f32 / 10.0);
        painter.vline(x, track.y_range(), (1.5, theme::BACKDROP));
    }
    if let Some(last) = last {
        let point = egui::pos2(egui::lerp(track.x_range(), last), track.bottom() + 1.0);
        let marker = vec![point, point + vec2(5.0, 8.0), point + vec2(-5.0, 8.0)];
        painter.polygon(marker, theme::TEXT);
    }
    painter.vline(level, track.y_range().expand(5.0), (2.5, Color32::WHITE));
}
