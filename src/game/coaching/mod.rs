//! The coach's advice on screen, for every mode that gives any.

mod card;
mod consultation;
mod description;
mod faces;
mod marks;
mod miss_explanation;
mod zone_mark;

use bevy::math::DVec2;
use bevy_egui::egui::Color32;

pub use card::AdviceList;
pub use consultation::Consultation;
pub use faces::Faces;
pub use marks::dashed_ring;
pub use miss_explanation::{IntendedPot, ShotMissed, explain_miss, plugin};

use crate::coach::{Advice, Wording};
use crate::game::table::ShotFinished;
use crate::game::ui::Text;
use crate::game::view::predict;
use crate::matches::Tracks;
use crate::rules::Playfield;

/// The colours of the two authors' paths, which also differ in lightness.
pub const COACH_COLOUR: Color32 = Color32::from_rgb(196, 240, 255);
pub const PLAYER_COLOUR: Color32 = Color32::from_rgb(255, 140, 60);

/// Advice, and the shot that it gives without error.
pub struct ShownAdvice {
    pub advice: Advice,
    pub colour: Color32,
    pub faces: Faces,
    shot: Option<ShotFinished>,
    /// The mouth of each pocket.
    mouths: Vec<DVec2>,
}

impl ShownAdvice {
    pub fn new(field: &Playfield, advice: Advice, faces: Faces, colour: Color32) -> Self {
        let balls = faces.balls(field, &advice.situation.layout);
        let shot = predict(field, &balls, advice.plan.stroke);
        Self {
            advice,
            colour,
            faces,
            shot,
            mouths: field.table.pockets.iter().map(|it| it.mouth).collect(),
        }
    }

    pub fn wording<'a>(&self, text: &'a Text) -> Wording<'a> {
        self.faces.wording(text)
    }

    /// Shows what did happen, in place of what the physics now says.
    pub fn use_recorded_tracks(&mut self, tracks: &Tracks) {
        if let Some(shot) = &mut self.shot {
            shot.outcome = tracks.outcome(&shot.start);
        }
    }
}
