//! The large card that opens or ends a match, with the table dimmed behind it.

use bevy_egui::egui::{self, Color32, Id, LayerId, Painter, Rect, Ui, vec2};

use super::{Screen, TABLE_MARGIN};
use crate::game::ui::{PaintExt, theme, widgets};

const FOOT_PADDING: egui::Vec2 = vec2(20.0, 12.0);
const SHADE: Color32 = Color32::from_black_alpha(222);
const SHORT_WINDOW: f32 = 500.0;
const MENU_CORNER: f32 = 78.0;

impl Screen {
    /// `contents` fills the body, which has no margin and scrolls if it must, and the foot, which is
    /// for [`widgets::actions`]. As in a [dialog](Self::dialog), the first button has the keyboard.
    pub fn stage<R>(
        &self,
        id: &'static str,
        width: f32,
        contents: impl FnOnce(&mut Ui, &mut Ui) -> R,
    ) -> R {
        let window = self.ctx.content_rect();
        // A phone on its side needs the bar's height too, but not its corner with the menu.
        let (below_bar, width) = match window.height() < SHORT_WINDOW {
            true => (window, width.min(window.width() - 2.0 * MENU_CORNER)),
            false => (window.with_min_y(self.free.top()), width),
        };
        // A card at the foot of the side, such as the chat, stays in use.
        let room = match self.foot_height > 0.0 {
            true => below_bar.with_max_x(self.clear_area().right()),
            false => below_bar,
        };
        let room = room.shrink(TABLE_MARGIN / 2.0);
        let key = Id::new((id, "heights"));
        let known: [f32; 2] = (self.ctx.data(|data| data.get_temp(key))).unwrap_or([200.0, 60.0]);
        let size = vec2(width, known[0] + known[1]).min(room.size());
        let card = Rect::from_min_size((room.center() - size / 2.0).round(), size);
        Painter::new(self.ctx.clone(), LayerId::background(), below_bar)
            .rect_filled(below_bar, 0, SHADE);
        let area = egui::Area::new(Id::new(id)).fixed_pos(card.min);
        let shown = area.constrain(false).show(&self.ctx, |ui| {
            self.begin_dialog(ui, id);
            // Its edges would show round a page that is open over it.
            if self.is_covered() {
                ui.set_opacity(0.0);
            }
            ui.set_min_size(size);
            let (body, foot) = card.split_top_bottom_at_y(card.bottom() - known[1]);
            (ui.painter()).rect_filled(card, theme::CARD_CORNER, theme::CARD);
            (ui.painter()).hline(foot.x_range(), foot.top(), (1.0, theme::RAISED));
            let mut foot = widgets::part(ui, foot.shrink2(FOOT_PADDING));
            let scrolled = (egui::ScrollArea::vertical().auto_shrink(false))
                .show(&mut widgets::part(ui, body), |body| {
                    contents(body, &mut foot)
                });
            (ui.painter()).framed(card, theme::CARD_CORNER, Color32::TRANSPARENT, theme::LINE);
            let foot_height = foot.min_rect().height() + 2.0 * FOOT_PADDING.y;
            let heights = [scrolled.content_size.y, foot_height].map(f32::ceil);
            if (0..2).any(|part| !(0.0..=2.0).contains(&(known[part] - heights[part]))) {
                ui.data_mut(|data| data.insert_temp(key, heights.map(|it| it + 1.0)));
                ui.ctx().request_discard("the stage's height");
            }
            scrolled.inner
        });
        shown.inner
    }
}
