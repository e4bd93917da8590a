//! The panel beside the practice table: balls, table, the exact stroke, and what is drawn.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui;
use bevy_egui::egui::Ui;

use super::arrangement::Arrangement;
use super::coach::CoachRequest;
use super::edit::Edit;
use super::margin::Margin;
use super::play_on::PlayOn;
use super::tables::TablesPage;
use super::toolbar::{self, ToolbarRequests};
use super::{Practice, PracticeOptions, game_bar, tray};
use crate::files::shot::TableChoice;
use crate::game::controls::{Control, Cue, Gesture, Gestures};
use crate::game::modes::ShowPhoto;
use crate::game::modes::ToRealTable;
use crate::game::platform::Saved;
use crate::game::table::{Face, Playback};
use crate::game::ui::widgets::{self, section};
use crate::game::ui::{Canvas, Notice, Screen, Text, tables, theme, tr};
use crate::game::view::tracks;
use crate::jobs::{MarginEstimate, MarginJob};
use crate::opponent::Level;
use crate::physics::TableName;
use crate::rules::Game;
use crate::text_key::{TextKey, key};
use crate::training::my_table::MyTables;
use crate::training::real_table::Exercise;

/// Rolling friction, as a percentage of the table's own.
const CLOTHS: [(u8, TextKey); 3] = [
    (140, key!("practice-cloth-slow")),
    (100, key!("practice-cloth-usual")),
    (70, key!("practice-cloth-fast")),
];
const RACKS_IN_A_ROW: usize = 3;
/// Beside the words of a button in a row, both sides together, in points.
const LEAST_PADDING: f32 = 10.0;
/// Those that have a button of their own.
const SIZES: [TableName; 3] = [
    TableName::SevenFoot,
    TableName::EightFoot,
    TableName::NineFoot,
];
const SKILLS: [(Level, TextKey); 4] = [
    (Level::Beginner, key!("practice-skill-beginner")),
    (Level::Amateur, key!("practice-skill-amateur")),
    (Level::Strong, key!("practice-skill-strong")),
    (Level::Pro, key!("practice-skill-pro")),
];

/// What the panel's widgets set or ask for.
#[derive(SystemParam)]
pub(super) struct PanelChanges<'w> {
    cue: ResMut<'w, Cue>,
    options: ResMut<'w, PracticeOptions>,
    page: ResMut<'w, TablesPage>,
    gestures: ResMut<'w, Gestures>,
    tools: ToolbarRequests<'w>,
    notices: MessageWriter<'w, Notice>,
    play_on: MessageWriter<'w, PlayOn>,
    real_table: MessageWriter<'w, ToRealTable>,
}

