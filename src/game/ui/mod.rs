//! What is drawn around and over the table, with egui.

mod dock;
mod help;
mod menu;
mod notices;
mod overlay;
mod screen;
#[cfg(test)]
mod tests;
pub(super) mod theme;
mod top_bar;
pub(super) mod widgets;

pub(super) use dock::{Dock, Prompt};
pub(super) use notices::{Banner, Notice};
pub(super) use overlay::{Overlay, modal};
pub(super) use screen::Screen;

use super::prelude::*;

/// The stages of the egui pass. It may run twice in a frame, so no gameplay belongs in it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Draw {
    /// The bars at the top and the bottom of the window.
    Bars,
    /// A mode's scoreboard and panels. The table takes the space that they leave.
    Panels,
    /// Marks on the table.
    Table,
    /// Dialogs and notices.
    Overlay,
}

pub(super) fn plugin(app: &mut App) {
    let stages = (Draw::Bars, Draw::Panels, Draw::Table, Draw::Overlay);
    app.configure_sets(EguiPrimaryContextPass, stages.chain());
    app.add_plugins((
        screen::plugin,
        theme::plugin,
        top_bar::plugin,
        dock::plugin,
        notices::plugin,
        overlay::plugin,
    ));
}
