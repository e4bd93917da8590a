//! Faces, drawn from a few shapes in a round frame.

mod looks;

use std::f32::consts::{PI, TAU};

use bevy::prelude::Res;
use bevy_egui::egui::{Color32, Id, Painter, Pos2, Rect, Sense, Ui, Vec2, vec2};

use crate::files::players::Players;
use crate::game::platform::Saved;
use crate::game::ui::{PaintExt, Screen, theme};
use crate::skill::Rating;
use crate::training::career::{Character, Temper};
use looks::{Extra, Hair, LOOKS, Look, PEOPLE};

/// How many a person may choose from.
pub const FACES: u8 = PEOPLE.len() as u8;
const OWN_FACE: &str = "own face";
const OWN_NAME: &str = "own name";
const INK: Color32 = Color32::from_rgb(36, 26, 26);
const STEEL: Color32 = Color32::from_rgb(150, 164, 182);
/// The middle of the head, and its half width and half height.
const HEAD: (f32, f32) = (0.0, -0.08);
const HEAD_SIZE: (f32, f32) = (0.42, 0.5);

/// The frame spans -1 to 1, with y down.
struct Canvas<'a> {
    painter: &'a Painter,
    centre: Pos2,
    radius: f32,
}

impl<'a> Canvas<'a> {
    /// With the ground and the shoulders.
    fn framed(painter: &'a Painter, centre: Pos2, radius: f32, shirt: Color32) -> Self {
        let canvas = Self {
            painter,
            centre,
            radius,
        };
        painter.circle_filled(centre, radius, theme::RAISED.lerp_to_gamma(shirt, 0.3));
        let rim = arc((0.0, 0.0), (1.0, 1.0), [0.3 * PI, 0.7 * PI]);
        let shoulders = arc((0.0, 0.95), (0.62, 0.47), [1.1 * PI, 1.9 * PI]);
        canvas.fill(rim.chain(shoulders), shirt);
        painter.circle_stroke(centre, radius, ((radius / 16.0).max(1.0), shirt));
        canvas
    }

    fn at(&self, (x, y): (f32, f32)) -> Pos2 {
        self.centre + vec2(x, y) * self.radius
    }

    /// It must be convex.
    fn fill(&self, corners: impl IntoIterator<Item = (f32, f32)>, colour: Color32) {
        let corners = corners.into_iter().map(|it| self.at(it));
        self.painter.polygon(Vec::from_iter(corners), colour);
    }

    fn oval(&self, centre: (f32, f32), size: (f32, f32), colour: Color32) {
        self.fill(arc(centre, size, [0.0, TAU]).skip(1), colour);
    }

    fn line(&self, points: impl IntoIterator<Item = (f32, f32)>, width: f32, colour: Color32) {
        let points = points.into_iter().map(|it| self.at(it)).collect();
        self.painter.line(points, (width * self.radius, colour));
    }
}

/// Clockwise on the screen, from the right.
fn arc(
    centre: (f32, f32),
    size: (f32, f32),
    [from, to]: [f32; 2],
) -> impl Iterator<Item = (f32, f32)> {
    const STEPS: u8 = 24;
    (0..=STEPS).map(move |step| {
        let angle = from + (to - from) * f32::from(step) / f32::from(STEPS);
        (
            centre.0 + size.0 * angle.cos(),
            centre.1 + size.1 * angle.sin(),
        )
    })
}

pub fn show(ui: &mut Ui, character: &Character, size: f32) {
    let rect = ui.allocate_exact_size(Vec2::splat(size), Sense::hover()).0;
    paint(ui.painter(), rect.center(), size / 2.0, character);
}

pub fn paint(painter: &Painter, centre: Pos2, radius: f32, character: &Character) {
    let shirt = theme::rgb(character.colour).lerp_to_gamma(theme::BACKDROP, 0.25);
    let canvas = Canvas::framed(painter, centre, radius, shirt);
    if let Some(&(_, look)) = LOOKS.iter().find(|it| it.0 == character.id) {
        head(&canvas, look, character.temper(), shirt);
    }
}

