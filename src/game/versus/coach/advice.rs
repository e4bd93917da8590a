//! Showing a plan: its paths on the table, and its tip, power and chance in the panel.

use egui::{Color32, RichText, Sense, Ui, vec2};

use crate::game::cue::share_of_speed;
use crate::game::prelude::*;
use crate::game::tracks;
use crate::game::versus::{balls_of, words};
use crate::opponent::Plan;
use crate::rules::{CUE, Call, Playfield, Situation, Stage};

/// The colours of the two authors' paths, which also differ in lightness.
pub(super) const COACH: Color32 = Color32::from_rgb(196, 240, 255);
pub(super) const PLAYER: Color32 = Color32::from_rgb(255, 140, 60);
const TIP_BALL: f32 = 44.0;

/// A plan, and the shot that it gives without error.
pub(super) struct Advice {
    pub(super) plan: Plan,
    pub(super) colour: Color32,
    /// With the cue ball where the plan has it.
    pub(super) situation: Situation,
    shot: Option<ShotFinished>,
}

impl Advice {
    pub(super) fn new(
        field: &Playfield,
        mut situation: Situation,
        plan: Plan,
        colour: Color32,
    ) -> Self {
        situation.layout.put(CUE, plan.place);
        let (table, equipment) = (field.table.clone(), field.equipment);
        let shot = tracks::predict(
            &Venue { table, equipment },
            &balls_of(&situation),
            plan.stroke,
        );
        Self {
            plan,
            colour,
            situation,
            shot,
        }
    }

    pub(super) fn draw_paths(&self, screen: &Screen) {
        let Some(shot) = &self.shot else { return };
        let radius = screen.length(shot.start[shot.cue].radius);
        (screen.painter()).circle_stroke(
            screen.point(self.plan.place),
            radius + 1.0,
            (1.5, self.colour),
        );
        let hit = shot
            .outcome
            .events
            .iter()
            .find(|event| !event.first_touches.is_empty());
        // The scatter of a break says nothing, and would hide the line.
        match hit.filter(|_| self.situation.stage == Stage::Break) {
            Some(hit) => tracks::draw_until(screen, shot, hit.time.next_up(), Some(self.colour)),
            None => tracks::draw(screen, shot, Some(self.colour)),
        }
    }

    pub(super) fn describe(&self, ui: &mut Ui, text: &Text) {
        let Plan {
            stroke,
            call,
            chance,
            ..
        } = self.plan;
        let title = match self.situation.stage {
            Stage::Break => tr!(text, "coach-break"),
            _ => words::call(text, self.situation.game, call),
        };
        ui.label(RichText::new(title).font(theme::strong(theme::BODY)));
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            let ball = ui
                .allocate_exact_size(egui::Vec2::splat(TIP_BALL), Sense::hover())
                .0;
            let (tip, radius) = (stroke.tip.as_vec2(), TIP_BALL / 2.0);
            widgets::paint_ball(ui.painter(), ball.center(), radius, Face::Cue);
            let cross = egui::Stroke::new(1.0, Color32::from_black_alpha(45));
            ui.painter().hline(ball.x_range(), ball.center().y, cross);
            ui.painter().vline(ball.center().x, ball.y_range(), cross);
            (ui.painter()).circle_filled(
                ball.center() + vec2(tip.x, -tip.y) * radius,
                4.5,
                theme::CHALK,
            );

            widgets::stat(
                ui,
                tr!(text, "power"),
                percent(text, share_of_speed(stroke.speed)),
            );
            let name = match call {
                Call::Pot { .. } => "coach-chance-pot",
                Call::Safety | Call::PushOut => "coach-chance-legal",
            };
            widgets::stat(ui, tr!(text, name), percent(text, chance));
        });
    }
}

pub(super) fn percent(text: &Text, share: f64) -> String {
    tr!(text, "percent", amount = (share * 100.0).round())
}
