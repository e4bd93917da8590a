//! Points on a picture that any device can move: a photo's corners, and its balls.

use bevy_egui::egui;
use bevy_egui::egui::{Id, Key, Modifiers, Pos2, Rect, Sense, Ui, Vec2};

/// In points. Each arrow the same way goes further, since a gamepad's presses do not repeat.
const NUDGES: [f32; 7] = [1.0, 1.0, 2.0, 4.0, 8.0, 16.0, 32.0];
/// In seconds: after this pause the arrows start small again.
const NUDGE_PAUSE: f64 = 0.6;
const FOCUS_RING: f32 = 26.0;
const ARROWS: [(Key, Vec2); 4] = [
    (Key::ArrowLeft, Vec2::LEFT),
    (Key::ArrowRight, Vec2::RIGHT),
    (Key::ArrowUp, Vec2::UP),
    (Key::ArrowDown, Vec2::DOWN),
];

pub(super) enum Handling {
    Moved(usize, Pos2),
    /// A drag has ended.
    Dropped,
    /// Enter, on the handle that the arrows were moving.
    Confirmed,
    Removed(usize),
    /// With the handle that is in reach, if any.
    Clicked(Option<usize>, Pos2),
}

pub(super) struct Handles<'a> {
    pub id: Id,
    pub area: Rect,
    pub points: &'a [Pos2],
    /// How far from a handle a press takes hold of it, in points.
    pub reach: f32,
}

impl Handles<'_> {
    pub fn focus(ui: &Ui, id: Id, handle: usize) {
        ui.memory_mut(|memory| memory.request_focus(id.with(handle)));
    }

    pub fn work(&self, ui: &Ui, selected: &mut Option<usize>) -> Option<Handling> {
        let by_keys = (0..self.points.len()).filter_map(|it| self.work_keys(ui, it, selected));
        let by_keys = by_keys.last();
        self.work_pointer(ui, selected).or(by_keys)
    }

    fn nearest(&self, point: Pos2) -> Option<usize> {
        let distances = self.points.iter().map(|it| it.distance(point)).enumerate();
        let in_reach = distances.filter(|it| it.1 < self.reach);
        in_reach.min_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0)
    }

    /// A handle keeps its distance from the pointer, so a finger need not cover it.
    fn work_pointer(&self, ui: &Ui, selected: &mut Option<usize>) -> Option<Handling> {
        let response = ui.interact(self.area, self.id, Sense::CLICK | Sense::DRAG);
        if response
            .hover_pos()
            .and_then(|it| self.nearest(it))
            .is_some()
        {
            ui.ctx().set_cursor_icon(egui::CursorIcon::Grab);
        }
        let pointer = response.interact_pointer_pos()?;
        if response.drag_started() {
            let origin = ui
                .input(|input| input.pointer.press_origin())
                .unwrap_or(pointer);
            *selected = self.nearest(origin);
            let grip = selected.map_or(Vec2::ZERO, |it| self.points[it] - origin);
            ui.data_mut(|data| data.insert_temp(self.id, grip));
        }
        if response.dragged() {
            let grip: Vec2 = ui.data(|data| data.get_temp(self.id))?;
            Some(Handling::Moved(
                (*selected)?,
                self.area.clamp(pointer + grip),
            ))
        } else if response.drag_stopped() {
            Some(Handling::Dropped)
        } else if response.secondary_clicked() {
            self.nearest(pointer).map(Handling::Removed)
        } else {
            response
                .clicked()
                .then(|| Handling::Clicked(self.nearest(pointer), pointer))
        }
    }

    /// Enter takes hold of the handle that has the focus, and the arrows then move it.
    fn work_keys(&self, ui: &Ui, handle: usize, selected: &mut Option<usize>) -> Option<Handling> {
        let (id, point, is_held) = (
            self.id.with(handle),
            self.points[handle],
            *selected == Some(handle),
        );
        let rect = Rect::from_center_size(point, Vec2::splat(FOCUS_RING));
        let has_focus = ui.interact(rect, id, Sense::FOCUSABLE).has_focus();
        let pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        if (has_focus || is_held) && (pressed(Key::Delete) || pressed(Key::Backspace)) {
            return Some(Handling::Removed(handle));
        }
        if is_held && pressed(Key::Escape) {
            *selected = None;
            Self::focus(ui, self.id, handle);
            return Some(Handling::Dropped);
        }
        if !has_focus {
            return None;
        }
        let filter = egui::EventFilter {
            horizontal_arrows: is_held,
            vertical_arrows: is_held,
            escape: is_held,
            tab: false,
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(id, filter));
        if pressed(Key::Enter) {
            *selected = Some(handle);
            return is_held.then_some(Handling::Confirmed);
        }
        let (_, way) = ARROWS.into_iter().find(|it| is_held && pressed(it.0))?;
        Some(Handling::Moved(
            handle,
            self.area.clamp(point + self.nudge(ui, way)),
        ))
    }

    fn nudge(&self, ui: &Ui, way: Vec2) -> Vec2 {
        let (id, now) = (self.id.with("nudge"), ui.input(|input| input.time));
        let last: Option<(Vec2, f64, usize)> = ui.data(|data| data.get_temp(id));
        let run = last.filter(|it| it.0 == way && now - it.1 < NUDGE_PAUSE);
        let count = run.map_or(0, |it| (it.2 + 1).min(NUDGES.len() - 1));
        ui.data_mut(|data| data.insert_temp(id, (way, now, count)));
        way * NUDGES[count]
    }
}
