//! Advice in a panel: the list of choices, and its buttons.

use bevy_egui::egui;
use bevy_egui::egui::{Align2, AtomExt, Color32, Rect, Ui, vec2};

use super::description::WORDS;
use super::{COACH_COLOUR, Faces, ShownAdvice};
use crate::coach::{Advice, Measure};
use crate::game::ui::widgets::strong;
use crate::game::ui::{Device, Text, theme, tr, widgets};
use crate::rules::Playfield;
use crate::text_key::{TextKey, key};

/// The width of a figure, in points.
const COLUMN: f32 = 39.0;

/// Never empty.
pub struct AdviceList {
    pub all: Vec<ShownAdvice>,
    pub chosen: usize,
    /// The coach is still looking.
    pub is_provisional: bool,
}

impl AdviceList {
    /// The coach's, if it has any.
    pub fn of(field: &Playfield, advice: Vec<Advice>, faces: Faces) -> Option<Self> {
        let show = |advice| ShownAdvice::new(field, advice, faces, COACH_COLOUR);
        let all = Vec::from_iter(advice.into_iter().map(show));
        (!all.is_empty()).then_some(Self {
            all,
            chosen: 0,
            is_provisional: false,
        })
    }

    pub fn current(&self) -> &ShownAdvice {
        &self.all[self.chosen]
    }

    /// Each by its title, with its kind where that is not enough. Returns the one that is pressed.
    pub fn show(&self, ui: &mut Ui, text: &Text) -> Option<usize> {
        let wording = self.current().wording(text);
        let titles = Vec::from_iter(self.all.iter().map(|it| wording.title(&it.advice)));
        let label = |(shown, title): (&ShownAdvice, &String)| {
            let sharing = titles.iter().filter(|&it| it == title).count();
            match wording.kind(&shown.advice).filter(|_| sharing > 1) {
                Some(kind) if shown.advice.measure != Measure::Win && sharing == titles.len() => {
                    kind
                }
                Some(kind) => format!("{title} · {kind}"),
                None => title.clone(),
            }
        };
        let mut labels = Vec::from_iter(self.all.iter().zip(&titles).map(label));
        let power =
            |it: &ShownAdvice| format!("{} {}", tr!(text, "power"), text.percent(it.power()));
        tell_apart(&mut labels, |index| power(&self.all[index]));
        tell_apart(&mut labels, |index| (index + 1).to_string());
        let pressed = self.show_as(ui, text, labels.into_iter());
        ui.scope(|ui| self.current().describe(ui, text, false));
        pressed
    }

    /// Whether the stroke is to be set up, or else the advice closed, if either is asked for.
    pub fn buttons(ui: &mut Ui, text: &Text, device: Device, is_pick: bool) -> Option<bool> {
        let words = if is_pick {
            key!("hint-take-pick")
        } else {
            key!("hint-set-up")
        };
        Self::buttons_with(ui, text, device, Some(words))
    }

    /// The same once the stroke has been set up, which leaves only Close.
    pub fn buttons_when_set(ui: &mut Ui, text: &Text, device: Device) -> Option<bool> {
        Self::buttons_with(ui, text, device, None)
    }

