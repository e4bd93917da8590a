//! Every table, to put on the practice table; and the player's own, to measure again or delete.

use bevy::prelude::*;
use bevy_egui::egui::{self, Button, Ui};

use super::{GuideDraft, TablesPage};
use crate::files::shot::TableChoice;
use crate::game::modes::practice::Practice;
use crate::game::modes::practice::edit::Edit;
use crate::game::platform::Saved;
use crate::game::ui::{Canvas, modal, tables, theme, tr, widgets};
use crate::physics::TableName;
use crate::text_key::key;
use crate::training::my_table::MyTables;

const WIDTH: f32 = 700.0;
const NAME_WIDTH: f32 = 220.0;
const LIST_HEIGHT: f32 = 400.0;

pub(super) fn draw(
    Canvas { screen, text, .. }: Canvas,
    practice: Res<Practice>,
    mut page: ResMut<TablesPage>,
    mut draft: ResMut<GuideDraft>,
    mut own: ResMut<Saved<MyTables>>,
    mut edits: MessageWriter<Edit>,
    mut deleting: Local<Option<String>>,
) {
    let (mut chosen, mut deleted) = (None, None);
    let (in_use, mut with_other_cloth) = (practice.layout().table(), None);
    let listed = tables::as_listed(in_use, &own);
    let mut pick = |ui: &mut Ui, table: TableChoice, name: &str| {
        let button = Button::new(name).selected(table == listed);
        let button = ui.add_sized(
            widgets::target_size(ui, NAME_WIDTH, 28.0),
            button.truncate(),
        );
        if button.gained_focus() {
            button.scroll_to_me(None);
        }
        chosen = chosen.or(button.clicked().then_some(table));
    };
    let closed = modal(&screen, &text, key!("tables-title"), WIDTH, |ui| {
        let list = egui::ScrollArea::vertical()
            .auto_shrink([false, true])
            .max_height(LIST_HEIGHT);
        list.min_scrolled_height(LIST_HEIGHT).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 5.0;
            for table in TableName::ALL {
                ui.horizontal_wrapped(|ui| {
                    pick(ui, table.into(), &tables::standard_name(&text, table));
                    let about = tr!(text, tables::title(table).about);
                    if screen.is_upright() {
                        ui.end_row();
                    }
                    ui.weak(widgets::sized(about, theme::BODY - 1.0));
                });
            }
            for table in own.all() {
                ui.horizontal_wrapped(|ui| {
                    pick(ui, table.table, table.name());
                    let name = Some(table.name().to_owned());
                    if ui.button(tr!(text, "tables-edit")).clicked()
                        && let Ok(guide) = table.guide()
                    {
                        *draft = GuideDraft {
                            name: name.clone(),
                            ..GuideDraft::of(guide)
                        };
                        *page = TablesPage::Guide;
                    }
                    let is_sure = *deleting == name;
                    let label = if is_sure {
                        key!("tables-delete-surely")
                    } else {
                        key!("tables-delete")
                    };
                    if ui.button(tr!(text, label)).clicked() {
                        deleted = std::mem::replace(&mut *deleting, name).filter(|_| is_sure);
                    }
                });
            }
        });
        with_other_cloth = tables::cloth_choice(ui, &text, Some(in_use));
        if widgets::primary_button(ui, tr!(text, "tables-measure")).clicked() {
            *page = TablesPage::Guide;
        }
    });
    if closed || chosen.is_some() {
        *page = TablesPage::Closed;
    }
    if *page != TablesPage::List || deleted.is_some() {
        *deleting = None;
    }
    if let Some(name) = deleted {
        own.update(move |own| own.remove(&name));
    }
    edits.write_batch(chosen.or(with_other_cloth).map(Edit::Table));
}
