//! The player's table, units and paper, and whether the coach follows their real game.

use bevy_egui::egui::Ui;

use super::{Request, Shown, parts};
use crate::game::ui::{tables, tr, widgets};
use crate::training::real_table::{Paper, RealTables};

pub(super) fn show(ui: &mut Ui, shown: &Shown, asked: &mut Vec<Request>) {
    let (text, own) = (&*shown.text, &**shown.own_tables);
    parts::section(ui, tr!(text, "real-your-table"));
    let table = tables::as_listed(shown.record.tables(own).pool(), own);
    let options = tables::all(text, own).filter(|it| RealTables::is_for_pool(&it.0));
    asked.extend(changed(ui, table, options).map(Request::Table));
    parts::aside(ui, tr!(text, "real-your-table-about"));

    parts::section(ui, tr!(text, "units"));
    asked.extend(changed(ui, shown.settings.units, text.all_units()).map(Request::Units));

    parts::section(ui, tr!(text, "real-paper"));
    let papers = [
        (Paper::A4, tr!(text, "real-a4")),
        (Paper::Letter, tr!(text, "real-letter")),
    ];
    asked.extend(changed(ui, shown.paper(), papers).map(Request::Paper));

    parts::section(ui, tr!(text, "real-coach"));
    parts::aside(ui, tr!(text, "real-coach-about"));
    let games = [
        (true, tr!(text, "real-coach-real")),
        (false, tr!(text, "real-coach-screen")),
    ];
    asked.extend(changed(ui, shown.record.tunes_coach, games).map(Request::TuneCoach));
}

fn changed<T: PartialEq>(
    ui: &mut Ui,
    mut value: T,
    options: impl IntoIterator<Item = (T, String)>,
) -> Option<T> {
    widgets::choice(ui, &mut value, options).then_some(value)
}