fn head(canvas: &Canvas, look: Look, temper: Temper, shirt: Color32) {
    let skin = theme::rgb(look.skin);
    let shade = skin.lerp_to_gamma(INK, 0.2);
    hair_behind(canvas, look);
    canvas.oval((0.0, 0.44), (0.17, 0.22), shade);
    for side in [-1.0, 1.0] {
        canvas.oval((side * 0.42, -0.03), (0.075, 0.11), shade);
    }
    canvas.oval(HEAD, HEAD_SIZE, skin);
    canvas.line([(0.02, -0.02), (0.055, 0.1), (-0.02, 0.11)], 0.03, shade);
    extra(canvas, look);
    expression(canvas, look, temper);
    hair_in_front(canvas, look, shirt);
}

/// Tells every later picture which face and name the current player has.
pub(super) fn follow_player(players: Res<Saved<Players>>, screen: Res<Screen>) {
    screen.ctx().data_mut(|data| {
        data.insert_temp(Id::new(OWN_FACE), players.face());
        data.insert_temp(Id::new(OWN_NAME), players.name().to_owned());
    });
}

/// What goes under the current player's face, if they have given a name.
pub fn own_name(painter: &Painter) -> Option<String> {
    let name: Option<String> = (painter.ctx()).data(|data| data.get_temp(Id::new(OWN_NAME)));
    name.filter(|it| !it.is_empty())
}

/// The current player, in brass, or else another person, who never has the same face.
pub fn paint_person(painter: &Painter, centre: Pos2, radius: f32, is_own: bool) {
    let own: u8 = (painter.ctx().data(|data| data.get_temp(Id::new(OWN_FACE)))).unwrap_or(0);
    match is_own {
        true => paint_face(painter, centre, radius, own, theme::ACCENT),
        false => paint_face(painter, centre, radius, own % FACES + FACES / 2, STEEL),
    }
}

pub fn paint_face(painter: &Painter, centre: Pos2, radius: f32, face: u8, colour: Color32) {
    let shirt = colour.lerp_to_gamma(INK, 0.2);
    let canvas = Canvas::framed(painter, centre, radius, shirt);
    head(
        &canvas,
        PEOPLE[usize::from(face % FACES)],
        Temper::Quiet,
        shirt,
    );
}

/// The stronger it is, the warmer its colour and the sterner its look.
pub fn paint_computer(painter: &Painter, centre: Pos2, radius: f32, rating: Rating) {
    let (tint, frown, smile) = match rating.0 {
        ..350 => (theme::GOOD, -0.05, 0.09),
        350..525 => (Color32::from_rgb(110, 186, 244), 0.0, 0.06),
        525..700 => (Color32::from_rgb(196, 140, 244), 0.05, 0.02),
        _ => (theme::BAD, 0.1, 0.0),
    };
    let canvas = Canvas::framed(painter, centre, radius, tint.lerp_to_gamma(INK, 0.25));
    let (metal, dark) = (STEEL.lerp_to_gamma(theme::TEXT, 0.5), theme::BACKDROP);
    let square = |middle, half: Vec2, colour| {
        let rect = Rect::from_center_size(canvas.at(middle), 2.0 * half * radius);
        painter.rect_filled(rect, 0.17 * radius, colour);
    };
    canvas.line([(0.0, -0.66), (0.0, 0.0)], 0.06, STEEL);
    canvas.line([(0.0, 0.0), (0.0, 0.55)], 0.22, STEEL);
    canvas.oval((0.0, -0.68), (0.09, 0.09), tint);
    square((0.0, -0.04), vec2(0.6, 0.15), STEEL);
    square((0.0, -0.06), vec2(0.5, 0.44), metal);
    square((0.0, -0.06), vec2(0.4, 0.32), dark);
    for side in [-1.0, 1.0] {
        canvas.oval((side * 0.18, -0.13), (0.085, 0.1), tint);
        let lid = [(side * 0.06, -0.26 + frown), (side * 0.3, -0.26)];
        canvas.line(lid, 0.08, dark);
    }
    canvas.line(
        arc((0.0, 0.1 - smile / 2.0), (0.14, smile), [0.0, PI]),
        0.045,
        tint,
    );
}

