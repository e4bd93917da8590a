//! Which widget has the keyboard.

use bevy_egui::egui::{self, Id, Response, Ui};

/// Gives the keyboard to the next widget, if the screen called `id` has just appeared.
pub fn focus_on_appearing(ui: &Ui, id: &str) {
    if has_appeared(ui, id) {
        focus_next(ui);
    }
}

/// Whether the screen called `id` was not there in the last pass.
pub fn has_appeared(ui: &Ui, id: &str) -> bool {
    // An area's first pass only measures it, and its widgets cannot take the focus then.
    if ui.is_sizing_pass() {
        return false;
    }
    let (id, pass) = (Id::new(("last seen", id)), ui.ctx().cumulative_pass_nr());
    let seen: Option<u64> = ui.data(|data| data.get_temp(id));
    ui.data_mut(|data| data.insert_temp(id, pass));
    seen.is_none_or(|seen| seen + 1 < pass)
}

/// Gives the keyboard to this widget, though it was to go to the next.
pub fn focus(widget: &Response) {
    widget
        .ctx
        .memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
    widget.request_focus();
}

/// Gives the keyboard to the next widget.
pub fn focus_next(ui: &Ui) {
    ui.memory_mut(|memory| {
        memory.stop_text_input();
        memory.move_focus(egui::FocusDirection::Next);
    });
}

/// Whether Enter was pressed with no widget to take it, so that it confirms the screen.
pub fn is_confirmed(ui: &Ui) -> bool {
    ui.memory(|memory| memory.focused().is_none() && memory.top_modal_layer().is_none())
        && ui.input(|input| input.key_pressed(egui::Key::Enter))
}
