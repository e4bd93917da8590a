//! The page that takes a photo from opening, through its corners and balls, to the table.

use bevy::prelude::*;
use bevy_egui::egui;
use bevy_egui::egui::{Align, Color32, Key, Layout, Modifiers, Rect, Sense, Ui, vec2};

use super::draft::{DraftStep, PhotoDraft};
use super::handles::Handles;
use super::sources::PhotoDialog;
use super::{PhotoPage, PhotoRequest, balls_view, corners_view};
use crate::files::shot::{CUE, TableChoice};
use crate::game::platform::{IS_PAGE, Saved, camera};
use crate::game::ui::{Canvas, Device, Text, modal, tables, theme, tr, widgets};
use crate::rules::Playfield;
use crate::text_key::{TextKey, key};
use crate::training::my_table::MyTables;

/// In points.
const FIRST_PAGE_WIDTH: f32 = 560.0;
const WIDEST: f32 = 1180.0;
/// What the window's margin, the card's, and the title take from the window.
const AROUND: egui::Vec2 = vec2(64.0, 112.0);
const BUTTON_HEIGHT: f32 = 32.0;
const AROUND_SHEET: egui::Vec2 = vec2(0.0, 72.0);
const LEAST_PICTURE: f32 = 140.0;

/// What the page's widgets work with, and what they ask for.
struct Form<'a> {
    text: &'a Text,
    device: Device,
    own_tables: &'a MyTables,
    /// Enter was pressed with no widget to take it.
    is_confirmed: bool,
    /// The corner or the ball that most needs a look.
    first_handle: Option<(egui::Id, usize)>,
    request: Option<PhotoRequest>,
    dialog: Option<PhotoDialog>,
}

pub(super) fn draw(
    Canvas {
        screen,
        text,
        device,
    }: Canvas,
    own_tables: Res<Saved<MyTables>>,
    mut page: ResMut<PhotoPage>,
    mut requests: MessageWriter<PhotoRequest>,
    mut dialogs: MessageWriter<PhotoDialog>,
) {
    if !page.is_open {
        return;
    }
    let (page, ctx) = (&mut *page, screen.ctx());
    let room = ctx.content_rect().size()
        - if screen.is_handheld() {
            AROUND_SHEET
        } else {
            AROUND
        };
    let width = room.x.min(if page.draft.is_some() {
        WIDEST
    } else {
        FIRST_PAGE_WIDTH
    });
    let pressed = |modifiers, key| ctx.input_mut(|input| input.consume_key(modifiers, key));
    let mut form = Form {
        text: &text,
        device: *device,
        own_tables: &own_tables,
        is_confirmed: ctx.memory(|it| it.focused().is_none())
            && pressed(Modifiers::NONE, Key::Enter),
        first_handle: None,
        request: None,
        dialog: (!IS_PAGE && pressed(Modifiers::COMMAND, Key::V)).then_some(PhotoDialog::Paste),
    };
    let closed = modal(&screen, &text, key!("photo-title"), width, |ui| {
        let top = ui.cursor().top();
        widgets::set_row_height(ui, BUTTON_HEIGHT);
        let status = match (&page.task, &page.refusal) {
            (Some(_), _) => Some((tr!(text, "photo-reading"), theme::ACCENT)),
            (None, refusal) => refusal.clone().map(|it| (it, theme::BAD)),
        };
        ui.add_enabled_ui(page.task.is_none(), |ui| match &mut page.draft {
            Some(draft) => {
                if pressed(Modifiers::COMMAND, Key::Z) {
                    draft.undo();
                }
                form.correct(ui, draft, status, top + room.y);
            }
            None => form.first_page(ui, status),
        });
    });
    page.is_open = !closed;
    requests.write_batch(form.request);
    dialogs.write_batch(form.dialog);
}

/// The buttons that fetch a photo here, the likeliest first. A page cannot read the clipboard unasked.
fn sources(open: TextKey) -> impl Iterator<Item = (TextKey, PhotoDialog)> {
    let take = camera().map(|_| (key!("photo-take"), PhotoDialog::Camera));
    let paste = (!IS_PAGE).then_some((key!("photo-paste"), PhotoDialog::Paste));
    [take, Some((open, PhotoDialog::Open)), paste]
        .into_iter()
        .flatten()
}

