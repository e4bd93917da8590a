//! A shot's diagram, with its stroke in the coach's words.

use crate::coach::SpokenStroke;
use crate::files::diagram;
use crate::files::shot::{Shot, ShotError};
use crate::physics::Stroke;
use crate::rules::{CUE, Call, Layout, Lineup, Playfield};
use crate::text::{Text, Viewpoint};
use crate::training::drill::{BallKind, numbered};

/// As SVG.
pub(crate) fn captioned(shot: &Shot, text: &Text) -> Result<String, ShotError> {
    // A diagram is seen from above, wherever the camera is.
    let mut text = text.clone();
    text.viewpoint = Viewpoint::Overhead;
    diagram::draw(shot, caption(shot, &text).as_deref())
}

/// None without a stroke.
fn caption(shot: &Shot, text: &Text) -> Option<String> {
    let (stroke, checked) = (Stroke::from(shot.stroke?), shot.check().ok()?);
    let field = Playfield {
        spec: shot.table.spec(),
        table: checked.table.into_owned(),
        equipment: checked.equipment,
    };
    // Among balls that no game has, only the spin and the speed are told.
    let is_plain =
        (shot.balls.iter()).all(|it| !it.is_moving() && it.radius.is_none() && it.mass.is_none());
    let alone = Layout::from_iter([(CUE, shot.balls[shot.cue_ball()?].position.0.truncate())]);
    let (kind, layout) = (numbered(shot).filter(|_| is_plain)).unwrap_or((BallKind::Pool, alone));
    let mut wording = kind.wording(text);
    let ids = Vec::from_iter(shot.balls.iter().map(|it| it.id.clone()));
    for (ball, _) in layout
        .iter()
        .filter(|it| !ids.contains(&kind.id(it.0 as u8)))
    {
        wording.names[ball] = None;
    }
    let facts = Lineup::new(&field, &layout).play_once(stroke).ok()?;
    let pot = facts.pots().find(|it| it.0 != CUE);
    let pot = pot.map(|(ball, pocket)| wording.call(Call::Pot { ball, pocket }));
    let spoken = SpokenStroke::as_played(&field, &layout, stroke);
    let wears_off = SpokenStroke::wears_off(&field, &layout, stroke);
    let how = wording.spoken(&spoken, wears_off, stroke.elevation);
    Some(capitalised(
        Vec::from_iter(pot.into_iter().chain([how])).join(" · "),
    ))
}

pub(crate) fn capitalised(mut words: String) -> String {
    if let Some(first) = words.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    #[test]
    fn a_diagram_says_the_stroke_as_the_coach_would() {
        let shot = Shot::parse(
            r#"{"balls": [{"id": "cue", "position": [0, -0.1]}, {"id": "3", "position": [0, 0.3]}],
                "stroke": {"aim": 90, "speed": 2, "tip": [0, -0.45]}}"#,
        );
        let svg = |language| {
            captioned(
                shot.as_ref().unwrap(),
                &Text::with_terms(language, String::new()),
            )
            .unwrap()
        };
        let english = svg(Language::English);
        assert!(
            english.contains(">3 in the top side pocket · Full ball · 2 tips of draw · speed"),
            "{english}"
        );
        assert!(!english.contains("Aim") && svg(Language::Chinese).contains("3 号球"));
    }
}
