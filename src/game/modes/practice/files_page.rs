//! The saved shots, and a name to save or export this one under. Files elsewhere are left to the
//! system's own dialogs.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy::tasks::{IoTaskPool, Task};
use bevy_egui::egui::{Align, Button, Ui};
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::Practice;
use super::exchange::Exchange;
use super::paths::{Format, SHOTS_FOLDER, file_for, name_of, path_for, unused_name};
use crate::files::store::Store;
use crate::game::mode::Mode;
use crate::game::platform::{FileDialog, SharedStore, Wake};
use crate::game::step::Step;
use crate::game::ui::{Draw, Screen, Text, modal, theme, tr, widgets};
use crate::text_key::key;

const WIDTH: f32 = 700.0;
const LIST_HEIGHT: f32 = 230.0;
const ROW_HEIGHT: f32 = 26.0;
/// In characters: escaped, it still fits any file system's limit.
const LONGEST_NAME: usize = 60;
const OPENED_EXTENSIONS: [&str; 2] = ["json", "jsonl"];

#[derive(Message)]
pub struct ShowFiles;

#[derive(Message, Clone, Copy)]
enum SystemDialog {
    Open,
    Save,
}

#[derive(Resource, Default)]
struct FilesPage {
    is_open: bool,

    /// From the newest.
    shots: Vec<PathBuf>,
    name: String,
    /// A file that a second press will replace.
    replacing: Option<PathBuf>,
}

impl FilesPage {
    fn list(&self, ui: &mut Ui, text: &Text) -> Option<Exchange> {
        let mut chosen = None;
        let rows = |ui: &mut Ui, shown: std::ops::Range<usize>| {
            if self.shots.is_empty() {
                ui.weak(tr!(text, "practice-no-shots"));
            }
            ui.with_layout(egui::Layout::top_down_justified(Align::Min), |ui| {
                for path in self.shots.get(shown).unwrap_or_default() {
                    let row = ui.add(Button::selectable(false, name_of(path)).truncate());
                    if row.gained_focus() {
                        row.scroll_to_me(Some(Align::Center));
                    }
                    if row.clicked() {
                        chosen = Some(Exchange::Open(path.clone()));
                    }
                }
            });
        };
        let well = egui::Frame::new().fill(theme::BACKDROP).corner_radius(8);
        well.inner_margin(8).show(ui, |ui| {
            let row_height = widgets::target(ui, ROW_HEIGHT);
            let spacing = ui.spacing_mut();
            (spacing.item_spacing.y, spacing.interact_size.y) = (0.0, row_height);
            spacing.button_padding.y = 0.0;
            egui::ScrollArea::vertical()
                .auto_shrink(false)
                .max_height(LIST_HEIGHT)
                .min_scrolled_height(LIST_HEIGHT)
                .show_rows(ui, row_height, self.shots.len(), rows);
        });
        chosen
    }

    fn name_and_buttons(&mut self, ui: &mut Ui, store: &Store, text: &Text) -> Option<Exchange> {
        let field = widgets::text_field(ui, &mut self.name)
            .char_limit(LONGEST_NAME)
            .hint_text(tr!(text, "practice-name"));
        let field = ui.add(field.desired_width(220.0));
        if field.changed() {
            self.replacing = None;
        }
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        let name = self.name.trim().to_owned();
        if name.is_empty() {
            ui.disable();
        }
        let mut chosen = None;
        for (format, key) in [
            (Format::Shot, key!("practice-save")),
            (Format::Svg, key!("practice-export-svg")),
            (Format::Png, key!("practice-export-png")),
            (Format::Drill, key!("practice-save-drill")),
        ] {
            let path = path_for(store, &name, format);
            let confirmed = self.replacing.as_ref() == Some(&path);
            let replace = confirmed.then_some(key!("practice-replace"));
            let button = ui.button(tr!(text, replace.unwrap_or(key)));
            if button.clicked() || entered && format == Format::Shot && !name.is_empty() {
                self.replacing =
                    (!confirmed && store.storage().exists(&path)).then(|| path.clone());
                chosen = self.replacing.is_none().then_some(Exchange::Write(path));
                button.request_focus();
            }
        }
        chosen
    }
}