pub(super) fn draw(
    mut canvas: Canvas,
    mut practice: ResMut<Practice>,
    margin: Res<Margin>,
    (control, playback): (Res<Control>, Res<Playback>),
    own_tables: Res<Saved<MyTables>>,
    mut changes: PanelChanges,
) {
    let (screen, text, device) = (&mut canvas.screen, &*canvas.text, *canvas.device);
    let layout = practice.layout();
    let (mut chosen, mut edits) = (*changes.options, Vec::new());
    let screen_before = Screen::clone(screen);
    let (is_handheld, mut no_pot) = (screen.is_handheld(), practice.no_pot);
    let contents = |ui: &mut Ui| {
        widgets::make_compact(ui);
        ui.add_enabled_ui(*control == Control::Aim, |ui| {
            let ask = tr!(text, "ask-coach", device = device.name());
            let actions = [(Some(true), ask), (Some(false), tr!(text, "board-play-on"))];
            let mut asks_coach = None;
            row(ui, &mut asks_coach, actions);
            match asks_coach {
                Some(true) => _ = changes.tools.coach.write(CoachRequest::Open),
                Some(false) => _ = changes.play_on.write(PlayOn),
                None => {}
            }
            if row(ui, &mut false, [(true, tr!(text, "real-take-or-print"))]) {
                let position = Exercise::Position(Box::new(layout.clone().into()));
                changes.real_table.write(ToRealTable::Exercise(position));
            }
            // The bars have no room for these there.
            if is_handheld {
                let running = playback.is_running();
                ui.horizontal_wrapped(|ui| {
                    toolbar::buttons(ui, text, &practice, running, &mut changes.tools)
                });
                edits.extend(game_bar::in_sheet(ui, text, layout, &mut no_pot));
            }
            section(ui, tr!(text, "practice-balls"));
            tray::show(ui, &screen_before, text, layout, &mut edits);
            match racks(ui, text, layout) {
                Some(Fill::With(edit)) => edits.push(edit),
                Some(Fill::FromPhoto) => _ = changes.tools.photo.write(ShowPhoto),
                None => {}
            }
            widgets::tick_box(ui, &mut chosen.freeze, tr!(text, "practice-freeze"));
            section(ui, tr!(text, "practice-table"));
            table(ui, text, layout, &mut edits);
            other_tables(ui, text, (layout.table(), &own_tables), &mut changes.page);
            section(ui, tr!(text, "practice-stroke"));
            if super::stroke_fields::show(ui, text, &mut changes.cue.stroke, &mut changes.notices) {
                changes.gestures.push(Gesture::Press(None));
                changes.gestures.push(Gesture::Release);
            }
        });
        ui.add_space(4.0);
        widgets::set_row_height(ui, 20.0);
        let label = |key| tr!(text, key, device = device.name());
        widgets::tick_box(
            ui,
            &mut chosen.prediction,
            label(key!("practice-prediction")),
        );
        // The margin's figures need its room.
        if !chosen.margin {
            tracks::legend(ui, text);
        }
        let about = tr!(text, "practice-margin-about", trials = MarginJob::TRIALS);
        (widgets::tick_box(ui, &mut chosen.margin, label(key!("practice-margin"))))
            .on_hover_text(about);
        if chosen.margin {
            let skills = SKILLS.map(|it| (it.0, tr!(text, it.1)));
            row(ui, &mut chosen.skill, skills);
            if let Some(estimate) = &margin.estimate {
                figures(ui, text, layout, estimate);
            }
        }
    };
    match is_handheld {
        // It starts closed, since the table is what one has come for.
        true => screen.side_card("practice", contents),
        false => screen.side_panel("practice", Screen::SIDE_PANEL_WIDTH, contents),
    }
    if practice.no_pot != no_pot {
        practice.no_pot = no_pot;
    }
    changes.options.set_if_neq(chosen);
    changes.tools.edits.write_batch(edits);
}

/// Buttons that share the panel's width, evenly if their words allow. Returns whether the choice changed.
fn row<T: PartialEq>(ui: &mut Ui, value: &mut T, options: impl Into<Vec<(T, String)>>) -> bool {
    let options = options.into();
    let count = options.len() as f32;
    let room = ui.available_width() - ui.spacing().item_spacing.x * (count - 1.0);
    let usual_size = theme::SMALL + 4.5 - count;
    let width_of = |label: &String| {
        let font = theme::regular(usual_size);
        let laid_out = ui
            .painter()
            .layout_no_wrap(label.clone(), font, theme::TEXT);
        laid_out.size().x + LEAST_PADDING
    };
    let mut widths = Vec::from_iter(options.iter().map(|it| width_of(&it.1)));
    if widths.iter().all(|&width| width <= room / count) {
        widths.fill(room / count);
    }
    let scale = room / widths.iter().sum::<f32>();
    let mut changed = false;
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = 0.0;
        for ((option, label), width) in options.into_iter().zip(widths) {
            let size = widgets::target_size(ui, width * scale, 24.0);
            let label = widgets::sized(label, usual_size * scale.min(1.0));
            let button = egui::Button::new(label).selected(*value == option);
            if ui.add_sized(size, button).clicked() {
                (*value, changed) = (option, true);
            }
        }
    });
    changed
}

