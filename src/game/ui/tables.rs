//! The tables that a player can choose from: the standard ones, and their own.

use bevy_egui::egui::{self, Ui};

use crate::files::shot::TableChoice;
use crate::game::ui::{Text, tr, widgets};
use crate::physics::{ClothGrade, TableName};
use crate::text_key::{Described, described};
use crate::training::my_table::MyTables;

pub fn title(table: TableName) -> Described {
    match table {
        TableName::SevenFoot => described!("table-seven"),
        TableName::EightFoot => described!("table-eight"),
        TableName::NineFoot => described!("table-nine"),
        TableName::Tournament => described!("table-tournament"),
        TableName::Snooker => described!("table-snooker"),
        TableName::Heyball => described!("table-heyball"),
        TableName::Carom => described!("table-carom"),
    }
}

pub fn standard_name(text: &Text, table: TableName) -> String {
    tr!(text, title(table).name)
}

/// Each with its name.
pub fn all<'a>(
    text: &'a Text,
    own: &'a MyTables,
) -> impl Iterator<Item = (TableChoice, String)> + 'a {
    let standard = TableName::ALL.map(|table| (table.into(), standard_name(text, table)));
    standard
        .into_iter()
        .chain(own.all().iter().map(|it| (it.table, it.name().into())))
}

pub fn with_pockets<'a>(
    text: &'a Text,
    own: &'a MyTables,
) -> impl Iterator<Item = (TableChoice, String)> + 'a {
    all(text, own).filter(|it| it.0.spec().pockets.is_some())
}

pub fn cloth_name(text: &Text, cloth: ClothGrade) -> String {
    tr!(text, "cloth-grade", grade = cloth.name())
}

/// The entry of a list of tables that stands for this one, whatever cloth it has been given.
pub fn as_listed(table: TableChoice, own: &MyTables) -> TableChoice {
    let is_own = own.all().iter().any(|it| it.table == table);
    let standard = table.spec().name_apart_from_cloth().filter(|_| !is_own);
    standard.map_or(table, TableChoice::from)
}

/// A [`widgets::choice`] that scrolls past `height`, as there may be any number of tables, and
/// under it the cloth. Returns whether either changed.
pub fn choice(
    ui: &mut Ui,
    (text, own): (&Text, &MyTables),
    height: f32,
    table: &mut Option<TableChoice>,
    options: impl Iterator<Item = (Option<TableChoice>, String)>,
) -> bool {
    let (before, mut listed) = (*table, table.map(|it| as_listed(it, own)));
    // A list that scrolls within a sheet that scrolls would trap the finger.
    let height = if widgets::is_for_fingers(ui) {
        f32::INFINITY
    } else {
        height
    };
    let rows = egui::ScrollArea::vertical()
        .id_salt("tables")
        .max_height(height)
        .min_scrolled_height(height);
    if rows
        .show(ui, |ui| widgets::choice(ui, &mut listed, options))
        .inner
    {
        *table = listed;
    }
    *table = cloth_choice(ui, text, *table).or(*table);
    *table != before
}

/// Returns the table with another cloth, if one is chosen. Only a standard pool table has the choice.
pub fn cloth_choice(ui: &mut Ui, text: &Text, table: Option<TableChoice>) -> Option<TableChoice> {
    let spec = (table.map(|it| it.spec())).filter(|it| it.name_apart_from_cloth().is_some());
    let mut cloth = spec.and_then(|it| it.cloth);
    let options = ClothGrade::ALL.map(|it| (Some(it), cloth_name(text, it)));
    let row = ui.add_enabled_ui(cloth.is_some(), |ui| {
        widgets::choice(ui, &mut cloth, options)
    });
    Some(spec.filter(|_| row.inner)?.with_cloth(cloth?).into())
}
