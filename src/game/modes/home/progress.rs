//! The page of the player's rating and statistics.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};

use super::{Home, plots};
use crate::game::mode::Mode;
use crate::game::modes::Entrance;
use crate::game::ui::{Text, theme, tr, widgets};
use crate::matches::rating::{
    CUTS, DISTANCES, FIRST_DRILL, PlayKind, Standing, Statistics, Weakness,
};
use crate::text_key::{TextKey, key};

const PLOT_HEIGHT: f32 = 214.0;

#[derive(Default)]
pub(super) struct PageState(Option<PlayKind>);

pub(super) fn name_of(weakness: Weakness) -> TextKey {
    match weakness {
        Weakness::LongPots => key!("progress-long-pots"),
        Weakness::Cuts => key!("progress-thin-cuts"),
        Weakness::Position => key!("progress-position"),
        Weakness::Safeties => key!("progress-safeties"),
        Weakness::Breaks => key!("progress-breaks"),
    }
}

pub(super) fn page(
    ui: &mut Ui,
    home: &Home,
    PageState(play): &mut PageState,
    commands: &mut Commands,
) {
    let (text, play) = (&*home.text, play.get_or_insert(home.settings.play_kind()));
    let casual = (PlayKind::Casual, tr!(text, "progress-casual"));
    widgets::choice(
        ui,
        play,
        [casual, (PlayKind::Real, tr!(text, "progress-real"))],
    );
    let (real, limit) = (u8::from(*play == PlayKind::Real), PlayKind::REAL_STROKE.0);
    let about = tr!(text, "progress-about", real = real, rating = limit);
    ui.weak(RichText::new(about).size(theme::SMALL + 1.0));
    ui.add_space(4.0);
    let standing = home.progress.standing(*play);
    widgets::two_columns(ui, 0.49, |ui, is_first| match is_first {
        true => rating(ui, text, &standing, home.progress.declared().is_some()),
        false => practise(ui, text, &standing, commands),
    });
}

fn practise(ui: &mut Ui, text: &Text, standing: &Standing, commands: &mut Commands) {
    skills(ui, text, &standing.statistics);
    ui.add_space(10.0);
    let weakest = standing.statistics.weakest();
    let words = match weakest {
        Some(it) => tr!(text, "progress-practise", skill = tr!(text, name_of(it))),
        None => tr!(text, "progress-first-drill"),
    };
    if widgets::lead_button(ui, words).clicked() {
        Entrance::Drill(weakest.map_or(FIRST_DRILL, Weakness::drill)).go(Mode::Drills, commands);
    }
    if weakest.is_none() {
        ui.weak(RichText::new(tr!(text, "progress-too-few")).size(theme::SMALL + 1.0));
    }
}

fn rating(ui: &mut Ui, text: &Text, standing: &Standing, is_declared: bool) {
    let (estimate, history) = (standing.estimate, &standing.history);
    let racks = standing.statistics.racks;
    let [points, spread] = match history.is_empty() && !is_declared {
        true => ["–"; 2].map(String::from),
        false => [
            estimate.rating().0.to_string(),
            format!("±{:.0}", estimate.std_dev()),
        ],
    };
    ui.horizontal(|ui| {
        let points = RichText::new(points).font(theme::strong(40.0));
        ui.label(points.color(theme::ACCENT));
        widgets::stat(ui, tr!(text, "progress-doubt"), spread);
        widgets::stat(ui, tr!(text, "progress-racks"), racks.tried);
        widgets::stat(ui, tr!(text, "progress-won"), racks.made);
    });
    plots::rating(ui, history, PLOT_HEIGHT, tr!(text, "progress-none"));
    ui.weak(RichText::new(tr!(text, "progress-scale")).size(theme::SMALL + 0.5));
}

fn skills(ui: &mut Ui, text: &Text, statistics: &Statistics) {
    ui.spacing_mut().item_spacing.y = 3.0;
    let is_weakest = |skill| statistics.weakest() == Some(skill);
    let groups = |ui: &mut Ui, [low, high]: [String; 2], skill, pots: fn(_, _) -> _| {
        for group in 0..3 {
            let name = tr!(
                text,
                "progress-range",
                group = group,
                low = &low,
                high = &high
            );
            plots::bar(
                ui,
                text,
                name,
                pots(statistics, group),
                group == 2 && is_weakest(skill),
            );
        }
    };
    widgets::heading(ui, tr!(text, "progress-by-distance"));
    let (by_distance, by_cut) = (Statistics::pots_at_distance, Statistics::pots_with_cut);
    groups(
        ui,
        DISTANCES.map(|it| text.long_length(it)),
        Weakness::LongPots,
        by_distance,
    );
    widgets::section(ui, tr!(text, "progress-by-cut"));
    groups(ui, CUTS.map(|it| format!("{it}°")), Weakness::Cuts, by_cut);
    widgets::section(ui, tr!(text, "progress-the-rest"));
    for (skill, tally) in [
        (Weakness::Position, statistics.position),
        (Weakness::Safeties, statistics.safeties),
        (Weakness::Breaks, statistics.breaks),
    ] {
        let name = tr!(text, name_of(skill));
        plots::bar(ui, text, name, tally, is_weakest(skill));
    }
    let name = tr!(text, "progress-run-outs");
    plots::bar(ui, text, name, statistics.run_outs, false);
}
