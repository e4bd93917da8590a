//! The menu, help and settings, one at a time over the whole window.

use egui::{Align, Color32, Layout};

use super::{help, menu};
use crate::game::prelude::*;
use crate::game::settings;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::game) enum Overlay {
    #[default]
    Closed,
    Menu,
    Help,
    Settings,
}

impl Overlay {
    pub(in crate::game) fn toggle(&mut self, page: Self) {
        *self = if *self == page { Self::Closed } else { page };
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Overlay>()
        .add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Overlay));
}

fn draw(
    (screen, text, mode): (Res<Screen>, Res<Text>, Res<State<Mode>>),
    mut overlay: ResMut<Overlay>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    let page = *overlay;
    let (key, width) = match page {
        Overlay::Closed => return,
        Overlay::Menu => ("menu-title", 700.0),
        Overlay::Help => ("help-title", 900.0),
        Overlay::Settings => ("settings", 660.0),
    };
    let closed = modal(&screen, &text, key, width, |ui| match page {
        Overlay::Menu => *overlay = menu::page(ui, &text, *mode.get(), &mut commands),
        Overlay::Help => help::page(ui, &text, *mode.get()),
        Overlay::Settings => {
            let mut edited = settings.clone();
            settings::page(ui, &text, &mut edited);
            settings.set_if_neq(edited);
        }
        Overlay::Closed => {}
    });
    if closed {
        *overlay = Overlay::Closed;
    }
}

/// A page over the whole window, with the title of this key. Returns whether it was closed.
pub(in crate::game) fn modal(
    screen: &Screen,
    text: &Text,
    key: &str,
    width: f32,
    contents: impl FnOnce(&mut egui::Ui),
) -> bool {
    let modal = egui::Modal::new(egui::Id::new(key)).frame(theme::card());
    let modal = modal.backdrop_color(Color32::from_black_alpha(190));
    let shown = modal.show(screen.ctx(), |ui| {
        ui.set_width(width);
        let heading = widgets::title(ui, tr!(text, key)).rect;
        ui.add_space(6.0);
        widgets::focus_on_appearing(ui, key);
        contents(ui);
        let corner = egui::UiBuilder::new()
            .max_rect(heading.with_max_x(ui.min_rect().right()))
            .layout(Layout::right_to_left(Align::Center));
        ui.new_child(corner).button(tr!(text, "close")).clicked()
    });
    shown.inner || shown.should_close()
}