/// A way to set out all the balls at once.
#[derive(Clone, PartialEq)]
enum Fill {
    With(Edit),
    FromPhoto,
}

fn racks(ui: &mut Ui, text: &Text, layout: &Arrangement) -> Option<Fill> {
    let games = Game::usual_on(&layout.field().spec).into_iter();
    let racks = games.map(|game| (Fill::With(Edit::Rack(game)), game.about().title.name));
    let clear = (Fill::With(Edit::Clear), key!("practice-clear"));
    let photo = cfg!(feature = "photo").then_some((Fill::FromPhoto, key!("photo-button")));
    let buttons = racks.chain([clear]).chain(photo);
    let buttons = Vec::from_iter(buttons.map(|(fill, key)| (Some(fill), tr!(text, key))));
    let mut pressed = None;
    for buttons in buttons.chunks(RACKS_IN_A_ROW) {
        row(ui, &mut pressed, buttons);
    }
    pressed
}

fn table(ui: &mut Ui, text: &Text, layout: &Arrangement, edits: &mut Vec<Edit>) {
    let mut table =
        (layout.field().spec.name_apart_from_cloth()).map_or(layout.table(), Into::into);
    let sizes = SIZES.map(|size| (size.into(), tables::standard_name(text, size)));
    if row(ui, &mut table, sizes) {
        edits.push(Edit::Table(table));
    }
    let usual = layout.usual_friction();
    let mut percent = (100.0 * layout.field().equipment.rolling_friction / usual).round() as u8;
    if row(ui, &mut percent, CLOTHS.map(|it| (it.0, tr!(text, it.1)))) {
        edits.push(Edit::Cloth(usual * (f64::from(percent) / 100.0)));
    }
}

/// The first button names the table in use, or its cloth, if that has no button of its own.
fn other_tables(
    ui: &mut Ui,
    text: &Text,
    (table, own): (TableChoice, &MyTables),
    page: &mut TablesPage,
) {
    let is_other = !SIZES.map(TableChoice::from).contains(&table);
    let named = tables::all(text, own).find(|it| is_other && it.0 == table);
    let (spec, named) = (table.spec(), named.map(|it| it.1));
    let cloth = (spec.cloth).filter(|_| is_other && spec.name_apart_from_cloth().is_some());
    let others = named.or(cloth.map(|it| tables::cloth_name(text, it)));
    let others = others.unwrap_or_else(|| tr!(text, "tables-more"));
    let width = (ui.available_width() - ui.spacing().item_spacing.x) / 2.0;
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = 0.0;
        for (label, is_chosen, opens) in [
            (others, is_other, TablesPage::List),
            (tr!(text, "my-table-open"), false, TablesPage::Guide),
        ] {
            let button = egui::Button::new(widgets::sized(label, theme::SMALL + 1.5));
            let button = button.selected(is_chosen).truncate();
            if ui
                .add_sized(widgets::target_size(ui, width, 24.0), button)
                .clicked()
            {
                *page = opens;
            }
        }
    });
}

fn figures(ui: &mut Ui, text: &Text, layout: &Arrangement, estimate: &MarginEstimate) {
    let pot = match estimate
        .pot
        .and_then(|it| layout.balls().get(it.0))
        .copied()
    {
        Some((Face::Number(ball), _)) => tr!(text, "practice-margin-ball", ball = ball),
        Some((Face::Colour(colour), _)) => tr!(text, "practice-margin-ball", ball = colour.id()),
        Some(_) => tr!(text, "practice-margin-pot"),
        None => tr!(text, "practice-margin-any"),
    };
    widgets::centred(ui, "margin", |ui| {
        widgets::stat(ui, pot, text.percent(estimate.chance));
        let scratch = tr!(text, "practice-margin-scratch");
        widgets::stat(ui, scratch, text.percent(estimate.scratch));
    });
}
