//! A room's goals and prizes, each as a line with a small picture.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Ui, vec2};

use crate::game::platform::{Cloth, CueDesign};
use crate::game::ui::{PaintExt, Text, appearance_names, theme, tr, widgets};

const PICTURE: bevy_egui::egui::Vec2 = vec2(24.0, 18.0);

pub fn goal(ui: &mut Ui, words: String, is_met: bool) {
    let ink = if is_met { theme::GOOD } else { theme::MUTED };
    line(ui, words, ink, |painter, centre| {
        if is_met {
            painter.circle_filled(centre, 7.5, theme::GOOD);
            painter.label(centre, '✓', 10.0, theme::BACKDROP);
        } else {
            painter.circle_stroke(centre, 6.5, (1.5, theme::LINE));
        }
    });
}

pub fn cloth(ui: &mut Ui, text: &Text, cloth: Cloth, is_won: bool) {
    let name = tr!(text, appearance_names::cloth_name(cloth));
    let words = match is_won {
        true => tr!(text, "career-cloth-won", cloth = name),
        false => tr!(text, "career-for-cloth", cloth = name),
    };
    line(ui, words, prize_ink(is_won), |painter, centre| {
        let table = Rect::from_center_size(centre, vec2(24.0, 15.0));
        painter.rect_filled(table, 3, Color32::from_rgb(128, 80, 44));
        painter.rect_filled(table.shrink(2.0), 1, theme::rgb(cloth.srgb()));
    });
}

pub fn cue(ui: &mut Ui, text: &Text, cue: CueDesign, is_won: bool) {
    let name = tr!(text, appearance_names::cue_name(cue));
    let words = match is_won {
        true => tr!(text, "career-cue-won", cue = name),
        false => tr!(text, "career-for-cue", cue = name),
    };
    let butt = theme::rgb(Srgba::from(cue.colours()[0]).to_u8_array_no_alpha());
    line(ui, words, prize_ink(is_won), |painter, centre| {
        let half = vec2(12.0, -7.0);
        painter.line_segment([centre, centre + half], (2.0, theme::TEXT));
        painter.line_segment([centre - half, centre], (4.0, butt));
    });
}

fn prize_ink(is_won: bool) -> Color32 {
    if is_won { theme::ACCENT } else { theme::TEXT }
}

fn line(ui: &mut Ui, words: String, ink: Color32, picture: impl FnOnce(&Painter, Pos2)) {
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = PICTURE.y;
        ui.horizontal_top(|ui| {
            let (_, place) = ui.allocate_space(PICTURE);
            picture(ui.painter(), place.center());
            widgets::small_print(ui, words, ink);
        });
    });
}
