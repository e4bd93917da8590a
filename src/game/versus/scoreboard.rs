//! The top bar: the score, whose turn it is, the groups and the balls left. None of it rests
//! on colour alone: the player at the table has the light card and the arrow.

use egui::{Align2, Color32, Painter, Rect, Sense, Shape, vec2};

use super::coach::Review;
use super::contest::Contest;
use super::{InMatch, Scene, Versus, face, words};
use crate::game::prelude::*;
use crate::rules::{BallSet, EIGHT, Game, Player, Situation, WINNING_BALLS};

/// All in points.
const HEIGHT: f32 = 48.0;
const PLATE_HEIGHT: f32 = 20.0;
const SCORE_WIDTH: f32 = 80.0;
const WIDEST_CARD: f32 = 250.0;
const BALL_PITCH: f32 = 25.0;
const PADDING: f32 = 7.0;
const CORNER: u8 = 7;

/// The colours of a name plate.
pub(super) struct Look {
    pub(super) fill: Color32,
    pub(super) ink: Color32,
    pub(super) faint_ink: Color32,
}

pub(super) const AT_TABLE: Look = Look {
    fill: theme::ACCENT,
    ink: theme::BACKDROP,
    faint_ink: theme::BACKDROP,
};
pub(super) const WAITING: Look = Look {
    fill: theme::RAISED,
    ink: theme::TEXT,
    faint_ink: theme::MUTED,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Panels).in_set(InMatch),
    );
}

fn draw((versus, review): (Res<Versus>, Res<Review>), screen: Res<Screen>, text: Res<Text>) {
    if versus.scene == (Scene::SettingUp { may_resume: false }) {
        return;
    }
    let contest = &versus.contest;
    let situation = match review
        .turn(contest)
        .filter(|_| versus.scene == Scene::Reviewing)
    {
        Some(turn) => &turn.situation,
        None => &contest.situation,
    };
    screen.top_bar(|ui| {
        let bar = ui
            .allocate_exact_size(ui.available_size(), Sense::hover())
            .0;
        let painter = ui.painter();
        let [first, second] = contest.race.won;
        let middle = bar.center();
        let (score, large) = (format!("{first} – {second}"), theme::strong(theme::LARGE));
        painter.text(
            middle - vec2(0.0, 7.0),
            Align2::CENTER_CENTER,
            score,
            large,
            theme::TEXT,
        );
        let race = tr!(text, "versus-race-to", racks = contest.race.length);
        let small = theme::regular(theme::SMALL);
        painter.text(
            middle + vec2(0.0, 13.0),
            Align2::CENTER_CENTER,
            race,
            small,
            theme::MUTED,
        );

        let width = ((bar.width() - SCORE_WIDTH) / 2.0).min(WIDEST_CARD);
        for (player, side) in [(0, -1.0), (1, 1.0)] {
            let centre = middle + vec2(side * (SCORE_WIDTH + width) / 2.0, 0.0);
            card(
                painter,
                Rect::from_center_size(centre, vec2(width, HEIGHT)),
                &text,
                (contest, situation),
                player,
            );
        }
    });
}

fn card(
    painter: &Painter,
    rect: Rect,
    text: &Text,
    (contest, situation): (&Contest, &Situation),
    player: Player,
) {
    let at_table = situation.winner().is_none() && situation.player == player;
    let (plate, tray) = rect.split_top_bottom_at_y(rect.top() + PLATE_HEIGHT);
    let Look {
        fill,
        ink,
        faint_ink,
    } = if at_table { AT_TABLE } else { WAITING };
    painter.rect(
        rect,
        CORNER,
        theme::CARD,
        (1.0, fill),
        egui::StrokeKind::Inside,
    );
    painter
        .with_clip_rect(plate)
        .rect_filled(rect, CORNER, fill);
    let mut left = plate.left_center() + vec2(PADDING, 0.0);
    if at_table {
        let arrow = [(0.0, -5.5), (8.0, 0.0), (0.0, 5.5)].map(|(x, y)| left + vec2(x, y));
        painter.add(Shape::convex_polygon(arrow.into(), ink, egui::Stroke::NONE));
        left.x += 2.0 * PADDING;
    }
    let (name, bold) = (
        words::name(text, contest, player),
        theme::strong(theme::BODY - 1.0),
    );
    painter.text(left, Align2::LEFT_CENTER, name, bold, ink);
    let (standing, balls) = standing(text, situation, player);
    let (right, small) = (
        plate.right_center() - vec2(PADDING, 0.0),
        theme::strong(theme::SMALL),
    );
    painter.text(right, Align2::RIGHT_CENTER, standing, small, faint_ink);

    let pitch = ((tray.width() - 2.0 * PADDING) / balls.len().max(1) as f32).min(BALL_PITCH);
    for (slot, ball) in balls.into_iter().enumerate() {
        let centre = tray.left_center() + vec2(PADDING + pitch * (slot as f32 + 0.5), 0.0);
        let radius = pitch / 2.0 - 1.0;
        match ball {
            Some(face) => widgets::paint_ball(painter, centre, radius, face),
            None => _ = painter.circle_stroke(centre, radius - 2.0, (1.0, theme::LINE)),
        }
    }
}

/// A few words beside the name, and the row of balls: those left to pot, or in Classic those won.
fn standing(text: &Text, situation: &Situation, player: Player) -> (String, Vec<Option<Face>>) {
    let up = situation.layout.object_balls();
    let faces =
        |balls: BallSet| (balls.iter().map(|ball| Some(face(situation.game, ball)))).collect();
    match (situation.game, situation.group(player)) {
        (Game::Classic, _) => {
            let score = situation.scores[player];
            let slots = (0..WINNING_BALLS).map(|slot| (slot < score).then_some(Face::Plain));
            (tr!(text, "versus-balls", count = score), slots.collect())
        }
        (Game::EightBall, None) => (tr!(text, "versus-open-table"), vec![None; 7]),
        (Game::EightBall, Some(group)) if up.meets(group.balls()) => {
            (words::group(text, group), faces(up & group.balls()))
        }
        (Game::EightBall, Some(group)) => {
            (words::group(text, group), faces(up & BallSet::only(EIGHT)))
        }
        (Game::NineBall, _) => {
            let fouls = tr!(text, "versus-fouls", count = situation.fouls[player]);
            (
                fouls,
                if situation.player == player {
                    faces(up)
                } else {
                    Vec::new()
                },
            )
        }
    }
}
