//! What is drawn around and over the table, with egui.

pub mod appearance_names;
mod celebration;
mod device;
mod dock;
mod file_notices;
mod help;
pub mod honours;
mod lens;
mod notices;
mod overlay;
mod paint;
pub mod plots;
pub mod portrait;
mod screen;
mod settings_page;
mod table_painter;
pub mod tables;
#[cfg(test)]
mod tests;
mod text;
pub mod theme;
mod top_bar;
pub mod trophy;
pub mod widgets;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::game::platform::{PerPlayer, Saved};
use crate::training::career::Career;
use crate::training::my_table::MyTables;
pub use celebration::Celebration;
pub use device::Device;
pub use dock::Dock;
pub use lens::{Eye, Framing, Lens, NEAR};
pub use notices::{Banner, Notice, Notices, paint_in_bar};
pub use overlay::{Overlay, modal, modal_headed};
pub use paint::{PaintExt, roomiest, spotlight, strip};
#[cfg(test)]
pub use screen::LEAST_ROOM;
pub use screen::{Canvas, Screen};
pub use settings_page::AIDS;
pub use table_painter::{TableMapping, TablePainter};
pub use text::Text;
pub(crate) use text::tr;

/// The stages of the egui pass. It may run twice in a frame, and clicks reach only the first
/// run. Whatever moves play on belongs in `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Draw {
    /// The bars at the top and the bottom of the window.
    Bars,
    /// A mode's scoreboard and panels. The table takes the space that they leave.
    Panels,
    /// Marks on the table.
    Table,
    /// Dialogs and notices.
    Overlay,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Saved<MyTables>>()
        .save_per_player::<Career>();
    let stages = (Draw::Bars, Draw::Panels, Draw::Table, Draw::Overlay);
    app.init_resource::<Device>()
        .configure_sets(EguiPrimaryContextPass, stages.chain())
        .add_systems(
            EguiPrimaryContextPass,
            portrait::follow_player.before(Draw::Bars),
        );
    app.add_plugins((
        text::plugin,
        screen::plugin,
        theme::plugin,
        top_bar::plugin,
        dock::plugin,
        notices::plugin,
        celebration::plugin,
        file_notices::plugin,
        overlay::plugin,
    ));
}
