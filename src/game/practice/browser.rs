//! Choosing a file to open, or a name to save under.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use egui::{Align, Button, Layout, RichText, Ui, vec2};

use super::exchange::Exchange;
use super::paths::{
    DIAGRAM_EXTENSION, SHOT_EXTENSION, name_of, shots_folder, unused, with_extension,
};
use crate::game::prelude::*;
use crate::game::ui::modal;

const WIDTH: f32 = 640.0;
const LIST_HEIGHT: f32 = 250.0;
const ROW_HEIGHT: f32 = 26.0;
const LISTED_EXTENSIONS: [&str; 2] = [SHOT_EXTENSION, "jsonl"];

#[derive(Message)]
pub(super) struct Browse;

#[derive(Resource, Default)]
struct Browser {
    is_open: bool,
    shots: PathBuf,
    folder: PathBuf,
    /// Folders, and then shot files from the newest.
    entries: Vec<Entry>,
    /// A file's name, or a whole path.
    name: String,
    /// A file that a second press will replace.
    replacing: Option<PathBuf>,
}

struct Entry {
    path: PathBuf,
    is_folder: bool,
}

impl Browser {
    fn go_to(&mut self, folder: PathBuf) {
        let found = fs::read_dir(&folder).into_iter().flatten().flatten();
        let entry = |path: PathBuf| {
            let is_folder = path.is_dir();
            let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
            let wanted = is_folder || LISTED_EXTENSIONS.iter().any(|it| extension == *it);
            (wanted && !name_of(&path).starts_with('.')).then_some(Entry { path, is_folder })
        };
        self.entries = found.filter_map(|found| entry(found.path())).collect();
        self.entries
            .sort_by_cached_key(|Entry { path, is_folder }| {
                let changed = path.metadata().and_then(|it| it.modified()).ok();
                let newest_first = Reverse(changed.filter(|_| !is_folder));
                (!is_folder, newest_first, name_of(path).to_lowercase())
            });
        self.name = name_of(&unused(&folder, SHOT_EXTENSION));
        (self.folder, self.replacing) = (folder, None);
    }

    fn places(&mut self, ui: &mut Ui, text: &Text) {
        for (key, place) in [
            ("practice-my-shots", Some(self.shots.clone())),
            ("practice-home", std::env::home_dir()),
            ("practice-up", self.folder.parent().map(Path::to_owned)),
        ] {
            let button = ui.add_enabled(place.is_some(), Button::new(tr!(text, key)));
            if let Some(place) = place.filter(|_| button.clicked()) {
                self.go_to(place);
            }
        }
        let folder = RichText::new(self.folder.display().to_string()).color(theme::MUTED);
        ui.add(egui::Label::new(folder).truncate());
    }

    /// A click on a folder enters it, and one on a file opens it.
    fn list(&mut self, ui: &mut Ui, text: &Text) -> Option<Exchange> {
        let mut chosen = None;
        let rows = |ui: &mut Ui, shown: std::ops::Range<usize>| {
            if self.entries.is_empty() {
                ui.weak(tr!(text, "practice-no-shots"));
            }
            ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
                for entry in self.entries.get(shown).unwrap_or_default() {
                    let label = match (entry.is_folder, name_of(&entry.path)) {
                        (true, name) => RichText::new(name + "/").color(theme::ACCENT),
                        (false, name) => RichText::new(name),
                    };
                    let row = ui.add(Button::selectable(false, label).truncate());
                    if row.gained_focus() {
                        row.scroll_to_me(Some(Align::Center));
                    }
                    chosen = chosen.take().or(row.clicked().then(|| entry.path.clone()));
                }
            });
        };
        let well = egui::Frame::new().fill(theme::BACKDROP).corner_radius(8);
        well.inner_margin(8).show(ui, |ui| {
            let spacing = ui.spacing_mut();
            (spacing.item_spacing.y, spacing.interact_size.y) = (0.0, ROW_HEIGHT);
            spacing.button_padding.y = 0.0;
            let area = egui::ScrollArea::vertical().id_salt(&self.folder);
            (area.auto_shrink(false))
                .max_height(LIST_HEIGHT)
                .min_scrolled_height(LIST_HEIGHT)
                .show_rows(ui, ROW_HEIGHT, self.entries.len(), rows);
        });
        self.enter_or_open(chosen?)
    }

    fn enter_or_open(&mut self, path: PathBuf) -> Option<Exchange> {
        if !path.is_dir() {
            return Some(Exchange::Open(path));
        }
        self.go_to(path);
        None
    }

    fn actions(&mut self, ui: &mut Ui, text: &Text) -> Option<Exchange> {
        let field = egui::TextEdit::singleline(&mut self.name).margin(vec2(8.0, 6.0));
        let field = field.hint_text(tr!(text, "practice-name"));
        if ui.add(field.desired_width(250.0)).changed() {
            self.replacing = None;
        }
        // File managers put quotes round a path that they copy.
        let name = self.name.trim().trim_matches('"');
        if name.is_empty() {
            ui.disable();
        }
        let typed = self.folder.join(name);
        let mut writes = |ui: &mut Ui, key, extension| {
            let path = with_extension(&typed, extension);
            let confirmed = self.replacing.as_ref() == Some(&path);
            let key = if confirmed { "practice-replace" } else { key };
            ui.button(tr!(text, key)).clicked().then_some(())?;
            self.replacing = Some(path.clone()).filter(|path| !confirmed && path.exists());
            self.replacing.is_none().then_some(Some(path))
        };
        let save = writes(ui, "practice-save", SHOT_EXTENSION).map(Exchange::Save);
        let export = writes(ui, "practice-export", DIAGRAM_EXTENSION).map(Exchange::Export);
        if ui.button(tr!(text, "practice-open")).clicked() {
            let full = with_extension(&typed, SHOT_EXTENSION);
            return self.enter_or_open(if typed.exists() { typed } else { full });
        }
        save.or(export)
    }
}

pub(super) fn plugin(app: &mut App) {
    let draw = draw.in_set(Draw::Overlay).run_if(in_state(Mode::Practice));
    app.add_message::<Browse>()
        .init_resource::<Browser>()
        .add_systems(Update, open.in_set(Step::Turn).run_if(on_message::<Browse>))
        .add_systems(EguiPrimaryContextPass, draw);
}

/// Opens where it was last, or else in the folder of shots.
fn open(saves: Res<Saves>, mut browser: ResMut<Browser>) {
    let last = Some(browser.folder.clone()).filter(|folder| folder.is_dir());
    (browser.is_open, browser.shots) = (true, shots_folder(&saves));
    browser.go_to(last.unwrap_or_else(|| shots_folder(&saves)));
}

fn draw(
    (screen, text): (Res<Screen>, Res<Text>),
    mut browser: ResMut<Browser>,
    mut exchanges: MessageWriter<Exchange>,
) {
    if !browser.is_open {
        return;
    }
    let mut chosen = None;
    let closed = modal(&screen, &text, "practice-files-title", WIDTH, |ui| {
        ui.horizontal(|ui| browser.places(ui, &text));
        let listed = browser.list(ui, &text);
        chosen = listed.or(ui.horizontal(|ui| browser.actions(ui, &text)).inner);
        if let Some(path) = &browser.replacing {
            let warning = tr!(text, "practice-exists", file = name_of(path));
            ui.colored_label(theme::ACCENT, warning);
        }
    });
    browser.is_open = !closed && chosen.is_none();
    exchanges.write_batch(chosen);
}
