//! Panels, cards and dialogs, each of which takes its part of the window.

use bevy_egui::egui;
use bevy_egui::egui::{Align, Align2, Id, LayerId, Layout, Panel, Rect, Ui, UiBuilder};

use super::{HAS_DIALOG, Screen, TABLE_MARGIN};
use crate::game::ui::{theme, widgets};

impl Screen {
    /// The widest side panel that takes nothing from the table in a 16:9 window.
    pub const SIDE_PANEL_WIDTH: f32 = 272.0;

    /// A panel on the right, `width` points wide, that scrolls if it must.
    pub fn side_panel<R>(
        &mut self,
        id: &'static str,
        width: f32,
        contents: impl FnOnce(&mut Ui) -> R,
    ) -> R {
        if self.is_handheld() {
            return self.sheet(id, true, contents);
        }
        let scrolling = egui::ScrollArea::vertical().auto_shrink(false);
        self.panel(id, Panel::right(id).exact_size(width), |ui| {
            scrolling.show(ui, contents).inner
        })
    }

    /// A panel on the right that is only as tall as its contents. The table has the rest of that
    /// side when it can use it: in perspective, or zoomed in.
    pub fn side_card<R>(&mut self, id: &'static str, contents: impl FnOnce(&mut Ui) -> R) -> R {
        if self.is_handheld() {
            return self.sheet(id, false, contents);
        }
        let height = self.side_room().height() - side_frame().total_margin().sum().y;
        let scrolling = egui::ScrollArea::vertical().auto_shrink([false, true]);
        let scrolling = scrolling.max_height(height).min_scrolled_height(height);
        self.card_at(id, Align2::LEFT_TOP, |ui| {
            scrolling.show(ui, contents).inner
        })
        .inner
    }

    /// A card at the foot of the same side. A side card that comes after it keeps above it.
    pub fn side_foot(&mut self, id: &'static str, contents: impl FnOnce(&mut Ui)) {
        if self.is_handheld() {
            return self.strip(id, Panel::bottom(id), theme::FINGER, contents);
        }
        let card = self.card_at(id, Align2::LEFT_BOTTOM, contents).response;
        self.foot_height = card.rect.height() + TABLE_MARGIN / 2.0;
    }

    /// Keeps the table where it is while a side card is away.
    pub fn leave_side_free(&mut self) {
        if !self.is_handheld() {
            self.card_width = Self::SIDE_PANEL_WIDTH;
        }
    }

    fn side_room(&self) -> Rect {
        let mut column = self.free;
        column.min.x = column.right() - Self::SIDE_PANEL_WIDTH;
        column.max.y -= self.foot_height;
        column.shrink(TABLE_MARGIN / 2.0)
    }

    fn card_at<R>(
        &mut self,
        id: &'static str,
        corner: Align2,
        contents: impl FnOnce(&mut Ui) -> R,
    ) -> egui::InnerResponse<R> {
        self.leave_side_free();
        let (room, frame) = (self.side_room(), side_frame());
        self.dodging_card(id, room, corner, |ui| {
            let inside = |ui: &mut Ui| {
                ui.set_width(room.width() - frame.total_margin().sum().x);
                contents(ui)
            };
            frame.show(ui, inside).inner
        })
    }

    /// Across the top of what the other panels have left.
    pub fn top_panel<R>(
        &mut self,
        id: &'static str,
        height: f32,
        contents: impl FnOnce(&mut Ui) -> R,
    ) -> R {
        match self.is_handheld() {
            true => self.strip(id, Panel::top(id), height, contents),
            false => self.panel(id, Panel::top(id).exact_size(height), contents),
        }
    }

    pub fn bottom_panel<R>(
        &mut self,
        id: &'static str,
        height: f32,
        contents: impl FnOnce(&mut Ui) -> R,
    ) -> R {
        match self.is_handheld() {
            true => self.strip(id, Panel::bottom(id), height, contents),
            false => self.panel(id, Panel::bottom(id).exact_size(height), contents),
        }
    }

    pub(in crate::game::ui) fn panel<R>(
        &mut self,
        id: &'static str,
        panel: Panel,
        contents: impl FnOnce(&mut Ui) -> R,
    ) -> R {
        self.framed_panel(id, panel, theme::panel(), contents)
    }