    fn buttons_with(
        ui: &mut Ui,
        text: &Text,
        device: Device,
        first: Option<TextKey>,
    ) -> Option<bool> {
        let row = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.spacing_mut().button_padding.x = 7.0;
            let set_up = first.map(|words| {
                if device == Device::Gamepad {
                    widgets::focus_on_appearing(ui, "hint");
                }
                widgets::primary_button(ui, tr!(text, words, device = device.name()))
            });
            if set_up.is_none() {
                let words = widgets::strong(tr!(text, "hint-is-set"), theme::BODY - 1.0);
                ui.label(words.color(theme::GOOD));
                ui.add_space(4.0);
            }
            let close = egui::Button::new(tr!(text, "hint-close"));
            let close = ui.add_sized([ui.available_width(), widgets::target(ui, 32.0)], close);
            if let Some(set_up) = set_up.filter(|it| it.clicked() || widgets::is_confirmed(ui)) {
                set_up.surrender_focus();
                return Some(true);
            }
            close.clicked().then_some(false)
        };
        let size = widgets::target_size(ui, ui.available_width(), 32.0);
        let layout = egui::Layout::left_to_right(egui::Align::Center);
        ui.allocate_ui_with_layout(size, layout, row).inner
    }

    /// The list alone. Choices by two authors each have the colour of their path.
    pub fn show_as(
        &self,
        ui: &mut Ui,
        text: &Text,
        labels: impl Iterator<Item = String>,
    ) -> Option<usize> {
        let has_authors = self.all.iter().any(|it| it.colour != COACH_COLOUR);
        let mut pressed = None;
        ui.scope(|ui| {
            let spacing = ui.spacing_mut();
            (spacing.item_spacing.y, spacing.interact_size.y) = (3.0, 14.0);
            spacing.button_padding = vec2(9.0, 5.0);
            self.column_heads(ui, text);
            for ((index, shown), label) in self.all.iter().enumerate().zip(labels) {
                let figures = shown.figures().len() as f32;
                let room = egui::Atom::default().atom_size(vec2(figures * COLUMN - 6.0, 0.0));
                let button = egui::Button::new((strong(label, WORDS), egui::Atom::grow(), room))
                    .selected(index == self.chosen)
                    .wrap()
                    .min_size(vec2(ui.available_width(), widgets::target(ui, 28.0)));
                let response = ui.add(button);
                let colour = ui
                    .style()
                    .interact_selectable(&response, index == self.chosen)
                    .text_color();
                let figures = shown.figures().into_iter().map(|(_, it)| text.percent(it));
                paint_columns(ui, response.rect, figures.collect(), WORDS, colour);
                if has_authors {
                    let edge = response.rect.with_max_x(response.rect.left() + 4.0);
                    ui.painter().rect_filled(edge, 2, shown.colour);
                }
                if response.clicked() {
                    pressed = Some(index);
                }
            }
        });
        pressed
    }

    fn column_heads(&self, ui: &mut Ui, text: &Text) {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), theme::SMALL));
        let heads = self
            .current()
            .figures()
            .into_iter()
            .map(|it| tr!(text, it.0));
        paint_columns(ui, row, heads.collect(), theme::SMALL - 1.0, theme::MUTED);
        if self.is_provisional {
            let (words, font) = (
                tr!(text, "hint-refining"),
                theme::regular(theme::SMALL - 1.0),
            );
            (ui.painter()).text(
                row.left_center(),
                Align2::LEFT_CENTER,
                words,
                font,
                theme::ACCENT,
            );
        }
    }
}

/// Adds `more` to the labels that are alike, where it differs among them.
fn tell_apart(labels: &mut [String], more: impl Fn(usize) -> String) {
    let before = labels.to_vec();
    for (index, label) in labels.iter_mut().enumerate() {
        let mut alike = (0..before.len()).filter(|&other| before[other] == before[index]);
        if alike.any(|other| more(other) != more(index)) {
            *label = format!("{label} · {}", more(index));
        }
    }
}

/// Against the row's right edge. The first is the one that ranks, and stands out.
fn paint_columns(ui: &Ui, row: Rect, cells: Vec<String>, size: f32, colour: Color32) {
    let count = cells.len();
    for (index, cell) in cells.into_iter().enumerate() {
        let place = row.right_center() - vec2(7.0 + COLUMN * (count - 1 - index) as f32, 0.0);
        let font = if index == 0 {
            theme::strong(size)
        } else {
            theme::regular(size)
        };
        ui.painter()
            .text(place, Align2::RIGHT_CENTER, cell, font, colour);
    }
}

impl ShownAdvice {
    /// With the head of each one's column.
    fn figures(&self) -> Vec<(TextKey, f64)> {
        let Advice {
            plan,
            pick,
            measure,
            ..
        } = self.advice;
        let win = (measure == Measure::Win)
            .then_some((key!("coach-column-win"), plan.value.clamp(0.0, 1.0)));
        let make = pick
            .is_none()
            .then_some((key!("coach-column-make"), plan.chance));
        win.into_iter().chain(make).collect()
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_labels_that_are_alike_are_added_to_and_only_with_what_differs() {
        let mut labels = ["Safety", "Bank", "Safety", "Kick", "Kick"].map(String::from);
        super::tell_apart(&mut labels, |index| index.min(3).to_string());
        assert_eq!(labels, ["Safety · 0", "Bank", "Safety · 2", "Kick", "Kick"]);
    }
}
