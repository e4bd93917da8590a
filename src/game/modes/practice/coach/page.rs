//! The coach's page, in place of the practice panel, and its question on the table.

use bevy::math::DVec2;
use bevy::prelude::*;
use bevy_egui::egui;
use bevy_egui::egui::{Ui, vec2};

use super::{CoachPage, CoachRequest, zone_at};
use crate::coach::{Leave, PotQuestion};
use crate::game::coaching::{AdviceList, dashed_ring};
use crate::game::modes::practice::Practice;
use crate::game::platform::Settings;
use crate::game::ui::{Canvas, Screen, Text, theme, tr, widgets};
use crate::physics::PocketId;
use crate::rules::Playfield;
use crate::training::real_table::words::tuning;

const NAME_WIDTH: f32 = 48.0;
const ARROW: egui::Vec2 = vec2(24.0, 22.0);

pub(in crate::game::modes::practice) fn draw_page(
    mut canvas: Canvas,
    practice: Res<Practice>,
    settings: Res<Settings>,
    mut page: ResMut<CoachPage>,
    mut requests: MessageWriter<CoachRequest>,
) {
    let (screen, text, device) = (&mut canvas.screen, &*canvas.text, *canvas.device);
    screen.side_panel("coach", Screen::SIDE_PANEL_WIDTH, |ui| {
        let spacing = ui.spacing_mut();
        (spacing.item_spacing, spacing.button_padding) = (vec2(4.0, 4.0), vec2(7.0, 4.0));
        widgets::set_row_height(ui, 16.0);
        widgets::section(
            ui,
            tr!(text, "hint", rating = settings.coached_in_practice().0.0),
        );
        if let Some((_, habits)) = settings.coached_real_player() {
            widgets::small_print(ui, tuning(text, &habits), theme::ACCENT);
        }
        if page.question.is_some() {
            let tabs = [(true, tr!(text, "ask-best")), (false, tr!(text, "ask-how"))];
            widgets::choice(ui, &mut page.wants_best, tabs);
        }
        if let Some(mut question) = page.wanted() {
            pickers(ui, text, practice.layout().field(), &page, &mut question);
            page.change(|it| *it = question);
        }
        let is_pick = page
            .answer()
            .flatten()
            .is_some_and(|it| it.current().advice.pick.is_some());
        // Above the answer, so that they keep their place and the keyboard.
        let pressed = AdviceList::buttons(ui, text, device, is_pick);
        requests.write_batch(pressed.map(|set_up| match set_up {
            true => CoachRequest::SetUp,
            false => CoachRequest::Close,
        }));
        ui.separator();
        match page.answer() {
            None => _ = ui.weak(tr!(text, "hint-thinking")),
            Some(None) => _ = ui.label(tr!(text, "ask-no-way")),
            Some(Some(choices)) => {
                let pressed = choices.show(ui, text);
                let answer = page.asked.as_mut().and_then(|it| it.answer.as_mut());
                if let Some((index, choices)) = pressed.zip(answer) {
                    choices.chosen = index;
                }
            }
        }
    });
}

fn pickers(
    ui: &mut Ui,
    text: &Text,
    field: &Playfield,
    page: &CoachPage,
    question: &mut PotQuestion,
) {
    let balls = page.situation.layout.object_balls();
    let wording = page.faces.wording(text);
    let name = |ball| wording.ball(ball);
    let (label, options) = (tr!(text, "ask-ball"), balls.iter().collect());
    stepper(ui, label, &mut question.ball, options, name);
    let (label, options) = (tr!(text, "ask-pocket"), PocketId::ALL.into());
    let pocket_name = |pocket| wording.pocket(pocket);
    stepper(ui, label, &mut question.pocket, options, pocket_name);
    let zone = Some(question.leave).filter(|it| matches!(it, Leave::Zone { .. }));
    let leaves = [Leave::Anywhere, zone.unwrap_or(zone_at(field, DVec2::ZERO))].into_iter();
    let leaves = leaves.chain(balls.without(question.ball).iter().map(Leave::On));
    let leave_name = |leave| match leave {
        Leave::Anywhere => tr!(text, "ask-anywhere"),
        Leave::Zone { .. } => tr!(text, "ask-zone"),
        Leave::On(ball) => tr!(text, "ask-on", ball = name(ball)),
    };
    let (label, options) = (tr!(text, "ask-leave"), leaves.collect());
    stepper(ui, label, &mut question.leave, options, leave_name);
}

/// A value between two arrows, which go round the options.
fn stepper<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: String,
    value: &mut T,
    options: Vec<T>,
    words: impl Fn(T) -> String,
) {
    let small = |words: String| widgets::sized(words, theme::SMALL + 1.0);
    let index = options.iter().position(|it| it == value).unwrap_or(0);
    let arrow = ARROW.max(egui::Vec2::splat(widgets::target(ui, 0.0)));
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding = vec2(2.0, 0.0);
        let name = egui::Label::new(small(name).color(theme::MUTED));
        ui.add_sized([NAME_WIDTH, arrow.y], name);
        if ui.add_sized(arrow, egui::Button::new("←")).clicked() {
            *value = options[(index + options.len() - 1) % options.len()];
        }
        let width = ui.available_width() - arrow.x - ui.spacing().item_spacing.x;
        let shown = egui::Label::new(small(words(*value))).truncate();
        ui.add_sized([width, arrow.y], shown);
        if ui.add_sized(arrow, egui::Button::new("→")).clicked() {
            *value = options[(index + 1) % options.len()];
        }
    });
}

pub(in crate::game::modes::practice) fn draw_marks(
    (screen, text): (Res<Screen>, Res<Text>),
    practice: Res<Practice>,
    page: Res<CoachPage>,
) {
    let (painter, field) = (screen.painter(), practice.layout().field());
    if let Some(question) = page.wanted() {
        let lies = |ball| screen.point(page.situation.layout[ball]);
        let (ring, pen) = (screen.length(field.radius()) + 4.0, (2.0, theme::ACCENT));
        painter.circle_stroke(lies(question.ball), ring, pen);
        let pocket = &field.table.pockets[question.pocket as usize];
        painter.ring(pocket.mouth, 1.4 * ring, pen);
        match question.leave {
            Leave::Anywhere => {}
            Leave::Zone { centre, radius } => {
                let fill = theme::ACCENT.gamma_multiply(0.2);
                let (centre, radius) = (screen.point(centre), screen.length(radius));
                painter.circle(centre, radius, fill, (1.5, theme::ACCENT));
            }
            Leave::On(next) => dashed_ring(&painter, lies(next), ring, theme::ACCENT),
        }
    }
    if let Some(Some(choices)) = page.answer() {
        choices.current().draw(&screen, &text, true);
    }
}
