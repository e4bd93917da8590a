//! What is said of the chosen advice: its reason, its stroke, and a fold with the rest.

use bevy::math::DVec2;
use bevy_egui::egui;
use bevy_egui::egui::{Color32, Id, Sense, Ui, vec2};

use super::ShownAdvice;
use crate::coach::ShotKind;
use crate::game::controls::PowerScale;
use crate::game::table::Face;
use crate::game::ui::widgets::{sized, strong};
use crate::game::ui::{Text, theme, tr, widgets};
use crate::text_key::key;

const TIP_BALL: f32 = 36.0;
pub(super) const WORDS: f32 = theme::SMALL + 1.0;
const UNFOLDED: &str = "the coach's plan is unfolded";

/// It holds for all advice until it is changed, and for the marks on the table too.
pub(super) fn is_unfolded(ctx: &egui::Context) -> bool {
    ctx.data(|data| data.get_temp(Id::new(UNFOLDED))) == Some(true)
}

impl ShownAdvice {
    /// As a share of the bar.
    pub(super) fn power(&self) -> f64 {
        let is_power_break =
            self.advice.kind == ShotKind::Break && !self.advice.situation.objective().breaks_off();
        let scale = if is_power_break {
            PowerScale::Break
        } else {
            PowerScale::Play
        };
        scale.share(self.advice.plan.stroke.speed)
    }

    /// Of a shot that `is_past`, what was to come is in the fold too.
    pub fn describe(&self, ui: &mut Ui, text: &Text, is_past: bool) {
        let (advice, wording) = (&self.advice, self.wording(text));
        let spacing = ui.spacing_mut();
        (spacing.item_spacing.y, spacing.interact_size.y) = (7.0, 14.0);
        let purpose = text.paragraph(&wording.purpose(advice));
        if !purpose.is_empty() {
            ui.label(sized(purpose, WORDS + 0.5).color(self.colour));
        }
        if advice.pick.is_some() {
            return;
        }
        self.show_stroke(ui, text);
        let (now, later) = match is_past {
            true => (Vec::new(), wording.details(advice)),
            false => (wording.outlook(advice), wording.plan(advice)),
        };
        for words in now {
            ui.label(sized(words, WORDS));
        }
        if fold(ui, tr!(text, "coach-whole-plan")) {
            ui.scope(|ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                for part in wording.stroke_parts(advice) {
                    ui.label(sized(format!("• {part}"), WORDS).color(theme::MUTED));
                }
            });
            if is_past && !later.is_empty() {
                ui.label(sized(tr!(text, "review-beforehand"), WORDS).color(theme::MUTED));
            }
            for words in later {
                ui.label(sized(words, WORDS));
            }
        }
    }

    fn show_stroke(&self, ui: &mut Ui, text: &Text) {
        let (advice, wording) = (&self.advice, self.wording(text));
        let figure = |name, share| format!("{} {}", tr!(text, name), text.percent(share));
        let mut figures = vec![figure(key!("power"), self.power())];
        // The list's own column says as much of a pot.
        if wording.chance_name(advice) != key!("coach-chance-pot") {
            figures.push(figure(wording.chance_name(advice), advice.plan.chance));
        }
        let frame = egui::Frame::new().fill(theme::BACKDROP).corner_radius(8);
        frame.inner_margin(7).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing = vec2(9.0, 1.0);
                paint_tip(ui, advice.plan.stroke.tip);
                ui.vertical(|ui| {
                    let kind = wording.kind(advice);
                    let kind = kind.unwrap_or_else(|| tr!(text, "coach-the-stroke"));
                    ui.label(strong(kind, WORDS + 1.0));
                    ui.label(sized(figures.join(" · "), WORDS).color(theme::MUTED));
                });
            });
        });
    }
}

/// Returns whether it is open.
fn fold(ui: &mut Ui, name: String) -> bool {
    let mut is_open = is_unfolded(ui.ctx());
    let small = |words: String| sized(words, WORDS).color(theme::MUTED);
    let button = egui::Button::new(small(name))
        .right_text(small(if is_open { "▲" } else { "▼" }.into()))
        .fill(theme::CARD);
    let size = vec2(ui.available_width(), widgets::target(ui, 26.0));
    if ui.add(button.min_size(size)).clicked() {
        is_open ^= true;
        ui.data_mut(|data| data.insert_temp(Id::new(UNFOLDED), is_open));
    }
    is_open
}

fn paint_tip(ui: &mut Ui, tip: DVec2) {
    let (ball, _) = ui.allocate_exact_size(egui::Vec2::splat(TIP_BALL), Sense::hover());
    let (painter, radius) = (ui.painter(), TIP_BALL / 2.0);
    widgets::paint_ball(painter, ball.center(), radius, Face::Cue);
    let cross = egui::Stroke::new(1.0, Color32::from_black_alpha(45));
    painter.hline(ball.x_range(), ball.center().y, cross);
    painter.vline(ball.center().x, ball.y_range(), cross);
    let tip = widgets::tip_point(ball.center(), radius, tip);
    painter.circle_filled(tip, 4.0, theme::CHALK);
}