pub fn plugin(app: &mut App) {
    let draw = draw.in_set(Draw::Overlay).run_if(in_state(Mode::Practice));
    app.add_message::<ShowFiles>()
        .add_message::<SystemDialog>()
        .init_resource::<FilesPage>()
        .add_systems(
            Update,
            (open.run_if(on_message::<ShowFiles>), ask_system).in_set(Step::Turn),
        )
        .add_systems(EguiPrimaryContextPass, draw);
}

fn open(store: Res<SharedStore>, practice: Res<Practice>, mut page: ResMut<FilesPage>) {
    *page = FilesPage {
        is_open: true,
        shots: store.files_in(SHOTS_FOLDER, &OPENED_EXTENSIONS),
        name: (practice.name.clone()).unwrap_or_else(|| unused_name(&store, "shot")),
        replacing: None,
    };
}

fn ask_system(
    mut requests: MessageReader<SystemDialog>,
    (page, text): (Res<FilesPage>, Res<Text>),
    mut wake: ResMut<Wake>,
    mut exchanges: MessageWriter<Exchange>,
    mut asking: Local<Option<Task<Option<Exchange>>>>,
) {
    if let Some(&request) = requests.read().last().filter(|_| asking.is_none()) {
        let dialog = FileDialog::new();
        let shots = tr!(text, "practice-files-title");
        let dialog = match request {
            SystemDialog::Open => dialog.add_filter(shots, &OPENED_EXTENSIONS),
            SystemDialog::Save => dialog
                .set_file_name(file_for(page.name.trim(), Format::Shot))
                .add_filter(shots, &["json"])
                .add_filter("SVG", &["svg"])
                .add_filter("PNG", &["png"]),
        };
        *asking = Some(IoTaskPool::get().spawn(async move {
            Some(match request {
                SystemDialog::Open => Exchange::Open(dialog.pick_file().await?.into()),
                SystemDialog::Save => Exchange::Write(dialog.save_file().await?.into()),
            })
        }));
    }
    if let Some(answer) = wake.collect(&mut asking) {
        exchanges.write_batch(answer);
    }
}

fn draw(
    (screen, text): (Res<Screen>, Res<Text>),
    store: Res<SharedStore>,
    mut page: ResMut<FilesPage>,
    mut exchanges: MessageWriter<Exchange>,
    mut dialogs: MessageWriter<SystemDialog>,
) {
    if !page.is_open {
        return;
    }
    let (mut chosen, mut dialog) = (None, None);
    let closed = modal(&screen, &text, key!("practice-files-title"), WIDTH, |ui| {
        widgets::heading(ui, tr!(text, "practice-my-shots"));
        let listed = page.list(ui, &text);
        widgets::section(ui, tr!(text, "practice-this-shot"));
        let named = ui.horizontal_wrapped(|ui| page.name_and_buttons(ui, &store, &text));
        chosen = listed.or(named.inner);
        if page.replacing.is_some() {
            let words = tr!(text, "practice-exists", file = page.name.trim());
            ui.colored_label(theme::ACCENT, words);
        }
        widgets::section(ui, tr!(text, "practice-elsewhere"));
        ui.horizontal_wrapped(|ui| {
            for (request, key) in [
                (SystemDialog::Open, key!("practice-open-other")),
                (SystemDialog::Save, key!("practice-save-other")),
            ] {
                if ui.button(tr!(text, key)).clicked() {
                    dialog = Some(request);
                }
            }
        });
    });
    page.is_open = !closed && chosen.is_none() && dialog.is_none();
    exchanges.write_batch(chosen);
    dialogs.write_batch(dialog);
}