    /// A bar of the layout for fingers, with little margin. Returns its inside.
    pub(in crate::game::ui) fn bare_panel(&mut self, id: &'static str, panel: Panel) -> Rect {
        let frame = theme::panel().inner_margin(egui::Margin::symmetric(6, 3));
        self.framed_panel(id, panel, frame, |ui| ui.max_rect())
    }

    fn framed_panel<R>(
        &mut self,
        id: &'static str,
        panel: Panel,
        frame: egui::Frame,
        contents: impl FnOnce(&mut Ui) -> R,
    ) -> R {
        let mut ui = self.ui(id, self.free, Layout::default());
        let panel = panel.resizable(false).frame(frame);
        let result = panel.show(&mut ui, contents).inner;
        self.free = ui.available_rect_before_wrap();
        result
    }

    /// The mode's part of the top bar, laid out from left to right.
    pub fn top_bar<R>(&self, contents: impl FnOnce(&mut Ui) -> R) -> R {
        let layout = Layout::left_to_right(Align::Center);
        let mut ui = self.ui("scoreboard", self.scoreboard, layout);
        match self.is_handheld() {
            true => {
                egui::ScrollArea::horizontal()
                    .auto_shrink(false)
                    .show(&mut ui, contents)
                    .inner
            }
            false => contents(&mut ui),
        }
    }

    /// A row of figures in the middle of the top bar.
    pub fn score_row(&self, figures: impl FnOnce(&mut Ui)) {
        self.top_bar(|ui| {
            ui.spacing_mut().item_spacing.x = if self.is_handheld() { 0.0 } else { 14.0 };
            widgets::centred(ui, "score", figures)
        });
    }

    pub fn beside_help<R>(&self, contents: impl FnOnce(&mut Ui) -> R) -> R {
        let layout = Layout::right_to_left(Align::Center);
        contents(&mut self.ui("beside help", self.beside_help, layout))
    }

    /// Widgets in `rect`, which lies in a panel.
    pub fn ui(&self, id: &'static str, rect: Rect, layout: Layout) -> Ui {
        let builder = UiBuilder::new().layer_id(LayerId::background());
        let builder = builder.max_rect(rect).layout(layout);
        let mut ui = Ui::new(self.ctx.clone(), Id::new(("ui", id)), builder);
        ui.set_clip_rect(self.ctx.content_rect());
        ui
    }

    /// A card over the middle of the table. Its first button has the keyboard unless another
    /// widget takes it, so Enter confirms even after a click.
    pub fn dialog<R>(&self, id: &'static str, contents: impl FnOnce(&mut Ui) -> R) -> R {
        let area = egui::Area::new(Id::new(id)).pivot(Align2::CENTER_CENTER);
        let window = self.ctx.content_rect();
        let last = self.ctx.memory(|memory| memory.area_rect(Id::new(id)));
        let room = match self.clear_area() {
            _ if self.is_handheld() => window,
            // At a large scale it may be wider than the table's part.
            clear if last.is_some_and(|it| it.width() > clear.width()) => self.free,
            clear => clear,
        };
        let shown = area.fixed_pos(room.center()).show(&self.ctx, |ui| {
            self.begin_dialog(ui, id);
            if !self.is_handheld() {
                return theme::card().show(ui, contents).inner;
            }
            let height = window.height() - 2.0 * theme::SHEET_MARGIN - TABLE_MARGIN;
            let scrolling = egui::ScrollArea::vertical()
                .max_height(height)
                .min_scrolled_height(height);
            let card = theme::card().inner_margin(theme::SHEET_MARGIN);
            card.show(ui, |ui| scrolling.show(ui, contents).inner).inner
        });
        shown.inner
    }

    pub(super) fn begin_dialog(&self, ui: &Ui, id: &str) {
        if !self.is_covered() {
            widgets::focus_on_appearing(ui, id);
            if !self.has_keyboard() && !ui.is_sizing_pass() {
                widgets::focus_next(ui);
            }
        }
        ui.data_mut(|data| data.insert_temp(Id::new(HAS_DIALOG), true));
    }
}

fn side_frame() -> egui::Frame {
    theme::panel()
        .corner_radius(10)
        .stroke((1.0, theme::LINE))
        .inner_margin(10)
}
