//! What the power, tip and elevation widgets have in common.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{CursorIcon, Id, Layout, Painter, Pos2, Rect, Sense};

use crate::game::controls::{Control, Cue, Gesture, Gestures, LastStroke};
use crate::game::ui::{Dock, Screen, Text};

#[derive(SystemParam)]
pub(super) struct DockWidget<'w> {
    pub dock: Res<'w, Dock>,
    pub text: Res<'w, Text>,
    pub cue: Res<'w, Cue>,
    pub control: Res<'w, Control>,
    pub last: Res<'w, LastStroke>,
    pub screen: Res<'w, Screen>,
    pub gestures: ResMut<'w, Gestures>,
}

impl DockWidget<'_> {
    /// A pointer that is held on `rect` makes a gesture.
    pub fn begin(
        &mut self,
        id: &'static str,
        rect: Rect,
        drag: impl Fn(Pos2) -> Gesture,
    ) -> Painter {
        let ui = self.screen.ui(id, rect, Layout::default());
        // Not focusable: each has keys of its own.
        let response = ui.interact(rect, Id::new(id), Sense::CLICK | Sense::DRAG);
        let response = response.on_hover_cursor(CursorIcon::PointingHand);
        if let Some(pointer) = response.interact_pointer_pos() {
            self.gestures.push(drag(pointer));
        }
        self.painter(id, rect)
    }

    /// It is dim when nobody is aiming.
    pub fn painter(&self, id: &'static str, rect: Rect) -> Painter {
        let mut painter = self
            .screen
            .ui(id, rect, Layout::default())
            .painter()
            .clone();
        if !self.control.is_addressing() {
            painter.set_opacity(0.55);
        }
        painter
    }
}