fn hair_behind(canvas: &Canvas, look: Look) {
    let hair = theme::rgb(look.hair_colour);
    match look.hair {
        Hair::Bob | Hair::Long => {
            let foot = if look.hair == Hair::Long { 0.68 } else { 0.32 };
            let crown = arc((0.0, -0.14), (0.54, 0.54), [PI, TAU]);
            canvas.fill(crown.chain([(0.52, foot), (-0.52, foot)]), hair);
        }
        Hair::Bun => canvas.oval((0.0, -0.7), (0.21, 0.19), hair),
        Hair::Curly => {
            for curl in arc((0.0, -0.16), (0.42, 0.45), [0.95 * PI, 2.05 * PI]).step_by(3) {
                canvas.oval(curl, (0.17, 0.17), hair);
            }
        }
        Hair::Spiky => {
            for x in [-0.3, -0.15, 0.0, 0.15, 0.3_f32] {
                let tip = (1.5 * x, -0.86 + 0.55 * x.abs());
                canvas.fill([(x - 0.14, -0.42), tip, (x + 0.14, -0.42)], hair);
            }
        }
        Hair::Bald | Hair::Short | Hair::Parted | Hair::Cap => {}
    }
}

fn hair_in_front(canvas: &Canvas, look: Look, shirt: Color32) {
    let hair = theme::rgb(look.hair_colour);
    let crown = |[from, to]: [f32; 2], colour| {
        canvas.fill(arc(HEAD, (0.46, 0.56), [from * PI, to * PI]), colour);
    };
    match look.hair {
        Hair::Bald => {}
        Hair::Short | Hair::Spiky | Hair::Curly => crown([1.18, 1.82], hair),
        Hair::Bob => crown([1.13, 1.87], hair),
        Hair::Parted => {
            crown([1.03, 1.68], hair);
            crown([1.5, 1.97], hair);
            crown([1.2, 1.8], hair);
        }
        Hair::Long | Hair::Bun => {
            crown([1.0, 1.55], hair);
            crown([1.45, 2.0], hair);
        }
        Hair::Cap => {
            crown([1.13, 1.87], shirt);
            canvas.oval((0.1, -0.32), (0.52, 0.07), shirt.lerp_to_gamma(INK, 0.35));
        }
    }
}

fn extra(canvas: &Canvas, look: Look) {
    let hair = theme::rgb(look.hair_colour);
    if look.extra == Extra::Beard {
        canvas.fill(arc((0.0, 0.13), (0.39, 0.4), [0.0, PI]), hair);
        canvas.oval((0.0, 0.25), (0.19, 0.085), theme::rgb(look.skin));
    }
    for side in [-1.0, 1.0] {
        match look.extra {
            Extra::Glasses => {
                canvas.line(
                    arc((side * 0.18, -0.08), (0.135, 0.115), [0.0, TAU]),
                    0.03,
                    INK,
                );
                canvas.line([(0.0, -0.1), (side * 0.05, -0.1)], 0.03, INK);
            }
            Extra::Moustache => canvas.oval((side * 0.1, 0.17), (0.125, 0.05), hair),
            Extra::Earrings => canvas.oval((side * 0.44, 0.13), (0.055, 0.055), theme::ACCENT),
            Extra::Plain | Extra::Beard => {}
        }
    }
}

fn expression(canvas: &Canvas, look: Look, temper: Temper) {
    // The eyes' height, how far the brows drop toward the nose, and the depth of the smile.
    let (eye, frown, smile) = match temper {
        Temper::Cheerful => (0.055, -0.02, 0.08),
        Temper::Brash => (0.05, 0.045, 0.06),
        Temper::Dry => (0.03, 0.015, 0.005),
        Temper::Quiet => (0.04, -0.015, 0.035),
    };
    let brow = theme::rgb(look.hair_colour).lerp_to_gamma(INK, 0.4);
    for side in [-1.0, 1.0] {
        canvas.oval((side * 0.18, -0.08), (0.045, eye), INK);
        canvas.line(
            [(side * 0.09, -0.22 + frown), (side * 0.28, -0.22)],
            0.04,
            brow,
        );
    }
    let mouth = arc((0.0, 0.265 - smile / 2.0), (0.14, smile), [0.0, PI]);
    match temper {
        Temper::Brash => canvas.fill(mouth, Color32::WHITE),
        _ => canvas.line(mouth, 0.035, INK.lerp_to_gamma(theme::BAD, 0.25)),
    }
}
