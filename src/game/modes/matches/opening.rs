//! The card that opens a match: both players, their ratings and their record.
//!
//! It takes no input, and goes as soon as the player does anything.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Color32, Id, Rect, Ui, UiBuilder, vec2};

use super::billboard::{self, Faces};
use super::{CurrentMatch, InMatch, MatchAndRemote, MatchScreen, ShownMatch, banter, words};
use crate::game::controls::{Gesture, Gestures};
use crate::game::mode::Mode;
use crate::game::mode_scope::ModeScope;
use crate::game::platform::{Appearance, Saved, Settings, Wake};
use crate::game::step::Step;
use crate::game::ui::{Canvas, Draw, PaintExt, Screen, theme, tr};
use crate::matches::rating::Progress;
use crate::text_key::key;
use crate::training::career::Career;

const SECONDS: f32 = 4.0;
const SHADE: Color32 = Color32::from_black_alpha(170);
/// In points.
const WIDTH: f32 = 560.0;
/// The radius of a face, as a share of that.
const FACE_SHARE: f32 = 0.09;

#[derive(Resource, Default)]
struct Opening {
    /// Of the match that was last opened.
    seed: Option<u64>,
    showing: Option<Timer>,
}

pub(super) fn plugin(app: &mut App) {
    let in_view =
        || in_state(MatchScreen::Playing).and_then(|screen: Res<Screen>| !screen.is_covered());
    let time = keep_time.after(Step::Input).before(Step::Look);
    let draw = draw.in_set(Draw::Overlay);
    app.init_in_modes::<Opening>(Mode::matches())
        .add_systems(Update, time.run_if(in_view()).in_set(InMatch))
        .add_systems(
            EguiPrimaryContextPass,
            draw.run_if(in_view()).in_set(InMatch),
        );
}

fn keep_time(
    current: Res<CurrentMatch>,
    (mut gestures, touches): (ResMut<Gestures>, Res<Touches>),
    (time, mut wake): (Res<Time<Real>>, ResMut<Wake>),
    mut opening: ResMut<Opening>,
) {
    let is_unplayed = current.won() == [0; 2] && current.entries().is_empty();
    if opening.seed.replace(current.seed()) != Some(current.seed()) {
        let timer = Timer::from_seconds(SECONDS, TimerMode::Once);
        opening.showing = current.terms().position.is_none().then_some(timer);
        // The press that started the match, and the sleep before it, are not the card's.
        wake.now();
    } else {
        let mut is_pressed = false;
        gestures.intercept(|gesture| {
            is_pressed |= matches!(gesture, Gesture::Press(_) | Gesture::Steer(_));
            false
        });
        is_pressed |= touches.any_just_pressed();
        (opening.showing).take_if(|timer| is_pressed || wake.tick(timer, &time));
    }
    opening.showing.take_if(|_| !is_unplayed);
}

fn draw(
    Canvas { screen, text, .. }: Canvas,
    (opening, shown, table): (Res<Opening>, Res<ShownMatch>, MatchAndRemote),
    (progress, settings): (Res<Saved<Progress>>, Res<Settings>),
    (appearance, career): (Res<Appearance>, Res<Saved<Career>>),
) {
    if opening.showing.is_none() {
        return;
    }
    let record = progress.rivalries.record(shown.terms());
    let (large, small) = match record {
        Some([0, 0]) => (tr!(text, "opening-versus"), tr!(text, "opening-first")),
        Some([first, second]) => (format!("{first} – {second}"), tr!(text, "opening-record")),
        None => (tr!(text, "opening-versus"), String::new()),
    };
    let room = screen.clear_area();
    let width = WIDTH.min(room.width() - 20.0);
    let faces = Faces {
        shown: &shown,
        radius: FACE_SHARE * width,
        winner: None,
        details: billboard::ratings(&text, &shown, settings.own_rating),
    };
    let card = Rect::from_center_size(room.center(), vec2(width, faces.height() + 100.0));
    let layer = screen.topmost_painter().layer_id();
    let builder = UiBuilder::new().layer_id(layer).max_rect(card);
    let mut ui = Ui::new(screen.ctx().clone(), Id::new("opening"), builder);
    ui.set_clip_rect(screen.ctx().content_rect());
    (ui.painter()).rect_filled(screen.table_area(), 0, SHADE);
    billboard::show_alone(&mut ui, appearance.cloth, |ui| {
        billboard::billing(ui, &text, &shown, &career, table.plays_all());
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), faces.height() + 20.0));
        let middle = faces.paint(ui.painter(), &text, row);
        (ui.painter()).label(
            middle - vec2(0.0, 6.0),
            large,
            theme::TITLE + 6.0,
            theme::TEXT,
        );
        if !small.is_empty() {
            (ui.painter()).label(
                middle + vec2(0.0, 28.0),
                small,
                theme::BODY - 1.0,
                billboard::PALE,
            );
        }
        if let Some(character) = words::character(&shown, 1).filter(|_| settings.banter) {
            banter::bubble(ui, &text, character, key!("banter-greeting"));
        }
    });
}
