//! In the layout for fingers, a side panel is a sheet that a button in the top bar opens and closes.

use bevy_egui::egui::{self, Id, Layout, Panel, Rect, Ui, UiBuilder, vec2};

use super::Screen;
use crate::game::ui::{theme, widgets};

/// The share of an upright window's height that a sheet takes.
const HEIGHT_SHARE: f32 = 0.34;
const WIDTH: f32 = 300.0;

#[derive(Clone, Default)]
pub(in crate::game::ui) struct Sheet {
    pub is_open: bool,
    /// The panel that it holds, and what it has been opened for: in this pass, and in the last.
    now: Contents,
    before: Contents,
}

#[derive(Clone, Copy, Default)]
struct Contents {
    panel: Option<&'static str>,
    reason: Option<Id>,
}

impl Sheet {
    pub(super) fn begin_pass(&mut self) {
        self.before = std::mem::take(&mut self.now);
    }

    /// As of the last pass, since the bars are laid out before it.
    pub(in crate::game::ui) fn exists(&self) -> bool {
        self.before.panel.is_some()
    }

    pub(in crate::game::ui) fn is_shown(&self) -> bool {
        self.exists() && self.is_open
    }
}

impl Screen {
    /// Call it before the side card, for as long as the player must see that. The sheet opens when the
    /// `reason` is new, and closes when there is none any more. On a desktop it does nothing.
    pub fn open_sheet_for(&mut self, reason: impl egui::AsId) {
        self.sheet.now.reason = Some(Id::new(reason));
    }

    pub fn is_sheet_closed(&self) -> bool {
        self.sheet.exists() && !self.sheet.is_open
    }

    pub fn close_sheet(&mut self) {
        self.sheet.is_open = false;
    }

    #[cfg(test)]
    pub fn set_sheet_open(&mut self) {
        self.sheet.is_open = true;
    }

    pub(super) fn sheet<R>(
        &mut self,
        id: &'static str,
        starts_open: bool,
        contents: impl FnOnce(&mut Ui) -> R,
    ) -> R {
        let Sheet {
            is_open,
            now,
            before,
        } = &mut self.sheet;
        now.panel = Some(id);
        if now.panel != before.panel || now.reason != before.reason {
            *is_open = starts_open || now.reason.is_some();
        }
        if !*is_open {
            // Its contents still run, as they would on a desktop.
            let place = Rect::from_min_size(self.free.min, vec2(WIDTH, 0.0));
            let hidden = UiBuilder::new()
                .max_rect(place.translate(vec2(-2.0 * WIDTH, 0.0)))
                .invisible();
            return contents(&mut self.ui(id, place, Layout::default()).new_child(hidden));
        }
        let panel = match self.is_upright() {
            true => Panel::bottom(id).exact_size(HEIGHT_SHARE * self.ctx.content_rect().height()),
            false => Panel::right(id).exact_size(WIDTH),
        };
        let scrolling = egui::ScrollArea::vertical().auto_shrink(false);
        self.panel(id, panel, |ui| {
            widgets::put_scroll_bar_in_margin(ui);
            scrolling.show(ui, contents).inner
        })
    }

    /// A strip at the top or the foot that is as tall as its contents need, and scrolls sideways.
    pub(super) fn strip<R>(
        &mut self,
        id: &'static str,
        panel: Panel,
        least: f32,
        contents: impl FnOnce(&mut Ui) -> R,
    ) -> R {
        let key = Id::new((id, "strip"));
        let known: f32 = self.ctx.data(|data| data.get_temp(key)).unwrap_or(least);
        let margin = theme::panel().total_margin().sum().y;
        self.panel(id, panel.exact_size(known), |ui| {
            let shown = egui::ScrollArea::horizontal().show(ui, |ui| {
                // Contents that fill what they are given must not make it grow.
                ui.set_max_height((least - margin - 4.0).max(0.0));
                contents(ui)
            });
            let needed = (shown.content_size.y + margin).ceil().max(least);
            if (needed - known).abs() > 1.0 {
                ui.data_mut(|data| data.insert_temp(key, needed));
                ui.ctx().request_discard("a strip's height");
            }
            shown.inner
        })
    }
}
