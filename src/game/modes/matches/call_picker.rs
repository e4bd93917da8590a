//! The call's widgets in the panel.

use bevy::math::DVec2;
use bevy::prelude::*;
use bevy_egui::egui;
use bevy_egui::egui::{Sense, Ui, vec2};

use super::call_marks::ring;
use super::calling::Calling;
use crate::game::ui::{TablePainter, theme, widgets};
use crate::rules::{Call, Paint, Playfield, Situation};

/// The plan of the table in the panel, and each pocket on it, in points.
const PLAN_HEIGHT: f32 = 62.0;
const PLAN_POCKET: f32 = 22.0;
const BALL_BUTTON: f32 = 24.0;

impl Calling {
    /// A button that declares `call`, or takes it back.
    pub(super) fn switch(&mut self, ui: &mut Ui, call: Call, label: String) {
        let button = egui::Button::new(label).selected(self.shown() == Some(call));
        if ui
            .add_sized(widgets::target_size(ui, ui.available_width(), 28.0), button)
            .clicked()
        {
            self.toggle_no_pot(call);
        }
    }

    /// The balls that may be called, to overrule the aim with. Of several alike, one stands for all.
    pub(super) fn ball_picker(&mut self, ui: &mut Ui, situation: &Situation) {
        let called = self.shown().and_then(Call::ball);
        let is_alike = |one, other| {
            situation.paint(one) == situation.paint(other)
                && matches!(situation.paint(one), Paint::Colour(_))
        };
        let mut offered = Vec::from_iter(situation.game.pottable(situation).iter());
        offered
            .retain(|&ball| called.is_none_or(|called| called == ball || !is_alike(called, ball)));
        offered.dedup_by(|one, other| is_alike(*one, *other));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(3.0, 0.0);
            for ball in offered {
                let (rect, button) = ui.allocate_exact_size(
                    egui::Vec2::splat(widgets::target(ui, BALL_BUTTON)),
                    Sense::click(),
                );
                let (centre, radius) = (rect.center(), (rect.width() / 2.0).min(18.0));
                let face = situation.paint(ball).into();
                widgets::paint_ball(ui.painter(), centre, radius - 1.5, face);
                if called == Some(ball) {
                    ui.painter()
                        .circle_stroke(centre, radius, ring(self.ball.is_some()));
                }
                if button.clicked() {
                    self.toggle_ball(ball);
                }
            }
        });
    }

    /// A plan of the table, to call another pocket on.
    pub(super) fn pocket_picker(&mut self, ui: &mut Ui, field: &Playfield) {
        let called_pocket = match self.shown() {
            Some(Call::Pot { pocket, .. }) => Some(pocket),
            _ => None,
        };
        let size = vec2(ui.available_width(), PLAN_HEIGHT + PLAN_POCKET);
        let area = ui.allocate_space(size).1.shrink(PLAN_POCKET / 2.0);
        let half = DVec2::new(field.table.length, field.table.width) / 2.0;
        let plan = TablePainter::fitting(ui.painter(), area, 2.0 * half);
        plan.rectangle([-half, half], 4.0, theme::RAISED);
        for pocket in &field.table.pockets {
            let at = plan.mapping.point((pocket.centre / half).round() * half);
            let rect = egui::Rect::from_center_size(at, egui::Vec2::splat(PLAN_POCKET));
            let button = ui.interact(rect, ui.id().with(pocket.id), Sense::click());
            let (fill, edge) = match button.hovered() {
                _ if called_pocket == Some(pocket.id) => {
                    (theme::ACCENT, ring(self.pocket.is_some()))
                }
                true => (theme::BACKDROP, (1.0, theme::TEXT).into()),
                false => (theme::BACKDROP, (1.0, theme::MUTED).into()),
            };
            plan.circle(at, PLAN_POCKET / 2.0 - 3.0, fill, edge);
            if button.clicked() {
                self.toggle_pocket(pocket.id);
            }
        }
    }
}
