//! The score in the top bar, and the summary of a cleared rack.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::Classic;
use crate::calendar::Day;
use crate::game::controls::Control;
use crate::game::mode::{Mode, NewGame};
use crate::game::platform::Saved;
use crate::game::table::{Balls, Face, Playback};
use crate::game::ui::{Draw, Overlay, Screen, Text, theme, tr, widgets};
use crate::matches::solo::{Bests, MOST_STARS, Records};
use crate::text_key::key;

const STAR_SIZE: f32 = 44.0;

pub(super) fn plugin(app: &mut App) {
    let systems = (score.in_set(Draw::Panels), summary.in_set(Draw::Overlay));
    app.add_systems(
        EguiPrimaryContextPass,
        systems.run_if(in_state(Mode::Classic)),
    );
}

fn score(
    (screen, text): (Res<Screen>, Res<Text>),
    (classic, playback): (Res<Classic>, Res<Playback>),
    balls: Balls,
) {
    let score = classic.shown_score;
    let yellows = balls.in_play().into_iter().filter(|it| it.0 != Face::Cue);
    // The counts move with the shot, rather than after it.
    let (shots, left) = match playback.is_running() {
        true => (score.shots.saturating_add(1), yellows.count()),
        false => (score.shots, classic.rack.balls.len()),
    };
    let par = match classic.rack.is_daily_rack_of(Day::today()) {
        true => key!("classic-daily-par"),
        false => key!("classic-par"),
    };
    screen.score_row(|ui| {
        widgets::stat(ui, tr!(text, "classic-shots"), shots);
        widgets::stat(ui, tr!(text, par), classic.par);
        widgets::stat(ui, tr!(text, "classic-balls-left"), left);
        widgets::stat(ui, tr!(text, "classic-run"), score.combo);
        widgets::stat(ui, tr!(text, "classic-best-combo"), score.best_combo);
    });
}

fn summary(
    (screen, text, control): (Res<Screen>, Res<Text>, Res<Control>),
    (classic, records): (Res<Classic>, Res<Saved<Records>>),
    mut overlay: ResMut<Overlay>,
    mut new_game: MessageWriter<NewGame>,
) {
    if !classic.rack.is_cleared()
        || classic.shown_score != classic.rack.score
        || *control != Control::Wait
    {
        return;
    }
    let score = classic.rack.score;
    screen.dialog("classic summary", |ui| {
        ui.set_width(widgets::fitting_width(ui, 500.0));
        ui.vertical_centered(|ui| {
            ui.spacing_mut().item_spacing.y = 10.0;
            widgets::title(ui, tr!(text, "classic-cleared"));
            let stars = classic.rack.stars();
            let stars =
                String::from_iter((0..MOST_STARS).map(|it| if it < stars { '★' } else { '☆' }));
            ui.label(widgets::sized(stars, STAR_SIZE).color(theme::ACCENT));
            if classic.is_record {
                ui.colored_label(theme::ACCENT, tr!(text, "classic-new-record"));
            }
            widgets::centred(ui, "figures", |ui| {
                widgets::stat(ui, tr!(text, "classic-shots"), score.shots);
                widgets::stat(ui, tr!(text, "classic-par"), classic.par);
                widgets::stat(ui, tr!(text, "classic-best-combo"), score.best_combo);
            });
            ui.spacing_mut().item_spacing.y = 4.0;
            // Those of this rack's help, and those from before help was noted.
            let is_shown = |bests: &&Bests| [classic.rack.help, None].contains(&bests.help);
            for bests in records.bests.iter().filter(is_shown) {
                show_bests(ui, &text, bests);
            }
            ui.add_space(12.0);
            widgets::centred(ui, "buttons", |ui| {
                if widgets::primary_button(ui, tr!(text, "classic-new-rack")).clicked() {
                    new_game.write(NewGame);
                }
                if ui.button(tr!(text, "classic-other-modes")).clicked() {
                    *overlay = Overlay::Menu;
                }
            });
        });
    });
}

fn show_bests(ui: &mut Ui, text: &Text, bests: &Bests) {
    let (help, colour) = match bests.help {
        Some(help) => (text.help(help), theme::TEXT),
        None => (tr!(text, "help-unknown"), theme::MUTED),
    };
    let shots = bests.fewest_shots.map_or("–".into(), |it| it.to_string());
    let words = tr!(
        text,
        "classic-records",
        racks = bests.racks_cleared,
        shots = shots,
        combo = bests.best_combo,
        stars = bests.stars
    );
    widgets::heading(ui, help);
    ui.colored_label(colour, words);
}
