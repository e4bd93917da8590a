//! The menu, help, settings and the lobby, one at a time over the whole window.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Color32, Key, Layout};
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::{help, settings_page};
use crate::game::mode::Mode;
use crate::game::platform::{AgreedAids, Saved, Settings};
use crate::game::ui::{Canvas, Draw, Screen, Text, theme, tr, widgets};
use crate::text_key::{TextKey, key};
use crate::training::career::Career;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Overlay {
    #[default]
    Closed,
    /// The home screen, which `modes::home` draws.
    Menu,
    Help,
    Settings,
    /// The lobby, which `modes::matches` draws.
    Online,
    /// The pages that `modes::real_table` draws, at a scale of their own.
    RealTable,
}

impl Overlay {
    pub fn toggle(&mut self, page: Self) {
        *self = if *self == page { Self::Closed } else { page };
    }

    /// Where a page that is opened from here goes when it is closed.
    pub fn way_back(self) -> Self {
        match self {
            Self::Menu => Self::Menu,
            _ => Self::Closed,
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Overlay>()
        .add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Overlay));
}

fn draw(
    Canvas {
        screen,
        text,
        device,
        ..
    }: Canvas,
    mode: Res<State<Mode>>,
    mut overlay: ResMut<Overlay>,
    mut settings: ResMut<Settings>,
    agreed: Res<AgreedAids>,
    career: Res<Saved<Career>>,
    mut way_back: Local<Overlay>,
) {
    let page = *overlay;

    let (key, width) = match page {
        Overlay::Closed | Overlay::Menu | Overlay::Online | Overlay::RealTable => {
            return *way_back = page.way_back();
        }
        Overlay::Help => (key!("help-title"), 900.0),
        Overlay::Settings => (key!("settings"), 660.0),
    };
    let closed = modal(&screen, &text, key, width, |ui| match page {
        Overlay::Help => help::page(ui, &text, *mode.get()),
        Overlay::Settings => {
            let mut edited = settings.clone();
            settings_page::page(ui, &text, *device, &career, &agreed, &mut edited);
            settings.set_if_neq(edited);
        }
        Overlay::Closed | Overlay::Menu | Overlay::Online | Overlay::RealTable => {}
    });

    if closed {
        *overlay = *way_back;
    }
}

/// A page over the whole window, with the title of this key. Returns whether it was closed:
/// by its button, by Esc, or by Enter when no widget has the keyboard.
pub fn modal(
    screen: &Screen,
    text: &Text,
    key: TextKey,
    width: f32,
    contents: impl FnOnce(&mut egui::Ui),
) -> bool {
    let title = |ui: &mut egui::Ui| widgets::title(ui, tr!(text, key)).rect;
    modal_headed(screen, text, key, width, title, contents)
}

/// The same with a heading of its own, which returns its place.
pub fn modal_headed(
    screen: &Screen,
    text: &Text,
    key: TextKey,
    width: f32,
    heading: impl FnOnce(&mut egui::Ui) -> egui::Rect,
    contents: impl FnOnce(&mut egui::Ui),
) -> bool {
    let modal = egui::Modal::new(egui::Id::new(key)).frame(egui::Frame::NONE);
    let modal = modal.backdrop_color(Color32::TRANSPARENT);
    let page = |ui: &mut egui::Ui| {
        ui.set_width(widgets::fitting_width(ui, width));
        let heading = heading(ui);
        let heading = heading.with_max_y(heading.top() + widgets::target(ui, heading.height()));
        ui.advance_cursor_after_rect(heading);
        ui.add_space(if screen.is_handheld() { 0.0 } else { 6.0 });
        let has_no_focus = ui.memory(|memory| memory.focused().is_none());
        let pressed = |keys: &[Key]| {
            has_no_focus && ui.input(|input| keys.iter().any(|&key| input.key_pressed(key)))
        };
        let confirmed = pressed(&[Key::Enter])
            && ui.memory(|memory| memory.top_modal_layer() == Some(ui.layer_id()));
        if pressed(&[
            Key::ArrowUp,
            Key::ArrowDown,
            Key::ArrowLeft,
            Key::ArrowRight,
        ]) {
            widgets::focus_next(ui);
        }
        widgets::focus_on_appearing(ui, key.name());
        if screen.is_handheld() {
            widgets::put_scroll_bar_in_margin(ui);
            // Sideways too, so that a page which is laid out only for a desktop can still be worked.
            let mut scrolling = egui::ScrollArea::both().auto_shrink(false);
            // It would open where it was left, with its tabs out of sight.
            if widgets::has_appeared(ui, &format!("scroll of {}", key.name())) {
                scrolling = scrolling.scroll_offset(egui::Vec2::ZERO);
            }
            scrolling.show(ui, contents);
        } else {
            contents(ui);
        }
        let corner = egui::UiBuilder::new()
            .max_rect(heading.with_max_x(ui.min_rect().right()))
            .layout(Layout::right_to_left(Align::Center));
        ui.new_child(corner).button(tr!(text, "close")).clicked() || confirmed
    };
    let shown = modal.show(screen.ctx(), |ui| match screen.is_handheld() {
        true => whole_window(ui, width, page),
        false => card_in_shade(ui, page),
    });
    shown.inner || shown.should_close()
}

/// A sheet over all of it, with the page down its middle.
fn whole_window<R>(ui: &mut egui::Ui, width: f32, contents: impl FnOnce(&mut egui::Ui) -> R) -> R {
    let (_, window) = ui.allocate_space(ui.ctx().content_rect().size());
    ui.painter().rect_filled(window, 0, theme::CARD);
    let aside = (window.width() - widgets::fitting_width(ui, width)) / 2.0;
    let page = window.shrink2(egui::vec2(aside, theme::SHEET_MARGIN / 2.0));
    contents(&mut widgets::part(ui, page))
}

/// Dims the window round a card. A software renderer is slow to blend, so nothing is painted that the
/// card would hide: neither the middle of the shade, nor a shadow.
fn card_in_shade<R>(ui: &mut egui::Ui, contents: impl FnOnce(&mut egui::Ui) -> R) -> R {
    let window = ui.ctx().content_rect();
    let mut painter = ui.painter().clone();
    painter.set_clip_rect(window);
    let (slot, card) = (painter.add(egui::Shape::Noop), theme::card());
    let shown = card.shadow(egui::Shadow::NONE).show(ui, contents);
    let hole = (shown.response.rect).shrink(card.corner_radius.nw.into());
    let (above, rest) = window.split_top_bottom_at_y(hole.top());
    let (beside, below) = rest.split_top_bottom_at_y(hole.bottom());
    let (left, right) = (
        beside.with_max_x(hole.left()),
        beside.with_min_x(hole.right()),
    );
    let mut shade = egui::Mesh::default();
    for strip in [above, below, left, right] {
        shade.add_colored_rect(strip, Color32::from_black_alpha(190));
    }
    painter.set(slot, shade);
    shown.inner
}