impl Form<'_> {
    fn button(&self, ui: &mut Ui, key: TextKey) -> bool {
        ui.button(tr!(self.text, key)).clicked()
    }

    /// It has the keyboard when it appears, and Up goes from it to the picture.
    fn main_button(&self, ui: &mut Ui, key: TextKey) -> bool {
        let button = widgets::primary_button(ui, tr!(self.text, key));
        if ui.is_enabled() && widgets::has_appeared(ui, key.name()) {
            button.request_focus();
        }
        let goes_up = button.has_focus() && ui.input(|input| input.key_pressed(Key::ArrowUp));
        if let Some((handles, handle)) = self.first_handle.filter(|_| goes_up) {
            ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
            Handles::focus(ui, handles, handle);
        }
        button.clicked() || self.is_confirmed && ui.is_enabled()
    }

    fn first_page(&mut self, ui: &mut Ui, status: Option<(String, Color32)>) {
        ui.label(tr!(self.text, "photo-about"));
        widgets::small_print(ui, tr!(self.text, "photo-tips"), theme::MUTED);
        if let Some((words, ink)) = status {
            ui.colored_label(ink, words);
        }
        ui.add_space(8.0);
        ui.horizontal_wrapped(|ui| {
            for (index, (key, dialog)) in sources(key!("photo-open")).enumerate() {
                let pressed = match index {
                    0 => self.main_button(ui, key),
                    _ => self.button(ui, key),
                };
                if pressed {
                    self.dialog = Some(dialog);
                }
            }
        });
    }

    /// The picture takes the height that the rows under it left in the last pass.
    fn correct(
        &mut self,
        ui: &mut Ui,
        draft: &mut PhotoDraft,
        status: Option<(String, Color32)>,
        bottom: f32,
    ) {
        let (words, ink) = status.unwrap_or_else(|| self.guidance(draft));
        ui.add(egui::Label::new(egui::RichText::new(words).color(ink)).wrap());
        let id = ui.id().with("rows");
        let known: f32 = ui.data(|data| data.get_temp(id)).unwrap_or_default();
        let size = vec2(
            ui.available_width(),
            (bottom - ui.cursor().top() - known).max(LEAST_PICTURE),
        );
        let (area, _): (Rect, _) = ui.allocate_exact_size(size, Sense::hover());
        ui.painter().rect_filled(area, 8, theme::BACKDROP);
        match draft.camera().filter(|_| draft.step == DraftStep::Balls) {
            Some(camera) => {
                balls_view::show(ui, area, draft, &camera);
                ui.horizontal(|ui| balls_view::names(ui, self.text, draft, &camera));
                let balls = &draft.reading().balls;
                let first = (0..balls.len()).min_by_key(|&it| !balls[it].doubtful);
                self.first_handle = first.map(|it| (balls_view::handles_id(), it));
                self.ball_buttons(ui, draft);
            }
            None => {
                corners_view::show(ui, area, draft);
                self.first_handle = Some((corners_view::handles_id(), 0));
                self.table_choice(ui, draft);
                self.corner_buttons(ui, draft);
            }
        }
        let rows = ui.min_rect().bottom() - area.bottom();
        if (rows - known).abs() > 1.0 {
            ui.data_mut(|data| data.insert_temp(id, rows));
            ui.ctx().request_discard("photo's height");
        }
    }

    fn guidance(&self, draft: &PhotoDraft) -> (String, Color32) {
        let (text, balls, device) = (self.text, &draft.reading().balls, self.device.name());
        let doubtful = balls.iter().filter(|it| it.doubtful).count();
        let words = match draft.step {
            DraftStep::Corners if draft.camera().is_none() => {
                return (tr!(text, "photo-bad-corners"), theme::BAD);
            }
            DraftStep::Corners => {
                let state = if draft.reading().corners.is_cut_off(draft.preview.size) {
                    key!("photo-cut-off")
                } else if draft.has_found_table {
                    key!("photo-check-corners")
                } else {
                    key!("photo-place-corners")
                };
                text.paragraph(&[
                    tr!(text, state),
                    tr!(text, "photo-move-corners", device = device),
                ])
            }
            DraftStep::Balls if draft.selected.is_some() => {
                tr!(text, "photo-ball-chosen", device = device)
            }
            DraftStep::Balls if balls.iter().all(|it| it.id != CUE) => {
                tr!(text, "photo-no-cue-ball", device = device)
            }
            DraftStep::Balls => {
                let listed = tables::as_listed(draft.field().spec.into(), self.own_tables);
                let table = tables::all(text, self.own_tables)
                    .find(|it| it.0 == listed)
                    .map(|it| it.1);
                let table =
                    table.unwrap_or_else(|| tables::standard_name(text, draft.field().spec.like));
                let found = tr!(
                    text,
                    "photo-balls-found",
                    table = table,
                    count = balls.len(),
                    doubtful = doubtful
                );
                let doubt = draft
                    .reading()
                    .is_unconvincing()
                    .then(|| tr!(text, "photo-other-table"));
                let how = tr!(text, "photo-check-balls", device = device);
                text.paragraph(&Vec::from_iter(
                    [found].into_iter().chain(doubt).chain([how]),
                ))
            }
        };
        (words, theme::TEXT)
    }

    fn table_choice(&self, ui: &mut Ui, draft: &mut PhotoDraft) {
        let mut table = tables::as_listed(TableChoice::from(draft.field().spec), self.own_tables);
        widgets::heading(ui, tr!(self.text, "photo-which-table"));
        let rows =
            egui::ScrollArea::vertical().max_height(2.2 * widgets::target(ui, BUTTON_HEIGHT));
        let options = tables::all(self.text, self.own_tables);
        if rows
            .show(ui, |ui| widgets::choice(ui, &mut table, options))
            .inner
        {
            draft.set_table(Playfield::of(table.spec()));
        }
    }

    fn undo_button(&self, ui: &mut Ui, draft: &mut PhotoDraft) {
        let undo = egui::Button::new(tr!(self.text, "practice-undo"));
        if ui.add_enabled(draft.can_undo(), undo).clicked() {
            draft.undo();
        }
    }

    fn corner_buttons(&mut self, ui: &mut Ui, draft: &mut PhotoDraft) {
        ui.horizontal_wrapped(|ui| {
            for (key, dialog) in sources(key!("photo-another")) {
                if self.button(ui, key) {
                    self.dialog = Some(dialog);
                }
            }
            if self.button(ui, key!("photo-swap-sides")) {
                draft.swap_sides();
            }
            self.undo_button(ui, draft);
            on_the_right(ui, 1, |ui| {
                if draft.camera().is_none() {
                    ui.disable();
                }
                match self.main_button(ui, key!("photo-next")) {
                    true if draft.is_read() => draft.go_to(DraftStep::Balls),
                    true => self.request = Some(PhotoRequest::FindBalls),
                    false => {}
                }
            });
        });
    }

    fn ball_buttons(&mut self, ui: &mut Ui, draft: &mut PhotoDraft) {
        ui.horizontal_wrapped(|ui| {
            if self.button(ui, key!("photo-back")) {
                draft.go_to(DraftStep::Corners);
            }
            if self.button(ui, key!("photo-turn-round")) {
                draft.turn_round();
            }
            self.undo_button(ui, draft);
            on_the_right(ui, 2, |ui| {
                if draft.reading().balls.is_empty() {
                    ui.disable();
                }
                let with_advice = self.main_button(ui, key!("photo-ask-coach"));
                if self.button(ui, key!("photo-set-up")) || with_advice {
                    self.request = Some(PhotoRequest::SetUp { with_advice });
                }
            });
        });
    }
}

/// At the end of a wrapped row, or on a row of their own if that many buttons would not fit.
fn on_the_right(ui: &mut Ui, buttons: u8, contents: impl FnOnce(&mut Ui)) {
    const BUTTON_WIDTH: f32 = 150.0;
    if ui.available_size_before_wrap().x < f32::from(buttons) * BUTTON_WIDTH {
        ui.end_row();
    }
    let size = vec2(ui.available_size_before_wrap().x, BUTTON_HEIGHT);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), contents);
}
