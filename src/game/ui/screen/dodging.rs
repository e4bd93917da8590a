//! Cards that lie over the table get out of the way of the pocket in play, and of a hint's ball.

use bevy::math::DVec2;
use bevy_egui::egui::{self, Align2, Id, Rect, Ui, vec2};

use super::Screen;

const KEPT_IN_VIEW: &str = "kept in view";
/// Round a pocket's mouth, in metres.
const POCKET_ROOM: f32 = 0.09;
/// The opacity of a card that has nowhere to go.
const FAINT: f32 = 0.15;

impl Screen {
    /// From the next pass on, for as long as this is called in each.
    pub fn keep_in_view(&self, place: DVec2) {
        if let Some((centre, scale)) = self.project(place) {
            let room = Rect::from_center_size(centre, vec2(2.0, 1.4) * POCKET_ROOM * scale);
            self.ctx.data_mut(|data| {
                (data.get_temp_mut_or_default::<Vec<Rect>>(Id::new(KEPT_IN_VIEW))).push(room)
            });
        }
    }

    /// A table that is seen whole from above has room beside it for every card.
    pub(super) fn take_kept_in_view(&self) -> Vec<Rect> {
        let kept = (self.ctx).data_mut(|data| data.remove_temp(Id::new(KEPT_IN_VIEW)));
        let is_whole = matches!(self.framing, super::Framing::Overhead { zoom: ..=1.0, .. });
        kept.filter(|_| !is_whole).unwrap_or_default()
    }

    /// A card in a corner of `column`. If it would hide a pocket in play, it goes to the column's
    /// foot, or failing that it fades until it is pointed at or has the keyboard.
    pub fn dodging_card<R>(
        &self,
        id: &'static str,
        column: Rect,
        corner: Align2,
        contents: impl FnOnce(&mut Ui) -> R,
    ) -> egui::InnerResponse<R> {
        let id = Id::new(id);
        let last = (self.ctx.memory(|memory| memory.area_rect(id))).unwrap_or(Rect::ZERO);
        let is_clear = |corner: &Align2| {
            let place = corner.align_size_within_rect(last.size(), column);
            (self.kept_in_view.iter()).all(|it| !it.intersects(place))
        };
        // It must not move from under a pointer that works it.
        let is_pointed_at = (self.ctx.pointer_latest_pos()).is_some_and(|it| last.contains(it));
        let held = self
            .ctx
            .data(|data| data.get_temp(id))
            .filter(|_| is_pointed_at);
        let clear = held.or([corner, Align2::LEFT_BOTTOM].into_iter().find(is_clear));
        let corner = clear.unwrap_or(corner);
        self.ctx.data_mut(|data| data.insert_temp(id, corner));
        let area = egui::Area::new(id)
            .pivot(corner)
            .fixed_pos(corner.pos_in_rect(&column));
        area.fade_in(false).show(&self.ctx, |ui| {
            if clear.is_none() && !self.has_keyboard() && !self.is_card_needed {
                ui.multiply_opacity(FAINT);
            }
            contents(ui)
        })
    }
}
