//! The panel beside the practice table: balls, table, the exact stroke, and what is drawn.

use std::ops::RangeInclusive;

use egui::{DragValue, RichText, Ui, vec2};

use super::edit::Edit;
use super::layout::{Layout, SIZES};
use super::margin::{Estimate, Margin, TRIALS};
use super::tray::Tray;
use super::{Options, Practice};
use crate::files::shot::TableChoice;
use crate::game::cue::speed_of_share;
use crate::game::prelude::*;
use crate::game::tracks;
use crate::game::ui::widgets::section;
use crate::opponent::Level;

/// Rolling friction. The middle one is the cloth that the games are played on.
const CLOTHS: [(f64, &str); 3] = [
    (0.014, "practice-cloth-slow"),
    (Equipment::POOL.rolling_friction, "practice-cloth-usual"),
    (0.007, "practice-cloth-fast"),
];
const SKILLS: [(Level, &str); 4] = [
    (Level::Beginner, "practice-skill-beginner"),
    (Level::Amateur, "practice-skill-amateur"),
    (Level::Strong, "practice-skill-strong"),
    (Level::Pro, "practice-skill-pro"),
];

pub(super) fn draw(
    (mut screen, text): (ResMut<Screen>, Res<Text>),
    (practice, margin, control): (Res<Practice>, Res<Margin>, Res<Control>),
    (mut options, mut cue): (ResMut<Options>, ResMut<Cue>),
    (mut gestures, mut writer): (ResMut<Gestures>, MessageWriter<Edit>),
) {
    let (text, layout) = (&*text, practice.layout());
    let (mut chosen, mut edits) = (*options, Vec::new());
    let screen_before = screen.clone();
    screen.side_panel("practice", Screen::SIDE_PANEL_WIDTH, |ui| {
        let style = ui.style_mut();
        style.override_font_id = Some(theme::regular(theme::BODY - 1.5));
        style.spacing.item_spacing = vec2(4.0, 4.0);
        style.spacing.button_padding = vec2(7.0, 3.0);
        style.spacing.interact_size.y = 24.0;

        ui.add_enabled_ui(*control == Control::Aim, |ui| {
            section(ui, tr!(text, "practice-balls"));
            let screen = &screen_before;
            let tray = Tray {
                screen,
                text,
                layout,
            };
            tray.show(ui, &mut edits);
            racks(ui, text, &mut edits);
            ui.checkbox(&mut chosen.freeze, tr!(text, "practice-freeze"));
            section(ui, tr!(text, "practice-table"));
            table(ui, text, layout, &mut edits);
            section(ui, tr!(text, "practice-stroke"));
            if stroke(ui, text, &mut cue.stroke) {
                gestures.push(Gesture::Press(None));
                gestures.push(Gesture::Release);
            }
        });
        ui.add_space(4.0);
        ui.spacing_mut().interact_size.y = 20.0;
        ui.checkbox(&mut chosen.prediction, tr!(text, "practice-prediction"));
        tracks::legend(ui, text);
        let about = tr!(text, "practice-margin-about", trials = TRIALS);
        (ui.checkbox(&mut chosen.margin, tr!(text, "practice-margin"))).on_hover_text(about);
        if chosen.margin {
            row(
                ui,
                &mut chosen.skill,
                SKILLS.map(|it| (it.0, tr!(text, it.1))),
            );
            if let Some(estimate) = &margin.estimate {
                figures(ui, text, estimate);
            }
        }
    });
    options.set_if_neq(chosen);
    writer.write_batch(edits);
}

/// Buttons that share the panel's width evenly. Returns whether the choice changed.
fn row<T: PartialEq, const N: usize>(
    ui: &mut Ui,
    value: &mut T,
    options: [(T, String); N],
) -> bool {
    let gaps = ui.spacing().item_spacing.x * (N - 1) as f32;
    let size = vec2((ui.available_width() - gaps) / N as f32, 24.0);
    let mut changed = false;
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = 0.0;
        for (option, label) in options {
            let label = RichText::new(label).size(theme::SMALL + 4.5 - N as f32);
            let button = egui::Button::new(label).selected(*value == option);
            if ui.add_sized(size, button).clicked() {
                (*value, changed) = (option, true);
            }
        }
    });
    changed
}

fn racks(ui: &mut Ui, text: &Text, edits: &mut Vec<Edit>) {
    let mut pressed = None;
    let buttons = [
        (Edit::RackEight, "practice-rack-eight"),
        (Edit::RackNine, "practice-rack-nine"),
        (Edit::Clear, "practice-clear"),
    ];
    let buttons = buttons.map(|(edit, key)| (Some(edit), tr!(text, key)));
    row(ui, &mut pressed, buttons);
    edits.extend(pressed);
}

fn table(ui: &mut Ui, text: &Text, layout: &Layout, edits: &mut Vec<Edit>) {
    let mut table = layout.table();
    let feet = |size| tr!(text, "practice-feet", feet = 7 + size as u8);
    let sizes = SIZES.map(|size| (TableChoice::Pool(size), feet(size)));
    if row(ui, &mut table, sizes)
        && let TableChoice::Pool(size) = table
        && table != layout.table()
    {
        edits.push(Edit::Size(size));
    }
    let mut friction = layout.venue().equipment.rolling_friction;
    if row(ui, &mut friction, CLOTHS.map(|it| (it.0, tr!(text, it.1)))) {
        edits.push(Edit::Cloth(friction));
    }
}

/// The stroke's figures, as a shot file has them. Returns whether Shoot was pressed.
fn stroke(ui: &mut Ui, text: &Text, stroke: &mut Stroke) -> bool {
    let half = vec2((ui.available_width() - 4.0) / 2.0, 24.0);
    let field = |ui: &mut Ui, key: &str, value: &mut f64, range: RangeInclusive<f64>, step| {
        let name = egui::Label::new(RichText::new(tr!(text, key)).color(theme::MUTED));
        ui.add_sized(vec2(half.x * 0.42, half.y), name);
        let field = DragValue::new(value).speed(step).fixed_decimals(2);
        let field = field.range(range).clamp_existing_to_range(false);
        let size = vec2(half.x * 0.58 - 4.0, half.y);
        let field = ui.add_sized(size, field.update_while_editing(false));
        (field.on_hover_text(tr!(text, &format!("{key}-about")))).changed()
    };
    ui.horizontal(|ui| {
        if field(ui, "practice-aim", &mut stroke.aim, -720.0..=720.0, 0.01) {
            stroke.aim = stroke.aim.rem_euclid(360.0);
        }
        let speeds = speed_of_share(0.0)..=speed_of_share(1.0);
        field(ui, "practice-speed", &mut stroke.speed, speeds, 0.01);
    });
    ui.horizontal(|ui| {
        let beside = |other: f64| {
            let reach = (Stroke::MISCUE_LIMIT.powi(2) - other * other)
                .max(0.0)
                .sqrt();
            -reach..=reach
        };
        let DVec2 { x: side, y: height } = &mut stroke.tip;
        field(ui, "practice-side", side, beside(*height), 0.01);
        field(ui, "practice-height", height, beside(*side), 0.01);
    });
    let last_row = ui.horizontal(|ui| {
        let elevations = 0.0..=Stroke::MAX_ELEVATION;
        field(ui, "practice-raise", &mut stroke.elevation, elevations, 0.5);
        let label = RichText::new(tr!(text, "practice-shoot")).font(theme::strong(theme::BODY));
        let shoot = egui::Button::new(label.color(theme::BACKDROP)).fill(theme::ACCENT);
        ui.add_sized(half, shoot).clicked()
    });
    last_row.inner
}

fn figures(ui: &mut Ui, text: &Text, estimate: &Estimate) {
    let percent = |share: f64| tr!(text, "percent", amount = (100.0 * share).round());
    let pot = match estimate.pot {
        Some((Face::Number(ball), _)) => tr!(text, "practice-margin-ball", ball = ball),
        Some(_) => tr!(text, "practice-margin-pot"),
        None => tr!(text, "practice-margin-any"),
    };
    widgets::centred(ui, "margin", |ui| {
        widgets::stat(ui, pot, percent(estimate.chance));
        let scratch = tr!(text, "practice-margin-scratch");
        widgets::stat(ui, scratch, percent(estimate.scratch));
    });
}
